"""Starting and stopping the server process."""

import asyncio
import logging
import signal
import socket
import sys
import threading
import time
import webbrowser
from contextlib import suppress
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from aiohttp import web
from aiohttp.http import HttpProcessingError

from deadringer.cli import awake, banner, garbage, ports, sharing, terminal
from deadringer.cli.messages import say
from deadringer.errors import InputError
from deadringer.rooms import world
from deadringer.rooms.budgets import SOCKETS
from deadringer.rooms.clock import SystemClock
from deadringer.rooms.room import Counts, Services
from deadringer.storage.log import Lease, Log, StorageError
from deadringer.storage.sqlite import SqliteLog
from deadringer.web.app import create_app
from deadringer.web.cluster import nodes
from deadringer.web.config import Config
from deadringer.web.guards import network
from deadringer.web.site import SITE

if sys.platform == "win32":
    # Of asyncio's own loops there, one stops accepting for good when a phone resets as it
    # connects, and the other fails beyond 512 sockets.
    from winloop import new_event_loop
else:
    from uvloop import new_event_loop

_BACKLOG = 2048


def run(config: Config, port: int | None, store: Path | str, *, open_browser: bool) -> None:
    """`store` is a folder for SQLite, or the URL of a PostgreSQL database."""
    logging.getLogger("aiohttp.server").addFilter(_is_our_fault)
    # The log's and the judge's threads take turns with the event loop; short turns keep it quick.
    sys.setswitchinterval(0.0002)
    _allow_many_sockets()
    with (
        suppress(KeyboardInterrupt),
        terminal.opened() as output,
        ports.listen(config.host, port) as listener,
        asyncio.Runner(loop_factory=new_event_loop) as runner,
    ):
        usual, used = ports.DEFAULT_PORTS[0], listener.getsockname()[1]
        if port is None and used != usual:
            output.soon(lambda: say("command.serve.next_port", port=usual, used=used))
        runner.run(_serve(config, listener, store, output, open_browser))


async def _serve(
    config: Config,
    listener: socket.socket,
    store: Path | str,
    output: terminal.Terminal,
    browser: bool,
) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    port = listener.getsockname()[1]
    log, lease = await _open_log(store, nodes.own_url(config, port))
    app = create_app(config, Services(log, SystemClock(), Counts()))
    app[SITE].rooms.calendar.wall = lambda: time.time_ns() // 1_000_000
    app.cleanup_ctx.append(awake.during_games)
    if lease:
        nodes.join(app, lease)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=2)
    collecting = asyncio.create_task(garbage.collect_forever(app[SITE].connections))
    try:
        await runner.setup()
        await web.SockSite(runner, listener, backlog=_BACKLOG).start()
        here = network.own_url(config, port)
        output.soon(partial(banner.show, network.base_urls(config, port), here, config.share))
        # Other nodes would not know the link's visitors for strangers.
        if not (config.public_url or lease):
            link = app[SITE].link
            link.offer(runner)
            link.listeners.append(partial(sharing.report, link, output))
            if config.share:
                await link.start()
        threading.Thread(target=world.load_words, args=world.LANGUAGES, daemon=True).start()
        if browser:
            threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()
        await stop.wait()
    finally:
        collecting.cancel()
        logging.getLogger("aiohttp.server").addFilter(_is_not_a_late_finish)
        await runner.cleanup()
        await _close_log(log)
        output.soon(lambda: say("command.serve.stopped"))


async def _close_log(log: Log) -> None:
    try:
        await log.close()
    except StorageError as error:
        raise InputError("command.serve.stopped_badly", cause=error) from error


async def _open_log(store: Path | str, node_url: str) -> tuple[Log, Lease | None]:
    if isinstance(store, Path):
        return SqliteLog(store), None
    if not find_spec("asyncpg"):
        raise InputError("command.serve.no_postgresql")
    from deadringer.storage.postgres.log import PostgresLog

    log = await PostgresLog.open(store, node_url)
    return log, log.lease


def _allow_many_sockets() -> None:
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = SOCKETS + 1000 if hard == resource.RLIM_INFINITY else hard
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _is_our_fault(record: logging.LogRecord) -> bool:
    """A phone that speaks HTTPS to this port, or hangs up early, is worth no traceback."""
    error = record.exc_info[1] if record.exc_info else None
    return not isinstance(error, HttpProcessingError | web.RequestPayloadError | ConnectionError)


def _is_not_a_late_finish(record: logging.LogRecord) -> bool:
    """aiohttp trips over a request that ends just as its wait for it runs out, to no harm."""
    return not (record.exc_info and isinstance(record.exc_info[1], asyncio.InvalidStateError))
