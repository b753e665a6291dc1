"""The sending side of one socket. Nothing here waits, and a slow reader gets only the newest."""

import asyncio
import struct
from functools import lru_cache

import msgspec
from aiohttp import WSCloseCode
from msgspec.structs import astuple

from deadringer.refusals import Cause, Refusal
from deadringer.rooms.screens.screens import Reaction, Shared
from deadringer.rules.model.values import Millis, SeatId
from deadringer.web.protocol import CrowdReacted, Probe, Reacted, ServerMessage, refused

# Longer than between the pings of the game's own client, which so need no probe besides.
QUIET_MS = 9_000
REPLY_MS = 4_000
DEAD_MS = 15_000
ROUND_TRIP_KEPT_MS = 30_000
MAX_ROUND_TRIP_MS = 1_000
MAX_BACKLOG_BYTES = 1 << 20
_CATCH_UP_S = 0.1
_TEXT, _CLOSE, _PONG = 0x81, 0x88, 0x8A
_SECTION_KEYS = [b',"%b":' % name.encode() for name in Shared.__struct_fields__]

_encode = msgspec.json.Encoder().encode


def _frame(kind: int, payload: bytes) -> bytes:
    # Framed here because aiohttp's senders are coroutines, which would need a task per socket.
    size = len(payload)
    if size < 126:
        return struct.pack("!BB", kind, size) + payload
    if size < 1 << 16:
        return struct.pack("!BBH", kind, 126, size) + payload
    return struct.pack("!BBQ", kind, 127, size) + payload


def _view(sections: bytes) -> bytes:
    return _frame(_TEXT, b'{"type":"view"%b}' % sections) if sections else b""


# The screens of a room are nearly always taking the same step, one straight after another.
@lru_cache(maxsize=1)
def _changed_sections(old: Shared, new: Shared) -> bytes:
    sections = zip(_SECTION_KEYS, astuple(old), astuple(new), strict=True)
    return b"".join([key + section for key, before, section in sections if section != before])


@lru_cache(maxsize=1)
def _common_view(old: Shared, new: Shared) -> bytes:
    return _view(_changed_sections(old, new))


class Connection:
    __slots__ = (
        "_acks",
        "_catching_up",
        "_measured_at",
        "_probed_at",
        "_round_trips",
        "_sent",
        "_sent_you",
        "_shared",
        "_transport",
        "_you",
        "closed",
        "heard_at",
        "round_trip_ms",
    )

    def __init__(self, transport: asyncio.Transport, now: Millis) -> None:
        self.closed = False
        self.heard_at = now
        self.round_trip_ms = MAX_ROUND_TRIP_MS
        """The slowest of the last few, so that jitter is not mistaken for cheating."""
        self._transport = transport
        self._shared = self._sent = Shared()
        self._you = self._sent_you = b""
        self._acks: list[str] = []
        self._catching_up = False
        self._probed_at: Millis | None = None
        self._measured_at: Millis = 0
        self._round_trips: tuple[Millis, ...] = ()

    def send(self, message: ServerMessage) -> None:
        self._write(_frame(_TEXT, _encode(message)))

    def show(self, shared: Shared, you: bytes | None) -> None:
        self._shared, self._you = shared, you or self._you
        transport = self._transport
        if self._catching_up or self.closed or transport.is_closing():
            return
        if transport.get_write_buffer_size():
            self._catching_up = True
            asyncio.get_running_loop().call_later(_CATCH_UP_S, self._catch_up)
        elif frame := self._next_view():
            transport.write(frame)

    def acknowledge(self, command_id: str) -> None:
        if command_id:
            self._acks.append(command_id)

    def refuse(self, refusal: Refusal, command_id: str) -> None:
        self.send(refused(refusal, command_id))

    def show_reaction(self, seat: SeatId | None, reaction: Reaction) -> None:
        if not self._catching_up:
            self.send(CrowdReacted(reaction) if seat is None else Reacted(seat, reaction))

    def dismiss(self, cause: Cause | None) -> None:
        self.close(None if cause is None else Refusal(cause), final=cause is not None)

    def close(self, refusal: Refusal | None, *, final: bool) -> None:
        """Start the closing handshake. `check` cuts off a peer that never completes it."""
        self._write(self._next_view())
        if refusal:
            self.send(refused(refusal, final=final))
        code = WSCloseCode.OK if final else WSCloseCode.TRY_AGAIN_LATER
        self._write(_frame(_CLOSE, struct.pack("!H", code)))
        self.closed = True

    def hang_up(self) -> None:
        """For a server that is stopping, which reads no more and so would wait in vain."""
        self.dismiss(None)
        self._transport.close()

    def pong(self, payload: bytes) -> None:
        self._write(_frame(_PONG, payload))

    def probe(self, now: Millis) -> None:
        # An echo can be lost to the rate limit.
        if self._probed_at is None or now - self._probed_at > REPLY_MS:
            self._probed_at = now
            self.send(Probe())

    def echoed(self, now: Millis) -> None:
        if self._probed_at is not None:
            self._round_trips = (*self._round_trips[-2:], now - self._probed_at)
            self.round_trip_ms = min(max(self._round_trips), MAX_ROUND_TRIP_MS)
            self._probed_at, self._measured_at = None, now

    def check(self, now: Millis) -> None:
        """A sleeping phone closes nothing; it just stops answering."""
        silence = now - self.heard_at
        if silence > (REPLY_MS if self.closed else DEAD_MS):
            self._transport.abort()
        elif silence > QUIET_MS or now - self._measured_at > ROUND_TRIP_KEPT_MS:
            self.probe(now)

    def _catch_up(self) -> None:
        self._catching_up = False
        self.show(self._shared, None)

    def _next_view(self) -> bytes:
        """The frame that brings this screen up to date. Empty if it already is."""
        old, self._sent = self._sent, self._shared
        if self._you == self._sent_you and not self._acks:
            return _common_view(old, self._shared)
        own = b"" if self._you == self._sent_you else b',"you":' + self._you
        if self._acks:
            own += b',"ack":' + _encode(self._acks)
        self._sent_you, self._acks = self._you, []
        return _view(_changed_sections(old, self._shared) + own)

    def _write(self, data: bytes) -> None:
        if self.closed or self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() > MAX_BACKLOG_BYTES:
            self._transport.abort()
        else:
            self._transport.write(data)
