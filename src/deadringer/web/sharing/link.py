"""The life of the link: starting a tunnel, watching it, and knowing who came through it."""

import asyncio
import socket
from collections.abc import Callable

from aiohttp import web
from aiohttp.typedefs import Handler

from deadringer.rooms.clock import Clock
from deadringer.web.guards import network
from deadringer.web.protocol import LinkState
from deadringer.web.sharing import cloudflared

START_MS = 60_000
LOOK_EVERY_S = 0.5


class Link:
    def __init__(self, clock: Clock) -> None:
        self.state: LinkState = "off"
        self.url: str | None = None
        """Kept while reconnecting, since the tunnel comes back at the same address."""
        self.cause = ""
        """Why it failed, in the program's words."""
        self.listeners: list[Callable[[], None]] = []
        self._clock = clock
        self._runner: web.BaseRunner | None = None
        self._entrance: tuple[str, int] | None = None
        self._watcher: asyncio.Task[None] | None = None
        self._switching = asyncio.Lock()

    @property
    def is_offered(self) -> bool:
        return self._runner is not None

    def offer(self, runner: web.BaseRunner) -> None:
        self._runner = runner

    @web.middleware
    async def mark(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """The tunnel has a port to itself, so no header decides who came through it."""
        # Unlike the transport, the protocol still knows this after a visitor hangs up.
        if self._entrance and request.protocol.sockname == self._entrance:
            request[network.THROUGH_LINK] = True
        return await handler(request)

    async def start(self) -> None:
        """A link that is reconnecting is given up for a new one."""
        async with self._switching:
            if self.is_offered and self.state not in ("starting", "on"):
                await self._end_tunnel()
                if program := cloudflared.find():
                    self._become("starting")
                    self._watcher = asyncio.create_task(self._run(program))
                else:
                    self._become("missing")

    async def stop(self) -> None:
        async with self._switching:
            await self._end_tunnel()
            self._become("off")

    async def close(self) -> None:
        """For a server that is stopping."""
        async with self._switching:
            self._runner = None
            await self._end_tunnel()

    async def _end_tunnel(self) -> None:
        if self._watcher:
            self._watcher.cancel()
            await asyncio.wait([self._watcher])

    async def _run(self, program: str) -> None:
        try:
            tunnel = cloudflared.Tunnel(program, await self._open_entrance())
        except OSError as error:
            return self._become("failed", cause=str(error))
        try:
            await self._watch(tunnel)
        finally:
            await tunnel.close()
        return self._become("failed", cause=tunnel.last_words)

    async def _open_entrance(self) -> int:
        """It stays open, so that nothing else can take the port to which a tunnel leads."""
        if not self._entrance:
            assert self._runner
            listener = socket.create_server(("127.0.0.1", 0))
            self._entrance = listener.getsockname()
            await asyncio.shield(web.SockSite(self._runner, listener).start())
        assert self._entrance
        return self._entrance[1]

    async def _watch(self, tunnel: cloudflared.Tunnel) -> None:
        # Behind a firewall the program keeps trying for ever.
        give_up = self._clock.now() + START_MS
        while tunnel.is_running and (self.url or self._clock.now() < give_up):
            if url := await tunnel.address():
                self._become("on", url)
            elif self.url and tunnel.is_running:
                self._become("reconnecting", self.url)
            await asyncio.sleep(LOOK_EVERY_S)

    def _become(self, state: LinkState, url: str | None = None, cause: str = "") -> None:
        if (state, url) != (self.state, self.url):
            self.state, self.url, self.cause = state, url, cause
            for listener in self.listeners:
                listener()
