"""Many rooms' appends go in one statement, each on condition of its lease and length."""

from collections.abc import Sequence

import asyncpg

from deadringer.storage.entries import numbered
from deadringer.storage.log import Append, Failures, Locked, RoomLost, StorageError
from deadringer.storage.postgres.database import Database
from deadringer.storage.postgres.lease import NodeLease

# IS TRUE keeps the planner from going through all of a node's rooms by the index on owners.
# Only the refused are returned: a long reply to a frozen node would hold up the commit.
# A locked row is passed over, since waiting for it would hold up every room.
_APPEND = """
WITH asked AS (
    SELECT * FROM unnest($2::text[], $3::int[], $4::int[], $5::bigint[], $10::int[])
    AS asked (room, expected, added, at, needs)
), free AS (
    SELECT asked.* FROM asked, rooms
    WHERE code = room AND length = expected AND (owner = $1) IS TRUE
    FOR UPDATE OF rooms SKIP LOCKED
), grown AS (
    UPDATE rooms SET length = expected + added, touched = at, format = greatest(format, needs)
    FROM free WHERE code = room RETURNING code
), saved AS (
    INSERT INTO entries (room, seq, crc, data)
    SELECT * FROM unnest($6::text[], $7::int[], $8::bigint[], $9::bytea[]) AS entry (room)
    WHERE room IN (SELECT code FROM grown)
)
SELECT room, (SELECT length = expected AND owner = $1 FROM rooms WHERE code = room)
FROM (SELECT room, expected FROM asked EXCEPT SELECT room, expected FROM free) AS refused
"""


async def commit(database: Database, lease: NodeLease, batch: Sequence[Append]) -> Failures:
    try:
        return await _commit_together(database, lease, batch)
    except StorageError as error:
        if not isinstance(error.__cause__, asyncpg.UniqueViolationError):
            return {each.code: error for each in batch}
    if len(batch) == 1:
        return {batch[0].code: RoomLost("the room holds an entry that it should not")}
    # One room is at fault, and halving finds it.
    half = len(batch) // 2
    first = await commit(database, lease, batch[:half])
    return {**first, **await commit(database, lease, batch[half:])}


async def _commit_together(
    database: Database, lease: NodeLease, batch: Sequence[Append]
) -> Failures:
    rooms = [(each.code, each.expected, len(each.entries), each.at) for each in batch]
    entries = numbered(batch)
    columns = [[row[index] for row in rows] for rows in (rooms, entries) for index in range(4)]
    refused = await database.rows(_APPEND, lease.node, *columns, [each.format for each in batch])
    return {
        code: Locked("its row is locked") if is_ours else RoomLost("the room has changed or moved")
        for code, is_ours in refused
    }
