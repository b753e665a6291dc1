"""Decides what each column of a table holds: by its name if that says, or else by its cells."""

import re
from collections import defaultdict
from collections.abc import Callable
from itertools import pairwise

from msgspec import Struct

from deadringer.decks.importing import markers
from deadringer.decks.importing.choices import ColumnUse
from deadringer.decks.importing.headers import FOR_CATEGORIES, Heading, heading
from deadringer.decks.importing.tables import Row
from deadringer.decks.importing.vocabulary import any_of
from deadringer.decks.notes import DeckError, Notes

Cells = dict[int, str]
"""A column's cells that hold anything, by row number."""

_NUMBERING = re.compile(
    rf"(?i){markers.MARKER}|[\d.]+|#\d+|[a-z]{{1,4}}[-_]?\d+|{any_of('numbered')} \d+"
)
_YEAR = re.compile(r"(?:1[4-9]|20)\d\d")
_POINTS = re.compile(rf"\$?\d[\d.,]* ?(?:%|{any_of('points')})?")
_DIFFICULTY_OR_LINK = re.compile(rf"(?i){any_of('difficulty')}|https?://\S+")
_COUNTER = re.compile(rf"\d+|{markers.MARKER}")
_RANK = re.compile(r"\d{1,3}|(?:^|[ _]|(?<=[a-z])(?=[A-H]))[A-Ha-h]$")
_KEY = re.compile(rf"(?:{any_of('option')} ?)?[\da-h](?:[,; ]+[\da-h])*", re.IGNORECASE)


class Columns(Struct, frozen=True):
    """The role of each column, counted from 0. One that is not named here is left out."""

    category: int
    answers: tuple[int, ...]
    """The commonest first."""

    def pick(self, cells: list[str]) -> list[str]:
        """A row's category, and then its answers."""
        category = cells[self.category] if self.category < len(cells) else ""
        return [category, *(cells[column] for column in self.answers if column < len(cells))]

    @classmethod
    def chosen(cls, roles: list[ColumnUse]) -> "Columns":
        if roles.count("category") != 1:
            raise DeckError("one_category")
        answers = (column for column, role in enumerate(roles) if role == "answers")
        return cls(roles.index("category"), tuple(answers))

    def roles(self, width: int) -> list[ColumnUse]:
        known: dict[int, ColumnUse] = dict.fromkeys(self.answers, "answers")
        known[self.category] = "category"
        return [known.get(column, "skip") for column in range(width)]


def of_terms(header: Row | None, body: list[Row]) -> int:
    """A word list's column: the one named as its terms, or else the first that is no numbering."""
    table = _by_column(body)
    kinds = dict(enumerate(map(heading, header[1]))) if header else {}
    worded = [
        column
        for column in sorted(table)
        if kinds.get(column) != "aside"
        and not _all(table[column], _NUMBERING)
        and _variety(table[column]) > 0.5
    ]
    named = [column for column in worded if kinds.get(column) in FOR_CATEGORIES]
    return (named or worded or sorted(table) or [0])[0]


def _by_column(body: list[Row]) -> defaultdict[int, Cells]:
    table: defaultdict[int, Cells] = defaultdict(dict)
    for row, cells in body:
        for column, cell in enumerate(cells):
            if cell:
                table[column][row] = cell
    return table


def guess(header: Row | None, body: list[Row], notes: Notes) -> Columns:
    """Raises `DeckError` where two readings are as likely as each other."""
    table = _by_column(body)
    if not table:
        return Columns(0, ())
    filled = sorted(table)
    columns = _by_names(header, table, notes) if header else _by_cells(table)
    row, names = header or (0, [])
    for column in filled:
        name = names[column] if column < len(names) else ""
        is_read = column == columns.category or column in columns.answers
        if not is_read and (name or not _counts_rows(table[column])):
            notes.add("column_skipped", row, name or next(iter(table[column].values())), column + 1)
    return columns


def _by_names(header: Row, table: defaultdict[int, Cells], notes: Notes) -> Columns:
    row, names = header
    names = names + [""] * (max(table) + 1 - len(names))
    kinds = [heading(name) for name in names]
    category = _named_category(row, kinds, table)
    rest = [column for column in sorted(table) if column != category and table[column]]
    # Where no column is called an answer, any that may hold some is taken to.
    unknown = () if "answers" in kinds else (None, "label")
    answers: list[int] = []
    for column in rest:
        name, kind = names[column], kinds[column]
        is_place = _RANK.fullmatch(name.lstrip("#") if unknown else name)
        # The last name covers the cells that run on past it.
        covering = next(kinds[c] for c in range(column, -1, -1) if names[c] or not c)
        may_hold_answers = is_place or (kind in unknown if name else covering != "aside")
        if kind == "answers" or (column > category and may_hold_answers):
            answers.append(column)
    # A name settles it, but a column with a mere number or no name may hold points.
    worded = _without_figures(answers, table)
    runs_on = kinds.count("answers") == 1
    answers = [
        c for c in answers if c in worded or kinds[c] == "answers" or (runs_on and not names[c])
    ]
    for column in answers:
        if names[column] and kinds[column] != "answers" and not _RANK.search(names[column]):
            notes.add("column_read", row, names[column], column + 1)
    ranks = {c: rank[0].strip(" _") for c in answers if (rank := _RANK.search(names[c][:12]))}
    if len(ranks) > 1:
        options = [table[column] for column in ranks]
        keys = {c for c in answers if names[c] and c not in ranks and _is_key(table[c], options)}
        answers = [column for column in answers if column not in keys]
    # "Answer 1" comes before "Answer 2", wherever they stand.
    places = dict(zip(ranks, sorted(ranks, key=lambda c: ranks[c].lower().zfill(3)), strict=True))
    return Columns(category, tuple(places.get(column, column) for column in answers))


def _named_category(row: int, kinds: list[Heading | None], table: defaultdict[int, Cells]) -> int:
    def columns_named(*wanted: Heading | None) -> list[int]:
        return [column for column, kind in enumerate(kinds) if kind in wanted]

    named = next(filter(None, map(columns_named, FOR_CATEGORIES)), [])
    if not named:
        unknown = [c for c in columns_named(None) if not _counts_rows(table[c])]
        # Failing that, a column past the end, so that the first row is refused as having none.
        return max((c for c in unknown if "answers" in kinds[c:]), default=len(kinds))
    named = [column for column in named if table[column]] or named[:1]
    if len(named) > 1 and kinds[named[0]] in ("question", "category"):
        raise DeckError("two_columns", row)
    if kinds[named[0]] != "question":
        for column in columns_named("topic", "label", None):
            # With no column of answers, "Category, Word" lists a category's answers down the page.
            is_named_too = "answers" in kinds[column:] and kinds[column] is not None
            is_subject = "answers" in kinds[column:] and kinds[named[0]] != "category"
            if is_subject and _most(table[column], _is_prompt) > _most(table[named[0]], _is_prompt):
                return column
            if column > named[0] and _groups(table[named[0]], table[column], is_named_too):
                return column
    return named[0]


def _by_cells(table: dict[int, Cells]) -> Columns:
    order = sorted(table)
    while len(order) > 1 and _is_label(table[order[0]], table[order[1]]):
        del order[0]
    first, rest = order[0], _without_figures(order[1:], table)
    if rest and _groups(table[first], table[rest[0]]):
        first, rest = rest[0], _without_figures(rest[1:], table)
    elif rest:
        _refuse_if_unclear(table[first], [table[column] for column in rest])
    return Columns(first, tuple(rest))


def _refuse_if_unclear(first: Cells, rest: list[Cells]) -> None:
    if len(first) < 3:
        return
    row, text = next(iter(first.items()))
    if all(_is_prompt(column.get(row, "")) for column in (first, *rest)) and not any(
        _is_prompt(cell) or not cell[0].islower() for at, cell in first.items() if at != row
    ):
        raise DeckError("sideways", row, text)
    if len(rest) > 1 and first.keys() == rest[0].keys() == rest[1].keys() and _differ(rest[0]):
        wordier = _most(rest[0], _is_prompt, 0.9) and not _most(rest[1], _is_prompt)
        if not _most(first, _is_prompt, 0) and (wordier or _variety(first) <= 0.5):
            raise DeckError("unclear_columns", row, text)


def _is_label(first: Cells, second: Cells) -> bool:
    """Whether the first column merely numbers or grades the second."""
    if _most(first, _YEAR.fullmatch) or _most(second, _POINTS.fullmatch):
        return _counts_rows(first) or (_all(first, _NUMBERING) and _most(second, _is_prompt))
    if _all(first, _NUMBERING) and not _most(second, lambda cell: cell[0].islower(), 0.9):
        return True
    return _all(first, _COUNTER) or _all(first, _DIFFICULTY_OR_LINK)


def _groups(first: Cells, second: Cells, is_named: bool = False) -> bool:
    """Whether the first column holds subjects, under which the second has the categories."""
    if len(second) < 2 or not _differ(second) or not first.keys() <= second.keys():
        return False
    repeats = _variety(first) < 0.8 or len(first) < len(second)
    prompts = _most(second, _is_prompt) and not _most(first, _is_prompt)
    questions = _most(second, lambda cell: cell.endswith("?"))
    return (prompts and (repeats or questions or is_named)) or (repeats and is_named)


def _without_figures(answers: list[int], table: dict[int, Cells]) -> list[int]:
    """Beside answers in words, a whole column of numbers is points, and not one more answer."""
    has_words = any(not _most(table[column], _POINTS.fullmatch) for column in answers)
    rows = max((len(table[column]) for column in answers), default=0)
    return [
        column
        for column in answers
        if len(cells := table[column]) < max(2, rows / 2)
        or not (
            (has_words and _most(cells, _POINTS.fullmatch, 0.9)) or _all(cells, _DIFFICULTY_OR_LINK)
        )
    ]


def _is_key(cells: Cells, options: list[Cells]) -> bool:
    """Whether a column only says which option is right: "2", "B", or that option again."""
    return all(
        _KEY.fullmatch(cell)
        or any(option.get(row) in (cell, cell.partition(",")[0]) for option in options)
        for row, cell in cells.items()
    )


def _counts_rows(cells: Cells) -> bool:
    numbers = [int(cell) for cell in cells.values() if cell.isdecimal() and len(cell) < 6]
    counts_up = numbers[:1] in ([], [0], [1]) and all(b == a + 1 for a, b in pairwise(numbers))
    return counts_up and _all(cells, _COUNTER)


def _is_prompt(cell: str) -> bool:
    words = [word for word in cell.split() if not _NUMBERING.fullmatch(word)]
    return cell.endswith("?") or (len(words) > 2 and not words[0][0].islower())


def _variety(cells: Cells) -> float:
    return len(set(cells.values())) / max(1, len(cells))


def _differ(cells: Cells) -> bool:
    return _variety(cells) > 0.8


def _most(cells: Cells, test: Callable[[str], object], share: float = 0.5) -> bool:
    return sum(bool(test(cell)) for cell in cells.values()) > share * len(cells)


def _all(cells: Cells, pattern: re.Pattern[str]) -> bool:
    return all(map(pattern.fullmatch, cells.values()))
