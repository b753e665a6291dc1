"""Score sheets: one for each player, with a row for each of the nine rounds."""

from collections.abc import Iterable, Sequence

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from deadringer.errors import Message
from deadringer.languages import Tag, text
from deadringer.printing import art
from deadringer.printing.art import Area
from deadringer.printing.fitting import Text, fit
from deadringer.printing.lettering import draw_line, width
from deadringer.printing.rule_pages import SCORES

PAGES = 4
_ROUNDS = 9
_ROW = 9.4 * mm
_COLUMNS = (
    Message("scores.round"),
    *(Message("writing.answer", number=number) for number in (1, 2, 3)),
    *map(Message, ("kind.dead_ringer", "rules.points")),
)
_SHARES = (12, 47, 47, 47, 15, 16)


def draw_score_sheets(canvas: Canvas, page: Area, tags: Sequence[Tag]) -> None:
    """Two to a page, so that one cut across the middle parts them on both sides."""
    canvas.beginForm("score-sheets")
    for below_top in (0, page.height / 2):
        half = page.strip(below_top, page.height / 2)
        _draw_sheet(canvas, half.centred(184 * mm, 120 * mm), tags)
    art.cutting_lines(canvas, [(0, page.middle, page.width, page.middle)])
    canvas.endForm()
    for _ in range(PAGES):
        canvas.doForm("score-sheets")
        canvas.showPage()


def _draw_sheet(canvas: Canvas, sheet: Area, tags: Sequence[Tag]) -> None:
    art.logo(canvas, sheet.left, sheet.top - 9 * mm, 21)
    label, blank = " · ".join(text(tag, "box.name") for tag in tags) + " ", sheet.right - 70 * mm
    canvas.setFillColor(art.INK)
    draw_line(canvas, label, blank - width(label, "bold", 10), sheet.top - 9 * mm, "bold", 10)
    art.rule(canvas, blank, sheet.right, sheet.top - 9.3 * mm)

    table = sheet.strip(13 * mm, 9 * mm + _ROUNDS * _ROW)
    art.frame(canvas, table, 2.5 * mm, art.RED, 1.6)
    for cell, title in zip(table.strip(0, 9 * mm).columns(_SHARES), _COLUMNS, strict=True):
        _label(canvas, cell.inset(1.2 * mm, 0.9 * mm), map(title.text, tags))
        if cell.left > table.left:
            canvas.setStrokeColor(art.RULE)
            canvas.setLineWidth(0.6)
            canvas.line(cell.left, table.bottom + 0.8, cell.left, table.top - 0.8)
    for index in range(_ROUNDS):
        _draw_round(canvas, table.strip(9 * mm + index * _ROW, _ROW), index + 1)

    foot = sheet.strip(sheet.top - table.bottom + 2 * mm, 11 * mm)
    key, total, box = foot.columns((sum(_SHARES[:-2]), *_SHARES[-2:]))
    fit(canvas, key, *(Text(_key(tag), "body", 8.5) for tag in tags))
    _label(canvas, total, (text(tag, "scores.total") for tag in tags), 12)
    art.frame(canvas, box, 2.5 * mm, art.BRASS, 2.2)


def _draw_round(canvas: Canvas, row: Area, number: int) -> None:
    art.rule(canvas, row.left + 0.8, row.right - 0.8, row.top)
    first, *answers, _, _ = row.columns(_SHARES)
    fit(canvas, first, Text(str(number), "display", 14, art.RED))
    for answer in answers:
        points = answer._replace(left=answer.right - _ROW, width=_ROW).inset(1.4 * mm, 1.4 * mm)
        art.disc(canvas, points, art.DARK_BRASS)


def _label(canvas: Canvas, area: Area, titles: Iterable[str], size: float = 10) -> None:
    fit(canvas, area, *(Text(title, "display", size) for title in dict.fromkeys(titles)))


def _key(tag: Tag) -> str:
    *players, (leader, each), (_, bonus) = ((text(tag, name), points) for name, _, points in SCORES)
    return " · ".join([*map(" ".join, players), f"{leader} {each} / {bonus}"])
