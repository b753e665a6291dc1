"""A round from card to scores, in both modes, and what is written on the sheets."""

import msgspec
import pytest

from deadringer.refusals import Cause
from deadringer.rooms.world import LiveWorld
from deadringer.rules.commands import Choose, Continue, Pause, Reveal, Ring, Write
from tests.rules.table import ANA, BEN, CY, DEE, TACO, Table, refused


def public(t):
    return msgspec.json.encode([t.room, t.stage, t.progress]).decode()


def writing(people=3, **settings):
    t = Table(people, **settings).start()
    t.choose()
    return t


@pytest.mark.parametrize("mode", ["bell", "no-bell"])
def test_nine_rounds_with_the_lead_passing_left(mode):
    t, leaders = Table(4, mode=mode).start(CY), []
    for number in range(1, 10):
        assert t.progress.round == number
        leaders.append(t.stage.leader)
        t.play({t.leader: TACO, ANA: TACO} if number == 1 else {t.leader: TACO}).go_on()
    assert leaders == [CY, DEE, ANA, BEN, CY, DEE, ANA, BEN, CY]
    assert t.stage.tied == [ANA, CY]


@pytest.mark.parametrize("side", [0, 1])
def test_only_the_ringleader_picks_one_of_two_categories(side):
    t = Table().start()
    card = t.stage.card
    with refused(Cause.NOT_YOUR_TURN):
        t.act(BEN, Choose, side)
    t.choose(side)
    assert t.stage.topic == card[side]
    assert t.waiting_for == [ANA, BEN, CY]


def test_a_command_for_another_step_or_phase_is_refused():
    t = writing()
    with refused(Cause.TOO_LATE):
        t.act(ANA, Choose, 1, step=t.progress.step - 1)
    with refused(Cause.NOT_NOW):
        t.act(ANA, Reveal)
    with refused(Cause.UNKNOWN_SEAT):
        t.act(99, Continue)


def test_sheets_lock_with_whatever_was_typed_up_to_a_second_late():
    t = writing()
    step = t.progress.step
    t.type(ANA, "cheese,oni")
    t.type(BEN, "che")
    t.wait(30_999)
    t.type(BEN, "cheese")
    t.wait(1)
    with refused(Cause.TOO_LATE):
        t.act(CY, Write, ("cheese", "", ""), step=step)
    assert t.game.revealing.sheets == {
        ANA: ("cheese", "oni", ""),
        BEN: ("cheese", "", ""),
        CY: ("", "", ""),
    }


def test_writing_ends_early_only_once_all_are_done():
    t = writing()
    t.type(ANA, TACO, done=True)
    t.type(BEN, TACO, done=True)
    t.type(BEN, "lime")
    t.type(CY, TACO, done=True)
    assert (t.phase, t.waiting_for) == ("writing", [BEN])
    t.type(BEN, "lime", done=True)
    assert t.phase == "before_reveal"


def test_a_missing_last_letter_is_a_typo_and_more_is_unfinished():
    t = Table(world=LiveWorld(), language="es").start()
    assert t.play({ANA: "tomates,lechuga", BEN: "lechug", CY: "toma"}).totals == [1, 1, 0]


@pytest.mark.parametrize("again", ["limón", " LIMÓN ", "limo\u0301n"])
def test_a_repeat_is_warned_of_and_counts_as_a_blank_in_its_position(again):
    t = writing()
    t.type(BEN, f"limón,{again},rice")
    assert t.you(BEN).warnings == [None, "repeat", None]
    t.play({ANA: TACO, BEN: f"limón,{again},rice"})
    assert t.stage.sheets[1].answers == ("limón", "", "rice")


def test_an_answer_that_is_too_long_is_refused_and_the_draft_kept():
    t = writing()
    t.type(BEN, "x" * 60)
    with refused(Cause.ANSWER_TOO_LONG):
        t.type(BEN, "x" * 61)
    assert t.you(BEN).answers == ("x" * 60, "", "")


def test_an_answer_that_gains_an_accent_in_lower_case_still_matches():
    odd = "İ\u0301\u0302\u0303x"
    assert Table().start().play({ANA: odd, BEN: odd}).totals == [1, 1, 0]


def test_each_race_shows_its_matches_and_the_last_shows_whole_sheets():
    t = Table().start()
    t.write({ANA: "meat,onion,rice", BEN: "lime,beef,onion", CY: "salt"})
    assert "meat" not in public(t)
    t.reveal()
    assert t.stage.race.answer == "meat"
    assert "beef" not in public(t)
    t.time_out()
    [result] = t.stage.results
    assert [(entry.seat, entry.answer) for entry in result.entries] == [(BEN, "beef")]
    assert not any(word in public(t) for word in ("onion", "rice", "lime", "salt"))
    t.go_to("scores")
    assert [each.answers[0] for each in t.stage.sheets] == ["meat", "lime", "salt"]


def test_a_ringleaders_blank_is_not_revealed():
    t = Table().start()
    t.write({ANA: ",onion,ONION", BEN: TACO})
    with refused(Cause.NOT_YOUR_TURN):
        t.act(BEN, Reveal)
    with refused(Cause.NOT_NOW):
        t.act(BEN, Ring, 500)
    t.race(BEN)
    assert [(result.position, result.answer) for result in t.stage.results] == [(1, "onion")]
    assert (t.phase, t.totals) == ("show", [1, 2, 0])


def test_a_blank_ringleader_passes_the_lead_and_the_round_is_dealt_again():
    t = Table().start()
    card = t.stage.card
    t.write({BEN: TACO})
    assert (t.stage.leader, t.stage.redealt, t.progress.round) == (BEN, True, 1)
    assert t.stage.card != card
    assert t.you(BEN).answers == ("", "", "")


def test_a_full_lap_of_blank_ringleaders_pauses_the_game():
    t = Table().start()
    for _ in range(2):
        for _ in range(3):
            assert t.progress.paused is None
            t.write({})
        assert (t.progress.paused, t.leader) == ("blank_sheets", ANA)
        t.wait(600_000)
        t.host(Pause, False)
        assert t.time_left == 20_000


def test_a_round_that_is_played_starts_the_lap_of_blanks_afresh():
    t = Table().start()
    t.write({})
    t.write({})
    t.play_scoreless_round()
    t.write({})
    assert t.progress.paused is None


def test_without_the_bell_sheets_are_read_round_the_table_by_themselves():
    t = Table(8, mode="no-bell").start(CY)
    t.write({ANA: "lime", CY: TACO, DEE: "rice"})
    assert "lime" not in public(t)
    assert [line.own for line in t.stage.sheets[0].lines] == [2]
    read = []
    while t.phase == "reading":
        read.append(t.stage.sheets[-1].seat)
        t.time_out()
    assert read == [3, 4, 5, 6, 7, 8, 1, 2]
    assert t.phase == "show"


def test_above_eight_players_there_is_one_tally():
    t = Table(9, mode="no-bell").start()
    t.write({ANA: "lime,meat,rice", BEN: "Rice,beef", CY: "rice"})
    assert t.stage.sheets == []
    assert [(each.answer, each.writers, each.ticked) for each in t.stage.tally] == [
        ("rice", 3, True),
        ("meat", 1, True),
        ("beef", 1, True),
        ("lime", 1, False),
    ]
    t.time_out()
    assert t.phase == "show"


def test_without_the_bell_nobody_rings_and_a_blank_chooser_spoils_nothing():
    t = Table(mode="no-bell").start()
    t.write({BEN: TACO, CY: "rice"})
    with refused(Cause.NOT_NOW):
        t.act(BEN, Ring, 500)
    t.wait(12_000)
    assert t.totals == [0, 1, 1]
