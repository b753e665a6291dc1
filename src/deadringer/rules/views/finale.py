"""The winners, and the stories of the game."""

from collections import Counter
from itertools import accumulate, product

from deadringer.rules.model import roster
from deadringer.rules.model.round import Round
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import POSITIONS, SeatId
from deadringer.rules.scoring import standings
from deadringer.rules.views.types import Fastest, Finished, History, Kindred


def finale(game: Game) -> Finished:
    winners = standings.winners(game)
    tie = game.tiebreak
    history = [
        History(seat, list(accumulate(played.points.get(seat, 0) for played in game.rounds)))
        for seat in roster.ranked(game)
    ]
    secret = tie.secret if tie and winners == [tie.winner] else ""
    return Finished(winners, secret, history, _kindred(game), _fastest(game))


def _kindred(game: Game) -> Kindred | None:
    shared: Counter[tuple[SeatId, SeatId]] = Counter()
    for played in game.rounds:
        for (one, other), answers in _answers_in_common(played).items():
            shared[one, other] += answers
    return next((Kindred(*most) for most in shared.most_common(1)), None)


def _answers_in_common(played: Round) -> dict[tuple[SeatId, SeatId], int]:
    """Players who wrote the very same count too, although the bell never compared them."""
    pairs = sorted(played.agreed | {(key, key) for key in played.writers})
    found: dict[tuple[SeatId, SeatId], set[str]] = {}
    for a, b in pairs:
        for one, other in product(played.writers[a], played.writers[b]):
            if one < other:
                found.setdefault((one, other), set()).add(a)
            elif other < one:
                found.setdefault((other, one), set()).add(b)
    return {seats: len(answers) for seats, answers in found.items()}


def _fastest(game: Game) -> Fastest | None:
    true_rings = [
        Fastest(press.seat, press.reaction_ms, played.sheets[played.leader][reveal])
        for played in game.rounds
        for reveal in POSITIONS
        for press in played.presses[reveal]
        if not press.false_start
        and any(
            line.kind == "ringer" and line.reveal == reveal for line in played.score[press.seat]
        )
    ]
    return min(true_rings, key=lambda ring: ring.reaction_ms, default=None)
