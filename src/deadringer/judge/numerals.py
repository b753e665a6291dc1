"""Turns numbers into digits, so that "twenty-one" and "XXI" are "21"."""

import re
from functools import lru_cache
from itertools import pairwise

from deadringer.languages import Language


def _series(words: str, start: int, step: int) -> dict[str, int]:
    return {word: start + step * place for place, word in enumerate(words.split())}


_ENGLISH = {
    **_series("zero one two three four five six seven eight nine ten eleven twelve", 0, 1),
    **_series("thirteen fourteen fifteen sixteen seventeen eighteen nineteen", 13, 1),
    **_series("twenty thirty forty fifty sixty seventy eighty ninety hundred", 20, 10),
    "thousand": 1000,
    "million": 1_000_000,
}
_SPANISH = {
    **_series("cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece", 0, 1),
    **_series("catorce quince dieciseis diecisiete dieciocho diecinueve veinte", 14, 1),
    **_series("veintiuno veintidos veintitres veinticuatro veinticinco veintiseis", 21, 1),
    **_series("veintisiete veintiocho veintinueve", 27, 1),
    **_series("treinta cuarenta cincuenta sesenta setenta ochenta noventa cien", 30, 10),
    **_series("ciento doscientos trescientos cuatrocientos quinientos seiscientos", 100, 100),
    **_series("setecientos ochocientos novecientos mil", 700, 100),
    "millon": 1_000_000,
    "millones": 1_000_000,
}
_VALUES = {"en": _ENGLISH, "es": _SPANISH, "both": _ENGLISH | _SPANISH}
_DIGITS = re.compile(r"\d+")
_MULTIPLIERS = {"hundred", "thousand", "million", "mil", "millon", "millones"}
_ORDINALS = {
    "en": "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth "
    "thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth",
    "es": "primer[oa]? segund[oa] tercer[oa]? cuart[oa] quint[oa] sext[oa] s[eé]ptim[oa] "
    "octav[oa] noven[oa] d[eé]cim[oa] und[eé]cim[oa] duod[eé]cim[oa]",
}
_PLACES = {
    ordinal: place
    for words in _ORDINALS.values()
    for ordinal, place in _series(words, 1, 1).items()
}
_ORDINAL_WORD = re.compile("|".join(f"({ordinal})" for ordinal in _PLACES))
_ORDINAL_ENDINGS = {"en": "st|nd|rd|th", "es": "er|[rdtmvn]?[oa]"}
_ORDINAL_DIGITS = re.compile(rf"(\d+)(?:{'|'.join(_ORDINAL_ENDINGS.values())})")
_ROMAN = re.compile("(?=.)m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")
_ROMAN_VALUES = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100, "d": 500, "m": 1000}
# Short numerals are words, sizes and initials too: "I", "vi", "mix", "CD", "XL".
_ROMAN_ANYWHERE = re.compile("(?!vi$|xi$)[ivx]{2,}|.{4,}")
_ROMAN_AFTER_A_WORD = re.compile("(?!l$|xl$|li$)[ivxl]+")


def digits_in(words: tuple[str, ...]) -> list[str]:
    return _DIGITS.findall(" ".join(words))


def numbers_in(words: tuple[str, ...]) -> list[str]:
    return digits_in(without_ordinals(words))


def without_ordinals(words: tuple[str, ...]) -> tuple[str, ...]:
    """ "Henry eighth" as "Henry 8". Alone, a "second" or a "cuarto" is seldom a number."""
    return words if len(words) == 1 else tuple(map(_cardinal, words))


@lru_cache(maxsize=4096)
def _cardinal(word: str) -> str:
    if spelt := _ORDINAL_WORD.fullmatch(word):
        return str(list(_PLACES.values())[(spelt.lastindex or 0) - 1])
    digits = _ORDINAL_DIGITS.fullmatch(word)
    return digits[1] if digits else word


def are_one_ordinal(a: str, b: str) -> bool:
    """As "8th" and "eighth" are."""
    return a[0].isdigit() != b[0].isdigit() and _cardinal(a) == _cardinal(b) not in (a, b)


def differ_in_numeral(a: str, b: str) -> bool:
    """Whether two words are Roman numerals, well formed or not, or end in them as "WWII" does."""
    (start, one), (other_start, other) = (
        (word.rstrip("ivx"), word[len(word.rstrip("ivx")) :]) for word in (a, b)
    )
    return start == other_start and min(len(one), len(other)) >= (2 if start else 1)


def without_roman(words: list[str], fillers: frozenset[str]) -> list[str]:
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


def with_digits(words: list[str], plain_words: list[str], language: Language) -> list[str]:
    """`words` with each number in digits; `plain_words` are the same words without accents."""
    values = _VALUES[language]
    result: list[str] = []
    number = 0
    for place, (word, plain) in enumerate(zip(words, plain_words, strict=True)):
        if plain in values:
            if longer := _extend(number, values[plain], plain in _MULTIPLIERS):
                number = longer
                result[-1] = str(number)
            else:
                number = values[plain]
                result.append(str(number))
            continue
        following = values.get(plain_words[place + 1], 0) if place + 1 < len(words) else 0
        if not (word in ("and", "y") and _extend(number, following, multiplies=False)):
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
