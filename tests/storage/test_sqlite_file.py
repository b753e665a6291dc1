import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

import pytest

from deadringer.errors import InputError
from deadringer.storage import data_folder, sqlite_file
from deadringer.storage.log import Append, RoomLost, StorageError, StoredRoom
from deadringer.storage.sqlite import FILE_NAME, SqliteLog
from deadringer.storage.sqlite_file import SCHEMA_VERSION
from tests.storage.appending import append


def contents(folder):
    return {path.name: (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.iterdir()}


async def test_a_newer_format_is_refused_and_the_file_is_not_touched(tmp_path):
    await SqliteLog(tmp_path).close()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.execute(f"PRAGMA user_version = {SCHEMA_VERSION + 1}")
    before = contents(tmp_path)
    with pytest.raises(InputError, match="newer Dead Ringer"):
        SqliteLog(tmp_path)
    assert contents(tmp_path) == before


def test_a_file_that_is_no_database_is_refused_and_not_touched(tmp_path):
    (tmp_path / FILE_NAME).write_bytes(b"not a database" * 100)
    before = contents(tmp_path)
    with pytest.raises(InputError, match="damaged"):
        SqliteLog(tmp_path)
    assert contents(tmp_path) == before


ROOM = StoredRoom(1, [b"entry" * 40] * 500)


async def filled(folder):
    """An open log, with OLD in its file and NEW in its WAL."""
    log = SqliteLog(folder)
    await log.create("OLD", ROOM, at=0)
    await log.close()
    log = SqliteLog(folder)
    await log.create("NEW", StoredRoom(1, [b"one"]), at=0)
    return log


def from_outside(path, statement):
    code = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).execute(sys.argv[2]).fetchall()"
    subprocess.run([sys.executable, "-c", code, path, statement], check=True)


@pytest.mark.parametrize("killed", [False, True])
@pytest.mark.parametrize("size", [0, 1, 99, 4096, 50_000, 65_536])
async def test_a_file_that_was_cut_short_is_refused_and_not_touched(tmp_path, size, killed):
    log, folder = await filled(tmp_path / "live"), tmp_path / "copy"
    if killed:
        shutil.copytree(tmp_path / "live", folder)
    await log.close()
    if not killed:
        shutil.copytree(tmp_path / "live", folder)
    os.truncate(folder / FILE_NAME, size)
    before = contents(folder)
    with pytest.raises(InputError, match=f"cut short, to {size} bytes"):
        SqliteLog(folder)
    but_the_index = {f"{FILE_NAME}-shm": None}
    assert contents(folder) | but_the_index == before | but_the_index


async def test_a_kill_in_the_middle_of_a_checkpoint_is_no_damage(tmp_path):
    log, folder = SqliteLog(tmp_path / "live"), tmp_path / "copy"
    await log.create("ROOM", ROOM, at=0)
    shutil.copytree(tmp_path / "live", folder)
    await log.close()
    (folder / FILE_NAME).write_bytes((tmp_path / "live" / FILE_NAME).read_bytes()[:8192])
    log = SqliteLog(folder)
    assert await log.read("ROOM") == ROOM
    await log.close()


REMOVALS = {
    "folder": shutil.rmtree,
    "folder moved": lambda folder: folder.rename(folder.with_name("elsewhere")),
    "file": lambda folder: (folder / FILE_NAME).unlink(),
    "wal": lambda folder: (folder / f"{FILE_NAME}-wal").unlink(),
    "all": lambda folder: [path.unlink() for path in folder.iterdir()],
}
on_posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows protects open files")


@on_posix
@pytest.mark.parametrize("during_the_write", [False, True])
@pytest.mark.parametrize("remove", REMOVALS.values(), ids=REMOVALS)
async def test_what_is_acknowledged_is_in_the_folder(tmp_path, remove, during_the_write):
    log = await filled(folder := tmp_path / "live")
    insert = log._insert
    if during_the_write:
        log._insert = lambda batch: (remove(folder), insert(batch))
    else:
        remove(folder)
    await append(log, "NEW", 1, [b"two"], at=0)
    log._insert = insert
    await append(log, "NEW", 2, [b"three"], at=0)
    after_a_kill = SqliteLog(shutil.copytree(folder, tmp_path / "copy"))
    assert await after_a_kill.read("OLD") == ROOM
    assert (await after_a_kill.read("NEW")).entries == [b"one", b"two", b"three"]
    with pytest.raises(InputError, match="already running"):
        SqliteLog(folder)
    await after_a_kill.close()
    await log.close()


@on_posix
async def test_a_file_that_is_put_in_place_of_ours_is_set_aside_whole(tmp_path):
    log = await filled(tmp_path)
    (tmp_path / "other").write_bytes(b"somebody's backup")
    (tmp_path / "other").replace(tmp_path / FILE_NAME)
    await log.close()
    [aside] = tmp_path.glob(f"set-aside-*/{FILE_NAME}")
    assert aside.read_bytes() == b"somebody's backup"
    log = SqliteLog(tmp_path)
    assert sorted(await log.untouched(since=1)) == ["NEW", "OLD"]
    await log.close()


@on_posix
async def test_nothing_is_acknowledged_until_the_folder_can_be_had_again(tmp_path):
    log = await filled(folder := tmp_path / "live")
    insert = log._insert
    log._insert = lambda batch: (shutil.rmtree(folder), folder.touch(), insert(batch))
    with pytest.raises(RoomLost):
        await append(log, "NEW", 1, [b"two"], at=0)
    log._insert = insert
    folder.unlink()
    usurper = SqliteLog(folder)
    with pytest.raises(StorageError, match="another server"):
        await append(log, "NEW", 2, [b"refused"], at=0)
    await usurper.close()
    assert (await log.claim("NEW")).entries == [b"one", b"two"]
    await log.close()


@on_posix
@pytest.mark.parametrize("harm", ["file emptied", "file cut", "wal emptied", "backup copied in"])
async def test_a_file_that_is_overwritten_in_use_takes_nothing_more(tmp_path, harm):
    log, path = await filled(tmp_path), tmp_path / FILE_NAME
    from_outside(path, f"VACUUM INTO '{tmp_path}/backup'")
    await append(log, "NEW", 1, [b"two"], at=0)
    if harm == "backup copied in":
        # Leaves the WAL empty, so that the backup is a sound database in its place.
        await log.create("GONE", ROOM, at=0)
        await log.erase("GONE")
        shutil.copyfile(tmp_path / "backup", path)
    else:
        os.truncate(f"{path}-wal" if "wal" in harm else path, 8192 if "cut" in harm else 0)
    left = path.read_bytes()
    with pytest.raises(StorageError, match="overwritten or cut short"):
        await append(log, "NEW", 2, [b"three"], at=0)
    with pytest.raises(StorageError, match="overwritten or cut short"):
        await log.close()
    assert (path.read_bytes(), list(tmp_path.glob("*-wal"))) == (left, [])


@pytest.mark.parametrize("statement", ["PRAGMA wal_checkpoint(TRUNCATE)", "VACUUM"])
async def test_another_programs_upkeep_is_no_harm(tmp_path, statement):
    log = await filled(tmp_path)
    await log.create("MORE", ROOM, at=0)
    await log.erase("OLD")
    from_outside(tmp_path / FILE_NAME, statement)
    os.utime(tmp_path / FILE_NAME, (0, 0))
    await append(log, "NEW", 1, [b"two"], at=0)
    await log.close()


async def test_the_wal_stays_small(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite_file, "WAL_BYTES", 100_000)
    monkeypatch.setattr(sqlite_file, "is_sound", lambda db: pytest.fail("a false alarm"))
    log = await filled(tmp_path)
    for length in range(1, 200):
        await append(log, "NEW", length, [b"x" * 2000], at=0)
        assert (tmp_path / f"{FILE_NAME}-wal").stat().st_size < 150_000
    await log.close()


async def test_no_byte_of_an_erased_room_is_left_in_the_folder(tmp_path):
    log, chance = SqliteLog(tmp_path), Random(1)
    # As the first release wrote, wherever SQLite was built without this setting.
    log._db.execute("PRAGMA secure_delete = OFF")
    codes = [f"R{number:02}" for number in range(30)]
    for code in codes:
        await log.create(code, StoredRoom(1, [b"one"]), at=0)
    for length in range(1, 40):
        secrets = [f"secret of {code} ".encode() * chance.choice([1, 3, 9, 20]) for code in codes]
        await log.append([Append(c, length, [s], 0) for c, s in zip(codes, secrets, strict=True)])
    log._db.execute("PRAGMA secure_delete = ON")
    for code in chance.sample(codes, 10):
        secret = f"secret of {code}".encode()
        assert any(secret in data for data, _ in contents(tmp_path).values())
        await log.erase(code)
        assert not any(secret in data for data, _ in contents(tmp_path).values())
        # Else the next deletion would be finished off a moment later.
        await log.close()
        log = SqliteLog(tmp_path)
    await log.close()


async def test_a_long_rewrite_waits_for_a_lull_in_play(tmp_path, monkeypatch):
    log, statements = SqliteLog(tmp_path), []
    await log.create("BIG", StoredRoom(1, [bytes(data_folder.REWRITTEN_IN_PLAY_BYTES)]), at=0)
    await log.create("GONE", StoredRoom(1, [b"one"]), at=0)
    log._db.set_trace_callback(statements.append)
    await log.append([Append("BIG", 1, [b"two"], 0)])
    await log.erase("GONE")
    assert "VACUUM" not in statements
    monkeypatch.setattr(data_folder, "LULL_S", 0)
    await log.append([Append("BIG", 2, [b"three"], 0)])
    await log.check()
    assert "VACUUM" in statements
    await log.close()


async def test_every_file_is_synced_past_a_macs_drive_cache(tmp_path, monkeypatch):
    asked = {}

    class Noting(sqlite3.Connection):
        def close(self):
            if name := Path(self.execute("PRAGMA database_list").fetchone()[2]).name:
                pragmas = ("fullfsync", "synchronous")
                asked[name] = [self.execute(f"PRAGMA {each}").fetchone()[0] for each in pragmas]
            super().close()

    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=Noting))
    await SqliteLog(tmp_path).close()
    assert asked == {"games.new": [1, 2], FILE_NAME: [1, 2]}
