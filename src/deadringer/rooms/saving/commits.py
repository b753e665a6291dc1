"""One commit saves the turns of all the busy rooms.

A commit costs much the same for one room as for ten. So the more rooms are busy, the longer the
work is left to gather between commits. A few rooms, however busy, hardly wait at all.
"""

import asyncio
import time
from collections.abc import Callable

from msgspec.structs import replace

from deadringer.storage.log import Append, Failures, Log

LONGEST_INTERVAL_S = 0.01
_INTERVAL_S_A_ROOM = 0.00005


class Commits:
    def __init__(self, log: Log, date: Callable[[], int]) -> None:
        """`date` gives the time to store, which the rooms' own clock may have wrong."""
        self._log = log
        self._date = date
        self._opening: asyncio.Event | None = None
        self._appends: list[tuple[Append, asyncio.Future[Exception | None]]] = []
        self._task: asyncio.Task[None] | None = None
        self._busy_rooms: set[str] = set()
        self._busy_since = self._interval_s = 0.0

    async def next_one(self) -> None:
        """Wait until the next commit is about to be made. What is saved right then is in it."""
        self._opening = self._opening or asyncio.Event()
        self._task = self._task or asyncio.create_task(self._run())
        await self._opening.wait()

    async def save(self, append: Append) -> None:
        """Raises whatever kept this append from being saved."""
        outcome = asyncio.get_running_loop().create_future()
        self._appends.append((append, outcome))
        self._busy_rooms.add(append.code)
        self._task = self._task or asyncio.create_task(self._run())
        if failure := await outcome:
            raise failure

    async def _run(self) -> None:
        while self._opening or self._appends:
            began = time.perf_counter()
            if opening := self._opening:
                self._opening = None
                opening.set()
                await asyncio.sleep(0)
            if waiting := self._appends:
                self._appends = []
                failures = await self._commit([append for append, _ in waiting])
                for append, outcome in waiting:
                    if not outcome.cancelled():
                        outcome.set_result(failures.get(append.code))
            if began - self._busy_since > 1:
                self._interval_s = min(
                    LONGEST_INTERVAL_S, len(self._busy_rooms) * _INTERVAL_S_A_ROOM
                )
                self._busy_rooms, self._busy_since = set(), began
            await asyncio.sleep(began + self._interval_s - time.perf_counter())
        self._task = None

    async def _commit(self, appends: list[Append]) -> Failures:
        try:
            at = self._date()
            return await self._log.append([replace(append, at=at) for append in appends])
        except Exception as error:
            # Whatever it is, the rooms must hear of it, and later commits must still be made.
            return {append.code: error for append in appends}
