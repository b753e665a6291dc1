"""Connections to PostgreSQL, and what each kind of failure says about the statement that met it."""

import asyncio
import os
import socket
from contextlib import ExitStack, suppress
from typing import Any, Self
from urllib.parse import urlsplit

import asyncpg

from deadringer.errors import InputError
from deadringer.storage.log import Locked, RoomLost, StorageError

_FAILURES = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)
_FIRST_CONNECTION_S = 10
_SETTINGS = {
    "search_path": "deadringer",
    # What the guarantees rest on, whatever the server's own defaults are.
    "synchronous_commit": "on",
    "default_transaction_isolation": "read committed",
    # Plans are kept, and one made while the tables were empty would go on reading them whole.
    "enable_seqscan": "off",
    "jit": "off",
}


class Database:
    """Connections that are made when needed, so that they come back after a restart."""

    def __init__(self, url: str, connections: int, patience_s: float, lock_ms: int = 0) -> None:
        """`lock_ms` is the longest wait for a lock, if less than the patience."""
        self._patience_s = patience_s
        # The database gives up first, since only then is the outcome known.
        timeout = {"statement_timeout": str(round(patience_s * 800)), "lock_timeout": str(lock_ms)}
        self._settings = _SETTINGS | timeout
        self._pool = asyncpg.create_pool(
            url,
            min_size=0,
            max_size=connections,
            init=self._configure,
            reset=_keep,
            server_settings={"application_name": "deadringer"},
        )

    async def open(self) -> Self:
        await self._pool
        return self

    async def rows(self, statement: str, *arguments: object) -> list[Any]:
        """Raises `RoomLost` if the statement may or may not have been committed."""
        try:
            connection = await self._pool.acquire(timeout=self._patience_s)
        except _FAILURES as error:
            raise StorageError(_cause(error)) from error
        answered = False
        try:
            async with asyncio.timeout(self._patience_s):
                found = await connection.fetch(statement, *arguments)
            answered = True
        except asyncpg.LockNotAvailableError as error:
            answered = True
            raise Locked("a row is locked by another connection") from error
        except _FAILURES as error:
            # Anything graver may have struck after the commit.
            answered = getattr(error, "severity_en", None) == "ERROR"
            raise (StorageError if answered else RoomLost)(_cause(error)) from error
        finally:
            if not answered:
                with suppress(asyncpg.InterfaceError):
                    connection.terminate()
            with suppress(*_FAILURES):
                await self._pool.release(connection)
        return found

    def close(self) -> None:
        self._pool.terminate()

    async def _configure(self, connection: "asyncpg.Connection[Any]") -> None:
        # Not as start-up parameters, which PgBouncer rejects or, if told to, drops.
        await connection.execute(
            ";".join(f"SET {name} = '{value}'" for name, value in self._settings.items())
        )


async def check(url: str) -> None:
    """Say why a URL leads to no database. It may hold a password, so no part of it is repeated."""
    try:
        parts = urlsplit(url)
        # With a stray @, / or # in a password, its end would be taken for a host or a database.
        if url.count("@") > min(1, parts.netloc.count("@")):
            raise ValueError
        async with asyncio.timeout(_FIRST_CONNECTION_S):
            has_sessions = await _has_sessions(url)
    except asyncpg.InvalidPasswordError:
        raise InputError("storage.wrong_password") from None
    except (OSError, asyncpg.PostgresError, asyncpg.InternalClientError) as error:
        raise unusable(_cause(error)) from None
    except (ValueError, LookupError, OverflowError, asyncpg.InterfaceError):
        raise InputError("storage.bad_url") from None
    if not has_sessions:
        raise InputError("storage.shared_sessions")


async def _has_sessions(url: str) -> bool:
    """Whether each connection keeps a server process to itself, and so keeps its settings."""
    processes = []
    with ExitStack() as connections:
        for _ in range(2):
            # With no cache, it leaves no prepared statement on a process that others will get.
            connection = await asyncpg.connect(url, statement_cache_size=0)
            connections.callback(connection.terminate)
            processes += [await connection.fetchval("SELECT pg_backend_pid()") for _ in range(4)]
    # A pooler either lends the first one's process again, or takes its processes in turn.
    return len(set(processes[:4])) == len(set(processes[4:])) == 1 and len(set(processes)) == 2


def unusable(cause: object) -> InputError:
    return InputError("storage.database_unusable", cause=cause)


def _cause(error: Exception) -> str:
    if isinstance(error, TimeoutError):
        return "no answer in time"
    if isinstance(error, socket.gaierror):
        return "no such host"
    if isinstance(error, ConnectionError) and error.errno:
        return os.strerror(error.errno)
    # The lines after the first may quote a row, and so what players wrote.
    return str(error).partition("\n")[0]


async def _keep(connection: object) -> None:
    """No statement leaves state on its connection, so a round trip to reset it is saved."""
