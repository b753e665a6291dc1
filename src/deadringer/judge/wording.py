"""Compares whole answers by how they are written, knowing nothing of what they mean."""

from rapidfuzz.distance import OSA

from deadringer.judge import verdicts
from deadringer.judge.grammar import unaccented
from deadringer.judge.inflection import is_gerund_of
from deadringer.judge.lexicon import RARE, Lexicon
from deadringer.judge.numerals import (
    are_one_ordinal,
    differ_in_numeral,
    digits_in,
    numbers_in,
    without_ordinals,
)
from deadringer.judge.phrases import Phrase
from deadringer.judge.spelling import compare_words
from deadringer.judge.verdicts import Judgement

Words = tuple[str, ...]

# A pair of phrases is as far apart as its furthest pair of words.
_NEAREST_FIRST = (
    verdicts.SAME,
    verdicts.PLURAL,
    verdicts.SOUNDS_ALIKE,
    verdicts.TYPO,
    verdicts.ACCENT,
    verdicts.SIMILAR,
    verdicts.DIFFERENT_WORDS,
    verdicts.DIFFERENT,
)


def compare_wording(a: Phrase, b: Phrase, lexicon: Lexicon) -> Judgement:
    grammars = lexicon.grammars
    first, second = numbers_in(a.words, grammars), numbers_in(b.words, grammars)
    if first and second and first != second:
        return verdicts.DIFFERENT
    judgement = _compare(
        without_ordinals(a.words, grammars), without_ordinals(b.words, grammars), lexicon
    )
    if judgement.verdict == "match" or not (first or second or _lost_words(a) or _lost_words(b)):
        return judgement
    # A misspelt number or a run-on article was not recognised as one: "twety", "alot".
    as_written = _compare(a.written, b.written, lexicon)
    if as_written.verdict == "match" and not any(_swallows_article(x, lexicon) for x in (a, b)):
        return as_written
    return judgement


def _lost_words(phrase: Phrase) -> bool:
    return phrase.words != phrase.written


def _swallows_article(phrase: Phrase, lexicon: Lexicon) -> bool:
    """Whether this is like "a corn", which run together is another word."""
    dropped = len(phrase.words) < len(phrase.written)
    return dropped and lexicon.count("".join(phrase.written)) > RARE


def _compare(a: Words, b: Words, lexicon: Lexicon) -> Judgement:
    if len(a) == len(b) == 1 and are_one_ordinal(a[0], b[0], lexicon.grammars):
        return verdicts.SAME
    if digits_in(a) != digits_in(b):
        return verdicts.DIFFERENT
    if "".join(a) == "".join(b):
        return verdicts.SAME
    if len(a) != len(b):
        return _run_together(a, b, lexicon)
    if len(a) > 1 and (is_gerund_of(a[0], b[0], lexicon) or is_gerund_of(b[0], a[0], lexicon)):
        # With its object, "walking the dog" can only be the action.
        a, b = a[1:], b[1:]
    by_word = (compare_words(x, y, lexicon) for x, y in zip(a, b, strict=True))
    return max(by_word, key=_NEAREST_FIRST.index)


def _run_together(a: Words, b: Words, lexicon: Lexicon) -> Judgement:
    """For phrases spaced differently that also differ by an accent, a plural or one slip."""
    short, long = sorted((unaccented("".join(words)) for words in (a, b)), key=len)
    if short == long:
        return verdicts.SAME
    if (
        len(short) < 6
        or differ_in_numeral(short, long)
        or any(len(word) == 1 for word in (a[-1], b[-1]))
    ):
        return verdicts.DIFFERENT
    endings = {ending for grammar in lexicon.grammars.spoken for ending in grammar.plural_endings}
    if long.removeprefix(short) in endings and endings.isdisjoint((a[-1], b[-1])):
        return verdicts.PLURAL
    if OSA.distance(short, long) > 1 or all(map(lexicon.is_word_but_for_accents, a + b)):
        return verdicts.DIFFERENT
    return verdicts.TYPO
