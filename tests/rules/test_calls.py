"""A ring is a claim: naming an answer, and the call that settles it before the next reveal."""

import msgspec
import pytest

from deadringer.refusals import Cause
from deadringer.rules.commands import AddBot, Challenge, EndGame, Pass, Rematch, Ring, SetPlaying
from deadringer.rules.model.values import pair_of
from tests.rules.moments import table_at
from tests.rules.table import ANA, BEN, CY, DEE, EVA, TACO, ScriptedWorld, Table, refused


def raced(sheets, *ringers, people=3, **settings):
    t = Table(people, **settings).start()
    t.write(sheets)
    t.race(*ringers)
    return t


def asked(t):
    return [(pair.a, pair.b) for pair in t.stage.pairs]


def public(t):
    return msgspec.json.encode([t.room, t.stage, t.progress]).decode()


def test_an_unsure_pair_that_was_rung_for_is_called_before_the_next_reveal():
    t = raced({ANA: "Cream,rice", BEN: "Ice cream"}, BEN)
    assert (t.phase, asked(t), t.progress.round) == ("call", [("Cream", "Ice cream")], 1)
    assert t.stage.pairs[0].writers == ([ANA], [BEN])
    assert "false_ring" not in public(t) and "rice" not in public(t)
    t.vote({ANA: True, CY: True})
    [entry] = t.stage.results[0].entries
    assert (t.phase, entry.kind, entry.voted) == ("before_reveal", "ringer", True)
    assert t.go_to("scores").totals == [1, 2, 0]
    t.go_on()
    assert t.phase == "choosing"


def test_with_a_surer_match_there_is_no_call():
    t = raced({ANA: "cream", BEN: "ice cream,cream"}, BEN)
    assert (t.phase, t.totals) == ("show", [1, 2, 0])


@pytest.mark.parametrize(
    ("people", "votes", "is_over", "match"),
    [
        (5, "yy", False, True),
        (5, "yyy", True, True),
        (5, "nnyy", False, True),
        (5, "nnn", True, False),
        (5, "n", False, False),
        (5, "", False, True),
        (4, "yy", True, True),
        (4, "nn", False, False),
    ],
)
def test_a_call_is_over_once_the_majority_is_certain_and_a_tie_counts(
    people, votes, is_over, match
):
    t = raced({ANA: "cream", BEN: "ice cream"}, BEN, people=people)
    t.vote({seat: vote == "y" for seat, vote in enumerate(votes, 1)})
    assert (t.phase != "call") == is_over
    assert t.go_to("scores").totals[:2] == ([1, 2] if match else [0, -1])


def test_whoever_the_judge_refuses_names_an_answer_with_their_challenge():
    t = raced({ANA: "lime,rice", BEN: "salt,citrus"}, BEN)
    assert (t.phase, t.stage.answer, t.stage.seats, t.waiting_for) == (
        "naming",
        "lime",
        [BEN],
        [BEN],
    )
    assert not any(word in public(t) for word in ("false_ring", "citrus", "rice"))
    with refused(Cause.NOT_YOUR_TURN):
        t.act(CY, Challenge, "lime", "citrus")
    for pair in (("rice", "citrus"), ("lime", "zebra"), ("lime", "")):
        with refused(Cause.CHANGES_NOTHING):
            t.act(BEN, Challenge, *pair)
    t.act(BEN, Challenge, "lime", "citrus")
    assert asked(t) == [("lime", "citrus")]
    t.vote({BEN: True, CY: True})
    assert t.go_to("scores").totals == [1, 2, 0]
    assert [t.you(seat).can_challenge for seat in (BEN, CY)] == [False, True]


@pytest.mark.parametrize("owns_up", [True, False])
def test_a_ring_with_no_answer_named_is_false_and_keeps_the_challenge(owns_up):
    t = raced({ANA: "lime", BEN: "salt"}, BEN)
    t.act(BEN, Pass) if owns_up else t.time_out()
    assert (t.phase, t.totals) == ("show", [0, -1, 0])
    assert t.go_to("scores").you(BEN).can_challenge


@pytest.mark.parametrize(("upheld", "then"), [(True, "naming"), (False, "show")])
def test_only_a_claim_that_was_upheld_lets_its_maker_name_another(upheld, then):
    t = raced({ANA: "lime,rice", BEN: "citrus,grain"}, BEN)
    t.act(BEN, Challenge, "lime", "citrus")
    t.vote(dict.fromkeys((ANA, BEN, CY), upheld))
    t.race(BEN)
    assert t.phase == then


def test_a_blank_sheet_and_a_bot_have_nothing_to_name():
    t = Table()
    t.host(AddBot)
    t.start().write({ANA: "lime", DEE: "salt"})
    t.race(BEN, DEE)
    assert (t.phase, t.totals) == ("show", [0, -1, 0, -1])


def test_a_races_calls_share_one_screen_and_the_widest_is_first():
    sheets = {ANA: "cream", BEN: "ice cream", CY: "sour cream", DEE: "SOUR CREAM", EVA: "milk"}
    t = raced(sheets, BEN, CY, DEE, EVA, people=5)
    t.act(EVA, Challenge, "milk", "cream")
    assert asked(t) == [("cream", "sour cream"), ("cream", "ice cream"), ("cream", "milk")]
    for pair, match in enumerate((True, False, True)):
        assert t.phase == "call"
        t.vote(dict.fromkeys((ANA, BEN, CY), match), pair)
    assert (t.phase, t.totals) == ("show", [1, -1, 2, 1, 1])


def test_a_call_shows_six_pairs_at_most_and_the_other_doubts_count():
    guests = range(2, 61)
    world = ScriptedWorld(verdicts={pair_of("cream", f"cream {n}"): "unsure" for n in guests})
    t = Table(60, world, bell_s=10).start()
    t.write({ANA: "cream"} | {n: f"cream {min(n, 58)}" for n in guests})
    t.reveal()
    t.wait(500)
    for seat in guests:
        t.act(seat, Ring, 500)
    assert (len(asked(t)), asked(t)[0][1], t.time_left) == (6, "cream 58", 16_000)
    for pair in range(6):
        t.vote({ANA: False}, pair)
    t.time_out()
    assert t.totals.count(-1) == 8 and t.totals.count(0) == 0


def test_a_call_names_nobody_who_has_not_rung():
    t = raced({ANA: "cream", BEN: "ice cream", CY: "ice cream"}, BEN)
    [pair] = t.stage.pairs
    assert (pair.seats, pair.writers) == ([BEN], ([ANA], [BEN]))


def test_every_connected_human_player_votes_and_nobody_else():
    t = Table(5)
    t.host(SetPlaying, False)
    t.host(AddBot)
    bot = t.game.last_seat
    t.start(BEN).play({BEN: "cream", CY: "ice cream"}, [CY], until="call")
    t.disconnect(EVA)
    assert t.waiting_for == [BEN, CY, DEE]
    for seat in (ANA, bot):
        with refused(Cause.NOT_YOUR_TURN):
            t.vote({seat: True})


def test_a_referee_calls_it_alone():
    t = table_at("call", referee=True)
    t.vote({ANA: False})
    assert [entry.kind for entry in t.stage.results[0].entries] == ["false_ring"] * 2


@pytest.mark.parametrize("match", [True, False])
@pytest.mark.parametrize("rematch", [True, False])
def test_a_call_holds_for_its_round_alone(match, rematch):
    t = raced({ANA: "cream", BEN: "ice cream"}, BEN)
    t.vote(dict.fromkeys((ANA, BEN, CY), match))
    assert t.totals == ([1, 2, 0] if match else [0, -1, 0])
    if rematch:
        t.host(EndGame)
        t.host(Rematch)
        t.start(BEN)
    else:
        t.go_to("scores").go_on()
    t.play({BEN: "cream", CY: "ice cream"}, [CY], until="call")
    assert asked(t) == [("cream", "ice cream")]


def test_a_race_ends_when_all_have_rung_or_passed():
    t = table_at("race")
    with refused(Cause.NOT_NOW):
        t.act(ANA, Pass)
    t = Table().start()
    t.write({ANA: TACO, BEN: TACO, CY: "cheese"})
    t.reveal()
    t.act(CY, Pass)
    with refused(Cause.ALREADY_RANG):
        t.ring(CY)
    assert (t.progress.rung, t.waiting_for) == ([], [BEN])
    t.ring(BEN)
    assert [entry.kind for entry in t.stage.results[0].entries] == ["ringer", "match"]
