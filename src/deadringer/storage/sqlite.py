"""The log in one SQLite file. One thread owns it, because a sync blocks."""

import asyncio
import shutil
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

from deadringer.storage.data_folder import FILE_NAME as FILE_NAME
from deadringer.storage.data_folder import DataFolder
from deadringer.storage.entries import numbered, verified
from deadringer.storage.log import Append, Damaged, Failures, RoomLost, StorageError, StoredRoom

T = TypeVar("T")

_MAX_ROWS_A_STATEMENT = 100

_INSERT = "INSERT INTO entries (room, seq, crc, data, at) VALUES "
_LAST_ENTRY = "FROM entries WHERE room = code ORDER BY seq DESC LIMIT 1"
_TOUCHED = f"(SELECT at {_LAST_ENTRY})"


class SqliteLog:
    def __init__(self, folder: Path) -> None:
        self._folder = DataFolder(folder)
        self._path = folder
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="log")
        self._claimed: set[str] = set()

    @property
    def _db(self) -> sqlite3.Connection:
        return self._folder.db

    async def create(self, code: str, room: StoredRoom, at: int) -> bool:
        def insert() -> bool:
            with self._transaction():
                added = "INSERT OR IGNORE INTO rooms VALUES (?, ?)"
                if is_new := bool(self._db.execute(added, (code, room.format)).rowcount):
                    self._insert([Append(code, 0, room.entries, at)])
            return is_new

        return await self._write(insert)

    async def claim(self, code: str) -> StoredRoom | None:
        def take() -> StoredRoom | None:
            if room := self._read(code):
                self._claimed.add(code)
            return room

        await self._secure()
        return await self._run(take)

    async def append(self, appends: Sequence[Append]) -> Failures:
        try:
            return await self._write(self._commit, appends)
        except StorageError as error:
            return {append.code: error for append in appends}

    async def extend(self, append: Append) -> bool:
        def insert() -> bool:
            self._folder.note_play()
            try:
                self._insert([append])
            except sqlite3.IntegrityError:
                return False
            return True

        return await self._write(insert)

    async def release(self, code: str) -> None:
        # Claims are not stored: a folder has one server.
        self._claimed.discard(code)

    async def erase(self, code: str) -> None:
        await self._write(self._delete, "code = ?", code)
        self._claimed.discard(code)

    async def times_touched(self) -> list[int]:
        query = f"SELECT max(at) FROM (SELECT {_TOUCHED} AS at FROM rooms) GROUP BY at / 3600000"
        return [at for at in await self._column(query) if isinstance(at, int)]

    async def redate(self, first: int, last: int, by: int, limit: int) -> None:
        rows = f"SELECT (SELECT rowid {_LAST_ENTRY}) FROM rooms"
        query = (
            "UPDATE entries SET at = max(at, min(at + ?, ?)) "
            f"WHERE rowid IN ({rows}) AND at BETWEEN ? AND ?"
        )
        await self._write(lambda: self._db.execute(query, (by, limit, first, last)).rowcount)

    async def untouched(self, since: int) -> list[str]:
        return await self._column(f"SELECT code FROM rooms WHERE {_TOUCHED} < ?", since)

    async def mentions(self, code: str, text: bytes) -> bool:
        query = "SELECT 1 FROM entries WHERE room = ? AND instr(CAST(data AS BLOB), ?) LIMIT 1"
        return bool(await self._column(query, code, text))

    async def read(self, code: str) -> StoredRoom | None:
        return await self._run(self._read, code)

    async def delete_untouched(self, code: str, since: int) -> bool:
        def delete() -> bool:
            old = f"code = ? AND {_TOUCHED} < ?"
            return code not in self._claimed and self._delete(old, code, since)

        return await self._write(delete)

    async def free_bytes(self) -> int | None:
        try:
            disk = await asyncio.to_thread(shutil.disk_usage, self._path)
        except OSError:
            return None
        # Some network folders report no size at all.
        return disk.free if disk.total else None

    async def check(self) -> None:
        await self._run(self._folder.secure)

    async def close(self) -> None:
        try:
            await self._run(self._folder.close)
        finally:
            self._thread.shutdown()

    async def _secure(self) -> None:
        # Looked at from here, because the thread waits its turn to run again after each call.
        if not self._folder.looks_untouched():
            await self.check()

    async def _write(self, work: Callable[..., T], *arguments: object) -> T:
        await self._secure()
        result = await self._run(work, *arguments)
        try:
            await self._secure()
        except StorageError as error:
            # The connection has the change, and may yet get it into the folder.
            raise RoomLost(str(error)) from error
        return result

    async def _column(self, query: str, *arguments: object) -> list[Any]:
        return await self._run(lambda: [row[0] for row in self._db.execute(query, arguments)])

    async def _run(self, work: Callable[..., T], *arguments: object) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)
        except sqlite3.Error as error:
            raise StorageError(str(error)) from error

    def _commit(self, batch: Sequence[Append]) -> Failures:
        self._folder.note_play()
        try:
            self._insert(batch)
        except sqlite3.OperationalError as error:
            return {append.code: StorageError(str(error)) for append in batch}
        except sqlite3.DatabaseError as error:
            # A conflict or a damaged page belongs to one room, so find out which.
            if len(batch) == 1:
                return {batch[0].code: RoomLost(str(error))}
            return {code: why for one in batch for code, why in self._commit([one]).items()}
        return {}

    def _insert(self, batch: Sequence[Append]) -> None:
        # One statement where possible: after each, this thread must wait its turn to run again.
        rows = numbered(batch)
        starts = range(0, len(rows), _MAX_ROWS_A_STATEMENT)
        risen = [(append.format, append.code) for append in batch if append.format]
        is_atomic = self._db.in_transaction or (len(starts) == 1 and not risen)
        with nullcontext() if is_atomic else self._transaction():
            for room in risen:
                self._db.execute("UPDATE rooms SET format = ? WHERE code = ?", room)
            for some in (rows[start : start + _MAX_ROWS_A_STATEMENT] for start in starts):
                self._db.execute(_INSERT + ",".join(["(?,?,?,?,?)"] * len(some)), [*chain(*some)])

    def _delete(self, condition: str, *arguments: object) -> bool:
        if deleted := self._db.execute(f"DELETE FROM rooms WHERE {condition}", arguments).rowcount:
            self._folder.forget_deleted()
        return bool(deleted)

    def _read(self, code: str) -> StoredRoom | None:
        room = self._db.execute("SELECT format FROM rooms WHERE code = ?", (code,)).fetchone()
        if room is None:
            return None
        query = "SELECT seq, crc, CAST(data AS BLOB) FROM entries WHERE room = ? ORDER BY seq"
        try:
            rows = self._db.execute(query, (code,)).fetchall()
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_CORRUPT:
                raise Damaged(str(error)) from error
            raise
        return StoredRoom(room[0], verified(rows))

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        self._db.execute("BEGIN IMMEDIATE")
        with self._db:
            yield
