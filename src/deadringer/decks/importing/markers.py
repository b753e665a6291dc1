"""The bullets, numbers and comment signs that people put before a line of a list."""

import re

from deadringer.decks.importing.vocabulary import any_of

_BULLET = r"[•◦▪▫■□●○‣⁃·➢➤►✓✔☐\uf0a7\uf0b7]"
_DASH = r"[-*+–—]"
_NUMBER = r"\(?\d{1,5}(?:\.-|\.?\)|\.)|\(?[a-zA-Z]\)"
MARKER = f"{_BULLET}|{_DASH}|{_NUMBER}"

COMMENT = re.compile(r"#+ |//|[-=_*:]{3,}$(?<!___)")
_PLAIN = re.compile(rf"{_BULLET} ?|> (?=[^\W\d]|¿)|{_DASH} (?:\[[ xX]?\] )?|(?:{_NUMBER}) ")
# These also begin real categories ("-ing words", "A. Lincoln", "3 - 2"), so most lines need one.
_DOUBTFUL = re.compile(rf"(?:{_DASH}|{_NUMBER}|\d+ ?[-–:] |[a-zA-Z]\. )(?=[^\W\d_]|[¿¡])")
_OPTION_LETTER = re.compile(r"^(?:\(?[a-hA-H]\) ?|[a-h1-9]\. |[A-D]\. (?=[a-z]))")
_POINTS = re.compile(r"(?<=\S) \(\d{1,3}(?: ?%| pts)?\)$")
# A word's ending begins with a dash of its own, however many lines do.
_ENDING = re.compile(
    rf"(?i)[-–](?:{any_of('ending')}|(?-i:[a-z]{{1,4}}|[A-Z]{{1,4}}) {any_of('word_class')})\b"
)


def is_marked(text: str) -> bool:
    return bool(_PLAIN.match(text) or (_DOUBTFUL.match(text) and not _ENDING.match(text)))


def needs_guard(text: str) -> bool:
    """Such a category is downloaded behind an apostrophe, so that it keeps its beginning."""
    text = text.lstrip("'")
    return bool(_PLAIN.match(text) or _DOUBTFUL.match(text) or COMMENT.match(text)) or (
        text == "category"
    )


def bare_answers(cells: list[str]) -> list[str]:
    """A row's answers without what each of them has: "A) " before it, or points, "(52)", after."""
    answers = list(filter(None, cells))
    for mark in (_OPTION_LETTER, _POINTS):
        if len(answers) > 1 and all(map(mark.search, answers)):
            answers = [mark.sub("", answer) for answer in answers]
    return answers


def without_markers(texts: list[str]) -> list[str]:
    most_are_marked = sum(map(is_marked, texts)) > max(1, len(texts) / 2)
    bare = []
    for text in texts:
        if marker := _PLAIN.match(text) or (
            most_are_marked and is_marked(text) and _DOUBTFUL.match(text)
        ):
            bare.append(text[marker.end() :])
        else:
            bare.append("" if most_are_marked and re.fullmatch(MARKER, text) else text)
    return bare
