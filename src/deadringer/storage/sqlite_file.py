"""Opening the SQLite file, and saying plainly why one cannot be used."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

from filelock import Timeout

from deadringer.errors import InputError

SCHEMA_VERSION = 1
BUSY_TIMEOUT_S = 1.0
WAL_BYTES = 4 << 20
_MAGIC = b"SQLite format 3\0"
_HEADER_BYTES = 100

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS rooms (code TEXT PRIMARY KEY, format INTEGER NOT NULL);
CREATE TABLE IF NOT EXISTS entries (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    at INTEGER NOT NULL,
    crc INTEGER NOT NULL,
    data BLOB NOT NULL,
    UNIQUE (room, seq)
);
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
-- With the unique key, this makes every append conditional on the room's length.
CREATE TEMP TRIGGER no_gaps BEFORE INSERT ON entries
WHEN NEW.seq > 0 AND NOT EXISTS (SELECT 1 FROM entries WHERE room = NEW.room AND seq = NEW.seq - 1)
BEGIN SELECT RAISE(ABORT, 'an entry is missing'); END;
"""


def connect(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(
        path, timeout=BUSY_TIMEOUT_S, isolation_level=None, check_same_thread=False
    )
    make_durable(db)
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA foreign_keys = ON")
    db.execute("PRAGMA temp_store = MEMORY")
    db.execute("PRAGMA secure_delete = ON")
    # The data folder asks for each checkpoint, so any other change to the file is a stranger's.
    db.execute("PRAGMA wal_autocheckpoint = 0")
    db.execute(f"PRAGMA journal_size_limit = {WAL_BYTES}")
    # Run at every start, since it also proves that the file can be written.
    db.executescript(_SCHEMA)
    return db


def make_durable(db: sqlite3.Connection) -> None:
    db.execute("PRAGMA synchronous = FULL")
    # On macOS a plain sync stops at the drive's cache, which a power cut empties.
    db.execute("PRAGMA fullfsync = ON")


def is_sound(db: sqlite3.Connection) -> bool:
    try:
        return db.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
    except sqlite3.DatabaseError:
        return False


def inspect(path: Path) -> None:
    """Refuse a file that is cut short or newer. Writes nothing, not even a WAL's side files."""
    if not path.exists():
        return
    with path.open("rb") as file:
        header = file.read(_HEADER_BYTES)
    size, has_wal = path.stat().st_size, Path(f"{path}-wal").exists()
    # SQLite would take the shortest of these for a new database.
    if size < _HEADER_BYTES:
        raise InputError("storage.cut_short", path=path, size=size)
    promised = int.from_bytes(header[16:18]) * int.from_bytes(header[28:32])
    # Not `as_uri`, which gives a Windows share a host name that SQLite refuses.
    place = quote(os.fsencode(path.resolve().as_posix().removeprefix("/")), safe="/:")
    mode = "mode=ro" if has_wal else "immutable=1"
    with closing(sqlite3.connect(f"file:///{place}?{mode}", uri=True)) as db:
        # After a kill in the middle of a checkpoint, the rest is still in the WAL.
        if header.startswith(_MAGIC) and size < promised and not (has_wal and is_sound(db)):
            raise InputError("storage.cut_short", path=path, size=size)
        version = db.execute("PRAGMA user_version").fetchone()[0]
    if version > SCHEMA_VERSION:
        raise InputError("storage.file_too_new", path=path)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn a failure to open `path` into words for the host."""
    folder = path.parent
    try:
        yield
    except Timeout as error:
        raise InputError("storage.already_running", folder=folder) from error
    except (OSError, sqlite3.OperationalError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError("storage.cannot_save", folder=folder, cause=cause) from error
    except sqlite3.DatabaseError as error:
        raise InputError("storage.damaged", path=path, cause=error) from error
