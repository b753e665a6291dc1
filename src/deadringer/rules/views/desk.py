"""What the host and the moderator may pass or hide. Nobody else is ever sent it."""

from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct

from deadringer.rules.model.round import Round
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import SeatId
from deadringer.rules.model.veil import Veil
from deadringer.text import answer_key


class AskedName(Struct, frozen=True):
    seat: SeatId
    name: str
    filtered: bool
    """The word filter would refuse it."""


class DeskAnswer(Struct, frozen=True):
    text: str
    seats: list[SeatId]
    """Empty for what only the crowd, or the house, wrote."""
    state: Literal["held", "shown", "hidden"]


class Desk(Struct, frozen=True):
    """GET /r/CODE/review, with ?round=N for an earlier round than the latest"""

    names: list[AskedName]
    category: str
    answers: list[DeskAnswer]


def answers_of(played: Round) -> list[DeskAnswer]:
    return _listed(played.veil, _written(played))


def latest_answers(game: Game) -> list[DeskAnswer]:
    """A host may be playing, so a secret is listed only if it has to be reviewed."""
    if tie := game.tiebreak:
        is_out = game.step.phase in ("review", "ballot", "finished")
        texts = tie.texts if is_out else tie.texts[1:]
        return _listed(game.tie_veil, ((text, [seat] if seat else []) for seat, text in texts))
    if not (locked := game.locked_round):
        return answers_of(game.rounds[-1]) if game.rounds else []
    if locked.mode == "no-bell":
        return answers_of(locked)
    revealed = game.step.position + (game.step.phase not in ("review", "before_reveal"))
    led = set(map(answer_key, locked.sheets[locked.leader][:revealed]))
    compared = (*locked.opinions, *locked.rulings, *game.challenges.values())
    unrevealed = set(map(answer_key, locked.sheets[locked.leader])) - led
    seen = led.union(*(pair for pair in compared if not led.isdisjoint(pair))) - unrevealed
    return [
        each
        for each in answers_of(locked)
        if each.state != "shown" or answer_key(each.text) in seen
    ]


def waiting(game: Game) -> int:
    """How many names, and answers of the latest round, wait for a review."""
    names = sum(bool(seat.asked_name) for seat in game.seats.values())
    if game.tiebreak:
        return names + sum(each.state == "held" for each in latest_answers(game))
    return names + sum(len(played.veil.held) for played in game.all_rounds[-1:])


def _written(played: Round) -> Iterator[tuple[str, list[SeatId]]]:
    yield from ((played.spelling(key), seats) for key, seats in played.writers.items())
    yield from ((answer, []) for answer in played.crowd_answers)


def _listed(veil: Veil, written: Iterable[tuple[str, list[SeatId]]]) -> list[DeskAnswer]:
    found: dict[str, DeskAnswer] = {}
    for text, seats in written:
        if (key := answer_key(text)) and key not in veil.erased and key not in found:
            found[key] = DeskAnswer(
                text,
                seats,
                "hidden" if key in veil.hidden else "held" if key in veil.held else "shown",
            )
    return list(found.values())
