"""Knows which words are real, how common they are, and what they are forms of."""

import gzip
import json
import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from importlib.resources import files
from itertools import product
from threading import Lock

from rapidfuzz.distance import OSA

from deadringer.decks.content import Names, general_names, parse_names, themes
from deadringer.judge.phrases import tokenize, unaccented
from deadringer.judge.usage import usage_of
from deadringer.languages import Language

# The frequency lists give this count to every word that they hardly ever saw.
RARE = 50

_ACCENTED = dict(zip("aeiou", "áéíóú", strict=True))
_ALPHABET = "abcdefghijklmnñopqrstuvwxyz"
_LANGUAGES: tuple[Language, ...] = ("en", "es")
_VERB_WITH_PRONOUN = {"es": re.compile("(.{2,}[aei]r)(?:[mts]e|nos|l[aeo]s?)")}
_KNOWN_ZIPF = 2.9
_RARE_ZIPF = 2
_LONGEST_WORD = 30
_LOADING = Lock()


class WordList:
    """The words of one language."""

    def __init__(self, language: Language) -> None:
        from simplemma.strategies.dictionaries import StreamDictionaryFactory

        # Read in place: as a dict, the Spanish forms alone would take over 100 MB.
        self._lemmas: Mapping[str, str] = StreamDictionaryFactory().get_dictionary(language)
        self.language = language
        self._pronouns = _VERB_WITH_PRONOUN.get(language)
        self.usage = usage_of(language)
        self._counts = _word_counts(language)
        self.common = {unaccented(word) for word, count in self._counts.items() if count > RARE}
        self.lemma = lru_cache(maxsize=16384)(self._lemma)
        self._own = {
            word
            for names in _own_names()
            for name in names.spoken_in(language)
            for word in tokenize(name)
        }

    def _lemma(self, word: str) -> str | None:
        """What the word is a form of, where that is known."""
        lemma = self._lemmas.get(word) or self._lemmas.get(word.title())
        if not lemma and self._pronouns and (verb := self._pronouns.fullmatch(word)):
            return verb[1] if self.count(verb[1]) > RARE else None
        return lemma.lower() if lemma else None

    def is_name(self, word: str) -> bool:
        """Whether the dictionary has this only with a capital."""
        return word not in self._lemmas and word.title() in self._lemmas

    def may_be_name(self, word: str) -> bool:
        """Whether the dictionary has this with a capital, and the game's lists do not use it."""
        return word not in self._own and word.title() in self._lemmas

    def verb_of(self, word: str) -> str | None:
        """The Spanish infinitive that the word is a form of, if any."""
        lemma = self.lemma(word)
        return lemma if lemma and lemma.endswith(("ar", "er", "ir", "ír")) else None

    def count(self, word: str) -> int:
        return self._counts.get(word, 0)

    def family_count(self, word: str) -> int:
        """The Spanish counts are mostly of lemmas, so a form borrows its lemma's."""
        return max(self.count(word), self.count(self.lemma(word) or word))

    def is_everyday(self, word: str) -> bool:
        return self.family_count(word) > RARE or word in self._own or self.lemma(word) in self._own

    def familiarity(self, words: list[str]) -> tuple[int, int]:
        return sum((w in self) + (w in self._own) for w in words), sum(map(self.count, words))

    def is_own(self, word: str) -> bool:
        """Whether the game's own lists of answers use the word."""
        return word in self._own

    def lacks_an_accent(self, word: str) -> bool:
        """The dictionary has "jovenes" too, but "jóvenes" is written several times as much."""
        used = self.usage.exact_zipf(word)
        return self.count(word) <= RARE and any(
            marked in self and self.usage.exact_zipf(marked) > used + 0.5
            for marked in accentings(unaccented(word))
            if not marked.endswith(("ó", "é"))
        )

    def lists(self, word: str) -> bool:
        return word in self._counts or word in self._own

    def __contains__(self, word: str) -> bool:
        return self.lists(word) or self.lemma(word) is not None


class Lexicon:
    """The words of a room's languages."""

    def __init__(self, language: Language) -> None:
        self.language = language
        with _LOADING:
            # Every room needs them all, to tell another language's word from a typo.
            self.every_list = {tag: _word_list(tag) for tag in _LANGUAGES}
            self._translations = _translations()
        spoken = {tag: words for tag, words in self.every_list.items() if language in (tag, "both")}
        self.english, self.spanish = spoken.get("en"), spoken.get("es")
        self.lists = list(spoken.values())
        self._foreign = [words for words in self.every_list.values() if words not in self.lists]
        self.zipf = lru_cache(maxsize=8192)(self._zipf)
        self.spellings = lru_cache(maxsize=8192)(self._spellings)

    def is_word(self, word: str) -> bool:
        """Whether this is a word or a proper name, exactly as written."""
        if word in _listed("extra_words") or any(words.lists(word) for words in self.lists):
            return True
        return any(words.lemma(word) for words in self.lists)

    def is_word_but_for_accents(self, word: str) -> bool:
        return self.is_word(word) or bool(self.spellings(unaccented(word)))

    def is_extra(self, word: str) -> bool:
        """A name or loanword on the game's own list, unless it is there without its accent."""
        return word in _listed("extra_words") and any(
            words.usage.exact_zipf(word) + 0.5 >= words.usage.zipf(word) for words in self.lists
        )

    def lemmas(self, word: str) -> set[str]:
        return {lemma for words in self.lists if (lemma := words.lemma(word))}

    def count(self, word: str) -> int:
        """How often the word is used, or 0 if that is not known."""
        return max(words.count(word) for words in self.lists)

    def family_count(self, word: str) -> int:
        return max(words.family_count(word) for words in self.lists)

    def _zipf(self, spelling: str) -> float:
        """How much this spelling is used, word or not. Each 1 more is ten times as much."""
        return max(words.usage.zipf(spelling) for words in self.lists)

    def is_foreign(self, word: str) -> bool:
        """Whether this belongs to a language that the room does not speak."""
        is_treacherous = len(word) < 7 or word in _listed("false_friends")
        least = _RARE_ZIPF if is_treacherous else _KNOWN_ZIPF
        return self.count(word) <= RARE and any(
            words.usage.zipf(word) >= max(least, self.zipf(word) + 0.5)
            and any(spelling in words for spelling in (word, *accentings(word)))
            for words in self._foreign
        )

    def is_strange_to(self, language: WordList, word: str) -> bool:
        """Whether another language has the better claim to a word, which `language` may borrow."""
        if language.is_own(word) or language.is_own(language.lemma(word) or ""):
            return False
        used = language.usage.zipf(word)
        return not self.is_name(word) and any(
            word in other and other.usage.zipf(word) > used + (0.3 if other.is_own(word) else 1)
            for other in self.every_list.values()
        )

    def translates(self, a: str, b: str) -> bool:
        """Whether the game's lists give two like words, or their lemmas, as one thing's names."""
        pairs = product(self._lemmas_anywhere(a), self._lemmas_anywhere(b))
        return any(" ".join(sorted(pair)) in self._translations for pair in pairs)

    def is_false_friend(self, word: str) -> bool:
        return not _listed("false_friends").isdisjoint(self._lemmas_anywhere(word))

    def _lemmas_anywhere(self, word: str) -> set[str]:
        lemmas = (words.lemma(word) for words in self.every_list.values())
        return {unaccented(lemma) for lemma in (word, *lemmas) if lemma}

    def may_be_name(self, word: str) -> bool:
        return self.is_name(word) or any(words.may_be_name(word) for words in self.lists)

    def is_everyday(self, word: str) -> bool:
        return word in _listed("extra_words") or any(
            words.is_everyday(word) for words in self.lists
        )

    def is_name(self, word: str) -> bool:
        """A proper name or a loanword: the lists know a few of these, and lack their neighbours."""
        return word in _listed("extra_words") or any(words.is_name(word) for words in self.lists)

    def is_spanish(self, words: list[str]) -> bool:
        """Whether these words are more at home in Spanish than in English."""
        if not (self.english and self.spanish):
            return self.spanish is not None
        return self.spanish.familiarity(words) > self.english.familiarity(words)

    def common_neighbours(self, plain: str) -> set[str]:
        """The common words one slip away, without their accents."""
        slips = set(_slips(plain))
        return {word for words in self.lists for word in slips & words.common}

    def _spellings(self, plain: str) -> frozenset[str]:
        """The real words that are `plain` without their accents."""
        if len(plain) > _LONGEST_WORD:
            return frozenset()
        found = {plain} if self.is_word(plain) else set()
        if self.spanish:
            found.update(word for word in accentings(plain) if word in self.spanish)
        return frozenset(found)


@cache
def _word_list(language: Language) -> WordList:
    return WordList(language)


def _word_counts(language: Language) -> dict[str, int]:
    packed = (files("spellchecker") / "resources" / f"{language}.json.gz").read_bytes()
    # Calling back into Python lets other threads run, which SpellChecker's own loader does not.
    counts: dict[str, int] = json.loads(gzip.decompress(packed), parse_int=lambda n: int(n))
    for word in [word for word in counts if "'" in word]:
        count = counts.pop(word)
        if word.endswith("n't"):
            counts.setdefault(word.replace("'", ""), count)
    return counts


@cache
def _listed(file: str) -> frozenset[str]:
    text = (files("deadringer.judge") / f"{file}.txt").read_text(encoding="utf-8")
    return frozenset(
        name for line in text.splitlines() if not line.startswith("#") for name in line.split()
    )


@cache
def _translations() -> frozenset[str]:
    """The pairs of words that translate each other and look alike, such as "artist artista"."""
    return frozenset(
        " ".join(sorted(pair))
        for names in _own_names()
        for pair in product(*(map(_plain_name, names.plain_in(tag)) for tag in _LANGUAGES))
        if OSA.distance(*pair) <= 3
    )


def _plain_name(name: str) -> str:
    return unaccented(name.lower())


def _own_names() -> Iterator[Names]:
    yield from general_names()
    for entries in themes().values():
        for entry in entries:
            yield from parse_names(entry.answers)


def accentings(plain: str) -> Iterator[str]:
    """The ways in which Spanish could accent a word: on one of its last four vowels."""
    vowels = [place for place, letter in enumerate(plain) if letter in _ACCENTED]
    for place in vowels[-4:]:
        yield plain[:place] + _ACCENTED[plain[place]] + plain[place + 1 :]
    if "gue" in plain or "gui" in plain:
        yield plain.replace("gue", "güe").replace("gui", "güi")


def _slips(word: str) -> Iterator[str]:
    for place in range(len(word) + 1):
        head, tail = word[:place], word[place:]
        rest = tail[1:]
        yield head + rest
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in _ALPHABET:
            yield head + letter + tail
            yield head + letter + rest
