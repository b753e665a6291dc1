"""Long work in slices so short that a seated player's command never waits behind it."""

import asyncio
import time
from collections.abc import Iterator

_SLICE_S = 0.0003
_REST_S = 0.001

Work = Iterator[None]
"""It yields wherever it may be interrupted."""


async def on_the_loop(work: Work) -> None:
    while _advance(work):
        await _rest()


async def in_a_thread(work: Work) -> None:
    """For work in which a single step may be slow, as the judge is on some answers."""
    while await asyncio.to_thread(_advance, work):
        await _rest()


async def _rest() -> None:
    # A sleep of no time would leave the loop too busy to let the database's thread in.
    await asyncio.sleep(_REST_S)


def _advance(work: Work) -> bool:
    """Whether there is more to do."""
    until = time.perf_counter() + _SLICE_S
    return any(time.perf_counter() > until for _ in work)
