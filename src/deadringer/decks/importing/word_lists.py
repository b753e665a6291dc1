"""Reads a vocabulary list as the answers of one category. Meanings are left out."""

import codecs
import re
from pathlib import PurePath

from deadringer.decks import formulas, limits
from deadringer.decks.cards import Category, Deck
from deadringer.decks.importing import (
    categories,
    columns,
    files,
    headers,
    layout,
    markers,
    tables,
    word_forms,
)
from deadringer.decks.importing.choices import Choice, ColumnUse, Grid, GridError, width_of
from deadringer.decks.importing.tables import Row
from deadringer.decks.importing.vocabulary import any_of
from deadringer.decks.notes import DeckError, Notes
from deadringer.text import clean

_HEADER = "word list"
_SPACED_DASH = r" [-–—=→]+ "
_DASH = rf"{_SPACED_DASH}|(?<!^)[=–—→]"
_COMMA = r"; ?|, |,(?!\d)"
_SURE = rf"{_SPACED_DASH}|: "
# The first of these that most lines hold is what stands before a meaning.
_BEFORE_MEANING = (
    _DASH,
    rf"{_DASH}|: ",
    r"(?<=\w)(?: -|- |:(?!\d)| ?[.…]{3,} ?| ?… ?)(?=\w)",
    r" \((?=[^()]+\)$)",
    _COMMA,
)
_NAME_OF_LIST = re.compile(rf"{any_of('label')}{any_of('plural')}?", re.IGNORECASE)
_WIDE_GAP = re.compile(rb"(?<=[^\s.,;:=)*-])  +(?=\S)")


def read(data: bytes, file_name: str, title: str, choice: Choice) -> tuple[Deck, Grid]:
    """In the table, the columns of words are those of `answers`. Raises `DeckError`."""
    if not (title := clean(title)):
        raise DeckError("no_title")
    notes = Notes()
    if data.removeprefix(codecs.BOM_UTF8).startswith(f'"{_HEADER}"\r\n'.encode()):
        # What a download holds was read once already, and anything left in it is meant.
        _, *body = tables.rows(data.decode("utf-8-sig", "replace"), ",")
        table = Grid.of(None, body, ["answers"])
        terms = [(row, cells[0]) for row, cells in body]
    else:
        rows, _ = files.tidy_rows(
            _with_gaps_as_tabs(data, file_name), file_name, notes, commas_split=True
        )
        # These speak of categories.
        notes.forget("whole_lines")
        notes.forget("one_line")
        rows, are_all_words = _with_meanings_apart(_without_headings(rows, notes))
        header, body = _header_and_body(rows, notes, choice.header)
        if (width := width_of(body)) > limits.MAX_COLUMNS:
            row = max(body, key=lambda each: len(each[1]))[0]
            raise DeckError("too_many_columns", row, number=limits.MAX_COLUMNS)
        roles: list[ColumnUse] = ["answers" if are_all_words else "skip"] * width
        roles[columns.of_terms(header, body)] = "answers"
        table = Grid.of(header, body, choice.roles(width) if choice.columns else roles)
        terms = _terms(body, table.columns)
    try:
        category = Category(title[: limits.MAX_CATEGORY_LENGTH], _words(terms, notes))
    except DeckError as fault:
        raise GridError(fault, table) from fault
    return Deck((category,), notes.in_order()), table


def as_csv(deck: Deck) -> str:
    """A table that reads back as the same words."""
    words = ("|".join(names) for category in deck.categories for names in category.answers)
    return files.csv_of([_HEADER], ([formulas.inert(word)] for word in words))


def _with_gaps_as_tabs(data: bytes, file_name: str) -> bytes:
    """A list that was typed, or copied from a PDF, may line up its meanings with spaces."""
    if PurePath(file_name).suffix.lower() not in ("", ".txt") or b"\0" in data:
        return data
    lines = list(filter(bytes.strip, data.splitlines()))
    is_lined_up = sum(bool(_WIDE_GAP.search(line)) for line in lines) > len(lines) / 2
    return _WIDE_GAP.sub(b"\t", data) if is_lined_up else data


def _with_meanings_apart(rows: list[Row]) -> tuple[list[Row], bool]:
    """Makes a table of lines like "el pan - bread". True if they are runs of words instead."""

    def in_most(mark: str, times: int = 1) -> bool:
        return sum(len(re.findall(mark, cells[0])) >= times for _, cells in rows) > len(rows) / 2

    if (width := width_of(rows)) > 1 and not in_most(_DASH):
        return rows, len(rows) == 1 and width > 2
    mark = next(filter(in_most, _BEFORE_MEANING), _SPACED_DASH)
    parted = []
    for index, (row, (line, *beside)) in enumerate(rows):
        # The odd line may use another mark, but the first is likelier a title: "Unit 3: food".
        is_odd = index > 0 and not re.search(mark, line)
        parted.append((row, [*_parted(line, _SURE if is_odd else mark), *beside]))
    return parted, mark == _COMMA and (len(rows) == 1 or in_most(mark, 2))


def _parted(line: str, mark: str) -> list[str]:
    first, *rest = (part.strip() for part in re.split(mark, line))
    return [first, *(part if "(" in part else part.removesuffix(")") for part in rest)]


def _without_headings(rows: list[Row], notes: Notes) -> list[Row]:
    """Leaves out "Fruit:", and "Word" at the top of a list in small letters."""
    kept = []
    for index, (row, (first, *rest)) in enumerate(rows):
        is_top = index == 0 and len(rows) > 1 and first.istitle() and rows[1][1][0].islower()
        if not rest and (first.endswith(":") or (is_top and _NAME_OF_LIST.fullmatch(first))):
            notes.add("skipped", row, first)
        else:
            kept.append((row, [first, *rest]))
    return kept


def _header_and_body(
    rows: list[Row], notes: Notes, has_header: bool | None
) -> tuple[Row | None, list[Row]]:
    # Further down, "la respuesta, answer" is one more word to learn.
    found = headers.find(rows)
    if has_header is None and found and width_of(rows[:found]) >= len(rows[found][1]):
        has_header = False
    return layout.header_and_body(rows, notes, has_header, of_words=True)


def _terms(body: list[Row], roles: list[ColumnUse]) -> list[tuple[int, str]]:
    found = [
        (row, cell)
        for row, cells in body
        for cell, role in zip(cells, roles, strict=False)
        if cell and role != "skip"
    ]
    bare = markers.without_markers([cell for _, cell in found])
    return [
        (row, "|".join(word_forms.of(term))) for (row, _), term in zip(found, bare, strict=True)
    ]


def _words(terms: list[tuple[int, str]], notes: Notes) -> tuple[tuple[str, ...], ...]:
    found: dict[str, tuple[int, tuple[str, ...]]] = {}
    names_read = 0
    for row, term in terms:
        if not (names := categories.names_in(row, term, notes)):
            continue
        if (names_read := names_read + len(names)) > limits.MAX_FORMS_OF_WORDS:
            raise DeckError("too_many_answers", row, number=limits.MAX_FORMS_OF_WORDS)
        if (key := names[0].casefold()) in found:
            notes.add("repeat", row, names[0], found[key][0])
        first_row, known = found.get(key, (row, ()))
        found[key] = first_row, known + tuple(names[bool(known) :])
        if len(found) > limits.MAX_WORDS:
            raise DeckError("too_many_words", row, number=limits.MAX_WORDS)
    if not found:
        raise DeckError("no_words")
    return tuple(tuple(dict.fromkeys(names)) for _, names in found.values())
