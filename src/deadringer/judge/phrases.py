"""Reduces an answer to its words: no case, punctuation, articles or spelled-out numbers."""

import re
import unicodedata

import msgspec

from deadringer.judge.grammar import Grammars, unaccented
from deadringer.judge.numerals import with_digits, without_roman
from deadringer.text import answer_key

_APOSTROPHES = re.compile("['’‘`´ʼ]")
_LETTER_BETWEEN_APOSTROPHES = re.compile(r"(?<=\w\w)'(\w)'(?=\w\w)")
_BARE_FRACTION = re.compile(r"(?<![\w.,])[.,](?=\d)")
_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:[.,]\d{3})+(?![\d.,])")
_TOKENS = re.compile(
    r"""
    (?<![\w-])-?\d+(?:[.,:/]\d+)*(?!\w)    # a number, with its sign and fraction
    | [^\W_]+(?:[+\#]+(?!\w))?             # a word; A+ and C# keep their signs
    | [^\w\s]                              # anything else, kept if it is a symbol
    """,
    re.VERBOSE,
)


class Phrase(msgspec.Struct, frozen=True, gc=False):
    words: tuple[str, ...]
    """The words that count, with their accents."""
    written: tuple[str, ...]
    """Every word as it was typed: articles too, and numbers not turned into digits."""
    letters: str
    """The words that count, run together and without accents."""


def parse(text: str, grammars: Grammars) -> Phrase:
    tokens = tokenize(text)
    words = with_digits(tokens, [unaccented(token) for token in tokens], grammars)
    words = without_roman(words, grammars.fillers)
    # The last word always counts, as in "vitamin A".
    kept = [word for word in words[:-1] if word not in grammars.fillers] + words[-1:]
    if len(kept) > 1:
        if any(kept[0] in grammar.openers for grammar in grammars.spoken):
            del kept[0]
        joiners = grammars.joiners
        kept[1:-1] = [joiners[0] if word in joiners else word for word in kept[1:-1]]
    return Phrase(tuple(kept), tuple(tokens), unaccented("".join(kept)))


def alone(word: str) -> Phrase:
    return Phrase((word,), (word,), unaccented(word))


def without_padding(phrase: Phrase, grammars: Grammars) -> str | None:
    """What is left of "go to the beach" or "pizza jaja" without the words that add nothing."""
    padded = grammars.padded.fullmatch(" ".join(phrase.written))
    return padded and (padded["end"] or padded["start"])


def tokenize(text: str) -> list[str]:
    """The words, numbers and emoji of a text; its punctuation only if there is nothing else."""
    key = answer_key(text)
    spaced = _LETTER_BETWEEN_APOSTROPHES.sub(r" \1 ", _APOSTROPHES.sub("'", key))
    bare = unicodedata.normalize("NFKC", spaced.replace("'", "")).casefold()
    bare = _THOUSANDS.sub(lambda number: re.sub("[.,]", "", number[0]), bare)
    bare = _BARE_FRACTION.sub("0.", bare)
    tokens = [token.replace(",", ".") for token in _TOKENS.findall(bare) if _counts(token)]
    if not all(map(_is_symbol, tokens)) and any(len(token) > 1 for token in tokens):
        # Beside words, an emoji at either end only decorates.
        for end in (0, -1):
            while _is_symbol(tokens[end]) and tokens[end] >= "\u2600":
                tokens.pop(end)
    return tokens or key.split()


def with_apostrophes(text: str) -> set[str]:
    """The words that have an apostrophe inside, which `tokenize` drops."""
    return set(re.findall(r"\w+'\w+", _APOSTROPHES.sub("'", answer_key(text))))


def _is_symbol(token: str) -> bool:
    return len(token) == 1 and unicodedata.category(token) in ("So", "Sc", "Sm", "Mc", "Mn")


def _counts(token: str) -> bool:
    return (
        len(token) > 1
        or token.isalnum()
        or token == "&"
        or (_is_symbol(token) and token != "\ufe0f")
    )
