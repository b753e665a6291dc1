"""Spots profanity, slurs and sexual words in every language, for rooms on a stream."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby

import msgspec

from deadringer import languages
from deadringer.judge.grammar import (
    WordSet,
    alternatives,
    any_of,
    from_text,
    grammar_of,
    grammars_of,
    own_letters,
    unaccented,
)
from deadringer.judge.lexicon import Lexicon
from deadringer.text import answer_key

_DISGUISES = {
    "a": "4@аα",
    "b": "8",
    "c": "kс",
    "e": "3€е",
    "g": "9",
    "i": "1!|і",
    "l": "1|",
    "o": "0оο",
    "p": "р",
    "s": "5$ѕ",
    "t": "7",
    "u": "v",
    "x": "х",
}
_TOKEN = re.compile(r"(?:[^\W_]|[@$€*]|[!|](?=[^\W_]))+")
_LONG_RUN = re.compile(r"(.)\1{3,}")
# Left in, the s of "witch's hat" would run into the next word.
_POSSESSIVE = re.compile(r"(?<=\w\w)['’]s\b", re.IGNORECASE)
_FAMILIAR = 1000
_LONGEST_SPLIT_WORD = 16


class _Lists(msgspec.Struct, forbid_unknown_fields=True):
    roots: WordSet = WordSet()
    weak_roots: WordSet = WordSet()
    words: WordSet = WordSet()
    endings: WordSet = WordSet()
    phrases: tuple[str, ...] = ()
    innocent: tuple[str, ...] = ()
    one_letter_words: WordSet = WordSet()
    code_fragments: WordSet = WordSet()


class _Patterns(msgspec.Struct):
    root: re.Pattern[str]
    weak_root: re.Pattern[str]
    word: re.Pattern[str]
    phrase: re.Pattern[str]
    innocent: re.Pattern[str]
    camel_case: re.Pattern[str]
    plain_words: set[str]
    one_letter_words: set[str]


@lru_cache(maxsize=4096)
def is_rude(text: str) -> bool:
    """Whether the text should be hidden, even if disguised as "sh1t", "s h i t" or "shiiit"."""
    patterns = _patterns()
    plain = _POSSESSIVE.sub("", unicodedata.normalize("NFKC", text))
    spaced = patterns.camel_case.sub(" ", plain)
    accented = _TOKEN.findall(answer_key(spaced).replace("\u200c", "").replace("\u200d", ""))
    line = patterns.innocent.sub(" ", _LONG_RUN.sub(r"\1\1\1", unaccented(" ".join(accented))))
    tokens = line.split()
    return (
        patterns.phrase.search(line) is not None
        or any(map(_is_rude_word, tokens))
        or any(map(_is_rude_word, _split_words(tokens)))
    )


def _is_rude_word(token: str) -> bool:
    patterns = _patterns()
    if not any(letter.isalpha() for letter in token):
        return False
    bare = token.strip("0123456789*")
    if bare in patterns.plain_words or patterns.root.search(token):
        return True
    if "*" in bare:
        masked = re.compile(".".join(map(re.escape, bare.split("*"))))
        return any(map(masked.fullmatch, patterns.plain_words))
    if bare != token and patterns.word.fullmatch(token):
        return True
    suspect = patterns.word.fullmatch(bare) or patterns.weak_root.search(token)
    # "Assess" is not "asses" drawn out.
    return bool(suspect) and not _lexicon().is_word_but_for_accents(bare)


def _split_words(tokens: list[str]) -> Iterator[str]:
    """Neighbouring scraps joined up, as in "f u c k" and "mier da"."""
    for start in range(len(tokens) - 1):
        for end in range(start + 2, min(len(tokens), start + _LONGEST_SPLIT_WORD) + 1):
            word = "".join(tokens[start:end])
            if _patterns().word.fullmatch(word) and _are_scraps(tokens, start, end):
                yield word


def _are_scraps(tokens: list[str], start: int, end: int) -> bool:
    scraps = tokens[start:end]
    if all(len(scrap) == 1 for scrap in scraps):
        # A short word must be the whole run of letters, or "c l a s s" would be rude.
        neighbours = tokens[max(0, start - 1) : start] + tokens[end : end + 1]
        return len(scraps) > 3 or all(len(token) > 1 for token in neighbours)
    return len("".join(scraps)) > 3 and not all(map(_stands_alone, scraps))


def _stands_alone(token: str) -> bool:
    """Real words may run together by chance, as "pen is" does."""
    if len(token) == 1 or token.isdigit():
        return token in _patterns().one_letter_words or token.isdigit()
    return _lexicon().count(token) > _FAMILIAR


def _disguised(word: str) -> str:
    runs = ((letter, len(list(run))) for letter, run in groupby(word))
    return "".join(f"[{letter}{_DISGUISES.get(letter, '')}]{{{n},9}}" for letter, n in runs)


@cache
def _lexicon() -> Lexicon:
    return Lexicon(grammars_of(languages.installed()))


def _lists(tag: languages.Tag) -> _Lists:
    return msgspec.convert(languages.data(tag, "rude"), _Lists, dec_hook=from_text)


@cache
def _patterns() -> _Patterns:
    lists = {tag: _lists(tag) for tag in languages.installed()}
    every = lists.values()
    words = [(w, tag) for tag, x in lists.items() for w in x.roots | x.weak_roots | x.words]
    ending = any_of(ending for x in every for ending in x.endings)
    return _Patterns(
        root=re.compile(any_of(_disguised(root) for x in every for root in x.roots)),
        weak_root=re.compile(any_of(_disguised(root) for x in every for root in x.weak_roots)),
        word=re.compile(f"{any_of(_disguised(word) for word, _ in words)}{ending}?"),
        phrase=re.compile(rf"\b{any_of(phrase for x in every for phrase in x.phrases)}\b"),
        innocent=re.compile(rf"\b{any_of(word for x in every for word in x.innocent)}{ending}?\b"),
        camel_case=re.compile(f"(?<=[a-z{own_letters()}]{{2}})(?=[A-Z][a-z])"),
        plain_words={
            form for w, tag in words for form in (w, *alternatives(w, grammar_of(tag).plurals))
        },
        one_letter_words={word for x in every for word in x.one_letter_words},
    )


def prepare_filter() -> None:
    _patterns()
