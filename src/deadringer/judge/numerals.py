"""Turns numbers into digits, so that "twenty-one" and "XXI" are "21"."""

import re
from functools import lru_cache
from itertools import pairwise

from deadringer.judge.grammar import Grammars

_DIGITS = re.compile(r"\d+")
_ROMAN = re.compile("(?=.)m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")
_ROMAN_VALUES = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100, "d": 500, "m": 1000}
# Short numerals are words, sizes and initials too: "I", "vi", "mix", "CD", "XL".
_ROMAN_ANYWHERE = re.compile("(?!vi$|xi$)[ivx]{2,}|.{4,}")
_ROMAN_AFTER_A_WORD = re.compile("(?!l$|xl$|li$)[ivxl]+")


def digits_in(words: tuple[str, ...]) -> list[str]:
    return _DIGITS.findall(" ".join(words))


def numbers_in(words: tuple[str, ...], grammars: Grammars) -> list[str]:
    return digits_in(without_ordinals(words, grammars))


def without_ordinals(words: tuple[str, ...], grammars: Grammars) -> tuple[str, ...]:
    """ "Henry eighth" as "Henry 8". Alone, a "second" or a "cuarto" is seldom a number."""
    return words if len(words) == 1 else tuple(_cardinal(word, grammars) for word in words)


@lru_cache(maxsize=4096)
def _cardinal(word: str, grammars: Grammars) -> str:
    for grammar in grammars.known:
        for place, ordinal in enumerate(grammar.ordinals, 1):
            if ordinal.fullmatch(word):
                return str(place)
    digits = grammars.ordinal_digits.fullmatch(word)
    return digits[1] if digits else word


def are_one_ordinal(a: str, b: str, grammars: Grammars) -> bool:
    """As "8th" and "eighth" are."""
    one_in_digits = a[0].isdigit() != b[0].isdigit()
    return one_in_digits and _cardinal(a, grammars) == _cardinal(b, grammars) not in (a, b)


def differ_in_numeral(a: str, b: str) -> bool:
    """Whether two words are Roman numerals, well formed or not, or end in them as "WWII" does."""
    (start, one), (other_start, other) = (
        (word.rstrip("ivx"), word[len(word.rstrip("ivx")) :]) for word in (a, b)
    )
    return start == other_start and min(len(one), len(other)) >= (2 if start else 1)


def without_roman(words: list[str], fillers: set[str]) -> list[str]:
    """`words` with Roman numerals in digits. `fillers` are the articles and the like."""
    around = ["", *("" if word in fillers else word for word in words), ""]
    return [_from_roman(word, around[at], around[at + 2]) for at, word in enumerate(words)]


def _from_roman(word: str, before: str, after: str) -> str:
    # One letter is a numeral in "Charles V", and none in "dental x-ray".
    ends_a_name = before and (len(word) > 1 or not after) and _ROMAN_AFTER_A_WORD.fullmatch(word)
    if not ((ends_a_name or _ROMAN_ANYWHERE.fullmatch(word)) and _ROMAN.fullmatch(word)):
        return word
    values = [_ROMAN_VALUES[letter] for letter in word]
    return str(sum(-v if v < following else v for v, following in pairwise([*values, 0])))


def with_digits(words: list[str], plain_words: list[str], grammars: Grammars) -> list[str]:
    """`words` with each number in digits; `plain_words` are the same words without accents."""
    values = grammars.numbers
    result: list[str] = []
    number = 0
    for place, (word, plain) in enumerate(zip(words, plain_words, strict=True)):
        if plain in values:
            if longer := _extend(number, values[plain], plain in grammars.multipliers):
                number = longer
                result[-1] = str(number)
            else:
                number = values[plain]
                result.append(str(number))
            continue
        following = values.get(plain_words[place + 1], 0) if place + 1 < len(words) else 0
        fits = _extend(number, following, multiplies=False)
        if not (fits and any(word in grammar.joiners[:1] for grammar in grammars.known)):
            number = 0
            result.append(word)
    return result


def _extend(number: int, value: int, multiplies: bool) -> int:
    """The number once its next word is read, or 0 if that word starts another number."""
    if not number or not value:
        return 0
    if multiplies and (small := number % value):
        return number - small + small * value
    fits = number >= 20 and number % 10 ** len(str(value)) == 0
    return number + value if fits else 0
