"""Recognises a deck's header, in any language, and what each of its names stands for."""

import re
from collections.abc import Sequence
from typing import Literal

from deadringer.decks.cards import search_key
from deadringer.decks.importing.tables import Row
from deadringer.decks.importing.vocabulary import any_of
from deadringer.decks.limits import MAX_COLUMNS

Heading = Literal["question", "category", "topic", "label", "answers", "aside"]

FOR_CATEGORIES: tuple[Heading, ...] = ("question", "category", "topic", "label")
"""Of several such columns the first kind is played: beside "Question", "Category" is a subject."""

ROWS_SEARCHED = 30
_TITLE_ROWS = 3
# Templates explain themselves: "Question - max 120 characters", "Answer 3 (Optional)".
_REMARK = re.compile(r"(?<=\S)(?: [-–—] |\s*[(\[\n]).*", re.DOTALL)
_ANSWER, _PLURAL = any_of("answer"), any_of("plural") + "?"
_QUALITY = rf"(?:{any_of('quality')}|\d+)"
_HEADINGS: dict[Heading, str] = {
    "question": f"{any_of('before_question')}?{any_of('question')}s?"
    f"{any_of('after_question', 'question', 'language')}?|q",
    "category": rf"{any_of('category')}(?:{any_of('after_category')}|\d)?",
    "topic": f"{any_of('topic')}s?",
    "label": any_of("label", "language"),
    "answers": f"{_QUALITY}{{0,2}}(?:{_ANSWER}{_PLURAL}){{1,2}}(?:{_QUALITY}{_PLURAL})?"
    rf"{any_of('number')}?\d*[a-z]?{any_of('after_answer')}?|{any_of('other_answer')}",
    "aside": rf"{any_of('question', 'answer', 'before_aside')}?\d*{any_of('aside', 'number')}"
    rf"{_PLURAL}{any_of('after_aside')}?\d*|.*{any_of('wrong_answer')}.*",
}


def heading(cell: str) -> Heading | None:
    key = search_key(_REMARK.sub("", cell[:100]).replace("#", "number").replace("%", "percent"))
    return next((kind for kind, words in _HEADINGS.items() if re.fullmatch(words, key)), None)


def find(rows: Sequence[Row]) -> int | None:
    """The header's index. The further down a row is, the more it must look like one."""
    lone, opens_table = None, True
    for index, (_, cells) in enumerate(rows[:ROWS_SEARCHED]):
        names = [cell for cell in cells[:MAX_COLUMNS] if cell]
        kinds = [heading(name) for name in names]
        if len(kinds) > 1:
            if _is_header(names, kinds, index, opens_table):
                return index
            opens_table = False
        elif (
            lone is None
            and not re.search(r"\d|\(..| - ", "".join(names))
            and (
                (kinds in (["question"], ["topic"]) and index == 0)
                or (kinds == ["category"] and index <= _TITLE_ROWS)
            )
        ):
            lone = index
    return lone


def _is_header(
    names: list[str], kinds: list[Heading | None], index: int, opens_table: bool
) -> bool:
    """`opens_table`: no row above it has two cells."""
    if (
        kinds[0] is None
        and not names[0].islower()
        and all(n.isalpha() and n.islower() for n in names[1:])
    ):
        return False  # "Sides, front, back" is a card.
    named, unknown = set(kinds) & set(FOR_CATEGORIES), kinds.count(None)
    # "Back" and "Meaning" are ordinary words too.
    answers = sum(
        kind == "answers" and bool(re.search(_ANSWER, search_key(name[:100])))
        for name, kind in zip(names, kinds, strict=True)
    )
    leading = next((kind for kind in kinds if kind != "aside"), None)
    if (answers and named - {"label"}) or (answers > 1 and unknown <= 1):
        return True
    if index <= _TITLE_ROWS and leading == "category":
        return True
    return opens_table and bool(
        leading == "question"
        or (answers and (named or unknown <= 1))
        or (named and not unknown)
        or (("question" in kinds or len(kinds) > 3) and named and unknown < len(kinds) / 2)
    )
