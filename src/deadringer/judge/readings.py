"""Everything that the judge can work out about one answer alone, so that it is done once."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain
from threading import Lock

import msgspec

from deadringer.decks.classic_cards import classic_categories
from deadringer.decks.content import Names, general_names, joined, plain
from deadringer.judge.glossary import Glossary, Things, TypicalAnswers
from deadringer.judge.grammar import Grammars, unaccented
from deadringer.judge.inflection import base_forms, diminutive_of
from deadringer.judge.lexicon import RARE, Lexicon, WordList
from deadringer.judge.phrases import Phrase, parse, without_padding

Meanings = frozenset[str | int]
"""A word's base forms, and the things in the general list that it names."""

# One each, so that a room whose language is loaded never waits for another's.
_LOADING: dict[Grammars, Lock] = {}


class Knowledge(msgspec.Struct, frozen=True):
    lexicon: Lexicon
    general: Glossary
    """Names that hold in any category."""
    arguable: Glossary
    """Names that hold in some classic category, or that the general list marks as arguable."""


def knowledge_of(grammars: Grammars) -> Knowledge:
    with _LOADING.setdefault(grammars, Lock()):
        return _load(grammars)


@cache
def _load(grammars: Grammars) -> Knowledge:
    lines = joined(map(general_names, grammars.tags))
    return Knowledge(
        Lexicon(grammars),
        Glossary(map(plain, lines), grammars),
        Glossary(dict.fromkeys(_arguable_names(lines, grammars)), grammars),
    )


def _arguable_names(lines: Sequence[Names], grammars: Grammars) -> Iterator[Sequence[str]]:
    for category in classic_categories(grammars.tags):
        yield from (names for names in category.answers if len(names) > 1)
    for line in lines:
        yield from ((*plain(line), name) for name in line if name.endswith("?"))


class Reading(msgspec.Struct, frozen=True):
    text: str
    phrase: Phrase
    typed: str
    """All its words run together, without accents."""
    unpadded: str | None
    """The "coffee" of "a cup of coffee". None if there is no padding."""
    has_unknown_word: bool
    home: WordList
    """The room's language that it seems to be in."""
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

    def __init__(self, grammars: Grammars, answers: tuple[tuple[str, ...], ...]) -> None:
        self._grammars = grammars
        is_small = sum(map(len, chain(*answers))) <= _MOST_SHARED_LETTERS
        self.category = (_shared_index if is_small else TypicalAnswers)(answers, grammars)

    @property
    def lexicon(self) -> Lexicon:
        return knowledge_of(self._grammars).lexicon

    def read(self, text: str) -> Reading:
        known = knowledge_of(self._grammars)
        lexicon = known.lexicon
        phrase = parse(text, self._grammars)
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
        meanings = {word: _meanings(word, self._grammars) for word in phrase.words}
        light_words = self._grammars.light_words
        key_words = [word for word in meanings if word not in light_words] or list(meanings)
        arguable = known.arguable.find(phrase, lexicon)
        if not arguable and len(key_words) == 1:
            arguable = known.arguable.find(_alone(key_words[0]), lexicon)
        for name in known.general.main_names(general):
            arguable |= known.arguable.find(name, lexicon)
        return Reading(
            text=text,
            phrase=phrase,
            typed=unaccented("".join(phrase.written)),
            unpadded=without_padding(phrase, self._grammars),
            has_unknown_word=has_unknown_word,
            home=lexicon.home_of(words),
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
        if len(phrase.words) > 1 or lexicon.singular_count(phrase.letters) > RARE:
            return frozenset()
        bases = diminutive_of(phrase.letters, lexicon)
        return self.category.find(_alone(bases[0]), lexicon) if bases else frozenset()

    def _senses(self, phrase: Phrase, typical: Things, general: Things, names: Glossary) -> Things:
        """Where the category says "pan = sartén", a pan is not bread."""
        if len(self._grammars.tags) == 1 or not typical or len(general) < 2:
            return general
        others = self.category.names(typical) - {phrase.letters}
        fitting = frozenset(thing for thing in general if names.names(frozenset((thing,))) & others)
        return fitting or general


def _alone(word: str) -> Phrase:
    return Phrase((word,), (word,), unaccented(word))


@lru_cache(maxsize=8192)
def _meanings(word: str, grammars: Grammars) -> Meanings:
    known = knowledge_of(grammars)
    return known.general.find(_alone(word), known.lexicon) | base_forms(word, known.lexicon)
