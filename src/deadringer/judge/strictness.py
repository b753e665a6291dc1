"""Marks a pair as a teacher would: both answers well spelled, and in one of the room's languages.

A word that both answers share is not marked, since it may be a name that no list has.
"""

import re

from deadringer.judge import verdicts
from deadringer.judge.grammar import unaccented
from deadringer.judge.inflection import is_wrong_plural
from deadringer.judge.lexicon import Lexicon, WordList
from deadringer.judge.phrases import with_apostrophes
from deadringer.judge.readings import Reading
from deadringer.judge.verdicts import Judgement, Reason

_FORGIVING = (verdicts.TYPO, verdicts.SOUNDS_ALIKE)
_BY_MEANING = (verdicts.KEY_WORDS, verdicts.OTHER_NAME, verdicts.WORD_FORM)
_ROMAN = re.compile("[ivxlcdm]+")


def marked_strictly(
    a: Reading, b: Reading, judgement: Judgement, listed: frozenset[str], lexicon: Lexicon
) -> Judgement:
    """`listed` has the words of the category's typical answers, which are right as they stand."""
    if judgement.verdict == "no":
        return judgement
    if a.is_translated or b.is_translated or (judgement in _BY_MEANING and _borrows(a, b)):
        return Judgement("no", "translation")
    if judgement in _FORGIVING and not _are_listed_together(a, b):
        return Judgement("no", judgement.reason)
    if judgement in (verdicts.ACCENT, verdicts.TRANSLATION):
        return Judgement("no", judgement.reason)
    shared = set(a.phrase.written) & set(b.phrase.written)
    words = {word for word in a.phrase.written + b.phrase.written if word.isalpha()} - shared
    words -= {word for word in words if _is_numeral(word, a, b)}
    words -= {word.replace("'", "") for word in with_apostrophes(f"{a.text} {b.text}")}
    # A bilingual category lists both languages' words, so it cannot vouch for either.
    doubted = words - listed if len(lexicon.lists) == 1 else words
    languages = [
        language
        for language in lexicon.lists
        if not any(lexicon.is_strange_to(language, word) for word in doubted)
    ]
    faults = [_spelling_fault(words, language, listed, lexicon) for language in languages]
    if all(faults):
        return Judgement("no", (faults and faults[0]) or "translation")
    fault = _wording_fault(a, b, judgement)
    return Judgement("no", fault) if fault else judgement


def _borrows(a: Reading, b: Reading) -> bool:
    """Whether a match rests on a neighbouring language's word inside a phrase."""
    first, second = ({x.text for x in r.gist.outline.terms if x.is_borrowed} for r in (a, b))
    return first != second and not (a.is_listed and b.is_listed)


def _are_listed_together(a: Reading, b: Reading) -> bool:
    """As "omelet" and "omelette" are, so that neither misspells the other."""
    return a.is_listed and b.is_listed and bool(a.typical & b.typical or a.general & b.general)


def _is_numeral(word: str, a: Reading, b: Reading) -> bool:
    return bool(_ROMAN.fullmatch(word)) and word not in a.phrase.words + b.phrase.words


def _spelling_fault(
    words: set[str], language: WordList, listed: frozenset[str], lexicon: Lexicon
) -> Reason | None:
    wrong = [word for word in words if not _is_right_in(language, word, listed, lexicon)]
    if not wrong:
        return None
    return "accent" if all(lexicon.spellings(unaccented(w)) - {w} for w in wrong) else "typo"


def _is_right_in(language: WordList, word: str, listed: frozenset[str], lexicon: Lexicon) -> bool:
    if is_wrong_plural(word, language):
        return False
    if word in listed or language.is_own(word) or lexicon.is_extra(word):
        return True
    return not language.has_dictionary or (word in language and not language.lacks_an_accent(word))


def _wording_fault(a: Reading, b: Reading, judgement: Judgement) -> Reason | None:
    """Faults that show only side by side: of two ways to write the same letters, one is wrong."""
    x, y = a.phrase, b.phrase
    if a.corrected or b.corrected:
        return "typo"
    if x.letters == y.letters and "".join(x.words) != "".join(y.words):
        return "accent"
    if judgement not in (verdicts.SAME, verdicts.PLURAL):
        return None
    is_spaced_differently = len(x.words) != len(y.words) or (
        a.typed == b.typed and x.written != y.written
    )
    has_number = any(word.isdigit() for word in x.words + y.words)
    if is_spaced_differently and not has_number:
        return "typo"
    return "typo" if with_apostrophes(a.text) != with_apostrophes(b.text) else None
