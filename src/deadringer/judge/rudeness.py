"""Spots profanity, slurs, sexual words and links in every language, for rooms on a stream."""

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
from deadringer.judge.lexicon import Lexicon, WordList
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
_UNDISGUISED = str.maketrans("4@31!05$7", "aaeiiosst")
_TOKEN = re.compile(r"(?:[^\W_]|[@$€*]|[!|](?=[^\W_]))+")
_LONG_RUN = re.compile(r"(.)\1{3,}")
# Left in, the s of "witch's hat" would run into the next word.
_POSSESSIVE = re.compile(r"(?<=\w\w)['’]s\b", re.IGNORECASE)
_DOMAINS = "com|net|org|gg|tv|io|ly|xyz|app|dev|info|biz|ru|link|site|online|shop"
_FAMILIAR = 1000
_COMMON_ZIPF = 3.9
_NAME_ZIPF = 2.5
_PADDING = "xz0123456789"
_LONGEST_SPLIT_WORD = 16


class _Lists(msgspec.Struct, forbid_unknown_fields=True):
    roots: WordSet = WordSet()
    weak_roots: WordSet = WordSet()
    short_roots: WordSet = WordSet()
    glue: WordSet = WordSet()
    suffixes: WordSet = WordSet()
    dots: WordSet = WordSet()
    words: WordSet = WordSet()
    endings: WordSet = WordSet()
    phrases: tuple[str, ...] = ()
    innocent: tuple[str, ...] = ()
    one_letter_words: WordSet = WordSet()
    code_fragments: WordSet = WordSet()


class _Tongue(msgspec.Struct):
    """What it takes to read words of one language that are run together."""

    words: WordList
    rude: set[str]
    short_roots: WordSet
    glue: WordSet


class _Patterns(msgspec.Struct):
    link: re.Pattern[str]
    tongues: list[_Tongue]
    root: re.Pattern[str]
    weak_root: re.Pattern[str]
    short_root: re.Pattern[str]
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
        patterns.link.search(plain) is not None
        or patterns.phrase.search(line) is not None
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
    if (root := patterns.short_root.search(token)) and not _may_be_in_a_name(root):
        return True
    suspect = (
        patterns.word.fullmatch(bare)
        or (patterns.weak_root.search(token) and not _is_innocent_compound(bare))
        or any(_is_run_together(bare, tongue) for tongue in patterns.tongues)
    )
    # "Assess" is not "asses" drawn out.
    return bool(suspect) and not _lexicon().is_word_but_for_accents(bare)


def _may_be_in_a_name(root: re.Match[str]) -> bool:
    """As in "Yoshito": it is spelt plainly, and has syllables around it that are no words."""
    sides = root.string[: root.start()], root.string[root.end() :]
    if not all(sides) and _lexicon().is_word(root.string):
        return _lexicon().may_be_name(root.string)
    return any(
        root[0] in tongue.short_roots
        and any(sides)
        and all(_is_syllables(side, tongue) for side in filter(None, sides))
        for tongue in _patterns().tongues
    )


def _is_syllables(side: str, tongue: _Tongue) -> bool:
    is_sayable = side.isalpha() and len(side) < 8 and re.search("[aeiouy]", side)
    return bool(is_sayable) and not _is_words(side.strip(_PADDING), tongue)


def _is_innocent_compound(token: str) -> bool:
    """As "sweetwater" is, where the root only straddles two words."""
    return any(
        all(_is_common(half, tongue) and not _is_rude_word(half) for half in halves)
        for tongue in _patterns().tongues
        for halves in ((token[:cut], token[cut:]) for cut in range(2, len(token) - 1))
    )


def _is_run_together(token: str, tongue: _Tongue) -> bool:
    """As in "bigcock": a rude word, and nothing but common words around it."""
    for spelling in {token, token.strip(_PADDING), token.translate(_UNDISGUISED)}:
        for word in (word for word in tongue.rude if word in spelling):
            before, _, after = spelling.partition(word)
            if (before or after) and _is_words(before, tongue) and _is_words(after, tongue):
                # What is written often, or more often in another language, is a word of its own.
                used = max(each.usage.zipf(token) for each in _lexicon().lists)
                return used < _NAME_ZIPF and used == tongue.words.usage.zipf(token)
    return False


def _is_words(letters: str, tongue: _Tongue) -> bool:
    """Whether they divide into common words. Most short words turn up in names by chance."""
    starts = [0]
    for end in range(1, len(letters) + 1):
        if any(_is_common(letters[start:end], tongue) for start in starts):
            starts.append(end)
    return starts[-1] == len(letters)


def _is_common(word: str, tongue: _Tongue) -> bool:
    if word in tongue.glue or word in tongue.rude:
        return True
    words = tongue.words
    return len(word) > 3 and words.usage.zipf(word) >= _COMMON_ZIPF and not words.is_name(word)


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
    words = [
        (word, tag)
        for tag, x in lists.items()
        for word in x.roots | x.weak_roots | x.short_roots | x.words
    ]
    forms = {
        (form, tag) for w, tag in words for form in (w, *alternatives(w, grammar_of(tag).plurals))
    }
    dot = any_of(dot for x in every for dot in x.dots)
    ending = any_of(ending for x in every for ending in x.endings)
    return _Patterns(
        link=re.compile(
            # An address, "name.tv", "name . com", "name dot com", or any domain with a path.
            rf"://|\bwww\.|\w\.(?:{_DOMAINS})\b|\w\s*\.\s*(?:com|gg|xyz)\b"
            rf"|\w\W+{dot}\W+(?:{_DOMAINS})\b|\w\.[a-z]{{2,}}/\w",
            re.IGNORECASE,
        ),
        tongues=[
            _Tongue(
                known,
                {form for form, tag in forms if tag == known.tag} - lists[known.tag].suffixes,
                lists[known.tag].short_roots,
                lists[known.tag].glue,
            )
            for known in _lexicon().lists
        ],
        root=re.compile(any_of(_disguised(root) for x in every for root in x.roots)),
        weak_root=re.compile(any_of(_disguised(root) for x in every for root in x.weak_roots)),
        short_root=re.compile(any_of(_disguised(root) for x in every for root in x.short_roots)),
        word=re.compile(f"{any_of(_disguised(word) for word, _ in words)}{ending}?"),
        phrase=re.compile(rf"\b{any_of(phrase for x in every for phrase in x.phrases)}\b"),
        innocent=re.compile(rf"\b{any_of(word for x in every for word in x.innocent)}{ending}?\b"),
        camel_case=re.compile(f"(?<=[a-z{own_letters()}]{{2}})(?=[A-Z][a-z])"),
        plain_words={form for form, _ in forms},
        one_letter_words={word for x in every for word in x.one_letter_words},
    )


def prepare_filter() -> None:
    _patterns()
