"""Reads the deck's sheet of an XLSX, ODS or XLS file, each cell as its writer saw it.

XLSX and ODS are read as streams, so neither a far cell nor a repeated row ever becomes a grid.
python-calamine would read all three, but it builds that grid and drops the number formats.
"""

import io
import re
import warnings
from collections.abc import Iterator
from datetime import date
from itertools import islice
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from deadringer.decks import limits
from deadringer.decks.importing import cell_formats, headers
from deadringer.decks.importing.tables import Row
from deadringer.decks.notes import DeckError, Notes

Sheets = Iterator[tuple[str, Iterator[Row]]]
Merges = dict[tuple[int, int], int]
"""The last row of each merged cell, by its first row and its column. All count from 1."""

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
# A program that writes formulas without working them out leaves the value empty.
_UNCALCULATED = re.compile(rb'<c r="[A-Z]+(\d+)"(?: s="\d+")?><f>([^<]*)</f>(?:<v ?/>|<v></v>)?</c')
_MERGED = re.compile(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
# Strict XLSX is the usual kind under other namespaces, which openpyxl does not know.
_STRICT = {
    b"http://purl.oclc.org/ooxml/spreadsheetml/": b"spreadsheetml/2006/",
    b"http://purl.oclc.org/ooxml/officeDocument/": b"officeDocument/2006/",
}


def rows(data: bytes, notes: Notes) -> list[Row]:
    try:
        with warnings.catch_warnings(action="ignore"):
            return _deck_among(_sheets(data, notes), notes)
    except DeckError:
        raise
    except Exception as error:  # A broken workbook can raise nearly anything in its parsers.
        raise DeckError("damaged") from error


def _sheets(data: bytes, notes: Notes) -> Sheets:
    if not data.startswith(b"PK"):
        return _xls_sheets(data, notes)
    archive = ZipFile(io.BytesIO(data))
    # zipfile never inflates a part beyond the size that it declares.
    parts, names = archive.infolist(), archive.namelist()
    if sum(part.file_size for part in parts) > limits.MAX_UNPACKED_MB * 2**20:
        raise DeckError("unpacked_too_big", number=limits.MAX_UNPACKED_MB)
    if all(part.compress_type in (ZIP_STORED, ZIP_DEFLATED) for part in parts):
        if "xl/workbook.xml" in names:
            return _xlsx_sheets(archive, notes)
        if "mimetype" in names and b"spreadsheet" in archive.read("mimetype"):
            return _ods_sheets(archive)
    raise DeckError("unknown_format")


def _deck_among(sheets: Sheets, notes: Notes) -> list[Row]:
    """The first sheet that has a header, or else the longest, which a cover seldom is."""
    found: list[Row] = []
    chosen, filled, faults = "", [], []
    for name, sheet in sheets:
        is_settled = headers.find(found) is not None
        try:
            content = list(islice(sheet, 1 if is_settled else None))
        except DeckError as fault:
            faults.append(fault)
            filled.append(name)
            continue
        if content:
            filled.append(name)
        if not is_settled and (headers.find(content) is not None or len(content) > len(found)):
            chosen, found = name, content
    # A fault on another sheet is no reason to refuse one that is plainly the deck.
    if faults and headers.find(found) is None:
        raise faults[0]
    for name in filled:
        if name != chosen:
            notes.add("other_sheet", text=name)
    return found


def _check_place(row: int, column: int) -> None:
    if row > limits.MAX_ROWS:
        raise DeckError("too_many_rows", number=limits.MAX_ROWS)
    if column > limits.MAX_COLUMNS:
        raise DeckError("too_many_columns", row, number=limits.MAX_COLUMNS)


def _unmerged(rows: Iterator[Row], merges: Merges) -> Iterator[Row]:
    """A merged cell stands in each row that it covers."""
    reaching: dict[int, tuple[int, str]] = {}
    for row, cells in rows:
        if not any(map(str.strip, cells)):
            continue
        for column, text in enumerate(cells, 1):
            if last_row := merges.get((row, column)):
                reaching[column] = last_row, text
        reaching = {column: merge for column, merge in reaching.items() if merge[0] >= row}
        for column, (_, text) in reaching.items():
            cells += [""] * (column - len(cells))
            cells[column - 1] = text
        yield row, cells


def _shown(row: int, value: object, number_format: str | None, notes: Notes) -> str:
    text = cell_formats.shown(value, number_format)
    if isinstance(value, date):
        notes.add("date", row, text)
    return text


def _xlsx_sheets(archive: ZipFile, notes: Notes) -> Sheets:
    from openpyxl.reader.excel import ExcelReader
    from openpyxl.utils.cell import range_boundaries
    from openpyxl.utils.escape import unescape

    with ZipFile(usual := io.BytesIO(), "w") as copy:
        for name in set(archive.namelist()):
            part = archive.read(name)
            for strict, path in _STRICT.items():
                part = part.replace(strict, b"http://schemas.openxmlformats.org/" + path)
            copy.writestr(name, part)
    reader = ExcelReader(usual, read_only=True, data_only=True, keep_links=False)
    reader.read()
    paths = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}

    def read(name: str, merges: Merges) -> Iterator[Row]:
        source = archive.read(paths[name])
        if found := _UNCALCULATED.search(source):
            raise DeckError("formula", int(found[1]), f"={found[2].decode()}")
        for merged in _MERGED.findall(source):
            left, top, _, bottom = (edge or 0 for edge in range_boundaries(merged.decode()))
            merges[top, left] = bottom
        sheet = reader.wb[name]
        sheet.reset_dimensions()  # The stated size may be wrong.
        for row, cells in enumerate(sheet.iter_rows(), 1):
            texts: list[str] = []
            for column, cell in enumerate(cells, 1):
                if cell.value is None:
                    continue
                _check_place(row, column)
                text = unescape(_shown(row, cell.value, cell.number_format, notes))
                if cell.data_type == "e":
                    raise DeckError("formula", row, text)
                texts += [*[""] * (column - 1 - len(texts)), text]
            yield row, texts

    for sheet in reader.wb.worksheets:
        if sheet.sheet_state == "visible":
            merges: Merges = {}
            yield sheet.title, _unmerged(read(sheet.title, merges), merges)


def _xls_sheets(data: bytes, notes: Notes) -> Sheets:
    import xlrd

    try:
        book = xlrd.open_workbook(
            file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
        )
    except Exception as error:  # Word files and locked workbooks begin in the same way.
        raise DeckError("unknown_format") from error

    def shown(row: int, column: int, cell: xlrd.sheet.Cell) -> str:
        value: object = cell.value
        if value == "":
            return ""
        _check_place(row, column)
        if cell.ctype == xlrd.XL_CELL_ERROR:
            raise DeckError("formula", row, xlrd.error_text_from_code[cell.value])
        if cell.ctype == xlrd.XL_CELL_BOOLEAN:
            value = bool(value)
        elif cell.ctype == xlrd.XL_CELL_DATE:
            moment = xlrd.xldate_as_datetime(cell.value, book.datemode)
            value = moment if cell.value >= 1 else moment.time()
        style = book.format_map[book.xf_list[cell.xf_index].format_key]
        return _shown(row, value, style.format_str, notes)

    for sheet in book.sheets():
        if not sheet.visibility:
            merges = {(top + 1, left + 1): end for top, end, left, _ in sheet.merged_cells}
            rows = (
                (row, [shown(row, column, cell) for column, cell in enumerate(cells, 1)])
                for row, cells in enumerate(sheet.get_rows(), 1)
            )
            yield sheet.name, _unmerged(rows, merges)


def _ods_sheets(archive: ZipFile) -> Sheets:
    hidden_styles = set()
    with archive.open("content.xml") as content:
        events = iterparse(content, ("start", "end"))
        for event, element in events:
            if event == "end" and element.tag == f"{_STYLE}style":
                if any(child.get(f"{_TABLE}display") == "false" for child in element):
                    hidden_styles.add(element.get(f"{_STYLE}name"))
            elif (event, element.tag) == ("start", f"{_TABLE}table") and (
                element.get(f"{_TABLE}style-name") not in hidden_styles
            ):
                merges: Merges = {}
                yield element.get(f"{_TABLE}name", ""), _unmerged(_ods_rows(events, merges), merges)


def _ods_rows(events: Iterator[tuple[str, Element]], merges: Merges) -> Iterator[Row]:
    done = 0
    for event, element in events:
        if event == "end" and element.tag == f"{_TABLE}table":
            return
        if event == "end" and element.tag == f"{_TABLE}table-row":
            times = max(1, int(element.get(f"{_TABLE}number-rows-repeated", 1)))
            cells = _ods_cells(element, done + 1, merges)
            element.clear()
            if any(map(str.strip, cells)):
                _check_place(done + times, 1)
                # A second copy earns the note about repeats. More would add nothing.
                yield from ((done + 1 + copy, cells) for copy in range(min(times, 2)))
            done += times


def _ods_cells(element: Element, row: int, merges: Merges) -> list[str]:
    cells: list[str] = []
    done = 0
    for cell in element:
        times = max(1, int(cell.get(f"{_TABLE}number-columns-repeated", 1)))
        text = "\n".join(map(_ods_text, cell.findall(f"{_TEXT}p")))
        text = text or cell.get(f"{_OFFICE}string-value") or cell.get(f"{_OFFICE}value", "")
        formula = cell.get(f"{_TABLE}formula", "")
        if cell.get(f"{_CALC}value-type") == "error" or (formula and len(cell.attrib) == 1):
            raise DeckError("formula", row, text or formula)
        if text:
            _check_place(row, done + times)
            if span := cell.get(f"{_TABLE}number-rows-spanned"):
                merges[row, done + 1] = row + int(span) - 1
            cells += [""] * (done - len(cells)) + [text] * times
        done += times
    return cells


def _ods_text(element: Element) -> str:
    blank = {f"{_TEXT}s": " ", f"{_TEXT}tab": " ", f"{_TEXT}line-break": "\n"}.get(element.tag)
    inner = (_ods_text(child) + (child.tail or "") for child in element)
    return blank or (element.text or "") + "".join(inner)
