"""The host's controls and the settings. Those about time are in test_limits.py."""

from random import Random
from typing import get_args

import pytest
from msgspec.structs import astuple

from deadringer.refusals import Cause
from deadringer.rooms.world import LiveWorld
from deadringer.rules import commands as c
from deadringer.rules.model.settings import PRESETS, Preset, Settings
from tests.rules.moments import table_at
from tests.rules.table import ANA, BEN, CY, DEE, RUDE, TACO, Table, refused

IN_THE_LOBBY = [
    (c.Configure, Settings()),
    (c.SetPlaying, False),
    (c.Reorder, CY, 0),
    (c.DealTeams, 2),
    (c.Start,),
]
IN_PLAY = [(c.Pause, True), (c.AddTime,), (c.AnotherCard,), (c.Skip, CY), (c.MoveOn,), (c.EndGame,)]
OTHERS = [
    (c.AddBot,),
    (c.ShowAddress, 1),
    (c.Remove, CY),
    (c.RenameSeat, CY, "Cyrus"),
    (c.Review,),
    (c.SetModerator, CY),
    (c.Readmit,),
    (c.SetTeam, CY, 1),
    (c.InviteCrowd, True),
    (c.MoveSeat, CY, DEE),
    (c.Lock, True),
    (c.HandOver, CY),
    (c.Overrule, 1, "a", "b", True),
    (c.Rematch,),
]


def test_every_control_is_the_hosts_alone():
    controls = [*IN_THE_LOBBY, *IN_PLAY, *OTHERS]
    assert {kind for kind, *_ in controls} == set(get_args(c.HostCommand | c.Moderation))
    for t in (Table(4), table_at("writing")):
        for command in controls:
            with refused(Cause.HOST_ONLY):
                t.act(BEN, *command)


def test_controls_have_their_time():
    for t, commands in ((Table(), IN_PLAY), (table_at("writing"), IN_THE_LOBBY)):
        for command in [*commands, (c.Rematch,)]:
            with refused(Cause.NOT_NOW):
                t.host(*command)


def test_the_controls_pass_to_a_person_while_the_host_is_away():
    t = Table(1)
    t.host(c.AddBot)
    t.join("Cy")
    t.disconnect(ANA)
    assert (t.room.host, t.room.owner) == (CY, ANA)
    with refused(Cause.BAD_SEAT):
        t.host(c.Remove, ANA)
    with refused(Cause.HOST_ONLY):
        t.host(c.HandOver, CY)
    t.reconnect(ANA)
    assert t.room.host == ANA


@pytest.mark.parametrize("setting", ["referee", "fixed_leader"])
def test_a_teachers_controls_never_pass_to_a_pupil(setting):
    t = Table(**{setting: True})
    t.disconnect(ANA)
    assert t.room.host == ANA


def test_the_room_is_handed_over_only_to_a_person_who_is_there():
    t = Table(referee=True)
    t.host(c.AddBot)
    t.disconnect(CY)
    for seat in (CY, DEE, 99):
        with refused(Cause.BAD_SEAT):
            t.host(c.HandOver, seat)
    t.host(c.HandOver, BEN)
    assert (t.room.host, t.room.owner) == (BEN, BEN)


def test_a_locked_room_lets_nobody_in_whatever_address_it_shows():
    t = Table()
    t.host(c.Lock, True)
    t.host(c.ShowAddress, 2)
    with refused(Cause.ROOM_LOCKED):
        t.join("Dee")
    t.host(c.Lock, False)
    assert (t.join("Dee"), t.room.address) == (DEE, 2)


def test_the_host_may_run_the_game_without_playing():
    t = Table()
    t.host(c.SetPlaying, False)
    t.start(CY).play({CY: TACO})
    assert [each.seat for each in t.stage.sheets] == t.waiting_for == [BEN, CY]
    assert [seat.ranked for seat in t.room.seats] == [False, True, True]
    t.go_on()
    assert t.leader == BEN


def test_a_host_who_watches_bots_continues_for_them():
    t = Table(1)
    t.host(c.SetPlaying, False)
    t.host(c.AddBot)
    t.host(c.AddBot)
    assert t.start(BEN).play({BEN: TACO}).waiting_for == [ANA]


@pytest.mark.parametrize("moment", ["choosing", "writing", "tie choosing", "tie writing"])
def test_another_card_keeps_the_ringleader_and_the_round(moment):
    t = table_at(moment)
    card = t.game.hand.card.topics
    if t.phase == "writing":
        t.type(BEN, TACO)
    t.host(c.AnotherCard)
    assert (t.stage.leader, t.progress.round, t.you(BEN).answers) == (BEN, 1, ("", "", ""))
    assert t.stage.card != card


def test_it_is_too_late_for_another_card_once_the_sheets_lock():
    with refused(Cause.NOT_NOW):
        table_at("before_reveal").host(c.AnotherCard)


def test_skipping_whoever_is_choosing_passes_the_lead():
    t = table_at("choosing")
    with refused(Cause.BAD_SEAT):
        t.host(c.Skip, CY)
    t.host(c.Skip, BEN)
    assert (t.stage.leader, t.stage.redealt, t.progress.round) == (CY, True, 1)


@pytest.mark.parametrize("moment", ["writing", "before_reveal", "race", "scores", "ballot"])
def test_a_step_ends_once_everybody_is_skipped(moment):
    t = table_at(moment)
    step = t.progress.step
    for seat in t.waiting_for:
        assert t.progress.step == step
        t.host(c.Skip, seat)
    assert t.progress.step == step + 1


def test_a_rematch_keeps_the_seats_and_settings_and_nothing_of_the_score():
    t = table_at("after_ballot", bell_s=6)
    t.act(DEE, c.Leave)
    t.host(c.Pause, True)
    t.host(c.EndGame)
    t.host(c.Rematch)
    assert [seat.name for seat in t.room.seats] == ["Ana", "Ben", "Cy", "Eva"]
    assert (t.phase, t.totals, t.room.rulings, t.progress.round) == ("lobby", [0] * 4, [], 0)
    assert t.room.settings.bell_s == 6
    assert (t.start().progress.round, t.progress.paused) == (1, None)


@pytest.mark.parametrize(
    ("people", "asked", "played"), [(2, 9, 10), (3, 9, 9), (4, 9, 8), (6, 9, 12), (12, 3, 12)]
)
def test_equal_turns_round_to_whole_laps(people, asked, played):
    t, leaders = Table(people, rounds=asked, equal_turns=True).start(), []
    assert t.room.rounds == played
    while not t.game.tiebreak:
        leaders.append(t.leader)
        t.play_scoreless_round()
    assert leaders == list(t.game.seats) * (played // people)


def test_a_fixed_ringleader_leads_every_round_outside_the_standings():
    t = Table(fixed_leader=True, rounds=2, equal_turns=True).start(BEN)
    for _ in range(2):
        assert t.leader == ANA
        t.play({ANA: TACO, BEN: "cheese,rice", CY: "onion"}).go_on()
    assert (t.totals, t.stage.winners) == ([6, 4, 2], [BEN])


def test_without_the_bell_a_fixed_ringleader_only_picks_the_category():
    with refused(Cause.NEED_PLAYERS):
        Table(2, fixed_leader=True, mode="no-bell").start()
    t = Table(fixed_leader=True, mode="no-bell").start()
    t.choose()
    assert t.waiting_for == [BEN, CY]


def test_the_class_waits_for_a_fixed_ringleader_who_dropped_out():
    t = Table(fixed_leader=True).start()
    t.disconnect(ANA)
    assert t.progress.paused == "leader_away"
    t.reconnect(ANA)
    assert (t.progress.paused, t.leader) == (None, ANA)


def test_the_tiebreak_does_not_wait_for_a_fixed_ringleader():
    t = Table(4, fixed_leader=True, rounds=1).start().play({ANA: TACO}, [DEE])
    t.disconnect(ANA)
    t.go_on()
    assert (t.leader, t.stage.tied, t.progress.paused) == (DEE, [BEN, CY], None)


def test_when_a_fixed_ringleader_leaves_the_lead_goes_round():
    t = Table(fixed_leader=True).start()
    t.act(ANA, c.Leave)
    t.play_scoreless_round()
    assert t.leader == CY


def test_nicknames_go_to_guests_who_are_here_and_who_come_later():
    t = Table(2)
    t.host(c.Configure, Settings(nicknames=True))
    t.join("")
    t.host(c.Configure, Settings(nicknames=True, rounds=3))
    assert [seat.name for seat in t.room.seats] == ["Ana", "Otter", "Otter 2"]


def test_the_word_filter_renames_guests_and_blanks_answers():
    t = Table(2)
    t.join(RUDE)
    t.host(c.Configure, Settings(word_filter=True))
    assert [seat.name for seat in t.room.seats] == ["Ana", "Ben", "Otter"]
    t.start().play({ANA: f"{RUDE},rice", BEN: f"rice,{RUDE}"})
    assert t.you(BEN).warnings == [None, "filtered", None]
    assert [each.answers for each in t.stage.sheets[:2]] == [("", "rice", ""), ("rice", "", "")]


def test_with_no_filter_any_word_counts():
    assert Table().start().play({ANA: RUDE, BEN: RUDE}).totals == [1, 1, 0]


@pytest.mark.parametrize(("strict", "points"), [(False, 1), (True, 0)])
def test_strict_spelling_reaches_the_judge(strict, points):
    t = Table(2, LiveWorld(Random(0)), strict_spelling=strict).start()
    assert t.play({ANA: "elephant", BEN: "elefant"}).totals == [points, points]


@pytest.mark.parametrize("preset", get_args(Preset))
def test_every_preset_plays_and_is_shown(preset):
    t = Table(3, LiveWorld(Random(0)))
    t.host(c.Configure, PRESETS[preset])
    t.start().play({t.leader: TACO, BEN: TACO})
    assert t.game.rounds[0].points == {t.leader: 6, BEN: 6, CY: 0}
    assert (astuple(t.room.settings), t.room.settings.preset) == (astuple(PRESETS[preset]), preset)
