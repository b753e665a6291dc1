"""What a room's bots are about to do."""

from functools import cache

from deadringer.decks import Category
from deadringer.rooms.bots.bot import SKILLS, Bot
from deadringer.rooms.world import LiveWorld
from deadringer.rules import phases
from deadringer.rules.actions import FromSeat
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import Millis, pair_of
from deadringer.rules.views import parts, types
from deadringer.rules.views.you import you_view


class BotMoves:
    def __init__(self, world: LiveWorld) -> None:
        self._world = world
        self._planned_step: int | None = None
        self._moves: list[tuple[Millis, FromSeat]] = []

    def review(self, game: Game, now: Millis) -> None:
        step = None if game.pause else game.step.number
        if step != self._planned_step:
            self._planned_step = step
            self._moves = [] if step is None else self._plan(game, now)

    def forget(self) -> None:
        """Plan afresh at the next review."""
        self._planned_step, self._moves = None, []

    def next_at(self) -> Millis | None:
        return self._moves[0][0] if self._moves else None

    def take_due(self, now: Millis) -> list[FromSeat]:
        due = [act for at, act in self._moves if at <= now]
        del self._moves[: len(due)]
        return due

    def _plan(self, game: Game, now: Millis) -> list[tuple[Millis, FromSeat]]:
        taking_part = phases.of(game).taking_part(game)
        levels = {seat: level for seat in taking_part if (level := game.seats[seat].bot)}
        if not levels:
            return []
        # The deck compares nothing, and a judge for a long list is slow to make.
        stage, judge = phases.of(game).view(game), cache(lambda: self._world.judge(game))

        def alike(a: str, b: str) -> bool:
            opinion = judge()(pair_of(a, b))
            return opinion is not None and opinion.verdict == "match"

        def knows(topic: types.Topic) -> Category | None:
            hand = game.hand
            stored = {parts.side(game, t, hand.leader): t for t in (*hand.card.topics, hand.topic)}
            return self._world.category_for_bot(game, stored[topic])

        moves = []
        for seat, level in levels.items():
            bot = Bot(SKILLS[level], self._world.chance, knows, alike)
            if move := bot.move(stage, game.step.number, you_view(game, seat, taking_part), now):
                moves.append((move[0], FromSeat(seat, move[1])))
        return sorted(moves, key=lambda move: move[0])
