"""The log's contract, kept in PostgreSQL."""

from collections.abc import Sequence
from contextlib import closing, suppress
from typing import Self
from zlib import crc32

from deadringer.storage.entries import verified
from deadringer.storage.log import (
    Append,
    Damaged,
    Failures,
    Locked,
    Owner,
    RoomLost,
    StorageError,
    StoredRoom,
    Taken,
)
from deadringer.storage.postgres import database, lease, schema
from deadringer.storage.postgres.appends import commit
from deadringer.storage.postgres.database import Database
from deadringer.storage.postgres.lease import LOCK_MS, REVOKED, NodeLease

_MIGRATION_S = 600

_CREATE = """
WITH room AS (
    INSERT INTO rooms VALUES ($1, $2, cardinality($5::bytea[]), $3)
    ON CONFLICT DO NOTHING RETURNING code
), saved AS (
    INSERT INTO entries (room, seq, crc, data)
    SELECT code, number - 1, crc, data
    FROM room, unnest($4::bigint[], $5) WITH ORDINALITY AS entry (crc, data, number)
)
SELECT code FROM room
"""
_EXTEND = """
WITH room AS (
    UPDATE rooms
    SET length = length + cardinality($5::bytea[]), touched = $3, format = greatest(format, $6)
    WHERE code = $1 AND length = $2 AND owner IS NULL RETURNING code
), saved AS (
    INSERT INTO entries (room, seq, crc, data)
    SELECT code, $2 + number - 1, crc, data
    FROM room, unnest($4::bigint[], $5) WITH ORDINALITY AS entry (crc, data, number)
)
SELECT code FROM room
"""
_OWNER = f"""
SELECT owner, url, key, expires < clock_timestamp()
FROM rooms LEFT JOIN nodes ON id = owner AND NOT {REVOKED} WHERE code = $1
"""
_EXPIRED = "id = $1 AND expires < clock_timestamp()"
_OURS_TO_TAKE = f"(coalesce(owner, $2) = $2 OR owner IN (SELECT id FROM nodes WHERE {REVOKED}))"
_TAKE = f"UPDATE rooms SET owner = $2 WHERE code = $1 AND {_OURS_TO_TAKE} RETURNING format, length"
_ERASE = f"DELETE FROM rooms WHERE code = $1 AND {_OURS_TO_TAKE} RETURNING code"
_ROOM = "SELECT format, length FROM rooms WHERE code = $1"
_MENTIONS = "SELECT FROM entries WHERE room = $1 AND position($2::bytea IN data) > 0 LIMIT 1"
_REDATE = """
UPDATE rooms SET touched = greatest(touched, least(touched + $3, $4))
WHERE code IN (SELECT code FROM rooms WHERE touched BETWEEN $1 AND $2 FOR UPDATE SKIP LOCKED)
"""
_READ = "SELECT seq, crc, data FROM entries WHERE room = $1 ORDER BY seq"
_READ_WHOLE = """
SELECT format, length, seq, crc, data FROM rooms LEFT JOIN entries ON room = code
WHERE code = $1 ORDER BY seq
"""
_RELEASE = "UPDATE rooms SET owner = NULL WHERE code = $1 AND (owner = $2) IS TRUE"
_DELETE = """
DELETE FROM rooms WHERE code = $1 AND touched < $2
AND NOT EXISTS (SELECT FROM nodes WHERE id = owner AND expires > clock_timestamp())
RETURNING code
"""
_FORGET_NODES = "DELETE FROM nodes WHERE expires < clock_timestamp() - interval '1 hour'"


class PostgresLog:
    def __init__(self, url: str, node_url: str) -> None:
        # Apart, so that a rush of claims delays neither the lease nor the games under way.
        self._database = Database(url, connections=4, patience_s=10, lock_ms=LOCK_MS)
        self._for_appends = Database(url, connections=1, patience_s=4)
        for_lease = Database(url, connections=1, patience_s=3, lock_ms=LOCK_MS)
        self._databases = (self._database, self._for_appends, for_lease)
        self.lease = NodeLease(for_lease, node_url)

    @classmethod
    async def open(cls, url: str, node_url: str) -> Self:
        """`node_url` is where other nodes are to forward requests for this one's rooms."""
        await database.check(url)
        log = cls(url, node_url)
        try:
            with closing(await Database(url, 1, _MIGRATION_S).open()) as patient:
                await schema.migrate(patient)
            for each in log._databases:
                await each.open()
            await log.lease.take()
        except StorageError as error:
            raise database.unusable(error) from None
        return log

    async def create(self, code: str, room: StoredRoom, at: int) -> bool:
        sums = [crc32(data) for data in room.entries]
        return bool(await self._database.rows(_CREATE, code, room.format, at, sums, room.entries))

    async def claim(self, code: str) -> StoredRoom | None:
        if not self.lease.held:
            raise StorageError("this node holds no lease")
        # Goes round again only when another node changed the owner in between.
        while found := await self._database.rows(_OWNER, code):
            [(owner, url, key, expired)] = found
            is_leased_to_another = url is not None and owner != self.lease.node
            if is_leased_to_another and not (expired and await self._oust(owner)):
                raise Taken(Owner(url, key))
            if taken := await self._database.rows(_TAKE, code, self.lease.node):
                [(room_format, length)] = taken
                return StoredRoom(room_format, await self._read(code, length))
        return None

    async def append(self, appends: Sequence[Append]) -> Failures:
        return await commit(self._for_appends, self.lease, appends)

    async def extend(self, append: Append) -> bool:
        code, expected, entries = append.code, append.expected, append.entries
        sums = [crc32(data) for data in entries]
        values = (code, expected, append.at, sums, entries, append.format)
        return bool(await self._database.rows(_EXTEND, *values))

    async def release(self, code: str) -> None:
        await self._database.rows(_RELEASE, code, self.lease.node)

    async def erase(self, code: str) -> None:
        erased = await self._database.rows(_ERASE, code, self.lease.node)
        if not erased and await self._database.rows(_ROOM, code):
            raise RoomLost("the room has moved")

    async def times_touched(self) -> list[int]:
        query = "SELECT max(touched) FROM rooms GROUP BY touched / 3600000"
        return [at for (at,) in await self._database.rows(query)]

    async def redate(self, first: int, last: int, by: int, limit: int) -> None:
        await self._database.rows(_REDATE, first, last, by, limit)

    async def untouched(self, since: int) -> list[str]:
        with suppress(Locked):
            await self._database.rows(_FORGET_NODES)
        found = await self._database.rows("SELECT code FROM rooms WHERE touched < $1", since)
        return [code for (code,) in found]

    async def mentions(self, code: str, text: bytes) -> bool:
        return bool(await self._database.rows(_MENTIONS, code, text))

    async def read(self, code: str) -> StoredRoom | None:
        # One statement, since another node may be adding to it.
        if not (rows := await self._database.rows(_READ_WHOLE, code)):
            return None
        room_format, length, *_ = rows[0]
        entries = [(seq, crc, data) for _, _, seq, crc, data in rows if seq is not None]
        return StoredRoom(room_format, _all_of(entries, length))

    async def delete_untouched(self, code: str, since: int) -> bool:
        return bool(await self._database.rows(_DELETE, code, since))

    async def free_bytes(self) -> int | None:
        return None

    async def check(self) -> None:
        """PostgreSQL looks after its own files."""

    async def close(self) -> None:
        await self.lease.give_up()
        for each in self._databases:
            each.close()

    async def _oust(self, owner: int) -> bool:
        try:
            await lease.end(self._database, _EXPIRED, owner)
        except Locked:
            # The owner could not renew its row either, and may well be running.
            return False
        return True

    async def _read(self, code: str, length: int) -> list[bytes]:
        return _all_of(await self._database.rows(_READ, code), length)


def _all_of(rows: Sequence[tuple[int, int, bytes]], length: int) -> list[bytes]:
    if len(rows) != length:
        raise Damaged(f"{len(rows)} entries are there, and {length} were saved")
    return verified(rows)
