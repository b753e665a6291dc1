"""A report as an XLSX workbook, in which text stays text in any country's spreadsheet."""

import io
from collections.abc import Iterable, Sequence

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from deadringer import languages
from deadringer.languages import Tag
from deadringer.records.report import Report

_COLUMN_WIDTH = 22
# One of these would make the whole workbook unreadable.
_NOT_XML = dict.fromkeys((0xFFFE, 0xFFFF), "\ufffd")
_AS_TEXT = "@"


def as_xlsx(report: Report, tag: Tag) -> bytes:
    def wording(code: str) -> str:
        return languages.text(tag, f"report.{code}")

    def team(number: int) -> str:
        return languages.text(tag, f"team.{number}") if number else ""

    def yes_or_no(fact: bool) -> str:
        return wording("yes" if fact else "no")

    book = Workbook(write_only=True)

    def add(title: str, columns: str, rows: Iterable[Sequence[str | int]]) -> None:
        sheet = book.create_sheet(wording(title))
        sheet.freeze_panes = "A2"
        headings = [WriteOnlyCell(sheet, wording(column)) for column in columns.split()]
        for number, heading in enumerate(headings, 1):
            heading.font = Font(bold=True)
            sheet.column_dimensions[get_column_letter(number)].width = _COLUMN_WIDTH
        sheet.append(headings)
        for row in rows:
            fit = (each.translate(_NOT_XML) if isinstance(each, str) else each for each in row)
            cells = [WriteOnlyCell(sheet, value) for value in fit]
            for cell in (cell for cell in cells if isinstance(cell.value, str)):
                # Or "=1+1" would be a formula, and "007" a number as soon as it was edited.
                cell.data_type, cell.number_format = "s", _AS_TEXT
            sheet.append(cells)

    add(
        "pupils",
        "name nickname team points",
        ((each.name, each.nickname, team(each.team), each.points) for each in report.pupils),
    )
    add(
        "answers",
        "name round category answer counted spelling off-list",
        (
            (
                pupil.name,
                sheet.round,
                sheet.category,
                each.text,
                yes_or_no(each.counted),
                each.spelling,
                wording("yes") * each.off_list,
            )
            for pupil in report.pupils
            for sheet in pupil.sheets
            for each in sheet.answers
        ),
    )
    used = [
        (each.word, each.uses, ", ".join(each.misspellings), wording("yes") * each.off_list)
        for each in report.words
    ]
    add("words", "word uses misspellings off-list", [*used, *((word, 0) for word in report.unused)])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
