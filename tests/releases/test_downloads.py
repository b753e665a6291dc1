"""Files that were downloaded from the release."""

import json
import subprocess

import pytest

from deadringer import load_deck, score_game
from tests.releases.outside import COMMAND, RELEASE, saved, totals_in

SCORED = {name: room for name, room in saved("rooms-sqlite.json").items() if "record" in room}


@pytest.mark.parametrize("name", SCORED)
def test_a_rooms_record_keeps_its_totals(name):
    view, result = SCORED[name]["views"]["Ana"], score_game(SCORED[name]["record"])
    assert result.totals == totals_in(view)
    if view["stage"]["kind"] == "finished":
        names = {seat["id"]: seat["name"] for seat in view["room"]["seats"]}
        assert result.winners == [names[seat] for seat in view["stage"]["winners"]]


def test_a_record_from_table_mode_keeps_its_totals():
    printed = subprocess.check_output([COMMAND, "score", RELEASE / "table-record.json", "--json"])
    result = json.loads(printed)
    assert result["totals"] == {"Ana": 8, "Luis": 3, "Mei": 1, "Sam": 8}
    assert result["winners"] == ["Ana"]


def test_a_deck_reads_as_it_was(tmp_path):
    (file := tmp_path / "Año.csv").write_bytes(saved("browser.json")["deck_csv"].encode())
    assert [(each.text, each.answers) for each in load_deck(file).categories] == [
        ("Frutas del año", (("mango",), ("plátano", "banana"))),
        ("Grandma’s <b>pets</b>", (("cat",),)),
    ]
