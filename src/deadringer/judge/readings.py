"""Everything that the judge can work out about one answer alone, so that it is done once."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain
from threading import Lock

import msgspec

from deadringer.decks import classic_deck
from deadringer.decks.content import Names, general_names
from deadringer.judge.glossary import Glossary, Things, TypicalAnswers
from deadringer.judge.inflection import base_forms, diminutive_of
from deadringer.judge.lexicon import RARE, Lexicon
from deadringer.judge.phrases import Phrase, parse, unaccented, without_padding
from deadringer.languages import Language

Meanings = frozenset[str | int]
"""A word's base forms, and the things in the general list that it names."""

_LIGHT_WORDS = frozenset((
    "get", "take", "have", "go", "do", "make", "be", "is", "are", "being", "getting", "taking",
    "having", "going", "very", "too", "really", "it", "he", "she", "they", "you", "me", "him",
    "her", "his", "their", "them", "to", "with", "for", "at", "in", "on", "and", "hacer", "tener",
    "ir", "tomar", "dar", "ser", "estar", "es", "muy", "se", "te", "le", "lo", "su", "sus", "a",
    "al", "con", "en", "por", "para", "que",
))  # fmt: skip
# One each, so that a room whose language is loaded never waits for another's.
_LOADING = {language: Lock() for language in ("en", "es", "both")}


class Knowledge(msgspec.Struct, frozen=True):
    lexicon: Lexicon
    general: Glossary
    """Names that hold in any category."""
    arguable: Glossary
    """Names that hold in some classic category, or that the general list marks as arguable."""


def knowledge_of(language: Language) -> Knowledge:
    with _LOADING[language]:
        return _load(language)


@cache
def _load(language: Language) -> Knowledge:
    lines = general_names()
    return Knowledge(
        Lexicon(language),
        Glossary((line.plain_in(language) for line in lines), language),
        Glossary(dict.fromkeys(_arguable_names(lines, language)), language),
    )


def _arguable_names(lines: Sequence[Names], language: Language) -> Iterator[Sequence[str]]:
    for category in classic_deck(language).categories:
        yield from (names for names in category.answers if len(names) > 1)
    for line in lines:
        plain = line.plain_in(language)
        yield from ((*plain, name) for name in line.spoken_in(language) if name not in plain)


class Reading(msgspec.Struct, frozen=True):
    text: str
    phrase: Phrase
    typed: str
    """All its words run together, without accents."""
    unpadded: str | None
    """The "coffee" of "a cup of coffee". None if there is no padding."""
    has_unknown_word: bool
    is_spanish: bool
    typical: Things
    """The category's answers that this names."""
    general: Things
    """The things in the general list that it names."""
    senses: Things
    """Those of `general` that the category does not rule out."""
    arguable: Things
    """The things that it names in some settings."""
    corrected: bool
    """Whether it names those things only once a misspelling is put right."""
    by_word: tuple[Meanings, ...]
    key_words: tuple[Meanings, ...]
    """Those of `by_word` that say something: "shower", but not "take", in "take a shower"."""
    any_word: Meanings


# Indexing a category takes longer than judging a round of it, so rooms share the work.
_shared_index = lru_cache(maxsize=512)(TypicalAnswers)
_MOST_SHARED_LETTERS = 2000


class Reader:
    """Reads answers in the light of one category. Loads no word list until it first reads."""

    def __init__(self, language: Language, answers: tuple[tuple[str, ...], ...]) -> None:
        self._language = language
        is_small = sum(map(len, chain(*answers))) <= _MOST_SHARED_LETTERS
        self.category = (_shared_index if is_small else TypicalAnswers)(answers, language)

    @property
    def lexicon(self) -> Lexicon:
        return knowledge_of(self._language).lexicon

    def read(self, text: str) -> Reading:
        known = knowledge_of(self._language)
        lexicon = known.lexicon
        phrase = parse(text, self._language)
        words = [word for word in phrase.words if word.isalpha()]
        has_unknown_word = not all(map(lexicon.is_word_but_for_accents, words))
        typical = self.category.find(phrase, lexicon)
        general = known.general.find(phrase, lexicon)
        if not (typical or general):
            typical = self._named_fondly(phrase, lexicon)
        misspelt = has_unknown_word and not (typical or general)
        if misspelt:
            typical = self.category.find_misspelt(phrase, lexicon)
            general = known.general.find_misspelt(phrase, lexicon)
        meanings = {word: _meanings(word, self._language) for word in phrase.words}
        key_words = [word for word in meanings if word not in _LIGHT_WORDS] or list(meanings)
        arguable = known.arguable.find(phrase, lexicon)
        if not arguable and len(key_words) == 1:
            arguable = known.arguable.find(_alone(key_words[0]), lexicon)
        for name in known.general.main_names(general):
            arguable |= known.arguable.find(name, lexicon)
        return Reading(
            text=text,
            phrase=phrase,
            typed=unaccented("".join(phrase.written)),
            unpadded=without_padding(phrase),
            has_unknown_word=has_unknown_word,
            is_spanish=lexicon.is_spanish(words),
            typical=typical,
            general=general,
            senses=self._senses(phrase, typical, general, known.general),
            arguable=arguable,
            corrected=misspelt and bool(typical or general),
            by_word=tuple(meanings[word] for word in phrase.words),
            key_words=tuple(meanings[word] for word in key_words),
            any_word=frozenset().union(*meanings.values()),
        )

    def _named_fondly(self, phrase: Phrase, lexicon: Lexicon) -> Things:
        """The category's "hojas" for "hojitas", unless the diminutive is a word of its own."""
        if len(phrase.words) > 1 or lexicon.count(phrase.letters.removesuffix("s")) > RARE:
            return frozenset()
        bases = diminutive_of(phrase.letters, lexicon)
        return self.category.find(_alone(bases[0]), lexicon) if bases else frozenset()

    def _senses(self, phrase: Phrase, typical: Things, general: Things, names: Glossary) -> Things:
        """Where the category says "pan = sartén", a pan is not bread."""
        if self._language != "both" or not typical or len(general) < 2:
            return general
        others = self.category.names(typical) - {phrase.letters}
        fitting = frozenset(thing for thing in general if names.names(frozenset((thing,))) & others)
        return fitting or general


def _alone(word: str) -> Phrase:
    return Phrase((word,), (word,), unaccented(word))


@lru_cache(maxsize=8192)
def _meanings(word: str, language: Language) -> Meanings:
    known = knowledge_of(language)
    return known.general.find(_alone(word), known.lexicon) | base_forms(word, known.lexicon)
