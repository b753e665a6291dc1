"""What is worth remembering of a game, apart from its points."""

from collections import Counter

from deadringer.rules.model.gathering import Gathering
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import POSITIONS, SeatId
from deadringer.rules.views import parts
from deadringer.rules.views.types import Fastest, Favourite

InCommon = Counter[tuple[SeatId, SeatId]]


def answers_in_common(game: Game) -> InCommon:
    shared: InCommon = Counter()
    for played in game.rounds:
        shared.update(played.in_common)
    nobody = game.removed | {seat.id for seat in game.seats.values() if seat.bot == "deck"}
    return Counter({two: count for two, count in shared.items() if nobody.isdisjoint(two)})


def ringers_by_speed(game: Game) -> list[Fastest]:
    ringers = [
        Fastest(press.seat, press.reaction_ms, played.sheets[played.leader][reveal])
        for played in game.rounds
        for reveal in POSITIONS
        for press in played.presses[reveal]
        if not (press.false_start or press.seat in game.removed)
        and any(
            line.kind == "ringer" and line.reveal == reveal for line in played.score[press.seat]
        )
    ]
    return sorted(ringers, key=lambda ring: ring.reaction_ms)


def favourites(game: Game) -> list[Favourite]:
    """The best liked first and, among equals, what the fewest wrote."""
    found = []
    for number, liked in game.favourites.items():
        played, hearts = game.rounds[number - 1], Counter(liked.values())
        for each in played.on_show:
            seats = tuple(seat for seat in each.seats if seat not in game.removed)
            if seats and (count := sum(hearts[key] for key in each.keys)):
                written = parts.written(played, Gathering(each.keys, seats))
                found.append(Favourite(parts.topic(game, played), written, count))
    return sorted(found, key=lambda each: (-each.hearts, len(each.written.seats)))
