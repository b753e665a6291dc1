"""The words of a word list, for the table to look at."""

from collections.abc import Sequence

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from deadringer.printing import art
from deadringer.printing.art import Area
from deadringer.printing.fitting import Text, fit

_COLUMNS, _ROWS = 3, 20
_PER_PAGE = _COLUMNS * _ROWS


def draw_words(canvas: Canvas, page: Area, title: str, words: Sequence[str]) -> None:
    inside = page.inset(15 * mm, 15 * mm)
    heading = 20 * mm
    width, height = inside.width / _COLUMNS, (inside.height - heading) / _ROWS
    for first in range(0, len(words), _PER_PAGE):
        fit(canvas, inside.strip(0, heading - 5 * mm), Text(title, "display", 24, art.RED))
        for index, word in enumerate(words[first : first + _PER_PAGE]):
            row, column = divmod(index, _COLUMNS)
            bottom = inside.top - heading - (row + 1) * height
            place = Area(inside.left + column * width, bottom, width, height)
            fit(canvas, place.inset(2 * mm, 1 * mm), Text(word, "bold", 14))
        canvas.showPage()
