"""The aiohttp application: its routes, and the chores that run beside them."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress

from aiohttp import web

from deadringer.prepared import store
from deadringer.rooms.clock import sleep
from deadringer.rooms.room import Services
from deadringer.rooms.saving import retention
from deadringer.storage.log import Log, StorageError
from deadringer.web import config
from deadringer.web.config import Config
from deadringer.web.guards import replies
from deadringer.web.live import socket
from deadringer.web.routes import (
    challenges,
    daily,
    downloads,
    entering,
    monitoring,
    own_decks,
    ownership,
    pages,
    pairings,
    printed_box,
    review,
    sharing,
    table_mode,
)
from deadringer.web.site import SITE, Site

_CHECK_CONNECTIONS_S = 2
_CONNECTIONS_AT_A_TIME = 50

logger = logging.getLogger(__name__)


def create_app(settings: Config, services: Services) -> web.Application:
    site = Site(settings, services)
    app = web.Application(
        middlewares=[site.link.mark, replies.refusals],
        client_max_size=config.MAX_BODY_BYTES,
        # No page compresses what it sends, and unpacking would run on the event loop.
        handler_args={"auto_decompress": False},
    )
    app[SITE] = site
    app.add_routes([web.get("/r/{code}/socket", socket.handle)])
    for module in (
        challenges,
        daily,
        entering,
        downloads,
        monitoring,
        own_decks,
        ownership,
        pages,
        pairings,
        printed_box,
        review,
        sharing,
        table_mode,
    ):
        app.add_routes(module.routes())
    app.on_response_prepare.append(replies.protect)
    app.cleanup_ctx.append(_chores)
    app.on_shutdown.append(_close_rooms)
    return app


async def check_connections(site: Site) -> None:
    for count, connection in enumerate(list(site.connections), 1):
        connection.check(site.clock.now())
        if count % _CONNECTIONS_AT_A_TIME == 0:
            # Spread out, so that thousands of probes never delay a ring.
            await asyncio.sleep(0.005)


async def tidy(site: Site) -> None:
    site.forget_rested()
    await site.rooms.evict_idle()
    await site.rooms.review_disk()


async def check_storage(site: Site) -> None:
    # Each room reports its own failure to save, and so does the server when it stops.
    with suppress(StorageError):
        await site.rooms.services.log.check()
        await site.rooms.calendar.follow_corrections()


async def delete_old_rooms(site: Site) -> None:
    async def is_abandoned(log: Log, key: str) -> bool:
        if store.is_challenge(key):
            return await store.is_abandoned(log, key, site.clock.now())
        return await retention.never_scored(log, key)

    log, calendar = site.rooms.services.log, site.rooms.calendar
    await retention.sweep(log, calendar, site.config.keep_days, is_abandoned)


async def _chores(app: web.Application) -> AsyncIterator[None]:
    async def repeat(chore: Callable[[Site], Awaitable[None]], every_s: int) -> None:
        while True:
            try:
                await chore(app[SITE])
            except Exception:
                logger.exception("A chore failed, and will be tried again")
            await sleep(app[SITE].clock, every_s * 1000)

    await app[SITE].rooms.calendar.open()
    schedule = (
        (check_connections, _CHECK_CONNECTIONS_S),
        (check_storage, 2),
        (tidy, 30),
        (delete_old_rooms, 3600),
    )
    tasks = [asyncio.create_task(repeat(chore, every_s)) for chore, every_s in schedule]
    yield
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks)
    await check_storage(app[SITE])


async def _close_rooms(app: web.Application) -> None:
    site = app[SITE]
    await site.rooms.close()
    for connection in list(site.connections):
        connection.hang_up()
    await site.link.close()
