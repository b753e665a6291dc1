"""Keeps the computer from going to sleep by itself while a game is in play."""

import asyncio
import logging
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from aiohttp import web

from deadringer.rooms.clock import sleep
from deadringer.web.site import SITE, Site

FORGOTTEN_MS = 3_600_000
"""A game left open on some screen must not keep a laptop running all night."""
_LOOK_EVERY_MS = 2000


async def during_games(app: web.Application) -> AsyncIterator[None]:
    # It tells of every attempt, and a server with no desktop has nothing to keep awake.
    logging.getLogger("wakepy").setLevel(logging.ERROR)
    watcher = asyncio.create_task(_watch(app[SITE]))
    yield
    watcher.cancel()
    await asyncio.wait([watcher])


async def _watch(site: Site) -> None:
    # Asking the desktop can block, and a hold must end in the thread where it began.
    thread, hold = ThreadPoolExecutor(1, thread_name_prefix="awake"), ExitStack()
    counts = site.rooms.services.counts
    is_held, saved, moved_at = False, 0, site.clock.now()
    try:
        while True:
            if saved != counts.saved:
                saved, moved_at = counts.saved, site.clock.now()
            is_wanted = site.clock.now() - moved_at < FORGOTTEN_MS and any(
                room.game.in_play and room.screens for room in site.rooms.live()
            )
            if is_wanted and not is_held:
                thread.submit(_stay_awake, hold)
            elif is_held and not is_wanted:
                thread.submit(hold.close)
            is_held = is_wanted
            await sleep(site.clock, _LOOK_EVERY_MS)
    finally:
        thread.submit(hold.close)
        thread.shutdown(wait=False)


def _stay_awake(hold: ExitStack) -> None:
    # Imported here, so that the server starts sooner.
    from wakepy import keep

    hold.enter_context(keep.running(on_fail="pass"))
