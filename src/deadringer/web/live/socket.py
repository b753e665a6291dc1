"""The receiving side of one socket: a greeting first, then commands."""

import asyncio

from aiohttp import WSMessage, WSMsgType, web

from deadringer.refusals import WORTH_RETRYING, Cause, Refusal
from deadringer.rooms import codes
from deadringer.rooms.room import Room
from deadringer.rooms.screens.screens import Role
from deadringer.rules.actions import Enrol
from deadringer.rules.commands import Command, SeatCommand
from deadringer.rules.model.values import Millis
from deadringer.web import config, protocol
from deadringer.web.guards.throttle import Bucket
from deadringer.web.live.connection import Connection
from deadringer.web.protocol import (
    Echo,
    Greeting,
    Join,
    JoinCrowd,
    Ping,
    Pong,
    React,
    Resume,
    Watch,
    Welcome,
)
from deadringer.web.site import SITE, Site

GREETING_MS = 15_000
MAX_STRIKES = 100
# Up to this size an oversized message is refused in words; beyond it the socket just closes.
MAX_FRAME_BYTES = 65_536
_ENDINGS = (WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED, WSMsgType.ERROR)


async def handle(request: web.Request) -> web.StreamResponse:
    site = request.app[SITE]
    site.charge(site.new_sockets, request)
    with site.rooms.budgets.sockets.hold(site.sender(request), 1):
        return await _serve(site, request)


async def _serve(site: Site, request: web.Request) -> web.StreamResponse:
    socket = web.WebSocketResponse(
        compress=False, autoclose=False, autoping=False, max_msg_size=MAX_FRAME_BYTES, timeout=2
    )
    if not socket.can_prepare(request) or not (transport := request.transport):
        raise Refusal(Cause.MALFORMED, "this address takes WebSocket connections only")
    await socket.prepare(request)
    connection = Connection(transport, site.clock.now())
    visit = _Visit(site, request, connection)
    site.connections.add(connection)
    try:
        while (message := await socket.receive()).type not in _ENDINGS:
            if not connection.closed:
                await visit.receive(message)
                continue
            visit.end()
            if transport.is_closing():
                break
            # Hanging up on unread data would reset the connection, and lose our last words.
            await asyncio.sleep(0.01)
    finally:
        visit.end()
        site.connections.discard(connection)
    if connection.closed:
        # The line has sent its own closing frame, and no second one may follow.
        transport.close()
    return socket


class _Visit:
    __slots__ = (
        "_address",
        "_began",
        "_bucket",
        "_connection",
        "_request",
        "_room",
        "_site",
        "_strikes",
    )

    def __init__(self, site: Site, request: web.Request, line: Connection) -> None:
        self._site = site
        self._request = request
        self._address = site.sender(request)
        self._connection = line
        self._began = site.clock.now()
        self._room: Room | None = None
        self._bucket = Bucket(config.SEAT_RATE)
        self._strikes = 0

    async def receive(self, frame: WSMessage) -> None:
        connection, data = self._connection, frame.data
        connection.heard_at = now = self._site.clock.now()
        try:
            if not self._bucket.take(now):
                await self._strike()
                raise Refusal(Cause.TOO_FAST)
            if self._strikes:
                self._strikes -= 1
            if frame.type is WSMsgType.PING:
                connection.pong(data)
            elif frame.type is WSMsgType.PONG:
                pass
            elif isinstance(message := protocol.decode(data), Command):
                self._submit(message, now)
            elif isinstance(message, React):
                self._react(message, now)
            elif isinstance(message, Echo):
                connection.echoed(now)
            elif isinstance(message, Ping):
                connection.send(Pong(message.sent, now))
            else:
                await self._greet(message)
        except Refusal as refusal:
            connection.refuse(refusal, protocol.id_of(data))
        if self._room is None and now - self._began > GREETING_MS:
            connection.close(Refusal(Cause.MALFORMED, "no greeting came"), final=False)

    def end(self) -> None:
        if self._room:
            self._room.detach(self._connection)
            self._room = None

    def _submit(self, command: SeatCommand, now: Millis) -> None:
        if not self._room:
            raise Refusal(Cause.MALFORMED, "send join, resume or watch first")
        self._room.submit(
            self._connection, command, now, self._connection.round_trip_ms, self._address
        )

    def _react(self, message: React, now: Millis) -> None:
        room, site = self._room, self._site
        if room and (seat := room.screens.seat_of.get(self._connection)) is not None:
            own = site.seat_reactions.bucket((room.code, seat))
            limits = [own, site.room_reactions.bucket(room.code)]
        elif room and room.crowd and self._connection in room.crowd:
            seat, limits = None, [site.crowd_reactions.bucket(room.code)]
        else:
            raise Refusal(Cause.NOT_YOUR_TURN)
        # Nothing may get between a race's screens and its answer.
        if room.game.step.phase != "race" and all(limit.take(now) for limit in limits):
            room.screens.show_reaction(seat, message.reaction)

    async def _strike(self) -> None:
        self._strikes += 1
        if self._strikes > MAX_STRIKES:
            self._connection.close(Refusal(Cause.TOO_FAST), final=False)
        # A flood arrives in one read; let everyone else have their turn.
        await asyncio.sleep(0)

    async def _greet(self, greeting: Greeting) -> None:
        if self._room:
            raise Refusal(Cause.MALFORMED, "this socket has already been greeted")
        connection, site, token = self._connection, self._site, None
        role: Role = "seat"
        try:
            match greeting:
                case Watch():
                    room, seat = await site.room(self._request), None
                    room.check_watcher(greeting.role, greeting.token)
                    token, role = room.watcher_token, greeting.role
                case JoinCrowd():
                    return await self._join_crowd(greeting)
                case Resume():
                    room, seat = await site.seat(self._request, greeting.token)
                case Join():
                    token = codes.new_token()
                    room, seat = await self._join(greeting, token)
            connection.send(Welcome(seat, token, site.clock.now()))
            room.attach(connection, role, seat, self._address)
        except Refusal as refusal:
            return connection.close(refusal, final=refusal.cause not in WORTH_RETRYING)
        self._room = room
        if seat is not None:
            # A seat that has used up its messages gets no more by opening another socket.
            self._bucket = site.seats.bucket((room.code, seat))
        return connection.probe(site.clock.now())

    async def _join_crowd(self, greeting: JoinCrowd) -> None:
        room, connection = await self._site.room(self._request), self._connection
        key = codes.digest(greeting.id or codes.new_token())
        room.admit_to_crowd(connection, key, self._address)
        self._room, self._bucket = room, Bucket(config.CROWD_RATE)
        connection.send(Welcome(None, None, self._site.clock.now()))
        room.show_to_crowd(connection)

    async def _join(self, join: Join, token: str) -> tuple[Room, int]:
        birthday = protocol.month_day(join.birthday)
        room = await self._site.room(self._request)
        enrol = Enrol(join.name, codes.digest(token), codes.digest(join.id or token), join.appeal)
        await room.ask(enrol, self._address)
        seat = room.seat_holding(codes.digest(token))
        if birthday:
            room.note_birthday(seat, birthday)
        return room, seat
