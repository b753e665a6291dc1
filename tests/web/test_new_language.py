"""A made-up language, added as one folder to a copy of the package that is otherwise untouched."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pdfplumber
import pytest

import deadringer
from benchmarks.harness.server import Server
from tests.releases.outside import client_of, new_room, totals_in

PACKAGE = Path(deadringer.__file__).parent
ZAZISH = {
    "messages/few.json": json.dumps(
        {"box.aim": "Zog zog!", "command.print.saved": "Blip {output}", "explanation.plural": "Umu"}
    ),
    "grammar.toml": "fillers = 'za'\nplural_endings = ['um']\nplurals = [['$', 'um']]",
    "names.toml": "things = 'quibbo | narfel'",
    "rude.toml": "",
    "nicknames.toml": "bots = 'Botzo'",
    "import.toml": "[words]\nquestion = 'quax'\nanswer = 'anx'",
    "packs/classic/one.toml": "[[category]]\ntext = 'Zog florp'\nanswers = 'blorg | wuzzle'",
    "packs/classic/two.toml": "[[category]]\ntext = 'Zog glim'\nanswers = 'blorg | wuzzle'",
}


@pytest.fixture(scope="module")
def env(tmp_path_factory):
    package = tmp_path_factory.mktemp("copy") / "deadringer"
    shutil.copytree(PACKAGE, package)
    for name, text in ZAZISH.items():
        (path := package / "languages/zz" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    return os.environ | {"PYTHONPATH": str(package.parent), "LC_ALL": "zz_ZZ.UTF-8"}


@pytest.fixture
def run(env, tmp_path):
    def run(*arguments):
        command = [sys.executable, "-m", "deadringer", *arguments, "--language", "zz"]
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)

    return run


async def test_it_is_played(env, tmp_path):
    sheets = {"Ana": ["blorg", "quibbo", "snerk"], "Ben": ["wuzzle", "za narfel", "snerkum"]}
    with Server(tmp_path / "data", env=env) as server:
        async with (
            client_of(server) as http,
            new_room(http, "Ben", language="zz", rounds=1) as room,
        ):
            await room.play_to("writing")
            assert room.stage["topic"]["text"] in ("Zog florp", "Zog glim")
            await room.play_to("finished", **sheets)
            assert totals_in(room.host.view) == {"Ana": 6, "Ben": 6}
            await room.host.do("add_bot")
            assert "Botzo" in totals_in(room.host.view)


def test_it_is_judged(run):
    assert run("judge", "snerk", "snerkum").stdout.split() == ["match", "Umu"]
    assert run("judge", "blorg", "wuzzle").stdout.split()[0] != "match"
    assert run("judge", "blorg", "wuzzle", "--category", "zog glim").stdout.split()[0] == "match"


def test_it_is_printed_from_a_deck_headed_in_it(run, tmp_path):
    (tmp_path / "deck.csv").write_text("Anx,Quax\ncat,Pets\n")
    assert run("print", "deck.csv", "--output", "box.pdf").stderr == "Blip box.pdf\n"
    with pdfplumber.open(tmp_path / "box.pdf") as box:
        rules, cards = box.pages[0].extract_text(), box.pages[6].extract_text()
    # What it lacks is in the fallback language.
    assert "Zog zog!" in rules and "What you need" in rules
    assert "Pets" in cards and "Quax" not in cards


def test_hardly_any_code_names_a_language():
    def names_one(path):
        source = path.read_text("utf-8")
        texts = {n.value for n in ast.walk(ast.parse(source)) if isinstance(n, ast.Constant)}
        return texts & {"en", "es"} or re.search(r"(?i)english|spanish|\.e[ns]\b", source)

    outside = [path for path in PACKAGE.rglob("*.py") if "languages" not in path.parts]
    assert [path.name for path in outside if names_one(path)] == ["settings.py"]
