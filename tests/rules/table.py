"""A table to play at in tests: the real engine, on fake time, with a judge that follows a script.

Seats are numbered in the order of joining, so ANA is the host and, unless told otherwise, leads
first. A sheet is written as one string: "cheese,onion,rice".
"""

from contextlib import contextmanager
from random import Random

import msgspec
import pytest

from deadringer.refusals import Refusal
from deadringer.rooms.saving.journal import Entry
from deadringer.rules import commands, phases
from deadringer.rules.actions import Enrol, FromSeat, Link, Open, Presence, Tick
from deadringer.rules.engine import decide
from deadringer.rules.model import roster
from deadringer.rules.model.settings import Settings
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import Card, Opinion, OwnCategory, Topic, pair_of
from deadringer.rules.scoring import standings
from deadringer.rules.views.air import aired
from deadringer.rules.views.crowd import Live, crowd_view
from deadringer.rules.views.room import progress_view, room_view
from deadringer.rules.views.you import you_view

ANA, BEN, CY, DEE, EVA = 1, 2, 3, 4, 5
NAMES = ("Ana", "Ben", "Cy", "Dee", "Eva")
TACO = "cheese,onion,rice"
HOUSE_ANSWER = "lime"
RUDE = "darn"
VERDICTS = {
    pair_of("meat", "beef"): "match",
    pair_of("meat", "pork"): "match",
    pair_of("cream", "ice cream"): "unsure",
    pair_of("cream", "sour cream"): "unsure",
    pair_of("onion", "shallot"): "unsure",
}
_CARDS = [Card(f"card {n}", (Topic(f"Front {n}"), Topic(f"Back {n}"))) for n in range(20)]


class ScriptedWorld:
    def __init__(self, seed=0, verdicts=VERDICTS):
        self.chance = Random(seed)
        self._verdicts = verdicts

    def cards(self, game):
        return _CARDS

    def judge(self, game):
        verdicts = self._verdicts
        return lambda pair: Opinion(pair, verdicts[pair], "similar") if pair in verdicts else None

    def has_answers(self, game, card):
        return True

    def house_answer(self, game):
        return Topic("The house's category"), HOUSE_ANSWER

    def is_rude(self, text):
        return RUDE in text.lower()

    def is_non_answer(self, text):
        return text == "idk"

    def marks(self, game, keys, right):
        return ()

    def is_typical(self, game, answer):
        return answer.lower() == HOUSE_ANSWER

    def invent_name(self, game, seat):
        return "Bot" if seat.bot else "Otter"


@contextmanager
def refused(cause):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.cause == cause


def sheet(text):
    return tuple([*text.split(","), "", ""][:3])


class Table:
    def __init__(self, people=3, world=None, **settings):
        self.world = world or ScriptedWorld()
        self.game = Game()
        self.now = 1_000_000
        self.log = []
        self.send(Open(Settings(**settings)))
        for number in range(people):
            self.join(NAMES[number] if number < len(NAMES) else f"Guest {number}")

    # Orders and time.

    def send(self, order):
        """Carry out an order, then end every step that it leaves due, as a room does."""
        self.decide(order)
        for _ in range(200):
            due = phases.due(self.game)
            if due is None or due > self.now:
                return
            self.decide(Tick())
        raise AssertionError(f"steps keep ending at one instant, in {self.phase}")

    def decide(self, order):
        self.game, events = decide(self.game, order, self.now, self.world)
        if events:
            self.log.append(Entry(self.now, events))

    def act(self, seat, kind, *args, link=None, **fields):
        if issubclass(kind, commands.Timely):
            fields.setdefault("step", self.game.step.number)
        self.send(FromSeat(seat, kind(*args, **fields), link or Link()))

    def host(self, kind, *args, **fields):
        self.act(roster.host(self.game), kind, *args, **fields)

    def join(self, name, join_id=""):
        self.send(Enrol(name, f"token {len(self.log)}", join_id))
        return self.game.last_seat

    def disconnect(self, *seats):
        for seat in seats:
            self.send(Presence(seat, False))

    def reconnect(self, *seats):
        for seat in seats:
            self.send(Presence(seat, True))

    def wait(self, ms):
        until = self.now + ms
        while (due := phases.due(self.game)) is not None and due <= until:
            self.now = max(self.now, due)
            self.send(Tick())
        self.now = until

    def time_out(self):
        """Let this step run to its end. Returns how long that took."""
        ms = phases.due(self.game) - self.now
        self.wait(ms)
        return ms

    # Playing.

    def start(self, first=ANA):
        self.host(commands.Start, first)
        return self

    def choose(self, category=0):
        self.act(self.leader, commands.Choose, category)

    def type(self, seat, text, *, done=False):
        self.act(seat, commands.Write, sheet(text), done=done)

    def write(self, sheets):
        """Everybody hands in a sheet: a blank one, if `sheets` has none for them."""
        if self.phase == "choosing":
            self.choose()
        for seat in self.waiting_for:
            self.type(seat, sheets.get(seat, ""), done=True)

    def reveal(self):
        """Go to the instant at which the next answer appears."""
        self.act(self.leader, commands.Reveal)
        self.wait(phases.race.DRUM_ROLL_MS)

    def ring(self, seat, after_ms=200):
        """An honest ring, over a perfect network, `after_ms` from now."""
        self.wait(after_ms)
        self.act(seat, commands.Ring, self.now - self.game.step.starts_at)

    def race(self, *seats):
        self.reveal()
        for seat in seats:
            self.ring(seat)
        if self.phase == "race":
            self.time_out()

    def play(self, sheets, *rings, until="scores"):
        """Play a round as far as `until`. `rings` lists who rings at each position.

        Nobody names an answer or votes on a call.
        """
        self.write(sheets)
        return self.go_to(until, *rings)

    def go_to(self, phase, *rings):
        while self.phase != phase:
            assert self.phase in ("before_reveal", "naming", "call", "reading", "show")
            if self.phase == "before_reveal":
                self.race(*[*rings, (), (), ()][self.game.step.position])
            else:
                self.time_out()
        return self

    def go_on(self):
        for seat in self.waiting_for:
            self.act(seat, commands.Continue)

    def vote(self, votes, pair=0):
        """Votes that come after the majority is certain are not cast."""
        step = self.game.step.number
        for seat, match in votes.items():
            if self.game.step.number == step:
                self.act(seat, commands.Vote, pair, match)

    def play_scoreless_round(self):
        self.play({self.leader: TACO}).go_on()

    def guess(self, text):
        self.act(self.stage.guesser, commands.MakeGuess, text)

    # What the screens show.

    @property
    def phase(self):
        return self.game.step.phase

    @property
    def leader(self):
        return self.game.hand.leader

    @property
    def room(self):
        return room_view(aired(self.game))

    @property
    def stage(self):
        return phases.of(self.game).view(aired(self.game))

    @property
    def progress(self):
        return progress_view(aired(self.game))

    @property
    def crowd(self):
        return crowd_view(aired(self.game), Live())

    @property
    def waiting_for(self):
        return self.progress.waiting_for

    @property
    def time_left(self):
        return self.progress.deadline - (self.progress.paused_at or self.now)

    @property
    def totals(self):
        """In table order."""
        totals = standings.totals(self.game.rounds)
        return [totals[seat] for seat in self.game.seats]

    def you(self, seat):
        return you_view(aired(self.game), seat, phases.of(self.game).taking_part(self.game))


def own_category(text, answers=()):
    return OwnCategory(text, msgspec.Raw(msgspec.json.encode(answers)))
