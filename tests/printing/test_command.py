import subprocess
import sys

import pytest

from tests.printing.pages import all_categories, opened


def test_a_deck_of_ones_own_is_printed_and_its_losses_are_named(run, tmp_path):
    deck, pdf = tmp_path / "mazo.txt", tmp_path / "caja.pdf"
    deck.write_text("Frutas\nPaíses\nfrutas\nGatos 猫 ሰ\n", "utf-8")
    result = run("print", deck, "--language", "es", "--paper", "Letter", "--output", pdf)
    assert (result.returncode, result.stdout) == (0, "")
    assert "for each: ሰ (U+1230)\n" in result.stderr
    assert run("deck", "show", deck).stderr.splitlines()[0] in result.stderr
    box = opened(pdf.read_bytes())
    assert box.pages[0].width == 612
    assert "Cómo se juega" in box.pages[0].extract_text()
    assert all_categories(box)[:2] == ["Frutas", "Países"]


@pytest.mark.parametrize(
    ("output", "locale", "message"),
    [
        ("nowhere/box.pdf", "C.UTF-8", "There is no folder"),
        ("nowhere/box.pdf", "es_ES.UTF-8", "nowhere no existe"),
        (".", "C.UTF-8", "is a folder"),
        ("x" * 300, "C.UTF-8", "cannot be written"),
        ("deck.txt", "C.UTF-8", "is the deck itself"),
    ],
    ids=["no folder", "no folder, in Spanish", "a folder", "unwritable", "the deck"],
)
def test_an_output_that_cannot_be_used_is_explained(run, tmp_path, output, locale, message):
    deck = tmp_path / "deck.txt"
    deck.write_text("Pets\nFruit\n")
    result = run("print", deck, "--output", tmp_path / output, LC_ALL=locale)
    assert result.returncode == 1
    assert message in result.stderr
    assert deck.read_text() == "Pets\nFruit\n"


def test_a_missing_deck_leaves_the_last_pdf_alone(run, tmp_path):
    pdf = tmp_path / "box.pdf"
    pdf.write_text("the last one")
    result = run("print", tmp_path / "missing.csv", "--output", pdf)
    assert result.returncode == 1
    assert result.stderr.count("missing.csv") == 1
    assert pdf.read_text() == "the last one"


def test_nothing_else_loads_reportlab():
    code = "import sys, deadringer.cli.main, deadringer.cli.server; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "deadringer.web.routes.printed_box" in loaded
    assert not {"reportlab", "fontTools"} & set(loaded)
