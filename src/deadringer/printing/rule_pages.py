"""The rules, on the two sides of one sheet."""

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from deadringer import languages
from deadringer.printing import art
from deadringer.printing.art import Area
from deadringer.printing.fitting import Text, fit, wrap
from deadringer.printing.lettering import draw_line

PAGES = 2
# The codes of each way to score and of its meaning, and its points.
SCORES = (
    ("kind.ringer", "box.points.ringer", "+2"),
    ("kind.match", "box.points.match", "+1"),
    ("kind.dead_ringer", "box.points.dead_ringer", "+3"),
    ("kind.false_ring", "box.points.false_ring", "–1"),
    ("ringleader", "box.points.was_matched", "+1"),
    ("ringleader", "box.points.was_dead_ringed", "+3"),
)
# For each sheet of the example: the points of its three answers, then its bonus.
EXAMPLE_POINTS = ((1, 1, 1, 3), (0, 2, 0, 0), (1, 1, 0, 0), (2, 2, 1, 3))
_BODY = 11.2
_LEADING = 1.38


def draw_rules(canvas: Canvas, page: Area, tag: languages.Tag, pages: dict[str, int]) -> None:
    """`pages` holds the page numbers that the advice on printing names."""
    area = page.centred(174 * mm, page.height - 32 * mm)
    art.logo(canvas, area.left, area.top - 16 * mm, 44)
    column = _Column(canvas, tag, area, area.top - 23 * mm)
    column.paragraph(Text(column.words("box.aim"), "bold", 12.5))
    column.section("box.needs", "box.needs.text")
    column.steps("box.round", "box.round.text")
    column.scores()
    column.advice(pages)
    canvas.showPage()

    column = _Column(canvas, tag, area, area.top + 4.5 * mm)
    column.example()
    column.section("rules.close", "box.close_enough.text")
    column.section("rules.end", "box.winning.text")
    column.steps("settings.mode.no-bell", "box.no_bell.text")
    canvas.showPage()


class _Column:
    """Draws one thing under another. Each line of a message is a paragraph."""

    def __init__(self, canvas: Canvas, tag: languages.Tag, area: Area, top: float) -> None:
        self.canvas, self.tag, self.area, self.y = canvas, tag, area, top

    def words(self, code: str, **values: int) -> str:
        return languages.text(self.tag, code, **values)

    def paragraph(self, text: Text, indent: float = 0) -> None:
        self.canvas.setFillColor(text.colour)
        for line in wrap(text, self.area.width - indent):
            left, baseline = self.area.left + indent, self.y - text.size
            draw_line(self.canvas, line, left, baseline, text.face, text.size)
            self.y -= text.size * _LEADING
        self.y -= 1.6 * mm

    def heading(self, title: str) -> None:
        self.y -= 4.5 * mm
        self.paragraph(Text(self.words(title), "display", 17, art.RED))
        self.y += 1.2 * mm

    def section(self, title: str, body: str) -> None:
        self.heading(title)
        for words in self.words(body).splitlines():
            self.paragraph(Text(words, "body", _BODY))

    def steps(self, title: str, body: str) -> None:
        self.heading(title)
        for number, words in enumerate(self.words(body).splitlines(), 1):
            badge = Area(self.area.left, self.y - 5.3 * mm, 5.4 * mm, 5.4 * mm)
            art.disc(self.canvas, badge, art.BRASS, art.BRASS)
            fit(self.canvas, badge, Text(str(number), "display", 10.5))
            self.paragraph(Text(words, "body", _BODY), indent=8 * mm)

    def scores(self) -> None:
        self.heading("rules.points")
        for name, meaning, points in SCORES:
            row = self._take(7.6 * mm)
            figure, term, rest = row.columns((10, 32, 132))
            art.rule(self.canvas, row.left, row.right, row.top)
            self._in_row(figure, Text(points, "display", 14, art.RED))
            self._in_row(term, Text(self.words(name), "bold", _BODY))
            self._in_row(rest, Text(self.words(meaning), "body", 10.5))

    def example(self) -> None:
        self.section("rules.example", "box.example.text")
        self.y -= 1.5 * mm
        slips = self._take(52 * mm)
        wide = slips.inset(-1.5 * mm, 0).columns((1, 1, 1, 1))
        total = self.words("scores.total")
        for index, (area, points) in enumerate(zip(wide, EXAMPLE_POINTS, strict=True)):
            name, *answers = self.words(f"box.example.sheet.{index + 1}").splitlines()
            slip = area.inset(1.8 * mm, 0)
            art.frame(self.canvas, slip, 3 * mm, art.BRASS if index else art.RED, 1.8)
            inside = slip.inset(3 * mm, 2 * mm)
            fit(self.canvas, inside.strip(0, 8 * mm), Text(name, "display", 13))
            lines = [Text(answer, "body", 10.5, art.PENCIL) for answer in answers]
            lines += [Text("Dead Ringer", "bold", 9.5), Text(total, "display", 13)]
            for place, (line, value) in enumerate(zip(lines, (*points, sum(points)), strict=True)):
                row = inside.strip((1 + place) * 8 * mm, 8 * mm)
                art.rule(self.canvas, row.left, row.right, row.top)
                self._in_row(row, line)
                figure = Text(str(value), "display", 13, art.RED if value else art.RULE)
                fit(self.canvas, row.columns((6, 1))[1], figure)
        self.y -= 4 * mm
        for words in self.words("box.example.story").splitlines():
            self.paragraph(Text(words, "body", _BODY))

    def advice(self, pages: dict[str, int]) -> None:
        """A framed note at the foot of the page."""
        box = self.area._replace(height=27 * mm)
        art.frame(self.canvas, box, 3 * mm, art.BRASS, 1.8)
        inside = _Column(self.canvas, self.tag, box.inset(4.5 * mm, 0), box.top - 3 * mm)
        inside.paragraph(Text(self.words("box.printing"), "display", 12))
        for words in self.words("box.printing.text", **pages).splitlines():
            inside.y += 1.2 * mm
            inside.paragraph(Text(words, "body", 9.5))

    def _take(self, height: float) -> Area:
        self.y -= height
        return self.area._replace(bottom=self.y, height=height)

    def _in_row(self, area: Area, text: Text) -> None:
        self.canvas.setFillColor(text.colour)
        baseline = area.middle - text.size * 0.34
        draw_line(self.canvas, text.words, area.left, baseline, text.face, text.size)
