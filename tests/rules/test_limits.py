"""Nothing waits for ever: time limits, pauses and restarts."""

import pytest

from deadringer.refusals import Cause
from deadringer.rules import phases
from deadringer.rules.actions import Restart
from deadringer.rules.commands import (
    AddBot,
    AddTime,
    AnotherCard,
    Challenge,
    Choose,
    MakeGuess,
    MoveOn,
    Pause,
    Reveal,
    SetPlaying,
)
from tests.rules.moments import IN_PLAY, table_at
from tests.rules.table import ANA, BEN, CY, DEE, EVA, TACO, ScriptedWorld, Table, refused

HOUR = 3_600_000
# The limit shown, the grace for what is still on its way, and what follows.
LIMITS = {
    "choosing": (20_000, 0, "writing"),
    "writing": (30_000, 1000, "choosing"),
    "before_reveal": (10_000, 0, "race"),
    "race": (4000, 400, "before_reveal"),
    "naming": (6000, 0, "call"),
    "call": (6000, 0, "before_reveal"),
    "reading": (3000, 0, "reading"),
    "show": (12_000, 0, "scores"),
    "scores": (12_000, 0, "choosing"),
    "ballot": (6000, 0, "after_ballot"),
    "after_ballot": (8000, 0, "choosing"),
    "tie choosing": (20_000, 0, "writing"),
    "tie writing": (30_000, 1000, "guessing"),
    "tie guessing": (15_000, 1000, "guessing"),
    "tie ballot": (6000, 0, "finished"),
}
every_moment = pytest.mark.parametrize("moment", IN_PLAY)


@every_moment
def test_each_step_lasts_until_its_limit(moment):
    limit, grace, then = LIMITS[moment]
    t = table_at(moment)
    step = t.progress.step
    assert t.progress.duration_ms == limit
    t.wait(t.game.step.starts_at - t.now + limit + grace - 1)
    assert t.progress.step == step
    t.wait(1)
    assert (t.progress.step, t.phase) == (step + 1, then)


@every_moment
def test_gentle_timing_doubles_all_but_writing_and_the_bell(moment):
    times = 1 if moment.endswith(("writing", "race")) else 2
    last_race = 3000 if moment == "show" else 0
    limit = times * (LIMITS[moment][0] - last_race) + last_race
    assert table_at(moment, gentle=True).progress.duration_ms == limit


def test_at_the_limit_chance_picks_the_category():
    sides = set()
    for seed in range(12):
        t = Table(world=ScriptedWorld(seed)).start()
        card = t.stage.card
        t.time_out()
        sides.add(card.index(t.stage.topic))
    assert sides == {0, 1}


@pytest.mark.parametrize(("pairs", "seconds"), [(1, 6), (2, 8), (6, 16), (11, 16)])
def test_the_ballot_gets_two_seconds_for_each_further_pair_up_to_six(pairs, seconds):
    t = Table(12).start().play({seat: f"word {seat}" for seat in range(1, 13)})
    for seat in range(2, 2 + pairs):
        t.act(seat, Challenge, "word 1", f"word {seat}")
    t.go_on()
    assert (len(t.stage.pairs), t.time_left) == (min(pairs, 6), seconds * 1000)


def test_the_times_for_writing_and_the_bell_can_be_set():
    assert table_at("writing", writing_s=45).time_left == 45_000
    assert table_at("tie writing", writing_s=60).time_left == 60_000
    assert table_at("race", bell_s=7).progress.duration_ms == 7000


def test_untimed_writing_waits_until_the_host_moves_on():
    t = table_at("writing", writing_s=None)
    t.host(AddTime)
    t.wait(HOUR)
    assert (t.phase, t.progress.deadline) == ("writing", None)
    t.host(MoveOn)
    t.wait(999)
    t.type(BEN, TACO)
    t.wait(1)
    assert t.phase == "before_reveal"


@every_moment
@pytest.mark.parametrize("paused", [False, True])
def test_the_host_can_move_on_as_if_time_had_run_out(moment, paused):
    t = table_at(moment)
    step, (_, grace, then) = t.progress.step, LIMITS[moment]
    t.host(Pause, paused)
    t.host(MoveOn)
    t.wait(grace)
    assert (t.progress.step, t.phase, t.progress.paused) == (step + 1, then, None)


@every_moment
def test_the_host_can_add_time(moment):
    t = table_at(moment)
    left, duration = t.time_left, t.progress.duration_ms
    t.host(AddTime)
    assert (t.time_left, t.progress.duration_ms) == (left + 15_000, duration + 15_000)


def test_added_time_has_a_bound():
    t = table_at("writing")
    with refused(Cause.NOT_NOW):
        for _ in range(100):
            t.host(AddTime)
    assert t.time_left == 600_000


def pause_for_an_hour(t):
    t.host(Pause, True)
    t.wait(HOUR // 2)
    t.host(Pause, True)
    t.wait(HOUR // 2)
    assert t.progress.paused == "host"
    t.host(Pause, False)


def restart_an_hour_later(t):
    t.now += HOUR
    t.send(Restart(t.now - HOUR))


def restart_during_a_pause(t):
    t.host(Pause, True)
    restart_an_hour_later(t)
    t.host(Pause, False)


@every_moment
@pytest.mark.parametrize("stop", [pause_for_an_hour, restart_an_hour_later, restart_during_a_pause])
def test_lost_time_is_given_back(moment, stop):
    t = table_at(moment)
    t.wait(500)
    before = (t.progress.step, t.time_left, t.stage, t.you(CY))
    stop(t)
    assert (t.progress.step, t.time_left, t.stage, t.you(CY)) == before
    assert t.progress.paused is None


@pytest.mark.parametrize(
    ("moment", "seat", "command"),
    [
        ("choosing", BEN, (Choose, 0)),
        ("before_reveal", BEN, (Reveal,)),
        ("tie guessing", CY, (MakeGuess, "cream")),
    ],
)
def test_nothing_moves_a_paused_game_on(moment, seat, command):
    t = table_at(moment)
    t.host(Pause, True)
    with refused(Cause.PAUSED):
        t.act(seat, *command)


def test_what_is_typed_in_a_pause_is_kept():
    t = table_at("writing")
    t.host(Pause, True)
    t.write({BEN: TACO})
    assert t.phase == "writing"
    t.host(Pause, False)
    assert t.game.revealing.sheets[BEN] == ("cheese", "onion", "rice")


def test_a_card_dealt_in_a_pause_gets_its_full_time():
    t = table_at("writing")
    t.host(Pause, True)
    t.wait(HOUR)
    t.host(AnotherCard)
    t.wait(HOUR)
    t.host(Pause, False)
    assert (t.phase, t.time_left) == ("choosing", 20_000)


@every_moment
def test_with_no_human_connected_the_game_pauses_until_one_returns(moment):
    t = table_at(moment)
    t.host(AddBot)
    last = (t.waiting_for or [ANA])[0]
    before = (t.progress.step, t.time_left)
    t.disconnect(*{ANA, BEN, CY, DEE, EVA} - {last}, last)
    t.wait(HOUR)
    assert t.progress.paused == "nobody_here"
    t.reconnect(last)
    assert (t.progress.step, t.time_left, t.progress.paused) == (*before, None)


def test_a_return_does_not_lift_the_hosts_pause():
    t = table_at("writing")
    t.host(Pause, True)
    t.disconnect(ANA, BEN, CY, DEE, EVA)
    t.reconnect(ANA)
    assert t.progress.paused == "host"


def test_the_game_waits_when_only_a_host_who_does_not_play_is_connected():
    t = Table()
    t.host(SetPlaying, False)
    t.start(BEN).disconnect(BEN, CY)
    assert t.progress.paused == "nobody_here"


def test_the_lobby_has_no_clock():
    t = Table()
    restart_an_hour_later(t)
    t.disconnect(ANA, BEN, CY)
    assert (phases.due(t.game), t.progress.deadline, t.progress.paused) == (None, None, None)


@pytest.mark.parametrize("moment", ["writing", "race", "tie guessing"])
def test_an_outage_at_the_last_moment_leaves_time_for_the_phones_to_come_back(moment):
    t = table_at(moment)
    t.wait(t.time_left - 100)
    restart_an_hour_later(t)
    assert t.time_left == 4000


def test_a_command_that_has_expired_on_its_way_is_refused():
    t = table_at("writing")
    with refused(Cause.TOO_LATE):
        t.host(Pause, True, expires=t.now - 1)
    t.host(Pause, True, expires=t.now)
    assert t.progress.paused == "host"
