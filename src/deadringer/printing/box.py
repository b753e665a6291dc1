"""Puts the box together: rules, score sheets, cards."""

import io
from collections.abc import Sequence

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from deadringer.decks import Deck
from deadringer.languages import Language, Tag, tags_of, text
from deadringer.paper_sizes import Paper
from deadringer.printing import cards, rule_pages, score_sheets, word_pages
from deadringer.printing.art import Area
from deadringer.printing.lettering import plain_font

_SIZES: dict[Paper, tuple[float, float]] = {"a4": A4, "letter": LETTER}


def make_box(deck: Deck, language: Language, paper: Paper, words: Sequence[str] = ()) -> bytes:
    """The PDF. Each part has an even number of pages, so each starts on the front of a sheet.

    The `words` of a word list come last.
    """
    tags, size, pdf = tags_of(language), _SIZES[paper], io.BytesIO()
    page = Area(0, 0, *size)
    canvas = Canvas(
        pdf,
        size,
        initialFontName=plain_font(),  # type: ignore[arg-type]  # The stubs take it for a number.
        lang=tags[0],
    )
    for describe in (canvas.setTitle, canvas.setAuthor, canvas.setCreator):
        describe("Dead Ringer")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")

    first_sheet = len(tags) * rule_pages.PAGES + 1
    pages = {"sheets": first_sheet, "cards": first_sheet + score_sheets.PAGES}
    for tag in tags:
        _bookmark(canvas, "rules.title", tag)
        rule_pages.draw_rules(canvas, page, tag, pages)
    _bookmark(canvas, "box.score_sheets", *tags)
    score_sheets.draw_score_sheets(canvas, page, tags)
    _bookmark(canvas, "box.cards", *tags)
    cards.draw_cards(canvas, page, deck.categories, tags)
    word_pages.draw_words(canvas, page, deck.categories[0].text, words)
    canvas.save()
    return pdf.getvalue()


def _bookmark(canvas: Canvas, code: str, *tags: Tag) -> None:
    key = f"page {canvas.getPageNumber()}"
    canvas.bookmarkPage(key)
    canvas.addOutlineEntry(" · ".join(text(tag, code) for tag in tags), key)
