"""Real node processes behind the shipped nginx configuration."""

import asyncio
import re
import subprocess
import sys
from pathlib import Path

import aiohttp
import asyncpg
import pytest

from benchmarks.harness import many_games, players
from benchmarks.harness.cluster import Cluster, frozen
from deadringer.storage.postgres.log import PostgresLog
from tests.cluster.nodes import eventually
from tests.programs import required


@pytest.fixture
def cluster(database, tmp_path):
    required("nginx")
    with Cluster(tmp_path, database) as running:
        yield running
    assert running.tracebacks() == 0


async def test_codes_are_spread_over_the_nodes_whatever_their_case(cluster, database):
    admin = await asyncpg.connect(database)
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=cluster.trust())) as http:
        codes = []
        for _ in range(24):
            async with http.post(f"{cluster.url}/rooms", json={"name": "Ana"}) as reply:
                codes.append((await reply.json())["code"])

        async def owners(spelling):
            for code in codes:
                async with http.get(f"{cluster.url}/r/{spelling(code)}/door") as reply:
                    assert reply.status == 200
            urls = "SELECT code, url FROM deadringer.rooms JOIN deadringer.nodes ON id = owner"
            return dict(await admin.fetch(urls))

        upper = await owners(str.upper)
        # A room stays where it was first asked for, so start again with none placed.
        for node in cluster.nodes:
            node.stop()
        await asyncio.gather(*(asyncio.to_thread(node.start) for node in cluster.nodes))
        assert await owners(str.lower) == upper
    await admin.close()
    assert set(upper.values()) == {node.url for node in cluster.nodes}


@pytest.mark.skipif(sys.platform == "win32", reason="freezes a process with a signal")
@pytest.mark.slow
async def test_games_outlive_a_frozen_node_and_a_killed_one(cluster, database):
    sleeper, victim = cluster.nodes
    admin = await asyncpg.connect(database)

    def rooms_at(node):
        count = "SELECT count(*) FROM deadringer.rooms JOIN deadringer.nodes ON id = owner"
        return admin.fetchval(f"{count} WHERE url = $1", node.url)

    async def trouble():
        await eventually(lambda: admin.fetchval("SELECT count(*) > 99 FROM deadringer.entries"))
        assert await rooms_at(sleeper)
        with frozen(sleeper):
            await eventually(lambda: admin.fetchval("SELECT count(*) = 1 FROM deadringer.nodes"))
        await eventually(lambda: rooms_at(victim))
        victim.kill()

    games = await many_games.play_through(trouble, cluster.url, 14, 1, 120, cluster.trust())
    await admin.close()
    sleeper.stop()
    log = await PostgresLog.open(database, victim.url)
    figures = await many_games.audit(games, log)
    await log.close()
    assert figures["games_finished"] == figures["games"]
    for fault in ("lost", "duplicated", "extra_seats", "refused_but_saved", "wrong_totals"):
        assert figures[fault] == 0, figures


def test_scripted_players_are_as_patient_as_phones():
    client = Path(__file__).parents[2] / "client/src"
    source = "".join(
        (client / name).read_text("utf-8") for name in ("net/socket.ts", "timing/sync.ts")
    )
    for name in ("SILENCE_MS", "CONNECT_MS", "FIRST_RETRY_MS", "LAST_RETRY_MS", "QUIET_MS"):
        assert int(re.search(rf"const {name} = (\w+)", source)[1]) == getattr(players, name)


def test_a_missing_extra_is_named():
    program = "import sys; sys.modules['asyncpg'] = None; import deadringer.__main__"
    options = [
        "--host",
        "127.0.0.1",
        "--port",
        "0",
        "--database",
        "postgresql://a:hunter2@127.0.0.1",
    ]
    result = subprocess.run(
        [sys.executable, "-c", program, "serve", *options], capture_output=True, text=True
    )
    assert (result.returncode, "[postgresql]" in result.stderr) == (1, True)
    assert "hunter2" not in result.stdout + result.stderr
