"""One server's hold on its data folder.

SQLite goes on writing to a file that has been deleted, and reports success. So the files are
looked at around every write, and what the connection can still read is saved again if they go.
"""

import logging
import os
import sqlite3
import tempfile
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from deadringer.storage import sqlite_file
from deadringer.storage.log import StorageError

FILE_NAME = "games.sqlite3"
LOCK_NAME = "server.lock"
MAX_REWRITTEN_BYTES = 16 << 20
REWRITTEN_IN_PLAY_BYTES = 512 << 10
LULL_S = 10
LONGEST_OWED_S = 600
_WAL, _INDEX = f"{FILE_NAME}-wal", f"{FILE_NAME}-shm"
_DATABASE = (FILE_NAME, _WAL, _INDEX)
_NEWEST = "SELECT room, seq, crc FROM entries ORDER BY rowid DESC LIMIT 1"
_BYTES_IN_USE = (
    "SELECT (page_count - freelist_count) * page_size "
    "FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
)

_Files = dict[str, os.stat_result]

logger = logging.getLogger(__name__)


class DataFolder:
    """All but `looks_untouched` must be called from one thread at a time."""

    db: sqlite3.Connection

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._path = folder / FILE_NAME
        self._ours: _Files = {}
        self._wal_size = 0
        self._newest: tuple[object, ...] | None = None
        """The last entry at the last checkpoint, which an older copy of the file would lack."""
        self._ruin = ""
        self._holds_deleted = False
        """Whether the WAL may still have rooms that were deleted."""
        self._just_deleted = False
        self._rewrite_by: float | None = None
        self._rested_at = 0.0
        self._lull_at = 0.0
        with sqlite_file.explained(self._path), ExitStack() as on_failure:
            sqlite_file.inspect(self._path)
            self._lock = self._take_lock()
            on_failure.callback(self._lock.release)
            if not self._path.exists():
                with closing(sqlite3.connect(":memory:")) as empty:
                    self._install(empty)
            self._connect()
            on_failure.pop_all()

    def looks_untouched(self) -> bool:
        """Takes microseconds. If false, `secure` has work to do."""
        found = self._look(FILE_NAME, _WAL)
        if self._ruin or not self._are_ours(found, FILE_NAME, _WAL) or self._was_written(found):
            return False
        self._wal_size = found[_WAL].st_size
        return self._wal_size <= sqlite_file.WAL_BYTES and not self._just_deleted

    def secure(self) -> None:
        """See that all that was committed is in the folder, or raise `StorageError`."""
        if self._ruin:
            raise StorageError(self._ruin)
        self._just_deleted = False
        try:
            found = self._look(*_DATABASE, LOCK_NAME)
            if not self._are_ours(found, LOCK_NAME):
                old, self._lock = self._lock, self._take_lock()
                old.release()
            if (was_written := self._was_written(found)) and not self._is_whole():
                self._give_up()
            if self._is_time_to_rewrite():
                self._rewrite()
            if not self._are_ours(found, *_DATABASE):
                self._save_again()
            elif was_written or self._holds_deleted or found[_WAL].st_size > sqlite_file.WAL_BYTES:
                self._checkpoint()
        except Timeout as error:
            raise StorageError(f"another server has taken {self._folder}") from error
        except OSError as error:
            raise StorageError(f"{self._folder} cannot be written: {error.strerror}") from error

    def forget_deleted(self) -> None:
        """Wipe the copies that a deletion leaves: in the WAL, and in the slack of other pages."""
        self._just_deleted, self._holds_deleted, self._newest = True, True, None
        self._rewrite_by = self._rewrite_by or time.monotonic() + LONGEST_OWED_S

    def note_play(self) -> None:
        self._lull_at = time.monotonic() + LULL_S

    def close(self) -> None:
        """Raises `StorageError` if the games are not all in the folder."""
        self._rested_at = self._lull_at = 0
        with ExitStack() as last:
            last.callback(lambda: self._lock.release())
            last.callback(lambda: self.db.close())
            self.secure()

    def _take_lock(self) -> FileLock:
        self._folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        lock = FileLock(self._folder / LOCK_NAME, blocking=False, thread_local=False)
        lock.acquire()
        self._ours = self._ours | self._look(LOCK_NAME)
        return lock

    def _look(self, *names: str) -> _Files:
        found = {}
        for name in names:
            with suppress(OSError):
                # Twice a commit, where building a Path would cost more than the look.
                found[name] = os.stat(f"{self._folder}/{name}")  # noqa: PTH116
        return found

    def _are_ours(self, found: _Files, *names: str) -> bool:
        ours = self._ours
        return all(n in found and n in ours and os.path.samestat(found[n], ours[n]) for n in names)

    def _was_written(self, found: _Files) -> bool:
        """Whether something else has changed one of our files in place."""
        if self._are_ours(found, FILE_NAME):
            now, then = found[FILE_NAME], self._ours[FILE_NAME]
            if (now.st_size, now.st_mtime_ns) != (then.st_size, then.st_mtime_ns):
                return True
        least = min(self._wal_size, sqlite_file.WAL_BYTES)
        return self._are_ours(found, _WAL) and found[_WAL].st_size < least

    def _is_whole(self) -> bool:
        """A backup tool's checkpoint changes the file too, and does no harm."""
        # Else pages would be read from memory.
        self.db.execute("PRAGMA shrink_memory")
        query = "SELECT 1 FROM entries WHERE room = ? AND seq = ? AND crc = ?"
        return sqlite_file.is_sound(self.db) and (
            not self._newest or bool(self.db.execute(query, self._newest).fetchall())
        )

    def _give_up(self) -> None:
        self._ruin = f"{self._path} was overwritten or cut short while in use"
        logger.error("%s. Nothing more can be saved: stop the server and restore it", self._ruin)
        # What is there may be a backup, which our WAL would spoil. SQLite spares a file that moved.
        moved = self._path.replace(f"{self._path}.moved")
        self.db.close()
        moved.replace(self._path)
        self._set_aside(list(self._look(_WAL, _INDEX)))
        raise StorageError(self._ruin)

    def _save_again(self) -> None:
        old = self.db
        self._install(old)
        self._connect()
        old.close()
        logger.warning("%s was removed or replaced, so every game was saved again", self._path)

    def _install(self, source: sqlite3.Connection) -> None:
        """Put a copy of `source` in place in one step, so that a kill leaves no half of a file."""
        draft = self._path.with_suffix(".new")
        for leftover in self._folder.glob(f"{draft.name}*"):
            leftover.unlink()
        with closing(sqlite3.connect(draft)) as copy:
            sqlite_file.make_durable(copy)
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = WAL")
        found = self._look(*_DATABASE)
        self._set_aside([name for name in found if not self._are_ours(found, name)])
        draft.replace(self._path)
        for name in (_WAL, _INDEX):
            (self._folder / name).unlink(missing_ok=True)

    def _set_aside(self, names: list[str]) -> None:
        if names:
            aside = Path(tempfile.mkdtemp(prefix="set-aside-", dir=self._folder))
            for name in names:
                (self._folder / name).replace(aside / name)
            logger.warning("Moved %s to %s", ", ".join(names), aside)

    def _connect(self) -> None:
        db = sqlite_file.connect(self._path)
        newest = db.execute(_NEWEST).fetchone()
        self._ours = self._ours | {name: (self._folder / name).stat() for name in _DATABASE}
        self.db, self._newest, self._wal_size = db, newest, 0

    def _is_time_to_rewrite(self) -> bool:
        """Every game waits for a rewrite, so one that takes long waits for a lull."""
        if self._rewrite_by is None or (now := time.monotonic()) < self._rested_at:
            return False
        [(size,)] = self.db.execute(_BYTES_IN_USE)
        if size > MAX_REWRITTEN_BYTES:
            self._rewrite_by = None
            return False
        return bool(size <= REWRITTEN_IN_PLAY_BYTES or now >= min(self._lull_at, self._rewrite_by))

    def _rewrite(self) -> None:
        began = time.monotonic()
        with suppress(sqlite3.DatabaseError):
            self.db.execute("VACUUM")
        # A run of deletions gets a tenth of the time at most.
        self._rested_at = began + 10 * (time.monotonic() - began)
        self._rewrite_by, self._holds_deleted = None, True

    def _checkpoint(self) -> None:
        mode = "TRUNCATE" if self._holds_deleted else "PASSIVE"
        # No game waits for a backup that is reading. The next checkpoint tries again.
        self.db.execute("PRAGMA busy_timeout = 0")
        try:
            # On a full disk, say, everything is still safe in the WAL.
            with suppress(sqlite3.OperationalError):
                if not self.db.execute(f"PRAGMA wal_checkpoint({mode})").fetchone()[0]:
                    self._holds_deleted = False
        finally:
            self.db.execute(f"PRAGMA busy_timeout = {sqlite_file.BUSY_TIMEOUT_S * 1000:.0f}")
        self._newest, self._wal_size = self.db.execute(_NEWEST).fetchone(), 0
        if self._are_ours(found := self._look(FILE_NAME), FILE_NAME):
            self._ours = self._ours | found
