"""What a challenge or the host may pick from: first an answer, then one to set against it."""

from msgspec import Struct

from deadringer.rules.model.round import Round
from deadringer.rules.model.values import SeatId, pair_of
from deadringer.text import answer_key


class Choice(Struct, frozen=True):
    answer: str
    seats: list[SeatId]
    """Who wrote it."""
    match: bool = False
    """Whether it now counts as the same as the first answer."""
    ruled: bool = False


def first_answers(played: Round) -> list[Choice]:
    """With the bell, only a pair that holds one of the ringleader's answers can change a score."""
    if played.mode != "no-bell":
        found = [Choice(led, [played.leader]) for led in played.sheets[played.leader] if led]
    else:
        found = [Choice(played.spelling(key), seats) for key, seats in played.writers.items()]
    return [choice for choice in found if not played.veil.covers(choice.answer)]


def partners(played: Round, answer: str) -> list[Choice]:
    """The other answers whose pairing with this one would change a score, the doubtful first."""
    if answer_key(answer) not in played.writers:
        return []
    pairs = {key: pair_of(answer, key) for key in played.writers if key != answer_key(answer)}
    return [
        Choice(
            played.spelling(key), played.writers[key], pair in played.agreed, pair in played.rulings
        )
        for key, pair in sorted(
            pairs.items(), key=lambda p: played.opinion_on(p[1]).verdict != "unsure"
        )
        if not played.veil.covers(*pair) and played.affected_by(pair)
    ]
