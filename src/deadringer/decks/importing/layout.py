"""Sets a table's body apart from its titles, comments and header."""

import re
from itertools import pairwise

from deadringer.decks.importing import headers, markers
from deadringer.decks.importing.tables import Row
from deadringer.decks.importing.vocabulary import any_of
from deadringer.decks.notes import Notes

_TITLE_ROWS = 4
_TOTALS = re.compile(rf"{any_of('total')}:?(?: [\d.,]+)+", re.IGNORECASE)
_INSTRUCTION = re.compile(rf"\({any_of('required')}\)", re.IGNORECASE)


def header_and_body(
    rows: list[Row], notes: Notes, has_header: bool | None = None, *, of_words: bool = False
) -> tuple[Row | None, list[Row]]:
    """`has_header` is a person's word for it. Theirs is the first row of several cells, if any."""
    index = None if has_header is False else headers.find(rows)
    if index is None and has_header and rows:
        top = enumerate(rows[: headers.ROWS_SEARCHED])
        index = next((at for at, (_, cells) in top if sum(map(bool, cells)) > 1), 0)
    if index is None:
        return None, _without_title(_without_comments(rows, notes), notes, of_words)
    header, left_out = rows[index], rows[:index]
    # Lists that were joined end to end repeat their header.
    body = [row for row in rows[index + 1 :] if row[1] != header[1]]
    # A template may explain each column in the row below its name.
    below = body[0][1] if body and len(header[1]) > 2 else []
    if any(_INSTRUCTION.search(cell) and headers.heading(cell) for cell in below):
        left_out.append(body.pop(0))
    if body and len(header[1]) > 2 and _TOTALS.fullmatch(" ".join(filter(None, body[-1][1]))):
        left_out.append(body.pop())
    # A lone "Topics" could have been meant as a category.
    if [headers.heading(cell) for cell in header[1] if cell] in (["question"], ["topic"]):
        left_out.append(header)
    _skip(left_out, notes)
    return header, _without_comments(body, notes)


def _skip(rows: list[Row], notes: Notes) -> None:
    for row, cells in rows:
        notes.add("skipped", row, " ".join(cells))


def _without_comments(rows: list[Row], notes: Notes) -> list[Row]:
    kept = []
    for row, cells in rows:
        # With answers beside it, "# of legs" is a category.
        if all(markers.COMMENT.match(cell) for cell in cells if cell):
            _skip([(row, cells)], notes)
        else:
            kept.append((row, cells))
    return kept


def _without_title(rows: list[Row], notes: Notes, of_words: bool) -> list[Row]:
    length = _title_length(rows)
    _skip(rows[:length], notes)
    rows = rows[length:]
    answered = [sum(map(bool, cells)) > 1 for _, cells in rows]
    if answered and not answered[0] and sum(answered) > len(rows) / 2:
        if of_words:  # Above terms with their meanings, it is no term.
            _skip(rows[:1], notes)
            return rows[1:]
        notes.add("maybe_title", rows[0][0], rows[0][1][-1])
    return rows


def _title_length(rows: list[Row]) -> int:
    """With no header, a title is lone cells that stand apart from a list or a table."""
    lone = 0
    for _, cells in rows[:_TITLE_ROWS]:
        if sum(map(bool, cells)) > 1 or markers.is_marked(cells[-1]):
            break
        lone += 1
    if not lone or len(rows) < 3:
        return 0
    if rows[0][1][0] and all(
        markers.is_marked(first) or (rest and (not first or first.isdecimal()))
        for _, (first, *rest) in rows[1:]
    ):
        return 1
    gaps = [i for i, (above, below) in enumerate(pairwise(rows), 1) if below[0] - above[0] > 1]
    if not gaps or gaps[-1] > lone or len(rows) - gaps[-1] < 3:
        return 0
    starts_table = sum(map(bool, rows[gaps[-1]][1])) > 1
    return gaps[-1] if gaps == [1] or starts_table else 0
