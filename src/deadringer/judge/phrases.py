"""Reduces an answer to its words: no case, punctuation, articles or spelled-out numbers."""

import re
import unicodedata

import msgspec

from deadringer.judge.numerals import with_digits, without_roman
from deadringer.languages import Language
from deadringer.text import answer_key

_ENGLISH_FILLERS = frozenset(
    ("the", "a", "an", "some", "my", "your", "his", "her", "our", "their", "of")
)
_SPANISH_FILLERS = frozenset(
    ("el", "la", "los", "las", "un", "una", "unos", "unas", "mi", "mis", "tu", "tus", "de", "del")
)
_FILLERS = {
    "en": _ENGLISH_FILLERS,
    "es": _SPANISH_FILLERS,
    "both": _ENGLISH_FILLERS | _SPANISH_FILLERS,
}
_JOINING_WORDS = {"&": "and", "n": "and", "y": "and"}

_APOSTROPHES = re.compile("['’‘`´ʼ]")
_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:[.,]\d{3})+(?![\d.,])")
_TOKENS = re.compile(
    r"""
    (?<![\w-])-?\d+(?:[.,:/]\d+)*(?!\w)    # a number, with its sign and fraction
    | [^\W_]+(?:[+\#]+(?!\w))?             # a word; A+ and C# keep their signs
    | [^\w\s]                              # anything else, kept if it is a symbol
    """,
    re.VERBOSE,
)
_PADDED = re.compile(
    r"""
    (?: (?:at|in|to)\ (?:the|a|an|my) | go(?:ing)?\ to | go(?:ing)?(?=\ \w+ing$)
      | (?:take|taking|have|having|get|getting)\ an? | being | playing | very | probably | maybe
      | (?:an?\ )?(?:cup|glass|bottle|slice|piece|pair|bowl|bit|lots?)\ of
      | en\ (?:el|la|los|las|un|una|mi) | ir(?:se|me)?\ al? | jugar\ al? | estar | muy | much[oa]s
      | (?:una?\ )?(?:taza|vaso|botella|trozo|pedazo|rebanada|par|poco|algo)\ de
    )\ (.+)
    | (.+)\ (?:lol|(?:ha){2,}|(?:ja){2,}|xd)
    """,
    re.VERBOSE,
)
_ACCENTS = re.compile("(?<!n)\u0303|[\u0300-\u0302\u0304-\u036f]")


class Phrase(msgspec.Struct, frozen=True, gc=False):
    words: tuple[str, ...]
    """The words that count, with their accents."""
    written: tuple[str, ...]
    """Every word as it was typed: articles too, and numbers not turned into digits."""
    letters: str
    """The words that count, run together and without accents."""


def unaccented(word: str) -> str:
    """The word without its accents. Ñ is a letter of its own, and stays."""
    if word.isascii():
        return word
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", word)))


def parse(text: str, language: Language) -> Phrase:
    tokens = tokenize(text)
    words = with_digits(tokens, [unaccented(token) for token in tokens], language)
    words = without_roman(words, _FILLERS[language])
    # The last word always counts, as in "vitamin A".
    kept = [word for word in words[:-1] if word not in _FILLERS[language]] + words[-1:]
    if len(kept) > 1:
        if kept[0] == "to" and language != "es":
            del kept[0]
        kept[1:-1] = [_JOINING_WORDS.get(word, word) for word in kept[1:-1]]
    return Phrase(tuple(kept), tuple(tokens), unaccented("".join(kept)))


def without_padding(phrase: Phrase) -> str | None:
    """What is left of "go to the beach" or "pizza jaja" without the words that add nothing."""
    padded = _PADDED.fullmatch(" ".join(phrase.written))
    return padded and (padded[1] or padded[2])


def tokenize(text: str) -> list[str]:
    """The words, numbers and emoji of a text; its punctuation only if there is nothing else."""
    key = answer_key(text)
    bare = unicodedata.normalize("NFKC", _APOSTROPHES.sub("", key)).casefold()
    bare = _THOUSANDS.sub(lambda number: re.sub("[.,]", "", number[0]), bare)
    tokens = [token.replace(",", ".") for token in _TOKENS.findall(bare) if _counts(token)]
    if not all(map(_is_symbol, tokens)) and any(len(token) > 1 for token in tokens):
        # Beside words, an emoji at the end only decorates.
        while _is_symbol(tokens[-1]) and tokens[-1] >= "\u2600":
            tokens.pop()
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
