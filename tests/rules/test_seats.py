"""Joining, arriving late, dropping out, leaving and being removed."""

import pytest

from deadringer.refusals import Cause
from deadringer.rules.actions import HostReturns
from deadringer.rules.commands import (
    AddBot,
    Challenge,
    Continue,
    Leave,
    Lock,
    MoveSeat,
    Remove,
    Reorder,
    SetPlaying,
    Skip,
)
from tests.rules.moments import IN_PLAY, ROUND, table_at
from tests.rules.table import (
    ANA,
    BEN,
    CY,
    DEE,
    EVA,
    RUDE,
    TACO,
    ScriptedWorld,
    Table,
    refused,
    sheet,
)


def names(t):
    return [seat.name for seat in t.room.seats]


def test_two_players_are_enough_and_one_is_not():
    t = Table(1)
    with refused(Cause.NEED_PLAYERS):
        t.start()
    t.join("Ben")
    t.disconnect(BEN)
    with refused(Cause.NEED_PLAYERS):
        t.start()
    t.host(AddBot, "hard")
    assert t.start().phase == "choosing"
    assert [seat.bot for seat in t.room.seats] == [None, None, "hard"]


def test_the_host_picks_the_first_ringleader_or_chance_does():
    assert Table().start(CY).leader == CY
    leaders = {Table(world=ScriptedWorld(seed)).start(None).leader for seed in range(20)}
    assert leaders == {ANA, BEN, CY}
    with refused(Cause.BAD_SEAT):
        Table().start(99)


def test_left_is_the_order_that_the_host_set():
    t = Table()
    t.host(Reorder, CY, 1)
    assert names(t) == ["Ana", "Cy", "Ben"]
    t.start().play_scoreless_round()
    assert t.leader == CY


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (" \u200b", Cause.NAME_BLANK),
        ("x" * 21, Cause.NAME_TOO_LONG),
        (RUDE, Cause.NAME_NOT_ALLOWED),
    ],
)
def test_a_bad_name_is_refused(name, cause):
    with refused(cause):
        Table(word_filter=True).join(name)


def test_namesakes_are_told_apart():
    t = Table(1)
    t.join(" ana ")
    t.join("Ana")
    assert names(t) == ["Ana", "ana 2", "Ana 3"]
    assert [seat.look for seat in t.room.seats] == [0, 1, 2]


def test_a_join_that_is_sent_twice_takes_one_seat():
    t = Table(1)
    t.join("Ben", "once")
    t.host(Lock, True)
    t.join("Ben", "once")
    assert names(t) == ["Ana", "Ben"]


def test_a_full_room_has_space_again_when_somebody_goes():
    t = Table(64).start()
    with refused(Cause.ROOM_FULL):
        t.join("Zoe")
    with refused(Cause.ROOM_FULL):
        t.host(AddBot)
    t.host(Remove, BEN)
    t.join("Zoe")
    assert names(t)[-1] == "Zoe"


@pytest.mark.parametrize("moment", [*ROUND, "reading"])
def test_a_late_arrival_plays_from_the_next_round_on_zero(moment):
    t = table_at(moment)
    late = t.join("Zoe")
    while t.progress.round == 1 and t.leader == BEN:
        assert not t.you(late).in_round
        assert t.you(late).takes_part == (t.phase in ("call", "show", "ballot"))
        if t.phase == "writing":
            t.write({BEN: TACO})
        t.time_out()
    assert (t.progress.round, t.you(late).in_round, t.totals[-1]) == (2, True, 0)
    assert t.play({CY: TACO, late: "rice"}).totals[-1] == 1


def test_a_late_arrival_cannot_challenge():
    t = table_at("scores")
    with refused(Cause.NOT_YOUR_TURN):
        t.act(t.join("Zoe"), Challenge, "rice", "onion")


def test_an_absent_ringleader_is_skipped():
    t = Table(4).start()
    t.disconnect(BEN)
    t.play_scoreless_round()
    assert (t.leader, t.stage.redealt) == (CY, False)
    t.disconnect(CY)
    assert (t.leader, t.progress.round) == (DEE, 2)


def test_whoever_drops_out_and_returns_has_their_draft_and_still_scores():
    t = table_at("writing")
    t.type(CY, "rice")
    t.disconnect(CY)
    t.reconnect(CY)
    assert t.you(CY).answers == ("rice", "", "")
    t.disconnect(CY)
    t.type(BEN, TACO)
    t.time_out()
    while t.phase != "scores":
        t.time_out()
    assert t.totals == [0, 1, 1, 0, 0]


def all_done_but(cut_off, **settings):
    t = table_at("writing", **settings)
    t.disconnect(cut_off)
    for seat in set(t.waiting_for) - {cut_off}:
        t.type(seat, TACO, done=True)
    return t


@pytest.mark.parametrize("cut_off", [BEN, CY])
@pytest.mark.parametrize(("writing_s", "gap_ms"), [(30, 30_900), (None, 3_600_000)])
def test_a_writer_who_is_cut_off_is_waited_for(cut_off, writing_s, gap_ms):
    t = all_done_but(cut_off, writing_s=writing_s)
    t.wait(gap_ms)
    assert (t.phase, t.waiting_for) == ("writing", [cut_off])
    t.reconnect(cut_off)
    t.type(cut_off, TACO, done=True)
    assert set(t.game.revealing.sheets.values()) == {sheet(TACO)}


def test_the_host_can_stop_waiting_for_them():
    t = all_done_but(CY, writing_s=None)
    t.host(Skip, CY)
    assert t.phase == "before_reveal"


def test_somebody_absent_from_the_start_is_waited_for_only_once_they_have_looked_in():
    t = table_at("choosing")
    t.disconnect(CY, DEE)
    t.choose()
    t.reconnect(DEE)
    t.disconnect(DEE)
    assert t.waiting_for == [ANA, BEN, DEE, EVA]


TYPING = ("writing", "guessing")
WAYS_OUT = {
    "leaves": lambda t, seat: t.act(seat, Leave),
    "is removed": lambda t, seat: t.host(Remove, seat),
    "drops out": lambda t, seat: t.disconnect(seat),
}
ROLES = {"host": ANA, "ringleader or writer": BEN, "party or guesser": CY, "bystander": EVA}


@pytest.mark.parametrize("moment", IN_PLAY)
@pytest.mark.parametrize(
    ("role", "way"),
    [(role, way) for role in ROLES for way in WAYS_OUT if (role, way) != ("host", "is removed")],
)
def test_nothing_waits_for_whoever_goes(moment, role, way):
    t, seat = table_at(moment), ROLES[role]
    step = t.progress.step
    WAYS_OUT[way](t, seat)
    assert t.room.host not in (seat, None)
    for _ in range(300):
        may_be_typing = way == "drops out" and t.progress.step == step and t.phase in TYPING
        assert may_be_typing or seat not in t.waiting_for
        if t.phase == "writing":
            t.write({t.leader: TACO})
        assert t.phase != "choosing" or t.leader != seat
        if t.phase == "finished":
            break
        t.time_out()
    assert t.phase == "finished"
    assert (seat in [each.seat for each in t.stage.history]) == (way == "drops out")


@pytest.mark.parametrize("way", WAYS_OUT)
def test_a_ringleaders_locked_answers_are_still_revealed(way):
    t, shown = table_at("before_reveal"), []
    WAYS_OUT[way](t, BEN)
    while t.phase != "show":
        assert t.time_out() == 2500
        shown.append(t.stage.race.answer)
        t.time_out()
    assert shown == ["cream", "onion", "rice"]
    assert t.totals[2:4] == [1, 1]


def test_whoever_is_removed_while_writing_takes_their_sheet_and_cannot_act():
    t = table_at("writing")
    t.type(CY, TACO)
    t.host(Remove, CY)
    t.play({BEN: TACO})
    assert [each.seat for each in t.stage.sheets] == [ANA, BEN, DEE, EVA]
    with refused(Cause.UNKNOWN_SEAT):
        t.act(CY, Continue)
    t.reconnect(CY)
    assert not t.room.seats[2].present


def test_leaving_the_lobby_leaves_no_trace():
    t = Table()
    t.act(ANA, Leave)
    assert (names(t), t.room.owner) == (["Ben", "Cy"], BEN)
    assert t.join("Ana") == DEE


def test_the_game_ends_when_one_player_is_left():
    t = Table(2).start().play({ANA: TACO, BEN: TACO}, [BEN])
    t.act(BEN, Leave)
    t.go_on()
    assert t.stage.winners == [ANA]


@pytest.mark.parametrize("mode", ["bell", "no-bell"])
@pytest.mark.parametrize("fixed_leader", [False, True])
def test_the_game_ends_when_only_a_host_who_does_not_play_is_left(mode, fixed_leader):
    t = Table(mode=mode, fixed_leader=fixed_leader)
    t.host(SetPlaying, False)
    t.start(BEN).choose()
    t.act(BEN, Leave)
    t.act(CY, Leave)
    t.wait(120_000)
    assert t.phase == "finished"


def test_an_abandoned_room_goes_to_whoever_comes_next():
    t = Table(1)
    t.host(Lock, True)
    t.act(ANA, Leave)
    assert t.join("Ben") == t.room.host


def test_a_dead_phones_seat_moves_to_another_with_its_score():
    t = Table().start().play({ANA: TACO, BEN: "rice"})
    spare = t.join("Spare")
    token = t.game.seats[spare].token
    with refused(Cause.SEAT_IN_USE):
        t.host(MoveSeat, BEN, spare)
    t.disconnect(BEN)
    for to in (ANA, BEN, 99):
        with refused(Cause.BAD_SEAT):
            t.host(MoveSeat, BEN, to)
    t.host(MoveSeat, BEN, spare)
    assert (names(t), t.totals) == (["Ana", "Ben", "Cy"], [1, 1, 0])
    assert (t.game.seats[BEN].token, BEN in t.waiting_for) == (token, True)


def back_on_a_new_phone():
    """Ben has 1 point on a dead phone, and has been dealt in again as Ben 2."""
    t = Table().start().play({ANA: TACO, BEN: "rice"})
    t.disconnect(BEN)
    again = t.join("ben")
    t.go_on()
    return t, again


def test_a_moved_seat_keeps_what_was_earned_on_both_phones():
    t, again = back_on_a_new_phone()
    t.play({CY: TACO, again: TACO}).go_on()
    t.play({again: TACO, CY: "rice"})
    assert t.totals == [1, 1, 7, 7]
    t.host(MoveSeat, BEN, again)
    assert (names(t), t.totals) == (["Ana", "Ben", "Cy"], [1, 8, 7])
    assert t.stage.leader == BEN


@pytest.mark.parametrize("moment", ["writing", "before_reveal", "race"])
def test_and_the_round_that_is_under_way(moment):
    t, again = back_on_a_new_phone()
    t.choose()
    t.type(again, "rice")
    if moment != "writing":
        t.write({CY: "rice", again: "rice"})
    if moment == "race":
        t.reveal()
        t.ring(again)
    t.host(MoveSeat, BEN, again)
    assert t.you(BEN).answers == sheet("rice")
    if moment == "writing":
        t.write({CY: "rice", BEN: "rice"})
    t.time_out() if moment == "race" else t.race(BEN)
    assert t.totals == [1, 3, 1]


def test_two_who_played_side_by_side_are_never_made_one():
    t = Table().start().play({ANA: TACO, BEN: "rice", CY: "onion"})
    t.disconnect(BEN)
    with refused(Cause.BOTH_PLAYED):
        t.host(MoveSeat, BEN, CY)


def test_whoever_joins_under_an_absent_players_name_is_offered_the_seat():
    t, _ = back_on_a_new_phone()
    t.join("Cy")
    [offer] = t.you(ANA).namesakes
    assert (offer.seat, offer.absent, t.you(offer.seat).namesakes) == (4, BEN, [offer])
    t.reconnect(BEN)
    assert not t.you(ANA).namesakes


def test_a_stand_in_cannot_move_the_hosts_seat():
    t = Table().start()
    t.disconnect(ANA)
    with refused(Cause.BAD_SEAT):
        t.act(BEN, MoveSeat, ANA, t.join("Ben's other tab"))


def test_a_host_who_came_back_as_a_guest_takes_their_own_seat_with_both_scores():
    t = Table().start(BEN).play({BEN: TACO, ANA: "rice"})
    with refused(Cause.SEAT_IN_USE):
        t.send(HostReturns(ANA, "token"))
    t.disconnect(ANA)
    again = t.join("Ana")
    t.go_on()
    t.play({CY: TACO, again: "rice"})
    t.send(HostReturns(ANA, t.game.seats[again].token))
    assert (t.room.host, t.totals) == (ANA, [2, 1, 1])
