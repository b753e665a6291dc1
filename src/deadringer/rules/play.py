"""One decision in the making: the game so far, the time, and the events it has produced."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Protocol

from deadringer.refusals import Cause, Refusal
from deadringer.rules.model.events import Event
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import Card, Millis, Opinion, Pair, Phase, Topic


class World(Protocol):
    """All that the rules take from outside. Whatever it answers is logged, never asked again."""

    chance: Random

    def cards(self, game: Game) -> Sequence[Card]: ...

    def has_answers(self, game: Game, card: Card) -> bool:
        """Whether a bot could write anything for either side."""

    def judge(self, game: Game) -> Callable[[Pair], Opinion | None]:
        """A judge for the category on the table. None is a `no` that needs no explaining."""

    def house_answer(self, game: Game) -> tuple[Topic, str]:
        """A random category, and one of its typical answers."""

    def is_rude(self, text: str) -> bool: ...

    def invent_name(self, game: Game, *, bot: bool) -> str: ...


class Play:
    __slots__ = ("events", "game", "now", "world")

    def __init__(self, game: Game, now: Millis, world: World) -> None:
        self.game = game
        self.now = now
        self.world = world
        self.events: list[Event] = []

    def emit(self, event: Event) -> None:
        self.game = event.apply(self.game)
        self.events.append(event)

    def during(self, *phases: Phase) -> None:
        require(self.game.step.phase in phases, Cause.NOT_NOW)

    def opinions_on(self, pairs: Sequence[Pair]) -> tuple[Opinion, ...]:
        judge = self.world.judge(self.game)

        def call(pair: Pair) -> Opinion | None:
            return Opinion(pair, "match", "same") if pair[0] == pair[1] else judge(pair)

        return tuple(filter(None, map(call, pairs)))


def require(condition: object, cause: Cause) -> None:
    if not condition:
        raise Refusal(cause)
