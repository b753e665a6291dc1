"""One decision in the making, and the two things that it relies on: a world and the phases."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Protocol

from deadringer.refusals import Cause, Refusal
from deadringer.rules.actions import FromSeat
from deadringer.rules.commands import Command
from deadringer.rules.model.events import Event, Paused, Readied, StepBegan
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import (
    Card,
    Millis,
    Opinion,
    Pair,
    PhaseName,
    Seat,
    SeatId,
    Topic,
    WordMark,
)
from deadringer.rules.views.types import Stage


class World(Protocol):
    """All that the rules take from outside. Whatever it answers is logged, never asked again."""

    chance: Random

    def cards(self, game: Game) -> Sequence[Card]:
        """Empty only where the deck leads, and has no typical answers to lead with."""

    def has_answers(self, game: Game, card: Card) -> bool:
        """Whether a bot could write anything for either side."""

    def judge(self, game: Game) -> Callable[[Pair], Opinion | None]:
        """A judge for the category on the table. None is a `no` that needs no explaining."""

    def house_answer(self, game: Game) -> tuple[Topic, str]:
        """A random category, and one of its typical answers."""

    def is_rude(self, text: str) -> bool: ...

    def is_non_answer(self, text: str) -> bool: ...

    def marks(self, game: Game, keys: Sequence[str], right: Sequence[str]) -> tuple[WordMark, ...]:
        """Against the list of the category on the table, and the words that are `right` too."""

    def is_typical(self, game: Game, answer: str) -> bool:
        """Whether the deck lists these very words for the category on the table."""

    def invent_name(self, game: Game, seat: Seat) -> str:
        """A bot's, or one that fits the seat's creature."""


class Phase(Protocol):
    """All that there is to say about one kind of step. Each file of `phases/` defines one.

    A step ends at its limit, or sooner once nobody is waited for. `finish` then begins the next.
    Leaving out anything that has no default here fails the type check.
    """

    commands: tuple[type[Command], ...]
    """The moves that it takes, from those taking part."""
    round_is_scored: bool
    """False while the round under way is not yet among `game.rounds`."""
    ends_in_judging: bool
    """Whether `finish` may ask the judge, which is too slow for the event loop."""
    lead_in_ms: Millis = 0
    """A wait before its clock starts."""
    grace_ms: Millis = 0
    """A wait after its limit, for what was sent in time and is still on its way."""
    unattended_ms: Millis = 0
    """How long it lasts with nobody there to act, so that the table can take it in."""

    @abstractmethod
    def limit_s(self, game: Game) -> int | None:
        """None is untimed."""

    @abstractmethod
    def taking_part(self, game: Game) -> Sequence[SeatId]:
        """Who may act."""

    @abstractmethod
    def obey(self, play: "Play", sent: FromSeat) -> None:
        """Carry out one of its `commands`, or raise `Refusal`."""

    @abstractmethod
    def finish(self, play: "Play") -> None: ...

    @abstractmethod
    def view(self, game: Game) -> Stage:
        """What everybody sees."""

    def waiting_for(self, game: Game) -> list[SeatId]:
        seats, ready = game.seats, game.ready
        return [
            seat for seat in self.taking_part(game) if seat not in ready and seats[seat].present
        ]

    def due(self, game: Game) -> Millis | None:
        """When the step ends unless somebody acts first. 0 means at once; None, never."""
        step = game.step
        limit = None if step.deadline is None else step.deadline + self.grace_ms
        if self.waiting_for(game):
            return limit
        if limit is not None and self.unattended_ms and not game.ready:
            return min(limit, step.starts_at + step.held_ms + self.unattended_ms)
        return 0


class Play:
    """The game so far, the time, and the events that this decision has produced."""

    __slots__ = ("_phases", "events", "game", "now", "world")

    def __init__(
        self, game: Game, now: Millis, world: World, phases: Mapping[PhaseName, Phase]
    ) -> None:
        self.game = game
        self.now = now
        self.world = world
        self.events: list[Event] = []
        self._phases = phases

    @property
    def phase(self) -> Phase:
        return self._phases[self.game.step.phase]

    def emit(self, event: Event) -> None:
        self.game = event.apply(self.game)
        self.events.append(event)

    def begin(self, name: PhaseName, position: int = 0) -> None:
        phase = self._phases[name]
        seconds = phase.limit_s(self.game)
        self.emit(
            StepBegan(name, self.now + phase.lead_in_ms, seconds and seconds * 1000, position)
        )
        if self.game.pause:
            self.emit(Paused(self.game.pause.reason, self.now))

    def mark_ready(self, seat: SeatId) -> None:
        if seat not in self.game.ready:
            self.emit(Readied(seat))

    def during(self, *phases: PhaseName) -> None:
        require(self.game.step.phase in phases, Cause.NOT_NOW)

    def opinions_on(self, pairs: Sequence[Pair]) -> tuple[Opinion, ...]:
        judge = self.world.judge(self.game)
        found = (Opinion(p, "match", "same") if p[0] == p[1] else judge(p) for p in pairs)
        return tuple(filter(None, found))


def require(condition: object, cause: Cause) -> None:
    if not condition:
        raise Refusal(cause)
