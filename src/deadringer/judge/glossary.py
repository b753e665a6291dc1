"""Looks an answer up among lists of names, where each list is one thing's names."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache, partial

from rapidfuzz import process
from rapidfuzz.distance import OSA

from deadringer.judge import verdicts
from deadringer.judge.grammar import Grammars, unaccented
from deadringer.judge.lexicon import Lexicon
from deadringer.judge.phrases import Phrase, alone, parse
from deadringer.judge.sounds import sounds_of
from deadringer.judge.wording import compare_wording
from deadringer.text import answer_key

Things = frozenset[int]
"""Places in a glossary's list of things."""

_SMALL = 1000


class Glossary:
    _plurals_add = True

    def __init__(self, things: Iterable[Sequence[str]], grammars: Grammars) -> None:
        places: defaultdict[Phrase, set[int]] = defaultdict(set)
        parsed = cache(partial(parse, grammars=grammars))  # Names repeat, and can share a copy.
        self._things = [tuple(map(parsed, names)) for names in things]
        for place, phrases in enumerate(self._things):
            for phrase in phrases:
                places[phrase].add(place)
        self._by_stem: dict[str, tuple[tuple[Phrase, Things], ...]] = {}
        for phrase, found in places.items():
            key, entry = _stem(phrase, grammars), (phrase, _one_copy(frozenset(found)))
            self._by_stem[key] = (*self._by_stem.get(key, ()), entry)
        self._is_small = len(places) < _SMALL
        self._shelves: dict[str, dict[Phrase, str]] = {}
        for phrase in places:
            self._shelves.setdefault(self._shelf(phrase), {})[phrase] = phrase.letters
        # A large glossary allows one slip after the initial, which spelling by ear goes beyond.
        single_words = (x for x in places if len(x.words) == 1 and not self._is_small)
        self._by_sound = {hash(s): x for x in single_words for s in sounds_of(x.letters, grammars)}

    def names(self, things: Things) -> frozenset[str]:
        """The letters of every name that these things have."""
        return frozenset(name.letters for place in things for name in self._things[place])

    def phrases(self, things: Things) -> list[Phrase]:
        return [name for place in things for name in self._things[place]]

    def chiefly_named(self, things: Things, spellings: frozenset[str]) -> Things:
        """Those of `things` whose usual name is one of `spellings`, or else the first listed."""
        if len(things) < 2:
            return things
        chief = frozenset(x for x in things if self._things[x][0].letters in spellings)
        return chief or frozenset((min(things),))

    def words(self) -> frozenset[str]:
        return frozenset(word for names in self._things for name in names for word in name.written)

    def main_names(self, things: Things) -> list[Phrase]:
        return [self._things[place][0] for place in things if self._things[place]]

    def find(self, phrase: Phrase, lexicon: Lexicon) -> Things:
        """The things with this name; failing that, with its plural or its accents."""
        entries = self._by_stem.get(_stem(phrase, lexicon.grammars), ())
        exact = [things for name, things in entries if name.words == phrase.words]
        if exact and self._plurals_add:
            # "Flowers" names a bouquet, and is still the plural of "flower".
            return _union(exact + [x for name, x in entries if _is_plural(phrase, name, lexicon)])
        return _union(exact or [x for name, x in entries if _stands_for(phrase, name, lexicon)])

    def find_misspelt(self, phrase: Phrase, lexicon: Lexicon) -> Things:
        """The things whose name this misspells, unless it is as near to another thing's name."""
        found = self._find_misspelt(phrase, lexicon)
        for grammar in lexicon.grammars.spoken:
            one = phrase.letters.removesuffix(grammar.plural_ending)
            if not found and len(phrase.words) == 1 and 4 < len(one) < len(phrase.letters):
                found = self._find_misspelt(alone(one), lexicon)
        return found

    def _find_misspelt(self, phrase: Phrase, lexicon: Lexicon) -> Things:
        slips, names = 3 if self._is_small else 1, self._shelves.get(self._shelf(phrase), {})
        near = process.extract(
            phrase.letters, names, scorer=OSA.distance, score_cutoff=slips, limit=4
        )
        candidates = [(distance, name) for _, distance, name in near]
        sounds = sounds_of(phrase.letters, lexicon.grammars) if self._by_sound else ()
        candidates += [(1, name) for sound in sounds if (name := self._by_sound.get(hash(sound)))]
        meant = [
            (distance, self.find(name, lexicon))
            for distance, name in candidates
            if compare_wording(phrase, name, lexicon).verdict == "match"
        ]
        nearest = [things for distance, things in meant if distance == meant[0][0]]
        return frozenset.intersection(*nearest) if nearest else frozenset()

    def _shelf(self, phrase: Phrase) -> str:
        # Among thousands of names anything is near one of them, so the initial must be right.
        return "" if self._is_small else phrase.letters[:1]


class TypicalAnswers(Glossary):
    """A category's glossary."""

    _plurals_add = False

    def __init__(self, answers: Sequence[Sequence[str]], grammars: Grammars) -> None:
        super().__init__(answers, grammars)
        by_words: defaultdict[tuple[str, ...], set[int]] = defaultdict(set)
        for place, phrases in enumerate(self._things):
            for phrase in phrases:
                by_words[phrase.words].add(place)
        self.as_listed = {
            answer_key(name): _one_copy(frozenset(by_words[phrase.words]))
            for names, phrases in zip(answers, self._things, strict=True)
            for name, phrase in zip(names, phrases, strict=True)
            if phrase.words
        }
        """What `find` gives for each name, by its key."""
        self._by_starts: defaultdict[frozenset[str], list[Phrase]] = defaultdict(list)
        self._by_words = by_words
        for phrase in dict.fromkeys(name for names in self._things for name in names):
            words = [word for word in phrase.words if not grammars.says_little(word)]
            self._by_starts[_starts(words)].append(phrase)

    def names_within(self, words: Iterable[str]) -> Iterator[tuple[Phrase, Things]]:
        """The names, each with its answers, whose every key word starts as one of `words` does."""
        starts = _starts(words)
        for needed, names in self._by_starts.items():
            if needed and needed <= starts:
                yield from ((name, frozenset(self._by_words[name.words])) for name in names)


def _starts(words: Iterable[str]) -> frozenset[str]:
    return frozenset(unaccented(word[:3]) for word in words)


@lru_cache(maxsize=256)
def _one_copy(things: Things) -> Things:
    return things


def _union(found: list[Things]) -> Things:
    return found[0] if len(found) == 1 else frozenset().union(*found)


def _stem(phrase: Phrase, grammars: Grammars) -> str:
    return "".join([grammars.stem(unaccented(word)) for word in phrase.words])


def _is_plural(phrase: Phrase, name: Phrase, lexicon: Lexicon) -> bool:
    is_longer = len(phrase.letters) > len(name.letters)
    return is_longer and compare_wording(phrase, name, lexicon) == verdicts.PLURAL


def _stands_for(phrase: Phrase, name: Phrase, lexicon: Lexicon) -> bool:
    return compare_wording(phrase, name, lexicon) in (verdicts.SAME, verdicts.PLURAL)
