"""One person who played from two phones: putting their two seats' play together."""

from collections.abc import Collection, Iterable, Mapping
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from deadringer.rules.model.round import Round
from deadringer.rules.model.state import Game, Tiebreak
from deadringer.rules.model.values import SeatId

_Value = TypeVar("_Value")


def scored_side_by_side(game: Game, one: SeatId, other: SeatId) -> bool:
    """Two seats that both played in the same round are two people."""
    return any({one, other} <= _active(played) for played in game.rounds)


def played_side_by_side(game: Game, one: SeatId, other: SeatId) -> bool:
    """The same, counting the round that is under way."""
    active = _active(game.locked_round) if game.locked_round else _typing(game)
    return {one, other} <= active or scored_side_by_side(game, one, other)


def merged(game: Game, seat: SeatId, other: SeatId) -> Game:
    """The game as if `seat` had done all that `other` did."""
    merge, hand = _Merge(seat, other), game.hand
    # Only one of the two sheets goes on, so neither's Done can be taken at its word.
    ready = game.ready - {seat, other} if game.step.phase == "writing" else game.ready
    return replace(
        game,
        rounds=tuple(map(merge.round, game.rounds)),
        locked_round=game.locked_round and merge.round(game.locked_round),
        tiebreak=game.tiebreak and merge.tiebreak(game.tiebreak),
        finalists=game.finalists and merge.seats(game.finalists),
        guest_categories={
            text: replace(each, author=merge.one(each.author))
            for text, each in game.guest_categories.items()
        },
        fixed_leader=game.fixed_leader and merge.one(game.fixed_leader),
        favourites={number: merge.keys(liked) for number, liked in game.favourites.items()},
        hand=replace(
            hand,
            leader=merge.one(hand.leader),
            last_leader=merge.one(hand.last_leader),
            players=merge.seats(hand.players),
        ),
        drafts=merge.keys(game.drafts, _typing(game)),
        challenges=merge.keys(game.challenges),
        ballot=tuple(replace(asked, seats=merge.seats(asked.seats)) for asked in game.ballot),
        votes=tuple(map(merge.keys, game.votes)),
        ready=frozenset(merge.seats(ready)),
        false_starts=frozenset(merge.seats(game.false_starts)),
    )


def _typing(game: Game) -> set[SeatId]:
    return {seat for seat, draft in game.drafts.items() if game.in_play and any(draft.answers)}


def _active(played: Round) -> set[SeatId]:
    rang = {press.seat for presses in played.presses for press in presses}
    return rang | {seat for seat, sheet in played.sheets.items() if any(sheet)}


class _Merge(Struct, frozen=True):
    seat: SeatId
    other: SeatId

    def one(self, seat: SeatId) -> SeatId:
        return self.seat if seat == self.other else seat

    def seats(self, seats: Iterable[SeatId]) -> tuple[SeatId, ...]:
        return tuple(dict.fromkeys(map(self.one, seats)))

    def keys(
        self, by_seat: Mapping[SeatId, _Value], active: Collection[SeatId] = ()
    ) -> dict[SeatId, _Value]:
        """Where both have a value, that of the `active` one is kept."""
        found: dict[SeatId, _Value] = {}
        for seat, value in by_seat.items():
            if seat in active or self.one(seat) not in found:
                found[self.one(seat)] = value
        return found

    def round(self, played: Round) -> Round:
        presses = tuple(
            tuple(replace(press, seat=self.one(press.seat)) for press in reveal)
            for reveal in played.presses
        )
        sheets = self.keys(played.sheets, _active(played))
        teams, leader = self.keys(played.teams, _active(played)), self.one(played.leader)
        return replace(played, leader=leader, sheets=sheets, presses=presses, teams=teams)

    def tiebreak(self, tie: Tiebreak) -> Tiebreak:
        return replace(
            tie,
            tied=self.seats(tie.tied),
            writer=tie.writer and self.one(tie.writer),
            last_writer=tie.last_writer and self.one(tie.last_writer),
            winner=tie.winner and self.one(tie.winner),
            guesses=tuple(replace(guess, seat=self.one(guess.seat)) for guess in tie.guesses),
        )
