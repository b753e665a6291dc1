import re
from itertools import combinations

import pytest
from pdfminer.pdftypes import resolve1

from deadringer import languages, score_game
from deadringer.decks import classic_deck
from deadringer.printing import unprintable
from deadringer.printing.rule_pages import EXAMPLE_POINTS
from tests.printing import pages
from tests.printing.pages import MM, all_categories, box_of, inside, squeezed

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
every_paper = pytest.mark.parametrize("paper", PAPERS)


@every_paper
@pytest.mark.parametrize("language", languages.choices())
def test_the_classic_box_has_every_category_inside_its_card(language, paper):
    box = pages.opened(pages.classic_box(language, paper))
    found = []
    for front, _ in pages.sheets_of_cards(box):
        assert (front.width / MM, front.height / MM) == pytest.approx(PAPERS[paper], abs=0.1)
        assert min(char["size"] for char in front.chars if not char["text"].isdigit()) > 7
        found += pages.categories(front)
    assert len(found) == 336
    assert found == [squeezed(c.text + c.translation) for c in classic_deck(language).categories]


def test_every_font_is_embedded():
    document = box_of(["Żółw", "Кошки", "π ≥ 3", "猫"], "both").doc
    objects = [document.getobj(n) for table in document.xrefs for n in table.get_objids()]
    fonts = [o for o in objects if isinstance(o, dict) and "BaseFont" in o]
    assert len(fonts) >= 6
    assert all("FontFile2" in resolve1(font.get("FontDescriptor", {})) for font in fonts)


@every_paper
@pytest.mark.parametrize(("count", "language"), [(1, "en"), (4, "both"), (24, "es"), (31, "en")])
def test_each_card_has_a_back_behind_it_with_room_for_drift(count, language, paper):
    cards = 0
    for front, back in pages.sheets_of_cards(box_of(map(str, range(count)), language, paper)):
        used = [cell for cell in pages.cells(front) if any(inside(c, cell) for c in front.chars)]
        behind = [(back.width - x1, y0, back.width - x0, y1) for x0, y0, x1, y1 in used]
        for cell in behind:
            assert "".join(c["text"] for c in back.chars if inside(c, cell)) == "Dead Ringer"
        for ink in back.chars + back.lines + back.curves + back.rects:
            assert any(inside(ink, cell, 5 * MM) for cell in behind)
        cards += len(used)
    assert cards == (count + 1) // 2


def test_awkward_texts_are_printed_whole_and_as_they_are():
    texts = [
        "Things that you would rather not find " * 12,
        "W" * 300,
        "Donaudampfschifffahrtsgesellschaftskapitänsmütze und andere Hüte",
        "<b>bold</b> &amp; <img src='x'/> <font",
        r") Tj (\n {cards} %s",
        "Zażółć gęślą jaźń, Tiếng Việt, Кошки",
        "π ≈ 3, √2 ≤ ∞",
        "x",
    ]
    assert unprintable(texts) == []
    assert all_categories(box_of(texts)) == list(map(squeezed, texts))


def test_a_character_that_no_font_has_is_named_and_keeps_its_place():
    assert unprintable(["I ❤️ ሰ", "ሰ 猫 ᚠ"]) == ["ሰ", "ᚠ"]
    [text] = all_categories(box_of(["aሰb", "c"]))[:1]
    assert re.fullmatch("a.+b", text)


@pytest.mark.parametrize(("language", "words"), [("en", "Makeoneup"), ("es", "Inventauna")])
def test_an_odd_category_shares_its_card_with_a_blank(language, words):
    assert all_categories(box_of(["Pets"], language)) == ["Pets", words]


def test_thousands_of_categories_end_on_the_right_card():
    box = box_of(f"Category {number}" for number in range(1, 3001))
    assert len(box.pages) == 6 + 2 * 125
    assert pages.categories(box.pages[-2])[-1] == "Category3000"


@every_paper
@pytest.mark.parametrize("language", languages.choices())
def test_rules_and_score_sheets_keep_to_the_margins_and_never_overlap(language, paper):
    box = box_of(["Pets"], language, paper)
    for page in box.pages[: 2 * len(languages.tags_of(language)) + 1]:
        assert all(inside(c, (0, 0, page.width, page.height), 9 * MM) for c in page.chars)
        assert "\0" not in page.extract_text()
        for a, b in combinations(page.extract_words(use_text_flow=True), 2):
            across = min(a["x1"], b["x1"]) - max(a["x0"], b["x0"])
            down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
            assert min(across, down) <= 0, (a["text"], b["text"])


@pytest.mark.parametrize("language", languages.choices())
def test_the_advice_names_the_right_pages(language):
    box = box_of(["Pets"], language)
    cards, sheets = map(int, re.findall(r"(?:page|página) (\d+)", box.pages[0].extract_text()))
    assert pages.sheets_of_cards(box)[0][0].page_number == cards
    rounds = re.findall(r"^\d$", box.pages[sheets - 1].extract_text(), re.MULTILINE)
    assert rounds == list("123456789") * 2


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_example_is_scored_as_the_game_scores_it(language):
    printed = [languages.text(language, f"box.example.sheet.{n}").splitlines() for n in "1234"]
    sheets = {name: answers for name, *answers in printed}
    ana, luis, mia, sam = sheets
    played = {
        "ringleader": ana,
        "answers": sheets,
        "rings": [[sam, mia], [sam], [luis, mia, sam]],
        "rulings": [{"answers": [sheets[ana][0], sheets[mia][1]], "match": True}],
    }
    record = {"format": 1, "mode": "bell", "language": language, "players": list(sheets)}
    totals = score_game(record | {"rounds": [played]}).totals
    assert list(totals.values()) == list(map(sum, EXAMPLE_POINTS)) == [6, 2, 2, 8]
    text = box_of(["Pets"], language).pages[1].extract_text()
    assert "Total 6 Total 2 Total 2 Total 8" in text
    assert languages.text(language, "settings.mode.no-bell") in text
