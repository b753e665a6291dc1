"""Everything that the judge can work out about one answer alone, so that it is done once."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import chain

import msgspec

from deadringer.decks import Category
from deadringer.decks.content import Names, entries, parse_names
from deadringer.judge.emoji_names import in_words
from deadringer.judge.glossary import Glossary, Things, TypicalAnswers
from deadringer.judge.grammar import Grammars, grammars_of, unaccented
from deadringer.judge.inflection import diminutive_of, families_of
from deadringer.judge.key_words import covers
from deadringer.judge.knowledge import knowledge_of
from deadringer.judge.lexicon import Lexicon, WordList
from deadringer.judge.outlines import Outline, outline_of, terms_in
from deadringer.judge.phrases import Phrase, parse, tokenize, without_padding
from deadringer.judge.terms import Meanings, Term, term_of
from deadringer.languages import Tag


class Gist(msgspec.Struct, frozen=True):
    """What an answer says, word by word."""

    outline: Outline
    words: tuple[Term, ...]
    """The words that say something, those of a compound one by one."""
    meanings: Meanings
    """Those of all its words and terms."""
    about: Things
    """The category's answers that it names, if need be in another form or with more words."""
    whole_groups: frozenset[int]
    """The groups of arguable names that it is in."""
    arguable: frozenset[int | str]
    """Those, the groups of its heads, and their families of words."""

    @property
    def is_denial(self) -> bool:
        return bool(self.outline.terms) and self.outline.terms[0].is_denied


@dataclass(frozen=True)
class Reading:
    text: str
    phrase: Phrase
    typed: str
    """All its words run together, without accents."""
    has_unknown_word: bool
    home: WordList
    """The language that it seems to be in."""
    typical: Things
    """The category's answers that this names."""
    general: Things
    """The things in the general list that it names."""
    senses: Things
    """Those of `general` that the category does not rule out."""
    corrected: bool
    """Whether it names those things only once a misspelling is put right."""
    find_gist: Callable[["Reading"], Gist]
    is_translated: bool = False
    """Whether it was written in emoji, or in a language that is not the room's."""

    @cached_property
    def gist(self) -> Gist:
        """Found only if the lists and the wording leave a pair open."""
        return self.find_gist(self)

    @property
    def is_listed(self) -> bool:
        return bool(self.typical or self.general) and not self.corrected


# Indexing a category takes longer than judging a round of it, so rooms share the work.
_shared_index = lru_cache(maxsize=128)(TypicalAnswers)
_MOST_SHARED_LETTERS = 8000
_COMMA = re.compile(r"[^\W\d], *\w")


class Reader:
    """Reads answers in the light of one category. Loads no word list until it first reads."""

    def __init__(self, grammars: Grammars, category: Category) -> None:
        self._grammars, self._given = grammars, category
        is_small = sum(map(len, chain(*category.answers))) <= _MOST_SHARED_LETTERS
        self.category = (_shared_index if is_small else TypicalAnswers)(category.answers, grammars)
        self._neighbours: dict[Tag, Reader] = {}

    @property
    def lexicon(self) -> Lexicon:
        return knowledge_of(self._grammars).lexicon

    def readings(self, text: str) -> tuple[Reading, ...]:
        """The answer as it stands, and then the other ways to take it."""
        literal = self._read(text)
        found = [literal, *self._shortened(literal)]
        translations = list(in_words(text, self._grammars))
        if lender := self.lexicon.language_of(literal.phrase.written):
            translations.append((lender, text))
        for tag, words in translations:
            reader = self if tag in self._grammars.tags else self._neighbour(tag)
            whole = reader._read(words)
            found += [replace(x, is_translated=True) for x in (whole, *reader._shortened(whole))]
        return tuple(reading for reading in found if reading.phrase.words)

    def _shortened(self, reading: Reading) -> Iterator[Reading]:
        """Without padding such as "a cup of", and without the category's own words."""
        if unpadded := without_padding(reading.phrase, self._grammars):
            yield self._read(unpadded)
        key_terms = reading.gist.outline.terms if len(reading.phrase.words) > 1 else ()
        given = [term for term in key_terms if not term.meanings.isdisjoint(self._own_words)]
        if 0 < len(given) < len(key_terms):
            texts = {term.text for term in given}
            terms = terms_in(reading.phrase.written, self._grammars)
            yield self._read(" ".join(term.text for term in terms if term.text not in texts))

    @cached_property
    def _own_words(self) -> Meanings:
        """What the category's text says already: "pizza", in "Pizza toppings"."""
        words = tokenize(f"{self._given.text} {self._given.translation}")[:30]
        terms = [*terms_in(words, self._grammars), *(term_of(x, self._grammars) for x in words)]
        return frozenset().union(*(term.roots | term.chief_things for term in terms))

    def _neighbour(self, tag: Tag) -> "Reader":
        if tag not in self._neighbours:
            category = _translated(self._given, self._grammars.tags[0], tag)
            self._neighbours[tag] = Reader(grammars_of((tag,)), category)
        return self._neighbours[tag]

    def _read(self, text: str) -> Reading:
        grammars, known = self._grammars, knowledge_of(self._grammars)
        lexicon, phrase = known.lexicon, parse(text, grammars)
        spelled = [word for word in phrase.words if word.isalpha()]
        has_unknown_word = not all(map(lexicon.is_word_but_for_accents, spelled))
        typical = self.category.find(phrase, lexicon)
        general = known.general.find(phrase, lexicon)
        # Dictionaries lack most diminutives, and "hojitas" is no slip for "hormigas".
        is_named = typical or general or (len(spelled) == 1 and diminutive_of(spelled[0], lexicon))
        if misspelt := has_unknown_word and not is_named:
            typical = self.category.find_misspelt(phrase, lexicon)
            general = known.general.find_misspelt(phrase, lexicon)
        return Reading(
            text=text,
            phrase=phrase,
            typed=unaccented("".join(phrase.written)),
            has_unknown_word=has_unknown_word,
            home=lexicon.home_of(spelled),
            typical=typical,
            general=general,
            senses=self._senses(phrase, typical, general, known.general),
            corrected=misspelt and bool(typical or general),
            find_gist=self._gist,
        )

    def _gist(self, reading: Reading) -> Gist:
        grammars, known = self._grammars, knowledge_of(self._grammars)
        outline = outline_of(reading.phrase.written, reading.home.grammar, grammars)
        if _COMMA.search(reading.text):
            outline = Outline(outline.terms, (), is_list=True)
        words = _single_words(outline, grammars)
        groups = known.groups(reading.phrase.written, reading.general)
        arguable: set[int | str] = {*groups}
        for head in outline.heads:
            for name in {head.text, *head.roots}:
                arguable |= known.groups(name.split(), head.chief_things)
            arguable |= families_of(head.text, known.lexicon)
        return Gist(
            outline=outline,
            words=words,
            meanings=frozenset().union(
                reading.general, *(x.meanings for x in words + outline.terms)
            ),
            about=reading.typical or self._about(outline, reading.home),
            whole_groups=frozenset(groups),
            arguable=frozenset(arguable),
        )

    def _about(self, outline: Outline, home: WordList) -> Things:
        """The answers with the longest name that this covers."""
        grammars, known = self._grammars, knowledge_of(self._grammars)
        if not self._given.answers:
            return frozenset()
        words = {root for term in _single_words(outline, grammars) for root in term.roots}
        for term in outline.terms:
            names = known.general.phrases(term.chief_things)
            words.update(unaccented(word) for name in names for word in name.words)
        found: dict[int, Things] = {}
        for name, things in self.category.names_within(words):
            listed = outline_of(name.written, home.grammar, grammars)
            if len(listed.terms) == 1:
                senses = self._senses(name, things, listed.terms[0].things, known.general)
                term = msgspec.structs.replace(listed.terms[0], things=senses)
                listed = Outline((term,), (term,))
            if covers(outline, listed, known.lexicon):
                found[len(listed.terms)] = things.union(found.get(len(listed.terms), ()))
        return found[max(found)] if found else frozenset()

    def _senses(self, phrase: Phrase, typical: Things, general: Things, names: Glossary) -> Things:
        """Where the category says "pan = sartén", a pan is not bread."""
        if len(self._grammars.tags) == 1 or not typical or len(general) < 2:
            return general
        others = self.category.names(typical) - {phrase.letters}
        fitting = frozenset(thing for thing in general if names.names(frozenset((thing,))) & others)
        return fitting or general


def _single_words(outline: Outline, grammars: Grammars) -> tuple[Term, ...]:
    return tuple(
        term if word == term.text else term_of(word, grammars)
        for term in outline.terms
        for word in term.text.split()
        if word == term.text or not grammars.says_little(word)
    )


def _translated(category: Category, own: Tag, other: Tag) -> Category:
    """A classic category in another language, each answer in its place. Any other is left bare."""
    ours, theirs = entries(own).get(category.id), entries(other).get(category.id)
    if not (ours and theirs):
        return Category("")
    by_id = parse_names(theirs.answers)
    ids: dict[Names, str] = {names: key for key, names in parse_names(ours.answers).items()}
    answers = tuple(by_id.get(ids.get(names, ""), ()) for names in category.answers)
    return Category(theirs.text, answers)
