"""A node's row, which is the lease on all the rooms that name it as their owner.

Once the row has expired by the database's clock, whoever wants one of those rooms deletes it, and
that frees them all. Renewing and deleting contend for the one row, so exactly one of them wins: a
node that renews has lost nothing, and a node that finds no row has lost everything.

A lock on one of its rooms keeps a row from being deleted. Then it is revoked instead: it can never
be renewed, and its rooms are taken one by one.
"""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable
from contextlib import suppress

from deadringer.storage.log import Locked, StorageError
from deadringer.storage.postgres.database import Database

TERM_S = 4.0
RENEW_EVERY_S = 1.0
LOCK_MS = 250
REVOKED = "expires = 'epoch'"

_EXPIRY = "clock_timestamp() + make_interval(secs => $1)"
_REGISTER = f"INSERT INTO nodes (expires, url, key) VALUES ({_EXPIRY}, $2, $3) RETURNING id"
_RENEW = f"UPDATE nodes SET expires = {_EXPIRY} WHERE id = $2 AND NOT {REVOKED} RETURNING id"
_STANDS = f"SELECT id FROM nodes WHERE id = $1 AND NOT {REVOKED}"

logger = logging.getLogger(__name__)


async def end(database: Database, condition: str, value: object) -> None:
    """End the leases that meet `condition`. Raises `Locked` if their own rows are locked."""
    try:
        await database.rows(f"DELETE FROM nodes WHERE {condition}", value)
    except Locked:
        await database.rows(f"UPDATE nodes SET {REVOKED} WHERE {condition}", value)


class NodeLease:
    node: int
    _renewer: asyncio.Task[None]

    def __init__(self, database: Database, url: str) -> None:
        self.key = secrets.token_urlsafe(24)
        self.held = False
        self.on_lapse: Callable[[], None] = lambda: None
        self._database = database
        self._url = url

    async def take(self) -> None:
        # Whoever had this address before is gone, so its rooms need not wait.
        with suppress(Locked):
            await end(self._database, "url = $1", self._url)
        await self._register()
        self.held = True
        self._renewer = asyncio.create_task(self._keep())
        logger.info("Other nodes will reach this one at %s", self._url)

    async def give_up(self) -> None:
        self._renewer.cancel()
        await asyncio.wait([self._renewer])
        self.held = False
        # Failing that, it expires.
        with suppress(StorageError):
            await end(self._database, "id = $1", self.node)

    async def _register(self) -> None:
        [(self.node,)] = await self._database.rows(_REGISTER, TERM_S, self._url, self.key)

    async def _renew(self) -> bool:
        try:
            return bool(await self._database.rows(_RENEW, TERM_S, self.node))
        except Locked:
            # While the row is locked, no other node can end the lease either.
            return bool(await self._database.rows(_STANDS, self.node))

    async def _keep(self) -> None:
        renewed_at = time.monotonic()
        while True:
            await asyncio.sleep(RENEW_EVERY_S)
            asked_at = time.monotonic()
            try:
                if not await self._renew():
                    self._lapse("another node took over")
                    await self._register()
            except Exception as error:
                # This clock guards no write. It only spares players a room that may have moved.
                if time.monotonic() - renewed_at > TERM_S:
                    self._lapse(error)
            else:
                if not self.held:
                    logger.info("This node holds a lease again")
                self.held, renewed_at = True, asked_at

    def _lapse(self, cause: object) -> None:
        if self.held:
            logger.warning("This node lost its lease, and lets its rooms go: %s", cause)
            self.held = False
            self.on_lapse()
