"""Splits a text table into rows and cells, forgiving stray quotation marks."""

import csv
import io
from collections.abc import Iterator

Row = tuple[int, list[str]]
"""A row's number, from 1, and its cells."""

SEPARATORS = "\t,;|"


def rows(text: str, separator: str) -> Iterator[Row]:
    """Each row that holds anything, with its line number and its cells trimmed."""
    lines = io.StringIO(text).readlines()
    done = 0
    while done < len(lines):
        cells, length = _row(lines, done, separator)
        if any(cells := [cell.strip() for cell in cells]):
            yield done + 1, cells
        done += length


def _row(lines: list[str], start: int, separator: str) -> tuple[list[str], int]:
    rest = (lines[index] for index in range(start, len(lines)))
    reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        # A quotation mark that quotes no cell is part of the text, and swallows no later row.
        return lines[start].split(separator), 1
