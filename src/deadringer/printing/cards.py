"""Pages of cards, each followed by the page of their backs."""

import math
from collections.abc import Sequence

from reportlab.lib.colors import white
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from deadringer.decks import Category
from deadringer.languages import Tag, text
from deadringer.printing import art
from deadringer.printing.art import Area
from deadringer.printing.fitting import Text, fit
from deadringer.printing.ringleader import on_paper

# Twelve fit on either paper with room for the marks. Neighbours touch, so one cut serves both.
SIDE = 62 * mm
COLUMNS, ROWS = 3, 4
_PER_PAGE = COLUMNS * ROWS
_BORDER = 4 * mm
_GAP = 2.2 * mm


def draw_cards(
    canvas: Canvas, page: Area, categories: Sequence[Category], tags: Sequence[Tag]
) -> None:
    for name, draw in (("front", _draw_blank_front), ("back", _draw_back)):
        canvas.beginForm(name, 0, 0, SIDE, SIDE)
        draw(canvas, Area(0, 0, SIDE, SIDE))
        canvas.endForm()
    categories = [on_paper(category, tags) for category in categories]
    cards = [categories[index : index + 2] for index in range(0, len(categories), 2)]
    grid = page.centred(COLUMNS * SIDE, ROWS * SIDE)
    for first in range(0, len(cards), _PER_PAGE):
        on_page = cards[first : first + _PER_PAGE]
        places = [_place(grid, index) for index in range(len(on_page))]
        _draw_cut_marks(canvas, grid, places)
        for number, (card, place) in enumerate(zip(on_page, places, strict=True), first + 1):
            _stamp(canvas, "front", place)
            _draw_texts(canvas, place, card, tags)
            foot = place._replace(height=_BORDER).inset(0, 0.7 * mm)
            fit(canvas, foot, Text(str(number), "body", 5.5, art.QUIET))
        canvas.showPage()
        for place in places:
            # Turning the sheet on its long edge swaps left and right.
            _stamp(canvas, "back", place._replace(left=page.width - place.right))
        canvas.showPage()


def _place(grid: Area, index: int) -> Area:
    row, column = divmod(index, COLUMNS)
    return Area(grid.left + column * SIDE, grid.top - (row + 1) * SIDE, SIDE, SIDE)


def _stamp(canvas: Canvas, form: str, place: Area) -> None:
    canvas.saveState()
    canvas.translate(place.left, place.bottom)
    canvas.doForm(form)
    canvas.restoreState()


def _draw_cut_marks(canvas: Canvas, grid: Area, places: Sequence[Area]) -> None:
    """Marks in the margins for a ruler or a guillotine, and dots between them for scissors."""
    right, bottom = max(place.right for place in places), places[-1].bottom
    xs = [grid.left, *(place.right for place in places[:COLUMNS])]
    ys = [grid.top, *(place.bottom for place in places[::COLUMNS])]
    art.cutting_lines(canvas, [(x, bottom, x, grid.top) for x in xs])
    art.cutting_lines(canvas, [(grid.left, y, right, y) for y in ys])
    near, far = 1.5 * mm, 5.5 * mm
    canvas.setStrokeColor(art.INK)
    canvas.setLineWidth(0.5)
    for x in xs:
        canvas.lines([(x, grid.top + near, x, grid.top + far), (x, bottom - near, x, bottom - far)])
    for y in ys:
        canvas.lines([(grid.left - near, y, grid.left - far, y), (right + near, y, right + far, y)])


def _halves(card: Area) -> tuple[Area, Area]:
    inside = card.inset(_BORDER, _BORDER)
    height = (inside.height - _GAP) / 2
    return inside.strip(0, height), inside.strip(height + _GAP, height)


def _draw_blank_front(canvas: Canvas, card: Area) -> None:
    for half, colour in zip(_halves(card), (art.RED, art.BRASS), strict=True):
        art.frame(canvas, half, 3.5 * mm, colour, 2.2)
    art.disc(canvas, card.centred(9 * mm, 9 * mm), white)
    art.bell(canvas, card.centre, card.middle - 2.3 * mm, 6.8 * mm, ringing=False)


def _draw_texts(canvas: Canvas, place: Area, card: Sequence[Category], tags: Sequence[Tag]) -> None:
    upper, lower = (half.inset(2.6 * mm, 2.2 * mm) for half in _halves(place))
    for category, area, colour in zip(card, (upper, lower), (art.RED, art.INK), strict=False):
        fit(
            canvas,
            area,
            Text(category.text, "display", 13.5 if category.translation else 16, colour),
            Text(category.translation, "bold", 10.5, art.PENCIL),
        )
    if len(card) == 1:
        invitation = " · ".join(text(tag, "box.own_category") for tag in tags)
        fit(canvas, lower.strip(1 * mm, 4 * mm), Text(invitation, "body", 8, art.QUIET))
        for y in (lower.bottom + 2 * mm, lower.bottom + 9 * mm):
            art.rule(canvas, lower.left + 2 * mm, lower.right - 2 * mm, y)


def _draw_back(canvas: Canvas, card: Area) -> None:
    """A burst with no frame, far from the edges: a printer's drift has nothing to show against."""
    canvas.saveState()
    canvas.setLineCap(1)
    canvas.setLineWidth(2)
    rays = 32
    for ray in range(rays):
        across, up = math.sin(math.tau * ray / rays), math.cos(math.tau * ray / rays)
        inner, outer = 21.5 * mm, (23.2 if ray % 2 else 25) * mm
        canvas.setStrokeColor(art.RED if ray % 2 else art.BRASS)
        x, y = card.centre, card.middle
        canvas.line(x + across * inner, y + up * inner, x + across * outer, y + up * outer)
    canvas.restoreState()
    art.bell(canvas, card.centre, card.middle - 3.5 * mm, 29 * mm, ringing=False)
    art.game_name(canvas, card.centre - art.name_width(16) / 2, card.middle - 10 * mm, 16)
