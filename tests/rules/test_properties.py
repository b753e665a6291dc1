"""What must hold on any evening at all. DEADRINGER_TEST_SCALE=50 plays fifty times as many."""

import copy
import json
import os
from collections import Counter
from contextlib import suppress
from random import Random
from typing import get_args

import msgspec
from msgspec.structs import replace

from deadringer.records import export, reading, rescoring
from deadringer.refusals import Refusal
from deadringer.rooms.saving import formats, journal
from deadringer.rooms.screens.screens import Screens
from deadringer.rooms.world import LiveWorld
from deadringer.rules import commands, phases
from deadringer.rules.actions import FromSeat, Tick
from deadringer.rules.engine import decide
from deadringer.rules.model import roster
from deadringer.rules.model.events import Event, Remembered
from deadringer.rules.model.values import POSITIONS, PhaseName, pair_of
from deadringer.rules.scoring import standings
from deadringer.rules.views.air import aired
from deadringer.storage.log import StoredRoom
from deadringer.text import answer_key
from tests.rules.disorder import Disorder
from tests.rules.table import TACO, Table

SCALE = int(os.environ.get("DEADRINGER_TEST_SCALE", "1"))
ORDERS = 250
TIEBREAK_PHASES = ("choosing", "writing", "guessing", "review", "ballot")
EVERY_MOMENT = {(phase, False) for phase in get_args(PhaseName) if phase != "guessing"} | {
    (phase, True) for phase in (*TIEBREAK_PHASES, "finished")
}

encode = msgspec.json.encode


def evenings(first_seed, count, watch=lambda t, order: None, world=lambda seed: None):
    for seed in range(first_seed * 100_000, first_seed * 100_000 + count * SCALE):
        try:
            yield Disorder(seed, watch, world(seed)).run(ORDERS)
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise


def moment(t):
    return t.phase, t.game.tiebreak is not None


def screens(t, but=None):
    yours = [t.you(seat) for seat in t.game.seats if seat != but]
    return encode([t.room, t.stage, t.progress, yours])


def fork(t, game=None):
    """A table that goes on from here by itself, with the same luck."""
    other = Table(0)
    other.game, other.now, other.world = game or t.game, t.now, copy.copy(t.world)
    other.world.chance = copy.copy(t.world.chance)
    return other


def test_nothing_but_a_refusal_is_ever_raised():
    moments, obeyed, happened = set(), set(), set()

    def watch(t, order):
        moments.add(moment(t))
        obeyed.add(type(order.command) if isinstance(order, FromSeat) else None)
        screens(t)
        named = {*t.waiting_for, *roster.ranked(t.game), *t.game.hand.players, t.room.host}
        assert named - {None} <= set(t.game.seats)

    for t in evenings(1, 60, watch):
        happened |= {type(event) for entry in t.log for event in entry.events}
    assert moments == EVERY_MOMENT
    assert obeyed >= set(get_args(commands.SeatCommand))
    assert happened == set(get_args(Event)) - {Remembered}


def test_nor_with_the_real_decks_and_judge():
    decks = set()

    def watch(t, order):
        screens(t)
        decks.add(t.game.settings.cards if t.game.in_play else None)

    list(evenings(2, 30, watch, lambda seed: LiveWorld(Random(seed))))
    assert decks >= {"classic", "children", "own"}


def finish(t):
    """Everybody comes back and does the least that the rules ask. Nobody ends the game early."""
    t.reconnect(*t.game.seats)
    if t.room.host is None:
        t.join("Zoe")
    for _ in range(3000):
        if not t.game.in_play:
            return
        if t.game.pause:
            t.host(commands.Pause, False)
            assert not t.game.pause or t.game.pause.reason == "blank_sheets"
        elif t.phase == "writing" and t.waiting_for:
            t.type(t.waiting_for[0], TACO, done=True)
        else:
            t.time_out()
    raise AssertionError(f"the game never ends, and is now in {t.phase}")


def test_from_any_state_the_game_can_be_played_to_its_end():
    tried, chance = Counter(), Random(0)

    def watch(t, order):
        deserted = len(roster.players(t.game)) < 2
        if t.game.in_play and (deserted or tried[moment(t)] < 10 or chance.random() < 0.02):
            tried[moment(t)] += 1
            finish(other := fork(t))
            assert other.phase == "finished"

    list(evenings(3, 50, watch))
    assert set(tried) == {m for m in EVERY_MOMENT if m[0] not in ("lobby", "finished")}


def test_left_alone_a_game_ends_or_pauses_unless_it_is_untimed():
    endings = set()
    for t in evenings(4, 60):
        t.wait(24 * 3_600_000)
        assert phases.due(t.game) is None
        untimed = t.phase == "writing" and t.game.settings.writing_s is None
        assert not t.game.in_play or t.game.pause or untimed
        endings.add(t.progress.paused or t.phase)
    assert endings >= {"finished", "blank_sheets", "writing"}


def test_replaying_the_stored_log_gives_the_same_state():
    for t in evenings(5, 80):
        replayed = journal.replay(StoredRoom(formats.NEWEST, journal.encode(t.log))).game
        assert replayed == t.game
        assert screens(fork(t, replayed)) == screens(t)


def with_other_answers(t, seat):
    """The game as it would be had `seat` written something else wherever nobody has seen it."""
    game, other = t.game, ("zebra", "yak", "walrus")
    if game.tiebreak and t.phase == "guessing":
        return replace(game, tiebreak=replace(game.tie, secret="zebra"))
    if t.phase == "writing" and seat in phases.of(game).taking_part(game):
        write = commands.Write(other, seat in game.ready, step=game.step.number)
        return decide(game, FromSeat(seat, write), t.now, t.world)[0]
    if t.phase not in ("before_reveal", "race") or seat not in game.revealing.sheets:
        return None
    locked, position = game.revealing, game.step.position
    if locked.veil.keys:
        # Masks are numbered, which tells how many answers are veiled.
        return None
    own, led = locked.sheets[seat], locked.sheets[locked.leader]
    if seat == locked.leader:
        shown = [i < position + (t.phase == "race") for i in POSITIONS]
    else:
        public = {*locked.opinions, *locked.rulings}
        shown = [any(pair_of(a, b) in public for b in led[:position]) for a in own]
    changed = tuple(own[i] if shown[i] else other[i] for i in POSITIONS)
    return replace(
        game,
        locked_round=replace(locked, sheets=locked.sheets | {seat: changed}),
        drafts=game.drafts | {seat: replace(game.drafts[locked.leader], answers=changed)},
    )


def test_unrevealed_answers_change_no_other_screen():
    compared, chance = Counter(), Random(0)

    def watch(t, order):
        seat = chance.choice([t.leader, *t.game.seats][: chance.choice([1, 99])])
        with suppress(Refusal):
            if game := with_other_answers(t, seat):
                assert screens(fork(t, game), but=seat) == screens(t, but=seat)
                compared[t.phase, t.game.step.position, seat == t.leader] += 1

    list(evenings(6, 40, watch))
    for leads in (True, False):
        assert compared["writing", 0, leads] and compared["guessing", 0, leads]
        assert all(compared[p, i, leads] for p in ("before_reveal", "race") for i in POSITIONS)


class Phone:
    shared = you = None

    def show(self, shared, you):
        self.shared, self.you = shared, you or self.you

    def dismiss(self, cause):
        pass


class Watcher:
    """Does for an screens what a room does, with a phone in every seat and one TV."""

    def __init__(self):
        self.timers, self.chance, self.held_back = [], Random(0), 0
        self.screens, self.tv, self.seen = Screens(self.timers.append), Phone(), 0
        self.screens.add_watcher(self.tv, "tv")

    def __call__(self, t):
        screens, game = self.screens, t.game
        events = [event for entry in t.log[self.seen :] for event in entry.events]
        self.seen = len(t.log)
        screens.follow_tokens(game)
        screens.show_changes(game, events, ())
        fresh = (encode(t.room), encode(t.stage), encode(t.progress), b"true", encode(t.crowd))
        assert msgspec.structs.astuple(self.tv.shared) == fresh
        assert self.tv.you is None
        for phone, seat in screens.seat_of.items():
            # Only who has rung, is done or has picked what may come late.
            assert msgspec.structs.replace(phone.shared, progress=fresh[2]) == self.tv.shared
            assert msgspec.json.decode(phone.shared.progress)["step"] == t.progress.step
            assert phone.you == encode(t.you(seat))
            self.held_back += phone.shared != self.tv.shared
        if self.chance.random() < 0.3:
            if self.timers:
                self.timers.pop()()
            assert all(phone.shared == self.tv.shared for phone in screens.seat_of)
        for seat in game.seats.values():
            if seat.token and seat.id not in screens.seat_of.values():
                screens.seat(Phone(), seat.id, seat.token)
                screens.show_everything(game)


def test_views_sent_bit_by_bit_equal_views_built_afresh():
    watchers, moments, held_back = {}, set(), []

    def watch(t, order):
        if t not in watchers:
            watchers.clear()
            watchers[t] = Watcher()
        watchers[t](t)
        moments.add(t.phase)
        held_back.append(watchers[t].held_back)

    list(evenings(7, 30, watch))
    assert any(held_back)
    assert moments == set(get_args(PhaseName))


def test_a_downloaded_record_scores_as_the_live_game_did():
    seen = Counter()

    def watch(t, order):
        game = t.game
        if game.rounds and (t.phase == "finished" or isinstance(order, Tick)):
            scored = rescoring.score(reading.parse(json.loads(export.as_json(aired(game)))))
            live = {seat.name: seat.total for seat in t.room.seats}
            assert dict.fromkeys(live, 0) | scored.totals == live
            assert set(scored.winners) == {game.seats[s].name for s in standings.winners(game)}
            seen.update(
                ruling=any(played.rulings for played in game.rounds),
                tiebreak=bool(game.tiebreak and game.tie.winner),
                departure=any(seat.gone for seat in game.seats.values()),
                teacher=game.fixed_leader is not None,
            )

    list(evenings(8, 40, watch))
    assert all(seen[kind] for kind in ("ruling", "tiebreak", "departure", "teacher"))


def test_no_screen_shows_what_is_veiled_and_the_points_stay():
    moments = set()

    def watch(t, order):
        game = t.game
        assert [each.points for each in aired(game).all_rounds] == [
            each.points for each in game.all_rounds
        ]
        written = [(each.veil, [*each.writers, *each.crowd_answers]) for each in game.all_rounds]
        if game.tiebreak:
            written.append((game.tie_veil, {answer_key(text) for _, text in game.tie.texts}))
        veiled = {key for veil, keys in written for key in keys if key in veil.keys}
        veiled -= {key for veil, keys in written for key in keys if key not in veil.keys}
        shown = encode([t.room.rulings, t.stage, t.progress, t.crowd]).decode().lower()
        if game.rounds and t.phase == "finished":
            shown += export.as_json(aired(game)).decode().lower()
        names = {seat.name.lower() for seat in game.seats.values()}
        names |= set(map(str.lower, game.guest_categories))
        assert not [key for key in veiled - names if f'"{key}"' in shown]
        if veiled:
            moments.add(t.phase)

    list(evenings(9, 60, watch))
    assert moments == set(get_args(PhaseName)) - {"lobby"}
