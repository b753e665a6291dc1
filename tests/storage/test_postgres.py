"""What PostgreSQL adds to the contract: leases, a shared schema, and outcomes that are unknown."""

import asyncio
import traceback
from uuid import uuid4

import asyncpg
import pytest

from benchmarks.harness.server import free_port
from deadringer.errors import InputError
from deadringer.storage.log import Append, Damaged, Owner, RoomLost, StorageError, StoredRoom, Taken
from deadringer.storage.postgres import lease, schema
from deadringer.storage.postgres.log import PostgresLog
from tests.cluster.nodes import eventually
from tests.storage.appending import append

FIRST = StoredRoom(1, [b"one", b"two"])


@pytest.fixture
async def open_log(database):
    logs = []

    async def open_another(url=None):
        logs.append(log := await PostgresLog.open(database, url or f"http://{uuid4()}"))
        return log

    yield open_another
    for log in logs:
        await log.close()


@pytest.fixture
async def admin(database):
    connection = await asyncpg.connect(database, server_settings={"search_path": "deadringer"})
    yield connection
    await connection.close()


@pytest.fixture
async def owner(open_log, monkeypatch):
    """Holds ROOM, and neither renews nor loses its lease unless a test sees to it."""
    monkeypatch.setattr(lease, "TERM_S", 600.0)
    monkeypatch.setattr(lease, "RENEW_EVERY_S", 600.0)
    log = await open_log("http://owner")
    await log.create("ROOM", FIRST, at=100)
    await log.claim("ROOM")
    return log


async def test_a_leased_room_names_its_owner_and_takes_nobody_elses_append(owner, open_log):
    other = await open_log()
    with pytest.raises(Taken) as taken:
        await other.claim("ROOM")
    assert taken.value.owner == Owner("http://owner", owner.lease.key)
    await other.release("ROOM")
    with pytest.raises(RoomLost):
        await append(other, "ROOM", 2, [b"x"], at=200)
    await append(owner, "ROOM", 2, [b"three"], at=200)


async def test_a_stale_owner_cannot_write_even_at_the_right_length(owner, open_log, admin):
    other = await open_log()
    await admin.execute("UPDATE nodes SET expires = now() WHERE url = 'http://owner'")
    assert await other.claim("ROOM") == FIRST
    with pytest.raises(RoomLost):
        await append(owner, "ROOM", 2, [b"stale"], at=200)
    await owner.release("ROOM")
    await append(other, "ROOM", 2, [b"three"], at=200)
    assert (await other.claim("ROOM")).entries == [b"one", b"two", b"three"]


async def test_of_nodes_that_claim_together_one_wins(owner, open_log, admin):
    rivals = [await open_log() for _ in range(4)]
    await admin.execute("UPDATE nodes SET expires = now() WHERE url = 'http://owner'")
    outcomes = await asyncio.gather(*(log.claim("ROOM") for log in rivals), return_exceptions=True)
    assert sorted(type(each).__name__ for each in outcomes) == ["StoredRoom", *["Taken"] * 3]


async def test_a_node_that_comes_back_at_its_address_need_not_wait(owner, open_log):
    assert await (await open_log("http://owner")).claim("ROOM") == FIRST


async def test_an_append_whose_connection_ends_has_an_unknown_outcome(owner, admin):
    async with admin.transaction():
        await admin.execute("LOCK TABLE rooms")
        pending = asyncio.ensure_future(append(owner, "ROOM", 2, [b"x"], at=200))
        waiting = "SELECT pg_terminate_backend(pid) FROM pg_locks WHERE NOT granted"
        await eventually(lambda: admin.fetchval(waiting))
        with pytest.raises(RoomLost):
            await pending
    await append(owner, "ROOM", 2, [b"three"], at=200)


async def test_an_append_that_the_database_refuses_is_certainly_not_saved(owner, admin):
    await admin.execute("ALTER TABLE entries ADD CHECK (data != 'secret')")
    with pytest.raises(StorageError) as refused:
        await append(owner, "ROOM", 2, [b"fine", b"secret"], at=200)
    assert (type(refused.value), b"secret".hex() in str(refused.value)) == (StorageError, False)
    assert await owner.claim("ROOM") == FIRST


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE entries SET data = 'too' WHERE seq = 1",
        "UPDATE entries SET seq = 5 WHERE seq = 1",
        "DELETE FROM entries WHERE seq = 1",
    ],
)
async def test_damage_is_noticed(owner, admin, damage):
    await admin.execute(damage)
    with pytest.raises(Damaged):
        await owner.claim("ROOM")


async def test_nodes_that_start_together_migrate_once(open_log, admin, monkeypatch):
    first, *_ = await asyncio.gather(*(open_log() for _ in range(4)))
    await first.create("ROOM", FIRST, at=100)
    later = (*schema.MIGRATIONS, "ALTER TABLE rooms ADD note text;")
    monkeypatch.setattr(schema, "MIGRATIONS", later)
    upgraded, *_ = await asyncio.gather(*(open_log() for _ in range(4)))
    assert await admin.fetchval("SELECT max(version) FROM migrations") == len(later)
    assert await upgraded.claim("ROOM") == FIRST


async def test_a_newer_schema_is_refused_and_left_alone(owner, open_log, admin):
    await admin.execute("INSERT INTO migrations VALUES (99)")
    before = await admin.fetch("SELECT * FROM nodes, rooms, migrations")
    with pytest.raises(InputError, match="newer Dead Ringer"):
        await open_log("http://owner")
    assert await admin.fetch("SELECT * FROM nodes, rooms, migrations") == before


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("mysql://ringer:hunter2@127.0.0.1:{port}/postgres", "must look like"),
        ("hunter2", "must look like"),
        ("postgresql://ringer:hunter2/x@127.0.0.1:{port}/postgres", "must look like"),
        ("postgresql://ringer:x@hunter2@127.0.0.1:{port}/postgres", "must look like"),
        ("postgresql://ringer:hunter2#x@127.0.0.1:{port}/postgres", "must look like"),
        ("postgresql://ringer:hunter2@127.0.0.1:port/postgres", "must look like"),
        ("postgresql://ringer:hunter2@127.0.0.1:{port}/postgres?sslmode=x", "must look like"),
        ("postgresql://ringer:hunter2@127.0.0.1:{port}/postgres", "refused the user or the pass"),
        ("postgresql://ringer@127.0.0.1:{port}/postgres", "password"),
        ("postgresql://ringer:{password}@127.0.0.1:{port}/absent", '"absent" does not exist'),
        ("postgresql://ringer:hunter2@127.0.0.1:{closed}/postgres", "refused"),
    ],
)
async def test_a_bad_url_is_explained_without_its_password(postgres, url, cause):
    url = url.format(port=postgres.port, password=postgres.password, closed=free_port())
    with pytest.raises(InputError, match=cause) as refused:
        await PostgresLog.open(url, "http://node")
    told = "".join(traceback.format_exception(refused.value))
    assert "hunter2" not in told
    assert postgres.password not in told


async def test_a_stray_entry_fails_only_its_own_room(owner, admin):
    others = ["A", "B", "C"]
    for code in others:
        await owner.create(code, FIRST, at=100)
        await owner.claim(code)
    await admin.execute("INSERT INTO entries (room, seq, crc, data) VALUES ('ROOM', 2, 0, 'x')")
    failures = await owner.append([Append(code, 2, [b"new"], 200) for code in (*others, "ROOM")])
    assert {code: type(error) for code, error in failures.items()} == {"ROOM": RoomLost}
    assert [(await owner.claim(code)).entries[2:] for code in others] == [[b"new"]] * 3
