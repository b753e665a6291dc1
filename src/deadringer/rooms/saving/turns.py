"""One task takes every busy room through its turn: all decide, one commit saves, and all show.

A commit costs much the same for one room as for ten, and each stage runs faster straight after
itself. So a busy server lets a few milliseconds' work gather, while a quiet one starts at once.
"""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol

from msgspec.structs import replace

from deadringer.storage.log import Append, Failures, Log

TURN_S = 0.005


class TurnTaker(Protocol):
    """Neither method may raise, or it would take the other rooms' turns with it."""

    def propose(self) -> Append | None:
        """Decide what is waiting. If it returns an append, `conclude` follows."""

    def conclude(self, failure: Exception | None) -> None: ...


class Turns:
    def __init__(self, log: Log, date: Callable[[], int]) -> None:
        """`date` gives the time to store, which the rooms' own clock may have wrong."""
        self._log = log
        self._date = date
        self._waiting: list[TurnTaker] = []
        self._task: asyncio.Task[None] | None = None

    def join(self, room: TurnTaker) -> None:
        self._waiting.append(room)
        if self._task is None:
            self._task = asyncio.create_task(self._run())

    async def _run(self) -> None:
        while rooms := self._waiting:
            self._waiting, began = [], time.perf_counter()
            if proposals := {room: append for room in rooms if (append := room.propose())}:
                failures = await self._save(list(proposals.values()))
                for room, append in proposals.items():
                    room.conclude(failures.get(append.code))
            await asyncio.sleep(began + TURN_S - time.perf_counter())
        self._task = None

    async def _save(self, appends: list[Append]) -> Failures:
        try:
            at = self._date()
            return await self._log.append([replace(append, at=at) for append in appends])
        except Exception as error:
            # Whatever it is, the rooms must hear of it, and later turns must still be taken.
            return {append.code: error for append in appends}
