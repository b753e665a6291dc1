"""A language is one folder, which the client shows without being built again."""

import json
import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import deadringer
from benchmarks.harness.server import Server

MESSAGES = {"language.name": "Zazish", "home.new": "Zaza <b>zu</b>"}


@pytest.fixture
def server(tmp_path):
    package = tmp_path / "copy/deadringer"
    shutil.copytree(Path(deadringer.__file__).parent, package)
    folder = package / "languages/zz"
    (folder / "messages").mkdir(parents=True)
    (folder / "messages/game.json").write_text(json.dumps(MESSAGES), "utf-8")
    (folder / "keyboard.toml").write_text('letters = "žå"', "utf-8")
    env = {**os.environ, "PYTHONPATH": str(package.parent)}
    with Server(tmp_path / "data", env=env) as running:
        yield running


def test_it_can_be_read_and_chosen_for_cards(party):
    ana = party.phone("Ana")
    ana.page.goto("./")
    ana.role("radio", "Zazish").check()
    expect(ana.page.locator("html")).to_have_attribute("lang", "zz")
    expect(ana.button("Zaza <b>zu</b>")).to_be_visible()
    # What it lacks is in the fallback language.
    ana.button("Print and play").click()
    link = ana.role("link", "Download the PDF")
    assert link.get_attribute("href").endswith("dead-ringer-zz-letter.pdf?pack=classic")
    ana.close_dialog()

    ana.role("radio", "English").check()
    ana.open_room()
    expect(ana.role("group", "Cards in").locator("label")).to_have_text(
        ["English", "Spanish", "Zazish", "Both"]
    )
    ana.open_more()
    expect(ana.role("checkbox", "Keys for á é í ó ú ñ ž å")).to_be_visible()
    ana.role("radio", "Spanish").check()
    expect(
        ana.page.get_by_role("checkbox", name="Keys for á é í ó ú ñ", exact=True)
    ).to_be_visible()


def test_the_messages_are_compressed_and_cached_and_only_table_mode_loads_its_own(party):
    page = party.phone("Ana").page
    for path, has_table_mode in (("./", False), ("table", True)):
        with page.expect_response("**/assets/languages-*.js") as loaded:
            html = page.goto(path).text()
        assert "<noscript>Dead Ringer needs JavaScript. Dead Ringer necesita JavaScript.<" in html
        assert loaded.value.headers["content-encoding"] == "gzip"
        assert "immutable" in loaded.value.headers["cache-control"]
        assert ('"table.undo"' in loaded.value.text()) == has_table_mode
