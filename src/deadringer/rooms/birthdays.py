"""Who leads first. Birthdays live here, in memory, and go no further."""

from collections.abc import Collection
from datetime import date

from deadringer.refusals import Cause, Refusal
from deadringer.rules.model.values import SeatId

MonthDay = tuple[int, int]
_LEAP_YEAR = 2000


def checked(month: int, day: int) -> MonthDay:
    try:
        date(_LEAP_YEAR, month, day)
    except (ValueError, OverflowError):
        raise Refusal(Cause.BAD_BIRTHDAY) from None
    return month, day


def next_up(
    birthdays: dict[SeatId, MonthDay], among: Collection[SeatId], today: date
) -> SeatId | None:
    def wait(seat: SeatId) -> tuple[bool, MonthDay]:
        return birthdays[seat] < (today.month, today.day), birthdays[seat]

    return min((seat for seat in among if seat in birthdays), key=wait, default=None)
