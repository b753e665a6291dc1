"""Spells words as they sound, so that a child's "baka" meets "vaca"."""

from functools import lru_cache

from rapidfuzz.distance import OSA, Indel

from deadringer.judge.grammar import Grammars, grammar_of, rewritten, unaccented
from deadringer.languages import Tag


def sound_distance(a: str, b: str, grammars: Grammars) -> int:
    """How many sounds two words differ by, in whichever language brings them nearest."""
    return min(OSA.distance(_sound(a, tag), _sound(b, tag)) for tag in grammars.tags)


def sounds_of(plain: str, grammars: Grammars) -> set[str]:
    """How an unaccented word sounds in each of the room's languages."""
    return {rewritten(plain, grammar.sounds) for grammar in grammars.spoken}


def share_a_root(a: str, b: str, grammars: Grammars) -> bool:
    """Whether two languages' words differ only as is regular, or by one letter more."""
    regular = tuple(rewrite for grammar in grammars.known for rewrite in grammar.cognates)
    first, second = rewritten(unaccented(a), regular), rewritten(unaccented(b), regular)
    return Indel.distance(first, second) <= 1 + (min(len(first), len(second)) >= 9)


def have_same_consonants(a: str, b: str, tag: Tag) -> bool:
    """By ear, where any vowel can be spelled in many ways: "pirit" and "pirate"."""
    blur = grammar_of(tag).blurred_vowels
    return bool(blur) and rewritten(_sound(a, tag), blur) == rewritten(_sound(b, tag), blur)


@lru_cache(maxsize=8192)
def _sound(word: str, tag: Tag) -> str:
    return rewritten(unaccented(word), grammar_of(tag).sounds)
