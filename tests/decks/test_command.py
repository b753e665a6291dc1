import json

import pytest
from typer.testing import CliRunner

from deadringer.cli.deck import deck_app
from deadringer.decks import classic_deck
from tests.decks.samples import FOLDER, GOOD


def show(*arguments, locale="en"):
    return CliRunner().invoke(deck_app, ["show", *arguments], env={"LC_ALL": locale})


@pytest.mark.parametrize("language", ["en", "es", "both"])
def test_json_holds_each_category_with_its_answers(language):
    shown = json.loads(show("classic", "--language", language, "--json").stdout)["categories"]
    assert [(c["text"], tuple(map(tuple, c["answers"]))) for c in shown] == [
        (c.text, c.answers) for c in classic_deck(language).categories
    ]


def test_the_listing_numbers_the_cards():
    last = classic_deck("both").categories[-1]
    listing = show("classic", "--language", "both").stdout
    assert f"168B  {last.text} / {last.translation}\n      {last.answers[0][0]}, " in listing


def test_an_unknown_deck_is_named():
    result = show("clasic")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "'clasic'" in result.stderr


@pytest.mark.parametrize("name", GOOD)
def test_a_sample_file_reads_as_expected(name):
    shown = json.loads(show(str(FOLDER / name), "--json").stdout)["categories"]
    assert [{"text": c["text"], "answers": c["answers"]} for c in shown] == GOOD[name]


def test_notes_and_faults_go_to_standard_error_in_the_users_language():
    assert "La fila 1 se omitió" in show(str(FOLDER / "title-above.csv"), locale="es").stderr
    result = show(str(FOLDER / "header-only.csv"))
    assert (result.exit_code, result.stdout) == (1, "")
    assert "header-only.csv: It holds no categories" in result.stderr


def test_the_packs_are_listed_with_their_titles():
    def listed(*options):
        return CliRunner().invoke(deck_app, ["list", *options], env={"LC_ALL": "en"}).stdout

    packs = json.loads(listed("--language", "es", "--json"))["packs"]
    assert packs[0] == {"name": "classic", "title": "The box", "categories": 336}
    assert "mexico" in [pack["name"] for pack in packs]
    assert "About us" in listed() and "mexico" not in listed()


def test_a_pack_of_another_language_says_which():
    assert "--language es" in show("mexico").stderr
    assert show("mexico", "--language", "es").exit_code == 0


def test_a_file_keeps_its_name_and_the_prefix_finds_the_pack(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "work").write_text("Only mine")
    assert "Only mine" in show("work").stdout
    assert show("pack:work").stdout.count("\n") > 20


def test_an_unclear_table_is_settled_with_an_option(tmp_path):
    (path := tmp_path / "deck.csv").write_text("question,question\nPets,Fruit")
    assert "--columns" in show(str(path)).stderr
    assert show(str(path), "--columns", "skip,category").stdout == "  1A  Fruit\n"
