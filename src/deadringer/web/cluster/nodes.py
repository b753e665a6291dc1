"""Being one of several nodes: a request for a room is answered by whichever node runs it."""

import asyncio
import logging
import secrets
import time
from contextlib import suppress

from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec.structs import replace

from deadringer.refusals import Cause, Refusal
from deadringer.rooms.registry import Elsewhere
from deadringer.storage.log import Lease, Owner
from deadringer.web.cluster.relay import Relay
from deadringer.web.config import Config
from deadringer.web.guards import network
from deadringer.web.guards.throttle import Bucket
from deadringer.web.routes import monitoring, pages
from deadringer.web.site import SITE, Site

# Holds the owner's key, the address that the request came from, and whether it has guessed wrong
# too often. All other headers pass unchanged, so the owner judges the request as the first node
# would have.
FORWARDED = "Deadringer-Forwarded"
# Longer than a dead node's lease lasts, and shorter than a phone waits for a socket.
_WAIT_FOR_OWNER_S = 5
_ASK_AGAIN_S = 0.25

logger = logging.getLogger(__name__)


def own_url(config: Config, port: int) -> str:
    """Where other nodes reach this one."""
    return config.node_url or network.base_urls(replace(config, public_url=None), port)[0]


def join(app: web.Application, lease: Lease) -> None:
    node = _Node(app[SITE], lease, relay := Relay())
    lease.on_lapse = app[SITE].rooms.abandon_all
    app.middlewares.append(node.route)
    app.on_shutdown.append(relay.close)


class _Node:
    def __init__(self, site: Site, lease: Lease, relay: Relay) -> None:
        self._site = site
        self._lease = lease
        self._relay = relay

    @web.middleware
    async def route(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        target = request.match_info.handler
        is_for_room = "code" in request.match_info and target.__module__ != pages.__name__
        if not self._lease.held and (is_for_room or target is monitoring.health):
            raise Refusal(Cause.UNAVAILABLE)
        if FORWARDED in request.headers:
            # Never forwarded twice. If the room has just moved, the handler says to try again.
            return await handler(self._as_first_received(request))
        if is_for_room and (owner := await self._other_owner(request)):
            guessed_out = self._guesses(request).is_empty(self._site.clock.now())
            note = {FORWARDED: f"{owner.key} {request.remote} {guessed_out:d}"}
            return await self._relay.forward(request, owner.url, note)
        return await handler(request)

    async def _other_owner(self, request: web.Request) -> Owner | None:
        """An owner that does not answer is waited for, until it does or its lease expires."""
        give_up = time.monotonic() + _WAIT_FOR_OWNER_S
        while owner := await self._claim(request):
            if await self._relay.answers(owner.url):
                break
            if time.monotonic() > give_up:
                logger.warning("The node at %s holds a lease, but does not answer", owner.url)
                raise Refusal(Cause.UNAVAILABLE)
            await asyncio.sleep(_ASK_AGAIN_S)
        return owner

    async def _claim(self, request: web.Request) -> Owner | None:
        # The handler meets any other refusal too, and knows how to tell it and whom to charge.
        with suppress(Refusal):
            try:
                await self._site.rooms.find(request.match_info["code"], self._site.sender(request))
            except Elsewhere as elsewhere:
                return elsewhere.owner
        return None

    def _as_first_received(self, request: web.Request) -> web.Request:
        key, _, rest = request.headers[FORWARDED].partition(" ")
        if not secrets.compare_digest(key.encode(errors="replace"), self._lease.key.encode()):
            raise Refusal(Cause.UNAVAILABLE, "the request was meant for another node")
        remote, _, guessed_out = rest.partition(" ")
        request = request.clone(remote=remote)
        # Else a guesser whom the first node has stopped would still learn which codes are right.
        while guessed_out == "1" and self._guesses(request).take(self._site.clock.now()):
            pass
        return request

    def _guesses(self, request: web.Request) -> Bucket:
        return self._site.wrong_guesses.bucket(network.sender_of(request, self._site.config))
