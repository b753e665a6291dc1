"""Reads a vocabulary list as the answers of one category. Meanings are left out."""

import codecs
import re

from deadringer.decks import formulas, limits
from deadringer.decks.cards import Category, Deck
from deadringer.decks.importing import categories, columns, files, headers, layout, markers, tables
from deadringer.decks.importing.choices import Choice, Role, Table, TableError, width_of
from deadringer.decks.importing.tables import Row
from deadringer.decks.notes import DeckError, Notes
from deadringer.text import clean

_HEADER = "word list"
_BEFORE_MEANING = (r" [-–—=→]+ |: |[=–—→]", r" \((?=[^()]+\)$)", r"; ?|, |,(?!\d)")
_OTHER_NAME = " / "


def read(data: bytes, file_name: str, title: str, choice: Choice) -> tuple[Deck, Table]:
    """In the table, the columns of words are those of `answers`. Raises `DeckError`."""
    if not (title := clean(title)):
        raise DeckError("no_title")
    notes = Notes()
    if data.removeprefix(codecs.BOM_UTF8).startswith(f'"{_HEADER}"\r\n'.encode()):
        # What a download holds was read once already, and anything left in it is meant.
        _, *body = tables.rows(data.decode("utf-8-sig", "replace"), ",")
        table = Table.of(None, body, ["answers"])
        terms = [(row, cells[0]) for row, cells in body]
    else:
        rows, _ = files.tidy_rows(data, file_name, notes, commas_split=True)
        # These speak of categories.
        notes.forget("whole_lines")
        notes.forget("one_line")
        rows, are_all_words = _with_meanings_apart(rows)
        header, body = _header_and_body(rows, notes, choice.header)
        if (width := width_of(body)) > limits.MAX_COLUMNS:
            row = max(body, key=lambda each: len(each[1]))[0]
            raise DeckError("too_many_columns", row, number=limits.MAX_COLUMNS)
        roles: list[Role] = ["answers" if are_all_words else "skip"] * width
        roles[columns.of_terms(header, body)] = "answers"
        table = Table.of(header, body, choice.roles(width) if choice.columns else roles)
        terms = _terms(body, table.columns)
    try:
        category = Category(title[: limits.MAX_CATEGORY_LENGTH], _words(terms, notes))
    except DeckError as fault:
        raise TableError(fault, table) from fault
    return Deck((category,), notes.in_order()), table


def as_csv(deck: Deck) -> str:
    """A table that reads back as the same words."""
    words = ("|".join(names) for category in deck.categories for names in category.answers)
    return files.csv_of([_HEADER], ([formulas.inert(word)] for word in words))


def _with_meanings_apart(rows: list[Row]) -> tuple[list[Row], bool]:
    """Makes a table of lines like "el pan - bread". True if they are runs of words instead."""
    if width_of(rows) > 1:
        return rows, False
    for mark in _BEFORE_MEANING:
        parts = [(row, *_parted(line, mark)) for row, (line,) in rows]
        if sum(bool(rest) for _, _, rest in parts) > len(rows) / 2:
            are_runs = "," in mark and sum(len(rest) > 1 for _, _, rest in parts) > len(rows) / 2
            return [(row, [first, *rest]) for row, first, rest in parts], are_runs
    return rows, False


def _parted(line: str, mark: str) -> tuple[str, list[str]]:
    first, *rest = (part.strip() for part in re.split(mark, line))
    return first, [part if "(" in part else part.removesuffix(")") for part in rest]


def _header_and_body(
    rows: list[Row], notes: Notes, has_header: bool | None
) -> tuple[Row | None, list[Row]]:
    # Further down, "la respuesta, answer" is one more word to learn.
    found = headers.find(rows)
    if has_header is None and found and width_of(rows[:found]) >= len(rows[found][1]):
        has_header = False
    return layout.header_and_body(rows, notes, has_header, of_words=True)


def _terms(body: list[Row], roles: list[Role]) -> list[tuple[int, str]]:
    found = [
        (row, cell)
        for row, cells in body
        for cell, role in zip(cells, roles, strict=False)
        if cell and role != "skip"
    ]
    bare = markers.without_markers([cell for _, cell in found])
    return [
        (row, term.replace(_OTHER_NAME, "|")) for (row, _), term in zip(found, bare, strict=True)
    ]


def _words(terms: list[tuple[int, str]], notes: Notes) -> tuple[tuple[str, ...], ...]:
    found: dict[str, tuple[int, tuple[str, ...]]] = {}
    for row, term in terms:
        if not (names := categories.names_in(row, term, notes)):
            continue
        if (key := names[0].casefold()) in found:
            notes.add("repeat", row, names[0], found[key][0])
        first_row, known = found.get(key, (row, ()))
        found[key] = first_row, known + tuple(names[bool(known) :])
        if len(found) > limits.MAX_WORDS:
            raise DeckError("too_many_words", row, number=limits.MAX_WORDS)
    if not found:
        raise DeckError("no_words")
    return tuple(tuple(dict.fromkeys(names)) for _, names in found.values())
