"""Knows which words are real, how common they are, and what they are forms of."""

import gzip
import json
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from importlib.resources import files
from itertools import combinations, product
from threading import Lock

from rapidfuzz.distance import OSA

from deadringer.decks.content import Names, entries, general_names, parse_names, plain
from deadringer.judge.grammar import Grammar, Grammars, grammar_of, grammars_of, unaccented
from deadringer.judge.phrases import tokenize
from deadringer.judge.usage import Usage
from deadringer.languages import Tag

# The frequency lists give this count to every word that they hardly ever saw.
RARE = 50

_KNOWN_ZIPF = 2.9
_RARE_ZIPF = 2
_EVERYDAY_ZIPF = 4
_MOST_WORDS = 12
_PROPER = ("people", "places")
_LONGEST_WORD = 30
_LOADING = Lock()


class WordList:
    """The words of one language."""

    def __init__(self, tag: Tag) -> None:
        from simplemma.strategies.dictionaries import StreamDictionaryFactory

        self.tag, self.grammar = tag, grammar_of(tag)
        self.accentings = grammars_of((tag,)).accentings
        self._lemmas: Mapping[str, str] = {}
        if self.grammar.simplemma:
            # Read in place: as a dict, one language's forms can take over 100 MB.
            self._lemmas = StreamDictionaryFactory().get_dictionary(self.grammar.simplemma)
        self.has_dictionary = bool(self.grammar.simplemma or self.grammar.pyspellchecker)
        self.usage = Usage(self.grammar.wordfreq)
        self._counts = _word_counts(self.grammar) if self.grammar.pyspellchecker else {}
        self.common = {unaccented(word) for word, count in self._counts.items() if count > RARE}
        self.lemma = lru_cache(maxsize=16384)(self._lemma)
        self._own = {
            word for _, names in _own_names(tag) for name in names for word in tokenize(name)
        }

    def _lemma(self, word: str) -> str | None:
        """What the word is a form of, where that is known."""
        lemma = self._lemmas.get(word) or self._lemmas.get(word.title())
        if not lemma and (verb := self.grammar.verb_with_pronoun.fullmatch(word)):
            return verb[1] if self.count(verb[1]) > RARE else None
        return lemma.lower() if lemma else None

    def is_name(self, word: str) -> bool:
        """Whether the dictionary has this only with a capital."""
        return word not in self._lemmas and word.title() in self._lemmas

    def may_be_name(self, word: str) -> bool:
        """Whether the dictionary has this with a capital, and the game's lists do not use it."""
        return word not in self._own and word.title() in self._lemmas

    def verb_of(self, word: str) -> str | None:
        """The infinitive that the word is a form of, if any."""
        lemma = self.lemma(word)
        return lemma if lemma and self.grammar.infinitive.search(lemma) else None

    def count(self, word: str) -> int:
        return self._counts.get(word, 0)

    def family_count(self, word: str) -> int:
        """Some lists' counts are mostly of lemmas, so a form borrows its lemma's."""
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
            for marked in self.accentings(unaccented(word))
            if not self.grammar.optional_accent.search(marked)
        )

    def lists(self, word: str) -> bool:
        return word in self._counts or word in self._own

    def __contains__(self, word: str) -> bool:
        return self.lists(word) or self.lemma(word) is not None


class Lexicon:
    """The words of a room's languages."""

    def __init__(self, grammars: Grammars) -> None:
        self.grammars = grammars
        with _LOADING:
            # The neighbours' lists tell another language's word from a typo.
            self.known_lists = [_word_list(tag) for tag in grammars.known_tags]
            self._translations = _translations(grammars.known_tags)
            self.lists = [_word_list(tag) for tag in grammars.tags]
        self.has_dictionary = all(words.has_dictionary for words in self.lists)
        self._foreign = [words for words in self.known_lists if words not in self.lists]
        self.zipf = lru_cache(maxsize=8192)(self._zipf)
        self.lender = lru_cache(maxsize=4096)(self._lender)
        self.spellings = lru_cache(maxsize=8192)(self._spellings)

    def is_word(self, word: str) -> bool:
        """Whether this is a word or a proper name, exactly as written."""
        if word in self.grammars.extra_words or any(words.lists(word) for words in self.lists):
            return True
        return any(words.lemma(word) for words in self.lists)

    def is_word_but_for_accents(self, word: str) -> bool:
        return self.is_word(word) or bool(self.spellings(unaccented(word)))

    def is_extra(self, word: str) -> bool:
        """A name or loanword on the game's own list, unless it is there without its accent."""
        return word in self.grammars.extra_words and any(
            words.usage.exact_zipf(word) + 0.5 >= words.usage.zipf(word) for words in self.lists
        )

    def lemmas(self, word: str) -> set[str]:
        return {lemma for words in self.lists if (lemma := words.lemma(word))}

    def count(self, word: str) -> int:
        """How often the word is used, or 0 if that is not known."""
        return max(words.count(word) for words in self.lists)

    def singular_count(self, word: str) -> int:
        return max(self.count(word.removesuffix(g.plural_ending)) for g in self.grammars.spoken)

    def family_count(self, word: str) -> int:
        return max(words.family_count(word) for words in self.lists)

    def _zipf(self, spelling: str) -> float:
        """How much this spelling is used, word or not. Each 1 more is ten times as much."""
        return max(words.usage.zipf(spelling) for words in self.lists)

    def is_foreign(self, word: str) -> bool:
        """Whether this belongs to a language that the room does not speak."""
        is_treacherous = len(word) < 7 or word in self.grammars.false_friends
        least = _RARE_ZIPF if is_treacherous else _KNOWN_ZIPF
        return self.count(word) <= RARE and any(
            words.usage.zipf(word) >= max(least, self.zipf(word) + 0.5)
            and any(spelling in words for spelling in (word, *self.grammars.accentings(word)))
            for words in self._foreign
        )

    def is_strange_to(self, language: WordList, word: str) -> bool:
        """Whether another language has the better claim to a word, which `language` may borrow."""
        if language.is_own(word) or language.is_own(language.lemma(word) or ""):
            return False
        used = language.usage.zipf(word)
        return not self.is_name(word) and any(
            word in other and other.usage.zipf(word) > used + (0.3 if other.is_own(word) else 1)
            for other in self.known_lists
        )

    def _lender(self, word: str) -> Tag | None:
        """The neighbouring language whose word this is. A word of the room's keeps its sense."""
        used = self.zipf(word)
        for other in self._foreign:
            lead = other.usage.zipf(word) - used
            if lead < 0.5 or (self.count(word) > RARE and used >= _EVERYDAY_ZIPF):
                continue
            if lead < 1.5 and self.family_count(word) > RARE:
                continue
            if any(spelling in other for spelling in (word, *other.accentings(word))):
                return other.tag
        return None

    def language_of(self, words: tuple[str, ...]) -> Tag | None:
        """The neighbouring language that all these words are in, if they are not the room's."""
        tag = next(filter(None, map(self.lender, words[:_MOST_WORDS])), None)
        if tag is None:
            return None
        theirs = _word_list(tag).usage.zipf
        return tag if all(theirs(word) > self.zipf(word) - 1 for word in words) else None

    def is_compound(self, words: tuple[str, ...]) -> bool:
        """Whether two words are one written apart, as "butter fly" is."""
        is_long = len(words) == 2 and min(map(len, words)) > 2
        return is_long and self.count("".join(words)) > RARE

    def is_proper_name(self, word: str) -> bool:
        names = (g.extra_words.get(kind, ()) for g in self.grammars.known for kind in _PROPER)
        is_listed = any(word in listed for listed in names) and self.count(word) <= RARE
        return is_listed or any(words.is_name(word) for words in self.lists)

    def translates(self, a: str, b: str) -> bool:
        """Whether the game's lists give two like words, or their lemmas, as one thing's names."""
        pairs = product(self._lemmas_anywhere(a), self._lemmas_anywhere(b))
        return any(" ".join(sorted(pair)) in self._translations for pair in pairs)

    def is_false_friend(self, word: str) -> bool:
        return not self.grammars.false_friends.isdisjoint(self._lemmas_anywhere(word))

    def _lemmas_anywhere(self, word: str) -> set[str]:
        lemmas = (words.lemma(word) for words in self.known_lists)
        return {unaccented(lemma) for lemma in (word, *lemmas) if lemma}

    def may_be_name(self, word: str) -> bool:
        return self.is_name(word) or any(words.may_be_name(word) for words in self.lists)

    def is_everyday(self, word: str) -> bool:
        return word in self.grammars.extra_words or any(
            words.is_everyday(word) for words in self.lists
        )

    def is_name(self, word: str) -> bool:
        """A proper name or a loanword: the lists know a few of these, and lack their neighbours."""
        return word in self.grammars.extra_words or any(words.is_name(word) for words in self.lists)

    def home_of(self, words: list[str]) -> WordList:
        """The room's language in which these words are most at home."""
        if len(self.lists) == 1:
            return self.lists[0]
        return max(self.lists, key=lambda language: language.familiarity(words))

    def common_neighbours(self, plain: str) -> set[str]:
        """The common words one slip away, without their accents."""
        slips = set(_slips(plain, self.grammars.keys))
        return {word for words in self.lists for word in slips & words.common}

    def _spellings(self, plain: str) -> frozenset[str]:
        """The real words that are `plain` without their accents."""
        if len(plain) > _LONGEST_WORD:
            return frozenset()
        found = {plain} if self.is_word(plain) else set()
        for words in self.lists:
            if words.grammar.accents:
                found.update(word for word in words.accentings(plain) if word in words)
        return frozenset(found)


_word_list = cache(WordList)


def familiarity(tag: Tag, words: list[str]) -> int:
    """How well a language knows these words."""
    return _word_list(tag).familiarity(words)[0]


def _word_counts(grammar: Grammar) -> dict[str, int]:
    path = files("spellchecker") / "resources" / f"{grammar.pyspellchecker}.json.gz"
    # Calling back into Python lets other threads run, which SpellChecker's own loader does not.
    counts: dict[str, int] = json.loads(
        gzip.decompress(path.read_bytes()), parse_int=lambda n: int(n)
    )
    for word in [word for word in counts if "'" in word]:
        count = counts.pop(word)
        if grammar.contractions.search(word):
            counts.setdefault(word.replace("'", ""), count)
    return counts


@cache
def _translations(tags: tuple[Tag, ...]) -> frozenset[str]:
    """The pairs of words that translate each other and look alike, such as "artist artista"."""
    return frozenset(
        " ".join(sorted(pair))
        for one, other in combinations(tags, 2)
        for theirs in [dict(_own_names(other))]
        for place, names in _own_names(one)
        for pair in product(_plain_names(names), _plain_names(theirs.get(place, ())))
        if OSA.distance(*pair) <= 3
    )


def _plain_names(names: Names) -> list[str]:
    return [unaccented(name.lower()) for name in plain(names)]


def _own_names(tag: Tag) -> Iterator[tuple[tuple[str, str], Names]]:
    """Every answer that the game lists, under its category's id and its own."""
    yield from ((("", key), names) for key, names in general_names(tag).items())
    for entry in entries(tag).values():
        yield from (((entry.id, key), names) for key, names in parse_names(entry.answers).items())


def _slips(word: str, alphabet: Iterable[str]) -> Iterator[str]:
    for place in range(len(word) + 1):
        head, tail = word[:place], word[place:]
        rest = tail[1:]
        yield head + rest
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in alphabet:
            yield head + letter + tail
            yield head + letter + rest
