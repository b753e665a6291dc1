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
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA foreign_keys = ON")
    db.execute("PRAGMA temp_store = MEMORY")
    db.execute("PRAGMA secure_delete = ON")
    # The data folder asks for each checkpoint, so any other change to the file is a stranger's.
    db.execute("PRAGMA wal_autocheckpoint = 0")
    db.execute(f"PRAGMA journal_size_limit = {WAL_BYTES}")
    # Run at every start, since it also proves that the file can be written.
    db.executescript(_SCHEMA)
    return db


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
        raise _cut_short(path, size)
    promised = int.from_bytes(header[16:18]) * int.from_bytes(header[28:32])
    # Not `as_uri`, which gives a Windows share a host name that SQLite refuses.
    place = quote(os.fsencode(path.resolve().as_posix().removeprefix("/")), safe="/:")
    mode = "mode=ro" if has_wal else "immutable=1"
    with closing(sqlite3.connect(f"file:///{place}?{mode}", uri=True)) as db:
        # After a kill in the middle of a checkpoint, the rest is still in the WAL.
        if header.startswith(_MAGIC) and size < promised and not (has_wal and is_sound(db)):
            raise _cut_short(path, size)
        version = db.execute("PRAGMA user_version").fetchone()[0]
    if version > SCHEMA_VERSION:
        raise InputError(
            f"{path} was saved by a newer Dead Ringer and has been left as it is. "
            "Upgrade, or choose another folder with --data-dir.",
            f"{path} es de una versión más nueva de Dead Ringer y se ha dejado como estaba. "
            "Actualiza el juego o elige otra carpeta con --data-dir.",
        )


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn a failure to open `path` into words for the host."""
    folder = path.parent
    try:
        yield
    except Timeout as error:
        raise InputError(
            f"Another Dead Ringer is already running with the games in {folder}. "
            "Use that one, stop it, or choose another folder with --data-dir.",
            f"Ya hay otro Dead Ringer en marcha con las partidas de {folder}. "
            "Usa ese, ciérralo o elige otra carpeta con --data-dir.",
        ) from error
    except (OSError, sqlite3.OperationalError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(
            f"Games cannot be saved in {folder} ({cause}). Choose another folder with --data-dir.",
            f"No se pueden guardar partidas en {folder} ({cause}). "
            "Elige otra carpeta con --data-dir.",
        ) from error
    except sqlite3.DatabaseError as error:
        raise InputError(
            f"{path} is damaged ({error}). Restore a backup, or move it away to start anew.",
            f"{path} está dañado ({error}). Restaura una copia o sácalo de ahí y empieza de cero.",
        ) from error


def _cut_short(path: Path, size: int) -> InputError:
    return InputError(
        f"{path} has been cut short, to {size} bytes, so games are missing from it. "
        "Restore a backup, or move it away to start anew.",
        f"{path} se ha quedado cortado en {size} bytes, así que le faltan partidas. "
        "Restaura una copia o sácalo de ahí y empieza de cero.",
    )
