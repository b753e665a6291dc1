"""Collects garbage by the clock, in pieces too short for a player to notice.

Python's own trigger is that more objects were made than freed. Thousands of sockets replace theirs
one for one, so it comes seldom, and then stops every game for 20 ms.
"""

import asyncio
import gc
import sys
from collections.abc import Sized

_YOUNG_EVERY_S = 0.04
_YOUNG_BETWEEN_LOOKS = 100
_GARBAGE_SHARE = 0.2
_BLOCKS_A_SOCKET = 200
_NEVER = 2**30


async def collect_forever(sockets: Sized) -> None:
    def unexplained_blocks() -> int:
        return sys.getallocatedblocks() - _BLOCKS_A_SOCKET * len(sockets)

    gc.set_threshold(700, 1, _NEVER)
    in_use = unexplained_blocks()
    while True:
        for _ in range(_YOUNG_BETWEEN_LOOKS):
            await asyncio.sleep(_YOUNG_EVERY_S)
            gc.collect(1)
        # A full collection walks every room and socket, so it must be likely to find something.
        if unexplained_blocks() - in_use > _GARBAGE_SHARE * sys.getallocatedblocks():
            gc.collect()
            in_use = unexplained_blocks()
        elif not sockets:
            in_use = min(in_use, unexplained_blocks())
