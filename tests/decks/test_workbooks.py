"""XLSX, ODS and XLS decks. Those in fixtures/decks/libreoffice were saved by LibreOffice."""

import io
from datetime import date, time, timedelta
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from tests.decks.samples import FOLDER
from tests.decks.test_files import read, refusal


def xlsx(*sheets, formats=None):
    book = Workbook()
    book.remove(book.active)
    for cells in sheets:
        sheet = book.create_sheet()
        for place, value in cells.items():
            sheet[place] = value
    for place, number_format in (formats or {}).items():
        sheet[place].number_format = number_format
    book.save(file := io.BytesIO())
    return file.getvalue()


def ods(*sheets):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    tables = "".join(
        f'<table:table table:name="S{n}">{s}</table:table>' for n, s in enumerate(sheets)
    )
    with ZipFile(file := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("content.xml", f"<office:body {spaces}>{tables}</office:body>")
    return file.getvalue()


def row(*cells, times=1):
    return (
        f'<table:table-row table:number-rows-repeated="{times}">{"".join(cells)}</table:table-row>'
    )


def cell(text="", times=1, more=""):
    inside = f"<text:p>{text}</text:p>" if text else ""
    more += f' table:number-columns-repeated="{times}"'
    return f"<table:table-cell {more}>{inside}</table:table-cell>"


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (7.0, "General", "7"),
        (0.1 + 0.2, "General", "0.3"),
        (0.5, "0%", "50%"),
        (7, "000", "007"),
        (2.5, "0", "3"),
        (-3, "0.00", "-3.00"),
        (1234.5, '"$"#,##0.00', "$1,234.50"),
        (5, "#,##0\\ [$€-C0A]", "5 €"),
        (1.5, "# ?/?", "1 1/2"),
        (True, "General", "TRUE"),
        (time(15, 5), "h:mm AM/PM", "3:05 PM"),
        (timedelta(hours=26), "[h]:mm:ss", "26:00:00"),
        (date(2026, 2, 14), "dd/mm/yyyy", "14/02/2026"),
        (date(2026, 2, 14), "d-mmm", "14-Feb"),
        (date(2026, 1, 6), '[$-C0A]d" de "mmmm;@', "6 de enero"),
        (date(2026, 1, 6), "mm-dd-yy", "2026-01-06"),
    ],
)
def test_an_xlsx_cell_reads_as_it_was_shown(value, number_format, shown):
    book = xlsx({"A1": "Pets", "B1": value}, formats={"B1": number_format})
    assert read(book) == ([("Pets", [[shown]])], [("date", 1)] * isinstance(value, date))


def test_an_ods_cell_reads_as_it_was_shown_and_blank_repeats_cost_nothing():
    half = cell("50 %", more='office:value-type="percentage" office:value="0.5"')
    styled = cell("Big<text:s/><text:span>sale</text:span>s")
    sheet = row(cell(times=16384), times=2) + row(styled, half, cell(times=16382))
    sheet += row(cell("Pets"), times=2) + row(cell(times=16384), times=1_048_000)
    assert read(ods(sheet)) == ([("Big sales", [["50 %"]]), ("Pets", [])], [("repeat", 5)])


def test_only_a_merged_cell_reaches_the_rows_below():
    book = Workbook()
    for cells in (["Pets", "dog"], [None, "cat"], [None, "vet"]):
        book.active.append(cells)
    book.active.merge_cells("A1:A2")
    book.save(file := io.BytesIO())
    assert refusal(file.getvalue()) == ("no_category", 3)


def test_a_workbook_cut_short_is_refused():
    for name in ("class.xlsx", "class.ods", "class.xls"):
        data = (FOLDER / "libreoffice" / name).read_bytes()
        assert refusal(data[: len(data) // 2])[0] in ("damaged", "unknown_format")


def test_the_deck_is_found_behind_a_cover_sheet():
    found = ([("Pets", [])], [("other_sheet", 0)])
    assert (
        read(xlsx({"A1": "Read me", "A2": "a", "A3": "b"}, {"B2": "category", "B3": "Pets"}, {}))
        == found
    )
    assert read(ods(row(cell("Read me")), row(cell("category")) + row(cell("Pets")))) == found


def test_a_fault_on_another_sheet_does_not_stop_the_deck():
    book = xlsx({"A1": "category", "A2": "Pets"}, {"A1": "#REF!"})
    assert read(book) == ([("Pets", [])], [("other_sheet", 0)])


@pytest.mark.parametrize("formula", ["=A1", "#REF!"])
def test_a_formula_with_no_result_is_refused(formula):
    assert refusal(xlsx({"A1": "Pets", "A2": formula})) == ("formula", 2)


def test_a_giant_grid_is_refused():
    assert refusal(xlsx({"A1": "Pets", "XFD1048576": "x"}))[0] == "too_many_rows"
    assert refusal(xlsx({"A1": "Pets", "XFD2": "x"})) == ("too_many_columns", 2)
    assert refusal(ods(row(cell("Pets"), times=10**9)))[0] == "too_many_rows"
    assert refusal(ods(row(cell("Pets", times=10**9)))) == ("too_many_columns", 1)


def test_a_workbook_that_unpacks_past_the_limit_is_refused():
    assert refusal(ods(" " * 65 * 2**20))[0] == "unpacked_too_big"
