"""A deck of one's own, from and to a file. docs/decks.md describes the format."""

import codecs
import csv
import io
import re
from collections.abc import Iterable
from pathlib import PurePath

from deadringer.decks import formulas, limits
from deadringer.decks.cards import Deck
from deadringer.decks.importing import (
    categories,
    columns,
    decoding,
    layout,
    markers,
    markup,
    text_files,
)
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


def read_deck(data: bytes, file_name: str = "") -> Deck:
    """Reads a file's bytes or, with no name, pasted text. Raises `DeckError`."""
    if len(data) > limits.MAX_FILE_BYTES:
        raise DeckError("file_too_big", number=limits.MAX_FILE_MB)
    notes = Notes()
    # What a download holds was read once already, and anything left in it is meant.
    is_download = data.removeprefix(codecs.BOM_UTF8).startswith(_DOWNLOAD_HEADER)
    rows, illustrated = [], set()
    for row, cells in _rows(data, file_name, notes):
        if not is_download:
            if any(map(markup.MEDIA.search, cells)):
                notes.add("media", row)
                illustrated.add(row)
            cells = list(map(markup.plain, cells))
        if cells := _cleaned(row, cells):
            rows.append((row, cells))
    header, body = layout.header_and_body(rows, notes)
    roles = columns.guess(header, body, notes)
    picked = ((row, roles.pick(cells)) for row, cells in body)
    # A card whose front was only a picture cannot be played.
    entries = [(row, cells) for row, cells in picked if cells[0] or row not in illustrated]
    if not is_download:
        if header and len(roles.answers) == 1:
            entries = categories.with_gaps_filled(entries, notes)
            if _ANSWER_LIST.search("".join(roles.pick(header[1])[1:]).lower()):
                entries = categories.with_lists_split(entries, notes)
        entries = [(row, [text, *markers.bare_answers(rest)]) for row, (text, *rest) in entries]
    return Deck(categories.gather(entries, notes), notes.in_order())


def as_csv(deck: Deck) -> str:
    """A table that reads back as the same deck, and in which no cell can act as a formula."""
    text = io.StringIO()
    text.write("\ufeff")  # The mark tells Excel that this is UTF-8.
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow(("category", "answers"))
    for category in deck.categories:
        title = f"'{category.text}" if markers.needs_guard(category.text) else category.text
        writer.writerow(map(formulas.inert, (title, *map("|".join, category.answers))))
    return text.getvalue()


def _rows(data: bytes, file_name: str, notes: Notes) -> Iterable[Row]:
    if data.startswith(_WORKBOOKS):
        from deadringer.decks.importing import workbooks  # Slow to import, and seldom needed.

        return workbooks.rows(data, notes)
    try:
        text = decoding.decode(data)
    except InputError as error:
        raise DeckError("unknown_format") from error
    if _OTHER_FORMATS.match(text):
        raise DeckError("unknown_format")
    return text_files.split(text, notes, is_table=PurePath(file_name).suffix.lower() in _TABLES)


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
