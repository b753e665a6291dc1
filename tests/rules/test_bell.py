"""Who rang first, and how far a phone's word for it is taken."""

import pytest

from deadringer.refusals import Cause
from deadringer.rules.actions import Link, Restart
from deadringer.rules.commands import Pause, Reveal, Ring
from tests.rules.table import ANA, BEN, CY, TACO, Table, refused


def drum_roll():
    t = Table().start()
    t.write({ANA: TACO, BEN: "cheese", CY: "cheese"})
    t.act(ANA, Reveal)
    return t


def arrive(t, at_ms, seat, reaction_ms, *, late_ms=0, **link):
    """A ring that reaches the server `at_ms` after the answer appeared."""
    t.wait(t.stage.race.shown_at + at_ms - t.now)
    t.act(seat, Ring, reaction_ms, late_ms, link=Link(**link))


def result(t):
    if t.stage.race:
        t.time_out()
    return [(entry.seat, entry.kind, entry.reaction_ms) for entry in t.stage.results[0].entries]


def test_the_answer_is_sent_ahead_of_one_shared_instant():
    t = drum_roll()
    assert t.stage.race.shown_at == t.now + 700
    assert t.progress.deadline == t.now + 4700


def test_the_ringleader_cannot_ring_and_nobody_rings_twice():
    t = drum_roll()
    arrive(t, 500, BEN, 500)
    with refused(Cause.NOT_YOUR_TURN):
        t.ring(ANA)
    with refused(Cause.ALREADY_RANG):
        t.ring(BEN)


def test_the_bell_closes_once_all_have_rung():
    t = drum_roll()
    arrive(t, 500, BEN, 500)
    assert t.phase == "race"
    arrive(t, 600, CY, 600)
    assert t.phase == "before_reveal"


def test_the_faster_player_wins_through_more_lag():
    t = drum_roll()
    arrive(t, 480, BEN, 470, round_trip_ms=10)
    arrive(t, 670, CY, 410, round_trip_ms=260)
    assert result(t) == [(CY, "ringer", 410), (BEN, "match", 470)]


def test_equal_times_go_to_the_first_to_arrive():
    t = drum_roll()
    arrive(t, 510, CY, 500)
    arrive(t, 520, BEN, 500)
    assert result(t) == [(CY, "ringer", 500), (BEN, "match", 500)]


@pytest.mark.parametrize("tv", [False, True])
@pytest.mark.parametrize(("claimed", "counted"), [(1501, 1501), (1500, 1500), (200, 1500)])
def test_a_claim_is_believed_back_to_the_round_trip_and_400_ms(tv, claimed, counted):
    t = drum_roll()
    arrive(t, 2000, BEN, claimed, round_trip_ms=100, tv=tv)
    assert result(t)[0] == (BEN, "ringer", counted)


@pytest.mark.parametrize(
    ("tv", "late_ms", "counted"),
    [(False, 300, 500), (True, 300, 700), (True, 100, 550), (True, 16, 516), (True, -300, 500)],
)
def test_beside_a_tv_a_late_paint_earns_at_most_100_ms(tv, late_ms, counted):
    t = drum_roll()
    arrive(t, 850, BEN, 500, late_ms=late_ms, tv=tv)
    assert result(t)[0] == (BEN, "ringer", counted)


@pytest.mark.parametrize("tv", [False, True])
@pytest.mark.parametrize(
    ("at_ms", "claimed", "false_start"),
    [(-300, -300, True), (-300, 500, True), (99, 500, True), (400, 149, True), (150, 150, False)],
)
def test_a_press_before_150_ms_is_a_false_start(tv, at_ms, claimed, false_start):
    t = drum_roll()
    arrive(t, at_ms, BEN, claimed, tv=tv)
    assert (t.you(BEN).false_start, t.you(BEN).ready) == (false_start, not false_start)
    assert not t.you(CY).false_start


def test_a_false_start_is_no_ring_and_costs_nothing():
    t = Table().start()
    t.write({ANA: "cheese", BEN: "cheese"})
    t.act(ANA, Reveal)
    t.ring(BEN)
    t.ring(CY)
    t.time_out()
    assert t.totals == [1, 1, 0]


def test_mashing_ranks_behind_every_clean_ring_for_that_reveal_only():
    t = drum_roll()
    for at_ms in range(-600, 200, 50):
        arrive(t, at_ms, BEN, at_ms)
    arrive(t, 3900, CY, 3900)
    assert result(t) == [(CY, "ringer", 3900), (BEN, "match", 150)]
    assert [entry.false_start for entry in t.stage.results[0].entries] == [False, True]
    t.reveal()
    assert not t.you(BEN).false_start


def test_after_a_false_start_the_only_true_ring_is_still_the_ringer():
    t = drum_roll()
    arrive(t, -100, BEN, -100)
    arrive(t, 600, BEN, 600)
    assert result(t) == [(BEN, "ringer", 600), (CY, "match", None)]


def test_a_ring_made_in_time_may_arrive_after_the_bell_closes():
    t = drum_roll()
    arrive(t, 4300, BEN, 3990, round_trip_ms=300)
    assert result(t)[0] == (BEN, "ringer", 3990)


def test_a_ring_sent_again_after_a_restart_keeps_its_time():
    t = drum_roll()
    arrive(t, 600, CY, 600)
    t.now += 20_000
    t.send(Restart(t.now - 20_000))
    t.act(BEN, Ring, 450)
    assert result(t) == [(BEN, "ringer", 450), (CY, "match", 600)]


def test_a_ring_that_crosses_with_a_pause_is_kept():
    t = drum_roll()
    t.wait(1100)
    t.host(Pause, True)
    arrive(t, 450, BEN, 380)
    t.wait(60_000)
    t.host(Pause, False)
    assert result(t)[0] == (BEN, "ringer", 380)


@pytest.mark.parametrize(("late_ms", "counted"), [(0, 900), (800, 500), (60_000, 500)])
def test_with_no_tv_a_slow_phone_is_timed_from_its_own_paint(late_ms, counted):
    t = drum_roll()
    arrive(t, 1400, BEN, 500, late_ms=late_ms, round_trip_ms=100)
    assert result(t)[0] == (BEN, "ringer", counted)


def test_a_late_paint_is_believed_for_one_second_at_most():
    t = drum_roll()
    arrive(t, 3000, BEN, 200, late_ms=60_000, round_trip_ms=100)
    assert result(t)[0] == (BEN, "ringer", 1500)


@pytest.mark.parametrize("tv", [False, True])
def test_a_pause_is_no_part_of_a_reaction(tv):
    t = drum_roll()
    t.wait(800)
    t.host(Pause, True)
    t.wait(20_000)
    t.host(Pause, False)
    # Ben's phone counted the pause. Cy's was reloaded in it, and first painted the answer then.
    arrive(t, 20_400, BEN, 20_400, tv=tv)
    arrive(t, 20_600, CY, 500, late_ms=20_100, tv=tv)
    times = [entry.reaction_ms for entry in t.stage.results[0].entries]
    assert times == [400, 550 if tv else 500]
