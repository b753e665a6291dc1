"""Turns a paper round's outcomes into a round like any other, for the usual scoring code.

Nobody types their answers, so each sheet gets stand-ins that match just where the table said.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import combinations, cycle

from msgspec import Struct
from msgspec.structs import replace

from deadringer.refusals import Cause
from deadringer.rules.model.round import Round
from deadringer.rules.model.values import POSITIONS, Pair, Press, SeatId, Sheet, Topic, pair_of
from deadringer.rules.play import require
from deadringer.rules.scoring.house_rules import fewest_great_minds


class Outcome(Struct, frozen=True):
    """How the race for one of the ringleader's answers went."""

    ringer: SeatId | None = None
    matches: tuple[SeatId, ...] = ()
    false_rings: tuple[SeatId, ...] = ()
    blank: bool = False

    @property
    def had_it(self) -> tuple[SeatId, ...]:
        return self.matches if self.ringer is None else (self.ringer, *self.matches)

    @property
    def was_rung_for(self) -> bool:
        return self.ringer is not None or bool(self.false_rings)

    def check(self, seats: Collection[SeatId], leader: SeatId) -> None:
        named = [*self.had_it, *self.false_rings]
        require(len(named) == len(set(named)), Cause.BAD_SEAT)
        require(all(seat in seats and seat != leader for seat in named), Cause.BAD_SEAT)
        require(not (self.blank and named), Cause.BAD_SEAT)


def had_all_three(seats: Iterable[SeatId], races: Sequence[Outcome]) -> list[SeatId]:
    return [seat for seat in seats if sum(seat in race.had_it for race in races) == 3]


def with_bell(
    seats: Collection[SeatId],
    leader: SeatId,
    races: Sequence[Outcome],
    in_order: Collection[SeatId],
    *,
    penalty: bool = True,
) -> Round:
    for race in races:
        race.check(seats, leader)
    require(set(in_order) <= set(had_all_three(seats, races)), Cause.ORDER_IMPOSSIBLE)
    sheets = {seat: _stand_ins(seat) for seat in seats}
    a, b, c = ("" if races[i].blank else sheets[leader][i] for i in POSITIONS)
    sheets[leader] = (a, b, c)
    agreed = [
        # One place along, unless the order was the same.
        pair_of(sheets[leader][i], sheets[seat][i if seat in in_order else (i + 1) % 3])
        for i in POSITIONS
        for seat in races[i].had_it
    ]
    presses = tuple(
        tuple(Press(seat, 0) for seat in (race.ringer, *race.false_rings) if seat is not None)
        for race in races
    )
    return Round("bell", penalty, leader, Topic(""), sheets, {}, presses, _ruled(agreed))


def with_great_minds(played: Round, counts: Mapping[SeatId, int]) -> Round:
    """`counts` says how many of the answers that the ringleader missed each player won with."""
    table, most = len(played.sheets), max(counts.values(), default=0)
    require(sum(counts.values()) >= most * fewest_great_minds(table), Cause.TOO_FEW_MINDS)
    matched = {key for pair in played.agreed for key in pair}
    # As few answers as will do, dealt round in turn, so that each has writers enough.
    missed, sheets = cycle(f"missed{n}" for n in range(most)), dict(played.sheets)
    for seat, count in counts.items():
        free = [own for own in sheets[seat] if own not in matched and seat != played.leader]
        require(count <= len(free), Cause.TOO_MANY_MINDS)
        a, b, c = (next(missed) if own in free[:count] else own for own in sheets[seat])
        sheets[seat] = (a, b, c)
    return replace(played, sheets=sheets, great_minds_table=table)


def check_ticks(ticks: Mapping[SeatId, int]) -> None:
    # Nothing is spent without the bell, so one "meat" can tick another sheet's three answers.
    require(sum(count > 0 for count in ticks.values()) != 1, Cause.TICKED_ALONE)


def without_bell(
    leader: SeatId, ticks: Mapping[SeatId, int], in_order: Collection[SeatId]
) -> Round:
    """`ticks` has every seat."""
    check_ticks(ticks)
    require(len(set(in_order)) != 1, Cause.ORDER_ALONE)
    require(all(ticks.get(seat) == 3 for seat in in_order), Cause.ORDER_IMPOSSIBLE)
    sheets = {seat: _stand_ins(seat) for seat in ticks}
    ticked = [seat for seat in ticks if ticks[seat]]
    agreed = [
        pair_of(answer, sheets[other][0])
        for seat in ticked
        for other in ticked
        if other != seat
        for answer in sheets[seat][: ticks[seat]]
    ]
    for one, other in combinations(set(in_order), 2):
        agreed += map(pair_of, sheets[one], sheets[other])
    return Round("no-bell", False, leader, Topic(""), sheets, {}, rulings=_ruled(agreed))


def _stand_ins(seat: SeatId) -> Sheet:
    return f"{seat}a", f"{seat}b", f"{seat}c"


def _ruled(agreed: Iterable[Pair]) -> dict[Pair, bool]:
    return dict.fromkeys(agreed, True)
