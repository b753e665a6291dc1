import copy
import json
from pathlib import Path

import pytest

from deadringer import InputError, score_game

CASES = json.loads((Path(__file__).parents[1] / "fixtures/scoring.json").read_text("utf-8"))
EXAMPLE = CASES[0]["game"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["case"])
def test_each_scoring_case_gives_its_totals(case):
    result = score_game(case["game"])
    assert result.totals == case["totals"]
    for player, total in result.totals.items():
        assert sum(point.points for point in result.points if point.player == player) == total


@pytest.fixture
def example(tmp_path):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(EXAMPLE), "utf-8")
    return path


def test_json_output_has_the_totals_and_the_winners(run, example):
    printed = json.loads(run("score", example, "--json").stdout)
    assert (printed["totals"], printed["winners"]) == (CASES[0]["totals"], ["P3"])


def test_every_point_is_explained_in_the_users_language(run, example):
    assert "P2  +1  Match: had “carne” ≈ “carne de vacuno”" in run("score", example).stdout
    assert "P3  +3  Dead Ringer: las tres" in run("score", example, LC_ALL="es_MX.UTF-8").stdout


def changed(round_changes=(), **changes):
    record = copy.deepcopy(EXAMPLE) | changes
    if round_changes:
        record["rounds"][0].update(round_changes)
    return record


def test_a_pair_with_no_ruling_goes_to_the_judge():
    answers = {"L": ["limón", "pera"], "P1": ["Limon ", "perra"]}
    record = changed({"answers": answers, "rings": [["P1"], ["P1"], []]})
    assert score_game(record).totals == {"L": 1, "P1": 1, "P2": 0, "P3": 0}


def test_house_rules_and_the_tiebreak_decide_the_winner():
    assert score_game(changed(house_rules={"unranked": ["P3"]})).winners == ["L"]
    tie = changed(house_rules={"unranked": ["P3", "L"]})
    assert score_game(tie).winners == ["P1", "P2"]
    assert score_game(tie | {"tiebreak_winner": "P2"}).winners == ["P2"]


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ([], "no game record"),
        (changed(format=3), "format 3"),
        (changed(mode="loud"), "mode"),
        (changed(language="fr"), "language must be .*'both', not 'fr'"),
        (changed(players=["L", "Jo\ud83d"]), "half of a character"),
        (changed(players=["L", "L"]), "twice"),
        (changed({"ringleader": "Nobody"}), "Round 1.*'Nobody'"),
        (changed({"answers": {"L": ["a", "b", "c", "d"]}}), "Round 1.*4 answers"),
        (changed({"answers": {"L": [["a"]]}}), "Round 1"),
        (changed({"rings": [["L"], [], []]}), "ringleader cannot ring"),
        (changed({"rings": None}), "rings"),
        (changed(mode="no-bell"), "without the bell"),
    ],
)
def test_a_broken_record_names_its_fault(record, cause):
    with pytest.raises(InputError, match=cause):
        score_game(record)


@pytest.mark.parametrize(
    "content", [b"", b'{"format": 1,\n "players": [', b"\x00\x01", b"[" * 9999]
)
def test_a_broken_file_exits_with_a_message(run, tmp_path, content):
    (tmp_path / "game.json").write_bytes(content)
    result = run("score", tmp_path / "game.json")
    assert (result.returncode, result.stdout) == (1, "")
    assert "game.json: " in result.stderr


def test_a_missing_file(run, tmp_path):
    assert "no such file" in run("score", tmp_path / "nothing.json").stderr


def test_a_round_on_paper_is_explained_by_the_answers_numbers(run, tmp_path):
    paper = {"reveals": [None, {"ringer": "P1", "false_rings": ["P2"]}, {}]}
    path = tmp_path / "paper.json"
    path.write_text(json.dumps({**EXAMPLE, "rounds": [{"ringleader": "L", "paper": paper}]}))
    printed = run("score", path).stdout
    assert "+2  Ringer: first on the bell for answer 2" in printed
    assert "-1  Rang without having answer 2" in printed
