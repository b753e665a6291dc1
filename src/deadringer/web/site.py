"""What the handlers of one server share."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from aiohttp import web

from deadringer.prepared.store import Store
from deadringer.refusals import Cause, Refusal
from deadringer.rooms import codes
from deadringer.rooms.budgets import Hold
from deadringer.rooms.registry import Registry
from deadringer.rooms.room import Room, Services
from deadringer.web import config as limits
from deadringer.web.config import Config
from deadringer.web.guards import network
from deadringer.web.guards.throttle import Throttle
from deadringer.web.guards.turns import Turns
from deadringer.web.live.connection import Connection
from deadringer.web.protocol import InvitationChanged
from deadringer.web.sharing.link import Link
from deadringer.web.sharing.long_codes import LongCodes

_GUESSES = (Cause.NO_SUCH_ROOM, Cause.NO_SUCH_CHALLENGE, Cause.WRONG_PASSWORD, Cause.WRONG_KEY)


def bearer_token(request: web.Request) -> str:
    token = request.headers.get("Authorization", "").removeprefix("Bearer ")
    return token if token.isascii() else ""


class Site:
    def __init__(self, config: Config, services: Services) -> None:
        self.config = config
        self.clock = services.clock
        code_length = codes.SHORTEST + bool(config.public_url or config.share)
        self.rooms = Registry(services, config.max_rooms, code_length)
        self.connections: set[Connection] = set()
        self.link = Link(self.clock)
        self.link.listeners.append(self._announce_link)
        self.long_codes = LongCodes()
        self.seats = Throttle(limits.SEAT_RATE)
        self.seat_reactions = Throttle(limits.SEAT_REACTION_RATE)
        self.room_reactions = Throttle(limits.ROOM_REACTION_RATE)
        self.crowd_reactions = Throttle(limits.CROWD_REACTION_RATE)
        self.new_rooms = Throttle(limits.NEW_ROOM_RATE)
        self.new_sockets = Throttle(limits.SOCKET_RATE)
        self.downloads = Throttle(limits.DOWNLOAD_RATE)
        self.pairings = Throttle(limits.PAIRINGS_RATE)
        self.table_moves = Throttle(limits.TABLE_MOVE_RATE)
        # One at a time, so that a rush of them leaves threads for judging.
        self.table_turn = asyncio.Lock()
        self.challenges = Store(self.rooms)
        self.challenge_writers = Turns(limits.CHALLENGE_WRITERS)
        self.prepared_moves = Throttle(limits.PREPARED_MOVE_RATE)
        self.prepared_turns = Turns(limits.PREPARED_AT_ONCE)
        self.uploads = Throttle(limits.UPLOAD_RATE)
        self.uploading: set[str] = set()
        self.deck_readers = Turns(limits.DECK_READERS)
        self.wrong_guesses = Throttle(limits.WRONG_CODE_RATE)

    def charge(self, throttle: Throttle, request: web.Request) -> None:
        if not throttle.bucket(network.sender_of(request, self.config)).take(self.clock.now()):
            raise Refusal(Cause.TOO_FAST)

    def sender(self, request: web.Request) -> str:
        return network.sender_of(request, self.config)

    @asynccontextmanager
    async def memory(self, request: web.Request, *, under_way: bool = False) -> AsyncIterator[Hold]:
        """For a request that may wait, or grow. It counts against its address until it ends."""
        memory, sender = self.rooms.budgets.memory, self.sender(request)
        with memory.hold(sender, 0, under_way=under_way) as hold:
            await self.resize(hold, limits.REQUEST_BYTES)
            yield hold

    async def resize(self, hold: Hold, amount: int) -> None:
        """Spare rooms are put to sleep before more memory is refused."""
        if (more := amount - hold.amount) > 0:
            memory = self.rooms.budgets.memory
            await self.rooms.make_space(memory, hold.address, more, under_way=hold.under_way)
        hold.resize(amount)

    @contextmanager
    def guessing(self, request: web.Request) -> Iterator[None]:
        """After too many wrong codes or passwords from an address, even a right one must wait."""
        sender = network.sender_of(request, self.config)
        if self.wrong_guesses.bucket(sender).is_empty(self.clock.now()):
            raise Refusal(Cause.TOO_FAST)
        try:
            yield
        except Refusal as refusal:
            if refusal.cause in _GUESSES:
                self.charge(self.wrong_guesses, request)
            raise
        if self.wrong_guesses.bucket(sender).is_empty(self.clock.now()):
            raise Refusal(Cause.TOO_FAST)

    async def room(self, request: web.Request) -> Room:
        with self.guessing(request):
            return await self.rooms.find(self._code_in(request), self.sender(request))

    async def seat(self, request: web.Request, token: str | None = None) -> tuple[Room, int]:
        """A token's holder gets back in, however badly others at their address have guessed."""
        token = bearer_token(request) if token is None else token
        try:
            room = await self.rooms.find(self._code_in(request), self.sender(request))
            return room, room.seat_holding(codes.digest(token))
        except Refusal:
            with self.guessing(request):
                raise

    def code_for(self, request: web.Request, code: str) -> str:
        """What this visitor must call the room."""
        return self.long_codes.of(code) if network.came_through_link(request) else code

    def _code_in(self, request: web.Request) -> str:
        typed = request.match_info["code"]
        if network.came_through_link(request) and len(typed.upper()) <= codes.SHORTEST:
            raise Refusal(Cause.NO_SUCH_ROOM)
        return self.long_codes.own_code(typed)

    def _announce_link(self) -> None:
        for connection in self.connections:
            connection.send(InvitationChanged())

    def forget_rested(self) -> None:
        for throttle in (
            self.seats,
            self.seat_reactions,
            self.room_reactions,
            self.crowd_reactions,
            self.new_rooms,
            self.new_sockets,
            self.downloads,
            self.pairings,
            self.table_moves,
            self.prepared_moves,
            self.uploads,
            self.wrong_guesses,
        ):
            throttle.forget_rested(self.clock.now())


SITE = web.AppKey("site", Site)
