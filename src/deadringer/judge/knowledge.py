"""What the judge knows in every category: the word lists, and which names go together."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from threading import Lock

import msgspec

from deadringer import languages
from deadringer.decks.content import Names, entries, general_names, parse_names, plain
from deadringer.judge.glossary import Glossary, Things
from deadringer.judge.grammar import Grammars, grammars_of, unaccented
from deadringer.judge.lexicon import Lexicon
from deadringer.judge.phrases import tokenize
from deadringer.languages import Tag

_OFTEN_APART = 3
# One each, so that a room whose language is loaded never waits for another's.
_LOADING: dict[Grammars, Lock] = {}


class ArguableNames:
    """One language's names that go together in some classic category, or are marked arguable.

    They lead to a vote at most, so a rough key will do, in a fraction of a glossary's memory.
    """

    def __init__(self, tag: Tag) -> None:
        self._grammars = grammars_of((tag,))
        self._plural_letters = "".join(self._grammars.spoken[0].plural_endings)
        self._groups: dict[int, tuple[int, ...]] = {}
        key_of = cache(lambda name: self._key(tokenize(name)))
        for group, names in dict(_arguable_groups(tag, key_of)).items():
            for key in set(map(key_of, names)):
                self._groups[key] = (*self._groups.get(key, ()), group)

    def find(self, words: Sequence[str]) -> tuple[int, ...]:
        """The groups with this name. A group has the same number in every language."""
        return self._groups.get(self._key(words), ())

    def _key(self, words: Sequence[str]) -> int:
        kept = [word for word in words if not self._grammars.says_little(word)] or words
        return hash("".join([unaccented(word).rstrip(self._plural_letters) for word in kept]))


class Knowledge(msgspec.Struct, frozen=True):
    lexicon: Lexicon
    general: Glossary
    """Names that hold in any category. A thing has the same place in every room's glossary."""
    arguable: tuple[ArguableNames, ...]

    def groups(self, words: Sequence[str], things: Things) -> set[int]:
        """The arguable groups of these words, and of the usual names of the things they name."""
        names = [words, *(name.written for name in self.general.main_names(things))]
        return {group for known in self.arguable for name in names for group in known.find(name)}


def knowledge_of(grammars: Grammars) -> Knowledge:
    with _LOADING.setdefault(grammars, Lock()):
        return _load(grammars)


@cache
def _load(grammars: Grammars) -> Knowledge:
    by_tag = {tag: general_names(tag) for tag in languages.installed()}
    ids = dict.fromkeys(thing for names in by_tag.values() for thing in names)
    things = (
        [name for tag in grammars.tags for name in plain(by_tag[tag].get(thing, ()))]
        for thing in ids
    )
    arguable = tuple(map(_arguable_names, grammars.tags))
    return Knowledge(Lexicon(grammars), Glossary(things, grammars), arguable)


_arguable_names = cache(ArguableNames)


def _arguable_groups(tag: Tag, key_of: Callable[[str], int]) -> Iterator[tuple[int, Names]]:
    lines = general_names(tag)
    known_keys = {key_of(name) for line in lines.values() for name in plain(line)}
    answers = {entry.id: parse_names(entry.answers) for entry in entries(tag).values()}
    leads: defaultdict[int, set[str]] = defaultdict(set)
    for category, listed in answers.items():
        for first, *_ in listed.values():
            leads[key_of(first)].add(category)
    for category, listed in answers.items():
        for answer, (first, *others) in listed.items():
            well_known = {name for name in others if key_of(name) in known_keys}
            yield hash((category, answer)), (first, *(x for x in others if x not in well_known))
            # "Pet | dog | cat" says nothing of a dog and a cat. Nor does one list's "tea | coffee",
            # where several others keep them apart.
            for name in well_known:
                if len(leads[key_of(first)] & leads[key_of(name)]) < _OFTEN_APART:
                    yield hash((first, name)), (first, name)
    for thing, line in lines.items():
        for name in line:
            if name.endswith("?"):
                yield hash((thing, name)), (*plain(line), name)
