"""A deck of one's own, from and to a file. docs/decks.md describes the format."""

import codecs
import csv
import io
import re
from collections.abc import Iterable
from pathlib import PurePath

from deadringer.decks import formulas, limits
from deadringer.decks.cards import Category, Deck
from deadringer.decks.importing import (
    categories,
    columns,
    decoding,
    headers,
    layout,
    markers,
    markup,
    text_files,
)
from deadringer.decks.importing.choices import Choice, ColumnUse, Grid, GridError, width_of
from deadringer.decks.importing.tables import Row
from deadringer.decks.importing.vocabulary import any_of
from deadringer.decks.notes import DeckError, Notes
from deadringer.errors import InputError
from deadringer.text import clean

_TABLES = (".csv", ".tsv", ".tab", ".xlsx", ".xls", ".ods")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_DOWNLOAD_HEADER = b'"category","answers"\r\n'
_ANSWER_LIST = re.compile(any_of("answer_list"))
_OTHER_FORMATS = re.compile(r'\s*(%PDF|\{\\rtf|<\?xml|<!doctype|<html|\{\s*"|\[\s*[{"])', re.I)


def read_deck(data: bytes, file_name: str = "", choice: Choice | None = None) -> Deck:
    """Reads a file's bytes or, with no name, pasted text. Raises `DeckError`."""
    return read(data, file_name, choice or Choice())[0]


def read(data: bytes, file_name: str, choice: Choice) -> tuple[Deck, Grid]:
    """The deck, and what each column was taken for. A fault in the table is a `GridError`."""
    notes, doubt = Notes(), None
    try:
        rows, illustrated = tidy_rows(data, file_name, notes)
    except DeckError as fault:
        if fault.note.code != "unclear_commas":
            raise
        notes, doubt = Notes(), fault
        rows, illustrated = tidy_rows(data, file_name, notes, commas_split=True)
    header, body = layout.header_and_body(rows, notes, choice.header)
    width = width_of(body)
    # Until something is settled, no column is shown as the categories.
    unsettled: list[ColumnUse] = ["answers"] * width
    roles = choice.roles(width) if choice.columns else unsettled
    try:
        if choice.columns and body:
            taken = columns.Columns.chosen(roles)
        elif doubt:
            raise doubt
        else:
            # A header that only its owner recognises has no names to go by.
            is_known = not choice.header or headers.find(rows) is not None
            taken = columns.guess(header if is_known else None, body, notes)
            roles = taken.roles(width)
        picked = ((row, taken.pick(cells)) for row, cells in body)
        # A card whose front was only a picture cannot be played.
        entries = [(row, cells) for row, cells in picked if cells[0] or row not in illustrated]
        if not _is_download(data):
            entries = _untangled(entries, header, taken, notes)
        found = categories.gather(entries, notes)
    except DeckError as fault:
        raise GridError(fault, Grid.of(header, body, roles)) from fault
    return Deck(found, notes.in_order()), Grid.of(header, body, roles)


def tidy_rows(
    data: bytes, file_name: str, notes: Notes, *, commas_split: bool = False
) -> tuple[list[Row], set[int]]:
    """The rows that hold any text, and the numbers of those that held a picture or a sound."""
    if len(data) > limits.MAX_FILE_BYTES:
        raise DeckError("file_too_big", number=limits.MAX_FILE_MB)
    rows, illustrated, is_download = [], set(), _is_download(data)
    for row, cells in _rows(data, file_name, notes, commas_split):
        if not is_download:
            if any(map(markup.MEDIA.search, cells)):
                notes.add("media", row)
                illustrated.add(row)
            cells = list(map(markup.plain, cells))
        if cells := _cleaned(row, cells):
            rows.append((row, cells))
    return rows, illustrated


def as_csv(deck: Deck) -> str:
    """A table that reads back as the same deck, and in which no cell can act as a formula."""
    return csv_of(("category", "answers"), map(_downloaded_row, deck.categories))


def csv_of(header: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    text = io.StringIO()
    text.write("\ufeff")  # The mark tells Excel that this is UTF-8.
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows((header, *rows))
    return text.getvalue()


def _downloaded_row(category: Category) -> Iterable[str]:
    title = f"'{category.text}" if markers.needs_guard(category.text) else category.text
    return map(formulas.inert, (title, *map("|".join, category.answers)))


def _is_download(data: bytes) -> bool:
    """What a download holds was read once already, and anything left in it is meant."""
    return data.startswith((_DOWNLOAD_HEADER, codecs.BOM_UTF8 + _DOWNLOAD_HEADER))


def _untangled(
    entries: list[Row], header: Row | None, taken: columns.Columns, notes: Notes
) -> list[Row]:
    if header and len(taken.answers) == 1:
        entries = categories.with_gaps_filled(entries, notes)
        if _ANSWER_LIST.search("".join(taken.pick(header[1])[1:]).lower()):
            entries = categories.with_lists_split(entries, notes)
    return [(row, [text, *markers.bare_answers(rest)]) for row, (text, *rest) in entries]


def _rows(data: bytes, file_name: str, notes: Notes, commas_split: bool) -> Iterable[Row]:
    if data.startswith(_WORKBOOKS):
        from deadringer.decks.importing import workbooks  # Slow to import, and seldom needed.

        return workbooks.rows(data, notes)
    try:
        text = decoding.decode(data)
    except InputError as error:
        raise DeckError("unknown_format") from error
    if _OTHER_FORMATS.match(text):
        raise DeckError("unknown_format")
    is_table = PurePath(file_name).suffix.lower() in _TABLES
    return text_files.split(text, notes, is_table=is_table, commas_split=commas_split)


def _cleaned(row: int, cells: list[str]) -> list[str]:
    """The cells tidied, up to the last that holds anything. They keep their line breaks."""
    if any(cells[limits.MAX_COLUMNS :]):
        raise DeckError("too_many_columns", row, number=limits.MAX_COLUMNS)
    tidy = [
        "\n".join(filter(None, map(clean, cell.splitlines())))
        for cell in cells[: limits.MAX_COLUMNS]
    ]
    while tidy and not tidy[-1]:
        tidy.pop()
    return tidy
