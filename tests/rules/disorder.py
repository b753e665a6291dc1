"""Seeded random evenings: sensible moves mixed with any command from any seat at any time."""

from contextlib import suppress
from random import Random
from typing import get_args

from deadringer.refusals import Refusal
from deadringer.rules import commands, phases
from deadringer.rules.actions import (
    CrowdCounted,
    Enrol,
    FromSeat,
    HostReturns,
    Link,
    LoadDeck,
    Presence,
    Restart,
    Tick,
)
from deadringer.rules.model import roster
from deadringer.rules.model.settings import Settings
from deadringer.rules.model.values import CrowdAnswer, CrowdSummary, Opinion, OwnDeck
from tests.rules.table import HOUSE_ANSWER, RUDE, ScriptedWorld, Table, own_category

# Folding its case adds a fourth accent, which tidying it again would drop.
UNSTABLE = "İ\u0301\u0302\u0303x"
WORDS = ["meat", "beef", "pork", "cream", "ice cream", "onion", "shallot", HOUSE_ANSWER]
ODD_WORDS = ["", " ", "MEAT ", RUDE, "idk", "<b>", "\u202e", "ß", "SS", "x" * 61, "a\nb", UNSTABLE]
SWITCHES = [name for name in Settings.__struct_fields__ if type(getattr(Settings(), name)) is bool]


class _World(ScriptedWorld):
    def cards(self, game):
        """Few enough to run out."""
        return super().cards(game)[:6]

    def judge(self, game):
        """Like the real judge, it also has a view on words that nobody foresaw."""
        scripted = super().judge(game)
        return lambda pair: (
            Opinion(pair, "unsure", "similar") if "\u0301" in "".join(pair) else scripted(pair)
        )


class Disorder(Table):
    """`watch(table, order)` is called after every order that is carried out, ticks included."""

    def __init__(self, seed, watch=lambda table, order: None, world=None):
        self.chance = chance = Random(seed)
        self._watch = watch
        self._hostility = chance.choice([0.02, 0.15, 0.5])
        super().__init__(0, world or _World(seed), **self._settings())
        for number in range(chance.choice([2, 2, 3, 3, 4, 5, 9, 12])):
            if number and chance.random() < 0.15:
                self.host(commands.AddBot)
            else:
                self.join("Ana")

    def decide(self, order):
        super().decide(order)
        self._watch(self, order)

    def run(self, orders):
        for _ in range(orders):
            hostile = self.chance.random() < self._hostility
            with suppress(Refusal):
                self.send(self._any_order() if hostile else self._sensible_order())
        return self

    def _sensible_order(self):
        game, chance = self.game, self.chance
        waiting, host = phases.of(game).waiting_for(game), roster.host(game)
        if host is None:
            return Enrol("Zoe", f"token {len(self.log)}")
        if game.pause and chance.random() < 0.5:
            absent = [seat.id for seat in game.seats.values() if not (seat.present or seat.gone)]
            if absent and game.pause.reason == "nobody_here":
                return Presence(chance.choice(absent), True)
            return FromSeat(host, commands.Pause(False))
        if self.phase == "lobby" and chance.random() < 0.15:
            return self._own_deck(host)
        if not game.in_play:
            kinds = [commands.Start, commands.Start, commands.AddBot, commands.Configure]
            rarer = [commands.DealTeams, commands.WriteCategory, commands.SetPlaying]
            rarer += [commands.VetCategory] * 3 * bool(game.guest_categories)
            kinds += [commands.Start, chance.choice(rarer)]
            kind = commands.Rematch if self.phase == "finished" else chance.choice(kinds)
            return FromSeat(host, self._command(kind))
        if self.phase == "show" and chance.random() < 0.6:
            return FromSeat(self._seat(), self._command(commands.Favour))
        if not waiting or chance.random() < 0.1:
            self.now = max(self.now, phases.due(game) or 0)
            return Tick()
        self.now += chance.randrange(700)
        kinds = {
            "choosing": [commands.Choose],
            "writing": [commands.Write],
            "review": [commands.Review],
            "before_reveal": [commands.Reveal],
            "race": [commands.Ring, commands.Ring, commands.Pass],
            "naming": [commands.Challenge, commands.Challenge, commands.Pass],
            "call": [commands.Vote],
            "scores": [commands.Continue, commands.Continue, commands.Challenge],
            "after_ballot": [commands.Continue],
            "ballot": [commands.Vote],
            "guessing": [commands.MakeGuess, commands.MakeGuess, commands.Write],
        }[self.phase]
        link = Link(chance.randrange(500), tv=chance.random() < 0.5)
        return FromSeat(chance.choice(waiting), self._command(chance.choice(kinds)), link)

    def _any_order(self):
        chance, host = self.chance, roster.host(self.game)
        roll = chance.random()
        if roll < 0.2:
            seat = self.game.seats.get(self._seat())
            return Presence(seat.id if seat and not seat.bot else 0, chance.random() < 0.4)
        if roll < 0.27:
            return Enrol(self._word(), f"token {len(self.log)}", chance.choice(["", "", "again"]))
        if roll < 0.3:
            since, self.now = self.now, self.now + chance.randrange(100_000)
            return Restart(since)
        if roll < 0.36 and (absent := [s.id for s in self.game.seats.values() if not s.present]):
            return FromSeat(
                host or 0, commands.MoveSeat(chance.choice(absent), self.game.last_seat)
            )
        if roll < 0.37:
            token = chance.choice([*(seat.token for seat in self.game.seats.values()), "new"])
            return HostReturns(self.game.owner or 0, token or "new")
        if roll < 0.4:
            return self._own_deck(host or 0)
        if roll < 0.45:
            summary = CrowdSummary(9, 9, (CrowdAnswer(chance.choice([*WORDS, "tofu"]), 9),), 1)
            return CrowdCounted(len(self.game.earlier), len(self.game.rounds) + 1, summary)
        kind = chance.choice([*get_args(commands.SeatCommand), commands.Leave, commands.Overrule])
        return FromSeat(
            host if host and chance.random() < 0.6 else self._seat(), self._command(kind)
        )

    def _own_deck(self, host):
        answers = self.chance.choice([(), (("meat", "beef"), ("onion",))])
        own = [own_category(f"Own {n}", answers) for n in range(self.chance.randrange(4))]
        return LoadDeck(host, OwnDeck("Own", tuple(own)))

    def _command(self, kind):
        chance, game = self.chance, self.game
        anything = {
            "step": lambda: game.step.number - (chance.random() < 0.03),
            "category": lambda: chance.randrange(2),
            "answers": lambda: (self._word(), self._word(), self._word()),
            "done": lambda: chance.random() < 0.85,
            "reaction_ms": lambda: chance.choice([-1, 100, 300, 300, 900, 60_000]),
            "late_ms": lambda: chance.choice([0, 0, 400, -60_000]),
            "pair": lambda: chance.randint(-1, len(game.ballot)),
            "round": lambda: chance.randint(0, len(game.rounds) + 1),
            "position": lambda: chance.randrange(14),
            "look": lambda: chance.randrange(72),
            "index": lambda: chance.randrange(3),
            "level": lambda: chance.choice(["easy", "normal", "hard"]),
            "first": lambda: chance.choice([None, self._seat()]),
            "settings": lambda: Settings(
                cards=chance.choice(["classic", "children", "own", "mixed"]), **self._settings()
            ),
            "show": lambda: tuple(self._word() for _ in range(chance.choice([1, 20]))),
            "hide": lambda: tuple(self._word() for _ in range(chance.randrange(2))),
            "names": lambda: (commands.NameVerdict(self._seat(), self._word(), self._coin()),),
            "played": lambda: tuple(chance.sample(range(9), chance.randrange(2))),
            "count": lambda: chance.choice([0, 2, 3]),
            "team": lambda: chance.randint(1, 3),
            "id": str,
            "expires": lambda: chance.choice([*[None] * 20, self.now, self.now - 1]),
            **dict.fromkeys(["a", "b", "text", "key", "name"], self._word),
            **dict.fromkeys(["seat", "to"], self._seat),
            **dict.fromkeys(
                ["match", "playing", "paused", "locked", "invited", "allow"], self._coin
            ),
        }
        if kind is commands.VetCategory and game.guest_categories:
            anything["text"] = lambda: chance.choice(list(game.guest_categories))
        return kind(**{field: anything[field]() for field in kind.__struct_fields__})

    def _settings(self):
        chance = self.chance
        return {name: chance.random() < 0.25 for name in SWITCHES} | {
            "language": chance.choice(["en", "es", "both"]),
            "mode": chance.choice(["bell", "bell", "bell", "no-bell", "no-bell", "together"]),
            "rounds": chance.choice([1, 1, 2, 3]),
            "writing_s": chance.choice([30, 45, 60, None]),
            "bell_s": chance.randint(2, 10),
        }

    def _coin(self):
        return self.chance.random() < 0.5

    def _word(self):
        return self.chance.choice(ODD_WORDS if self.chance.random() < 0.12 else WORDS)

    def _seat(self):
        return self.chance.choice([*self.game.seats, self.chance.randrange(15)])
