"""Points, as they come out of live play."""

import json
from pathlib import Path
from random import Random

import pytest

from deadringer.rooms.world import LiveWorld
from deadringer.rules.commands import Challenge
from deadringer.rules.model.values import pair_of
from tests.rules.table import ANA, BEN, CY, DEE, TACO, ScriptedWorld, Table

CASES = json.loads((Path(__file__).parents[1] / "fixtures" / "scoring.json").read_bytes())


def lines(t, seat):
    [shown] = [each for each in t.stage.sheets if each.seat == seat]
    return [(line.kind, line.reveal, line.own) for line in shown.lines]


@pytest.mark.parametrize("real_judge", [False, True], ids=["literal judge", "real judge"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["case"])
def test_recorded_case_played_live(case, real_judge):
    game = case["game"]
    [played] = game["rounds"]
    world = LiveWorld(Random(0)) if real_judge else ScriptedWorld(verdicts={})
    t = Table(0, world, mode=game["mode"], language=game["language"])
    seats = {name: t.join(name) for name in game["players"]}
    sheets = {seats[name]: ",".join(answers) for name, answers in played["answers"].items()}
    rings = [[seats[name] for name in ring] for ring in played.get("rings", [])]
    rulings = {pair_of(*each["answers"]): each["match"] for each in played.get("rulings", [])}

    def vote():
        for index, asked in enumerate(t.stage.pairs):
            t.vote(dict.fromkeys(seats.values(), rulings[pair_of(asked.a, asked.b)]), index)

    t.start(seats[played["ringleader"]]).write(sheets)
    while t.phase != "scores":
        if t.phase == "before_reveal":
            t.race(*rings[t.game.step.position])
        elif t.phase == "call":
            vote()
        else:
            t.time_out()
    challengers = iter(seats.values())
    for pair, match in rulings.items():
        scored = t.game.rounds[0]
        if match != (pair in scored.agreed) and scored.affected_by(pair):
            t.act(next(challengers), Challenge, *pair)
    t.go_on()
    if t.phase == "ballot":
        vote()

    assert {seat.name: seat.total for seat in t.room.seats} == case["totals"]


def test_every_point_is_explained():
    t = Table().start().play({ANA: TACO, BEN: TACO, CY: "rice"}, [CY, BEN], [], [CY, BEN])
    assert lines(t, ANA) == [
        *[("was_matched", i, i) for i in range(3)],
        ("was_dead_ringed", None, None),
    ]
    assert lines(t, BEN) == [
        ("ringer", 0, 0),
        ("match", 1, 1),
        ("match", 2, 2),
        ("dead_ringer", None, None),
    ]
    assert lines(t, CY) == [("false_ring", 0, None), ("ringer", 2, 0)]
    assert t.totals == [6, 7, 1]
    assert [seat.ringers for seat in t.room.seats] == [0, 1, 1]


def test_a_dead_ringer_needs_no_ring_at_all():
    assert Table(2).start().play({ANA: TACO, BEN: TACO}).totals == [6, 6]


def test_of_several_matching_answers_the_one_in_position_is_spent():
    t = Table(2).start().play({ANA: "rice,meat", BEN: "beef,pork"})
    assert lines(t, BEN) == [("match", 1, 1)]


def test_with_none_in_position_the_first_is_spent():
    t = Table(2).start().play({ANA: "rice,corn,meat", BEN: "beef,pork"})
    assert lines(t, BEN) == [("match", 2, 0)]


def test_a_spent_ring_does_not_take_the_ringer_from_a_slower_one():
    t = Table().start().play({ANA: "meat,beef", BEN: "beef", CY: "lime,beef"}, [BEN], [BEN, CY])
    assert lines(t, BEN) == [("ringer", 0, 0), ("spent", 1, 0)]
    assert lines(t, CY) == [("ringer", 1, 1)]


def test_pairs_are_judged_one_by_one():
    t = Table(mode="no-bell").start().play({ANA: "beef", BEN: "pork"})
    assert t.totals == [0, 0, 0]
    t = Table().start().play({ANA: "beef", BEN: "meat", CY: "pork"})
    assert t.totals == [1, 1, 0]


def test_totals_add_up_over_rounds_and_can_go_below_zero():
    t = Table().start().play({ANA: TACO, BEN: "rice"}, [CY], [CY], [BEN])
    t.go_on()
    assert t.play({BEN: TACO, ANA: "onion"}, [CY]).totals == [2, 3, -3]


def test_the_penalty_can_be_turned_off():
    assert Table(penalty=False).start().play({ANA: TACO}, [BEN], [BEN]).totals == [0, 0, 0]


def test_without_the_bell_one_answer_can_tick_two():
    t = Table(mode="no-bell").start().play({ANA: "meat", BEN: "beef,pork"})
    assert t.totals == [1, 2, 0]


def test_without_the_bell_ones_own_answers_do_not_tick_each_other():
    assert Table(mode="no-bell").start().play({ANA: "meat,beef"}).totals == [0, 0, 0]


def test_without_the_bell_the_bonus_needs_no_ringleader():
    t = Table(4, mode="no-bell").start().play({BEN: TACO, CY: TACO, DEE: "cheese,onion"})
    assert t.totals == [0, 6, 6, 2]
