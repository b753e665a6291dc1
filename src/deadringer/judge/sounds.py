"""Spells words as they sound, so that a child's "baka" meets "vaca"."""

import re
from functools import lru_cache

from rapidfuzz.distance import OSA, Indel

from deadringer.judge.phrases import unaccented
from deadringer.languages import Language


def _rules(*pairs: tuple[str, str]) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), sound) for pattern, sound in pairs]


# Capitals stand for sounds that no later rule may touch.
_ENGLISH = _rules(
    ("ph", "f"),
    ("^[kg]n", "n"),
    ("^wr", "r"),
    ("^wh", "w"),
    ("^ps", "s"),
    ("mb$", "m"),
    ("igh(t?)", r"i\1e"),
    ("(?<=.)(ti|ss?i|ci|sh)[ou]n", "Sn"),
    ("(?<=s)ch|ch(?=r)", "k"),
    ("t?ch", "C"),
    ("sh", "S"),
    ("dg|g(?=[ei])", "j"),
    ("s?c(?=[eiy])|z", "s"),
    ("qu", "kw"),
    ("x", "ks"),
    ("[cq]", "k"),
    ("e[ea]|ie$|ey$|(?<=.)y", "i"),
    ("(?<=[^aeiou])(le|[aeu]l)$", "L"),
    ("(?<=...)[aeou]r$", "R"),
    (r"([^aeiou])\1+", r"\1"),
)
_SPANISH = _rules(
    ("^s(?=[cptk])", "es"),
    ("ch|sh", "C"),
    ("g(?=[ei])", "j"),
    ("gu(?=[ei])", "g"),
    ("^(gu|hu|bu)(?=a)|^h?u(?=[ei])", "w"),
    ("ll|^hi(?=e)", "y"),
    ("y$", "i"),
    ("ph", "f"),
    ("ñ", "ni"),
    ("h", ""),
    ("x", "ks"),
    ("c(?=[ei])|z", "s"),
    ("qu(?=[ei])|[cq]", "k"),
    ("v", "b"),
    ("m(?=[bp])", "n"),
    # A double r is a sound of its own between vowels only.
    ("(?<=[aeiou])rr+(?=[aeiou])", "R"),
    (r"([^aeiou])\1+", r"\1"),
)
# What English and Spanish regularly spell differently in a word that they share.
_SHARED_ROOT = _rules(
    ("(?<=...)s$", ""),
    ("[tc]ion(e$)?", "sion"),
    ("(ty|tie|dade?)$", "ty"),
    ("at(?=or|e$)", "ad"),
    ("icale?$", "ic"),
    ("ous?$", "os"),
    ("ph", "f"),
    ("th", "t"),
    ("^es(?=[cpt])", "s"),
    ("y", "i"),
    ("[aeiou]+$", ""),
    (r"(.)\1", r"\1"),
)
_VOWELS = re.compile("[aeiou]+")


def sound_distance(a: str, b: str, language: Language) -> int:
    """How many sounds two words differ by, in whichever language brings them nearest."""
    if language == "both":
        return min(sound_distance(a, b, "en"), sound_distance(a, b, "es"))
    return OSA.distance(_sound(a, language), _sound(b, language))


def share_a_root(a: str, b: str) -> bool:
    """Whether two languages' words differ only as is regular, or by one letter more."""
    first, second = _rewritten(a, _SHARED_ROOT), _rewritten(b, _SHARED_ROOT)
    return Indel.distance(first, second) <= 1 + (min(len(first), len(second)) >= 9)


def have_same_consonants(a: str, b: str) -> bool:
    """By ear, in English, where any vowel can be spelled in many ways: "pirit" and "pirate"."""
    first, second = (_VOWELS.sub("a", _sound(word, "en").removesuffix("e")) for word in (a, b))
    return first == second


@lru_cache(maxsize=8192)
def _sound(word: str, language: Language) -> str:
    return _rewritten(word, _ENGLISH if language == "en" else _SPANISH)


def _rewritten(word: str, rules: list[tuple[re.Pattern[str], str]]) -> str:
    spelling = unaccented(word)
    for pattern, sound in rules:
        spelling = pattern.sub(sound, spelling)
    return spelling
