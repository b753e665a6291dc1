"""Long work in slices so short that a seated player's command never waits behind it."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

_SLICE_S = 0.0003
_REST_S = 0.001
_HEAD_START_S = 0.01
"""Enough to judge an ordinary round with no rest at all."""

Work = Iterator[None]
"""It yields wherever it may be interrupted."""

_rests_at: ContextVar[float | None] = ContextVar("rests_at", default=None)


async def on_the_loop(work: Work) -> None:
    while _advance(work):
        await _rest()


async def in_a_thread(work: Work) -> None:
    """For work in which a single step may be slow, as the judge is on some answers."""
    while await asyncio.to_thread(_advance, work):
        await _rest()


async def beside_the_loop(work: Callable[[], T]) -> T:
    """For work that cannot yield. It gets a thread, and rests wherever it calls `give_way`."""

    def paced() -> T:
        _rests_at.set(time.perf_counter() + _HEAD_START_S)
        return work()

    return await asyncio.to_thread(paced)


def give_way() -> None:
    """A busy thread makes the loop wait for Python's lock again after every socket call."""
    if (due := _rests_at.get()) is not None and time.perf_counter() > due:
        time.sleep(_REST_S)
        _rests_at.set(time.perf_counter() + _SLICE_S)


async def _rest() -> None:
    # A sleep of no time would leave the loop too busy to let the database's thread in.
    await asyncio.sleep(_REST_S)


def _advance(work: Work) -> bool:
    """Whether there is more to do."""
    until = time.perf_counter() + _SLICE_S
    return any(time.perf_counter() > until for _ in work)
