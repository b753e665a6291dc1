"""Challenges in the rooms' log, under keys that no room can have.

Nobody claims one. Any node reads it afresh, and adds to it on condition that it has not grown.
"""

import asyncio
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import msgspec

from deadringer.prepared.challenge import Challenge
from deadringer.prepared.entries import FORMAT, ChallengeMade, Entry, SheetLocked
from deadringer.refusals import Cause, Refusal
from deadringer.rooms import codes
from deadringer.rooms.account import stored_cost
from deadringer.rooms.registry import Registry
from deadringer.rules.model.values import Millis
from deadringer.rules.play import require
from deadringer.storage.log import Append, Damaged, Log, StorageError, StoredRoom

_PREFIX = "c:"
_PLAYED = f'"type":"{SheetLocked.__struct_config__.tag}"'.encode()
_decode = msgspec.json.Decoder(Entry).decode

logger = logging.getLogger(__name__)


def is_challenge(key: str) -> bool:
    return key.startswith(_PREFIX)


def replay(stored: StoredRoom) -> Challenge:
    require(stored.format <= FORMAT, Cause.CHALLENGE_UNREADABLE)
    try:
        made = msgspec.json.decode(stored.entries[0], type=ChallengeMade)
        return Challenge(made, map(_decode, stored.entries[1:]))
    except (msgspec.DecodeError, LookupError) as error:
        raise Refusal(Cause.CHALLENGE_UNREADABLE) from error


async def is_abandoned(log: Log, key: str, now: Millis) -> bool:
    """Never played, and with no closing date ahead: homework may be prepared months early.

    Raises if the challenge is damaged or newer, since then nobody can tell.
    """
    if await log.mentions(key, _PLAYED) or not (stored := await log.read(key)):
        return False
    challenge = await asyncio.to_thread(replay, stored)
    return challenge.terms.closes_at is None or challenge.is_closed(now)


class Store:
    def __init__(self, rooms: Registry) -> None:
        self._log = rooms.services.log
        self._disk = rooms.budgets.disk
        self._date = rooms.calendar.date

    async def create(self, entries: Sequence[Entry], address: str) -> str:
        encoded = [msgspec.json.encode(entry) for entry in entries]
        cost = sum(map(stored_cost, encoded))
        self._disk.check(address, cost)
        with _refusing(Cause.NOT_SAVED):
            while True:
                code = codes.new_code(codes.LONGEST)
                if await self._log.create(_key(code), StoredRoom(FORMAT, encoded), self._date()):
                    self._disk.add(address, cost)
                    return code

    async def read(self, code: str) -> StoredRoom:
        with _refusing(Cause.UNAVAILABLE):
            if stored := await self._log.read(_key(code)):
                return stored
        raise Refusal(Cause.NO_SUCH_CHALLENGE)

    async def add(self, code: str, length: int, entry: Entry, address: str) -> bool:
        """False if another node added to it first, or deleted it."""
        encoded = msgspec.json.encode(entry)
        self._disk.check(address, cost := stored_cost(encoded), under_way=True)
        with _refusing(Cause.NOT_SAVED):
            added = await self._log.extend(Append(_key(code), length, [encoded], self._date()))
        self._disk.add(address, cost * added)
        return added

    async def delete(self, code: str) -> None:
        with _refusing(Cause.NOT_SAVED):
            await self._log.erase(_key(code))


def _key(typed: str) -> str:
    if not (code := codes.parse_code(typed)):
        raise Refusal(Cause.NO_SUCH_CHALLENGE)
    return _PREFIX + code


@contextmanager
def _refusing(cause: Cause) -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        logger.error("A challenge could not be read or saved: %s", error)
        is_damaged = isinstance(error, Damaged)
        raise Refusal(Cause.CHALLENGE_UNREADABLE if is_damaged else cause) from error
