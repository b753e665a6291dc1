"""Who sits at the table. A seat is never forgotten, since entries refer to it by number."""

from collections.abc import Sequence

from msgspec.structs import replace

from deadringer.refusals import Cause
from deadringer.rules import seating
from deadringer.rules.model import roster
from deadringer.rules.model.events import SeatsArranged, SeatSet
from deadringer.rules.model.settings import MOST_TOGETHER
from deadringer.rules.model.values import LOOKS, Seat, SeatId
from deadringer.rules.play import Play, require
from deadringer.rules.table_mode.saved import MAX_PLAYERS
from deadringer.text import answer_key


def at_the_start(players: Sequence[str]) -> dict[SeatId, Seat]:
    names = tuple(map(seating.tidy_name, players))
    require(len(set(map(answer_key, names))) == len(names), Cause.NAME_TAKEN)
    return {seat: Seat(seat, name, look=seat) for seat, name in enumerate(names)}


def come(play: Play, name: str, after: SeatId | None) -> None:
    """Somebody who left comes back to their points, by giving the same name."""
    game, name = play.game, seating.tidy_name(name)
    here, number = len(roster.players(game)), len(game.seats)
    known = next((s for s in game.seats.values() if answer_key(s.name) == answer_key(name)), None)
    require(known is None or known.gone, Cause.NAME_TAKEN)
    require(game.settings.mode != "together" or here < MOST_TOGETHER, Cause.TOO_MANY_TOGETHER)
    require(here < MAX_PLAYERS and (known or number < LOOKS), Cause.ROOM_FULL)
    seat = replace(known, gone=False, present=True) if known else Seat(number, name, look=number)
    play.emit(SeatSet(seat))
    if after is not None:
        order = [other for other in game.seats if other != seat.id]
        require(after in order, Cause.BAD_SEAT)
        order.insert(order.index(after) + 1, seat.id)
        play.emit(SeatsArranged(tuple(order)))


def go(play: Play, seat_id: SeatId) -> None:
    seat = seating.occupied(play.game, seat_id)
    require(len(roster.players(play.game)) > 2, Cause.NEED_PLAYERS)
    play.emit(SeatSet(replace(seat, gone=True, present=False)))
