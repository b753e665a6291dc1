"""PostgreSQL behind a real PgBouncer."""

import asyncio
import os
import socket
import subprocess
from contextlib import ExitStack, closing

import asyncpg
import pytest

from benchmarks.harness.server import free_port
from deadringer.errors import InputError
from deadringer.storage.log import RoomLost, StoredRoom
from deadringer.storage.postgres.database import Database
from deadringer.storage.postgres.log import PostgresLog
from tests.cluster.nodes import eventually
from tests.programs import required
from tests.storage.appending import append


@pytest.fixture
def pooled(postgres, database, tmp_path):
    """Starts PgBouncer with these settings, and gives the database's URL through it."""

    async def start(*settings):
        port = free_port()
        (tmp_path / "users").write_text(f'"ringer" "{postgres.password}"')
        lines = ["[databases]", f"* = host=127.0.0.1 port={postgres.port}", "[pgbouncer]"]
        lines += ["listen_addr = 127.0.0.1", f"listen_port = {port}", "unix_socket_dir ="]
        lines += ["auth_type = scram-sha-256", f"auth_file = {tmp_path / 'users'}", *settings]
        (tmp_path / "pgbouncer.ini").write_text("\n".join(lines))
        # It refuses to stay root.
        user = ["--user", "nobody"] if os.geteuid() == 0 else []
        command = [required("pgbouncer"), *user, tmp_path / "pgbouncer.ini"]
        pooler = running.enter_context(subprocess.Popen(command))  # noqa: ASYNC220
        running.callback(pooler.kill)

        async def is_listening():
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", port)) == 0

        await eventually(is_listening)
        return database.replace(f":{postgres.port}/", f":{port}/")

    with ExitStack() as running:
        yield start


async def test_session_pooling_keeps_a_room_across_a_restart(pooled):
    url = await pooled("pool_mode = session")
    log = await PostgresLog.open(url, "http://node")
    await log.create("ROOM", StoredRoom(1, [b"one"]), at=100)
    await log.claim("ROOM")
    await append(log, "ROOM", 1, [b"two"], at=200)
    await log.close()
    log = await PostgresLog.open(url, "http://node")
    assert await log.claim("ROOM") == StoredRoom(1, [b"one", b"two"])
    await log.close()


@pytest.mark.parametrize("through_pooler", [False, True])
async def test_our_settings_outrank_the_servers_own(pooled, database, through_pooler):
    url = await pooled("pool_mode = session") if through_pooler else database
    admin, name = await asyncpg.connect(database), database.rpartition("/")[2]
    await admin.execute(f"ALTER DATABASE {name} SET synchronous_commit = off")
    await admin.execute(f"ALTER DATABASE {name} SET default_transaction_isolation = serializable")
    await admin.close()
    wanted = {
        "synchronous_commit": "on",
        "transaction_isolation": "read committed",
        "statement_timeout": "8s",
        "lock_timeout": "250ms",
    }
    with closing(await Database(url, 1, patience_s=10, lock_ms=250).open()) as ours:
        assert {name: (await ours.rows(f"SHOW {name}"))[0][0] for name in wanted} == wanted


async def test_a_server_process_that_ends_behind_it_leaves_the_outcome_unknown(pooled, database):
    admin = await asyncpg.connect(database)
    with closing(await Database(await pooled("pool_mode = session"), 1, 60).open()) as ours:
        pending = asyncio.ensure_future(ours.rows("SELECT pg_sleep(40)"))
        end = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE wait_event = 'PgSleep'"
        await eventually(lambda: admin.fetchval(end))
        with pytest.raises(RoomLost):
            await pending
        assert (await ours.rows("SELECT 7"))[0][0] == 7
    await admin.close()


@pytest.mark.parametrize("mode", ["transaction", "statement"])
@pytest.mark.parametrize("in_turn", [0, 1])
async def test_a_pooler_that_shares_sessions_is_refused(pooled, mode, in_turn):
    url = await pooled(f"pool_mode = {mode}", f"server_round_robin = {in_turn}")
    # Other programs have left it several idle server processes to choose from.
    others = [await asyncpg.connect(url) for _ in range(2)]
    await asyncio.gather(*(other.execute("SELECT pg_sleep(0.2)") for other in others))
    with pytest.raises(InputError, match="pool_mode to session"):
        await PostgresLog.open(url, "http://node")
    assert await others[0].execute("SELECT FROM pg_namespace WHERE nspname = 'deadringer'") == (
        "SELECT 0"
    )
    for other in others:
        await other.close()
