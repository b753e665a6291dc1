"""The dates that rooms are stored under, kept safe from a computer whose clock is wrong.

The games' clock never jumps, so it stays wrong after a correction, but it does tell one from the
passing of time. Wherever the date is in doubt, a room counts as the newer.
"""

import logging
from collections.abc import Callable
from itertools import pairwise

from deadringer.rooms.clock import Clock
from deadringer.rules.model.values import Millis
from deadringer.storage.log import Log, StorageError

DAY_MS = 86_400_000
LEAP_MS = 7 * DAY_MS
"""A longer gap in the dates may be a wrong clock, and not a rest."""
_CORRECTION_MS = 3_600_000

logger = logging.getLogger(__name__)


class Calendar:
    def __init__(self, log: Log, clock: Clock) -> None:
        self.wall: Callable[[], Millis] = lambda: clock.now()
        """The computer's own time, with its corrections."""
        self._log = log
        self._clock = clock
        self._offset: Millis = 0
        self._steady_since: Millis = 0
        self._after_newest: Millis = 0

    async def open(self) -> None:
        self._steady_since = self._clock.now()
        try:
            self._after_newest = max(await self._log.times_touched(), default=0) + 1
        except StorageError as error:
            logger.error("The dates of the rooms could not be read: %s", error)
        if self._after_newest > self.wall() + DAY_MS:
            logger.warning("Games were saved on a later date than today. Is the clock right?")

    def date(self) -> Millis:
        """For what is saved now."""
        return max(self.wall(), self._least_date())

    async def follow_corrections(self) -> None:
        """When the clock is put forward, so are the rooms that were saved by its old time."""
        now, uncorrected = self.wall(), self._clock.now()
        expected = uncorrected + self._offset
        jump = now - expected
        if jump > _CORRECTION_MS:
            least = self._least_date()
            first, last = max(self._steady_since, least), max(expected, least)
            await self._log.redate(first, last, jump, now)
        if abs(jump) > _CORRECTION_MS:
            self._offset, self._steady_since = now - uncorrected, now

    async def surely_ago(self, age: Millis, doubt: Millis) -> Millis:
        """The date `age` ago, not counting any leap until `doubt` has passed since it."""
        dates = await self._log.times_touched()
        await self.follow_corrections()
        now = self._clock.now() + self._offset
        since = min(now, self.wall()) - age
        # After a correction, a leap may seem older than it is, since later rooms moved with it.
        is_unsettled = self._offset != 0 and now - self._steady_since < doubt
        earlier = sorted(date for date in dates if date < self._steady_since)
        for before, after in reversed(list(pairwise([*earlier, self._steady_since]))):
            if after - before > LEAP_MS and after > since and (is_unsettled or after > now - doubt):
                since -= after - before
        return since

    def _least_date(self) -> Millis:
        """A clock that starts behind the newest room is not believed for its first day."""
        is_new = self._clock.now() + self._offset < self._steady_since + DAY_MS
        return self._after_newest if is_new else 0
