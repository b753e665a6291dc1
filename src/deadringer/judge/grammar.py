"""A language's word rules, as its folder gives them. docs/languages.md explains each."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

import msgspec

from deadringer import languages
from deadringer.languages import Tag

Pattern = re.Pattern[str]
Rewrites = tuple[tuple[Pattern, str], ...]
_NEVER = re.compile("(?!)")
_MARKS = re.compile("[\u0300-\u036f]")


class WordSet(frozenset[str]):
    """In a file, one text with spaces between its words."""


_NONE = WordSet()


class Grammar(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    neighbours: WordSet = _NONE
    simplemma: str = ""
    pyspellchecker: str = ""
    wordfreq: str = ""
    emoji: str = ""
    emoji_nicknames: bool = False
    emoji_padding: Pattern = _NEVER
    contractions: Pattern = _NEVER
    extra_words: dict[str, WordSet] = {}
    false_friends: WordSet = _NONE

    fillers: WordSet = _NONE
    openers: WordSet = _NONE
    joiners: tuple[str, ...] = ()
    negations: WordSet = _NONE
    light_words: WordSet = _NONE
    links: WordSet = _NONE
    choosers: WordSet = _NONE
    holders: WordSet = _NONE
    describers: WordSet = _NONE
    adjectives: WordSet = _NONE
    changers: WordSet = _NONE
    compounds: WordSet = _NONE
    padding_before: tuple[str, ...] = ()
    padding_after: tuple[str, ...] = ()
    noun_first: bool = False
    joins_compounds: bool = False

    plural_endings: tuple[str, ...] = ()
    plurals: Rewrites = ()
    irregular_plurals: dict[str, str] = {}
    sure_plurals: Pattern = _NEVER
    doubtful_plurals: Pattern = _NEVER
    no_regular_plural: WordSet = _NONE
    plurals_with_own_meaning: WordSet = _NONE
    stem: tuple[tuple[str, str], ...] = ()

    masculines: Rewrites = ()
    affixes: Pattern = _NEVER
    roots: Rewrites = ()
    derivations: Pattern = _NEVER
    not_diminutives: WordSet = _NONE
    diminutive_bases: Rewrites = ()
    diminutive_ending: Pattern = _NEVER
    verbs: WordSet = _NONE
    verb_proofs: Rewrites = ()
    verb_guesses: Rewrites = ()
    describing_form: Pattern = _NEVER
    reflexive_ending: str = ""
    infinitive: Pattern = _NEVER
    verb_endings: Pattern = _NEVER
    participle: Pattern = _NEVER
    gerund: Pattern = _NEVER
    reflexive: Pattern = _NEVER
    verb_with_pronoun: Pattern = _NEVER
    stem_changes: Rewrites = ()

    own_letters: str = ""
    accents: dict[str, str] = {}
    other_accents: Rewrites = ()
    final_stress: Pattern = _NEVER
    final_stress_lead: float = 0
    optional_accent: Pattern = _NEVER
    tense_accent: Pattern = _NEVER
    idle_accent: Pattern = _NEVER
    spelled_as_spoken: bool = False
    variants: Rewrites = ()
    cognates: Rewrites = ()

    keyboard: tuple[str, ...] = ()
    vowels: str = ""
    alike_letters: WordSet = _NONE
    prefixes: WordSet = _NONE
    learned_endings: Pattern = _NEVER
    sounds: Rewrites = ()
    blurred_vowels: Rewrites = ()

    numbers: dict[str, int] = {}
    multipliers: WordSet = _NONE
    ordinals: tuple[Pattern, ...] = ()
    ordinal_endings: tuple[str, ...] = ()

    @property
    def plural_ending(self) -> str:
        return self.plural_endings[0] if self.plural_endings else ""

    def differ_in_gender(self, a: str, b: str) -> bool:
        """As "gato" and "gata" do, and "doctor" and "doctoras"."""
        return b in alternatives(a, self.masculines) or a in alternatives(b, self.masculines)


class Grammars:
    """A room's rules. `spoken` are its languages'; `known` adds those of their neighbours."""

    def __init__(self, tags: tuple[Tag, ...]) -> None:
        self.tags = tags
        self.spoken = spoken = [grammar_of(tag) for tag in tags]
        near = {*tags}.union(*(grammar.neighbours for grammar in spoken))
        self.known_tags = tuple(tag for tag in languages.installed() if tag in near)
        self.known = known = [grammar_of(tag) for tag in self.known_tags]
        self.fillers = {word for g in spoken for word in g.fillers}
        self.numbers = {word: value for g in spoken for word, value in g.numbers.items()}
        self.multipliers = {word for g in spoken for word in g.multipliers}
        self.joiners = [word for g in known for word in g.joiners]
        self.negations = {word for g in spoken for word in g.negations}
        self._light_words = self.fillers.union(*(g.light_words for g in spoken))
        self._compounds = {self._key(name.split("-")) for g in spoken for name in g.compounds}
        self.extra_words = {w for g in known for kind in g.extra_words.values() for w in kind}
        self.false_friends = {word for g in known for word in g.false_friends}
        self.vowels = {letter for g in known for letter in g.vowels}
        self.keys = {
            key: (row, column + row / 2)
            for g in known
            for row, keys in enumerate(g.keyboard)
            for column, key in enumerate(keys)
        }
        before = any_of(pattern for g in known for pattern in g.padding_before)
        after = any_of(pattern for g in known for pattern in g.padding_after)
        self.padded = re.compile(f"{before} (?P<end>.+)|(?P<start>.+) {after}")
        endings = any_of(ending for g in known for ending in g.ordinal_endings)
        self.ordinal_digits = re.compile(rf"(\d+){endings}")

    def differ_in_gender(self, a: str, b: str) -> bool:
        return any(grammar.differ_in_gender(a, b) for grammar in self.known)

    def says_little(self, word: str) -> bool:
        return word in self._light_words

    def is_compound(self, words: Iterable[str]) -> bool:
        return self._key(words) in self._compounds

    def _key(self, words: Iterable[str]) -> tuple[str, ...]:
        return tuple(self.stem(unaccented(word)) for word in words if word not in self.fillers)

    def stem(self, plain: str) -> str:
        """A key that a word shares with its plural, and with a few unrelated words."""
        for grammar in self.known:
            plain = grammar.irregular_plurals.get(plain, plain)
            for letters, others in grammar.stem:
                plain = plain.replace(letters, others)
        return plain

    def accentings(self, plain: str) -> Iterator[str]:
        """The ways to accent a word, on one of the last four letters that can take an accent."""
        for grammar in self.known:
            for place in [at for at, letter in enumerate(plain) if letter in grammar.accents][-4:]:
                for marked in grammar.accents[plain[place]]:
                    yield plain[:place] + marked + plain[place + 1 :]
            yield from alternatives(plain, grammar.other_accents)


grammars_of = cache(Grammars)


@cache
def grammar_of(tag: Tag) -> Grammar:
    data = languages.data(tag, "grammar") | languages.data(tag, "vocabulary")
    return msgspec.convert(data, Grammar, dec_hook=from_text)


def from_text(kind: type, text: str) -> Any:
    return WordSet(text.split()) if kind is WordSet else re.compile(text)


def any_of(patterns: Iterable[str]) -> str:
    return f"(?:{'|'.join(patterns) or _NEVER.pattern})"


def rewritten(word: str, rewrites: Rewrites) -> str:
    """The word after every rewrite in turn."""
    for pattern, replacement in rewrites:
        word = pattern.sub(replacement, word)
    return word


def alternatives(word: str, rewrites: Rewrites) -> list[str]:
    """What each rewrite that applies makes of the word by itself."""
    return [pattern.sub(new, word) for pattern, new in rewrites if pattern.search(word)]


@cache
def own_letters() -> str:
    """Marked letters that are letters in their own right, such as ñ."""
    return "".join(grammar_of(tag).own_letters for tag in languages.installed())


def unaccented(word: str) -> str:
    if word.isascii():
        return word
    return "".join([letter if letter in own_letters() else unmarked(letter) for letter in word])


def unmarked(word: str) -> str:
    """As typed on a keyboard that lacks even the language's own letters."""
    if word.isascii():
        return word
    return unicodedata.normalize("NFC", _MARKS.sub("", unicodedata.normalize("NFD", word)))
