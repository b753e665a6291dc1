"""Collects garbage by the clock, in pieces too short for a player to notice.

Python's own trigger is that more objects were made than freed. Thousands of sockets replace theirs
one for one, so it comes seldom, and then stops every game for 20 ms.
"""

import asyncio
import gc
import sys

_YOUNG_EVERY_S = 0.04
_YOUNG_BETWEEN_LOOKS = 100
_GROWTH = 1.25
_NEVER = 2**30


async def collect_forever() -> None:
    gc.set_threshold(700, 1, _NEVER)
    in_use = sys.getallocatedblocks()
    while True:
        for _ in range(_YOUNG_BETWEEN_LOOKS):
            await asyncio.sleep(_YOUNG_EVERY_S)
            gc.collect(1)
        # A full collection walks every room, so it must be likely to find something.
        if sys.getallocatedblocks() > in_use * _GROWTH:
            gc.collect()
            in_use = sys.getallocatedblocks()
        in_use = min(in_use, sys.getallocatedblocks())
