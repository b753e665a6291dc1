"""Plays on two nodes while PostgreSQL crashes, a node freezes and a node is killed."""

import asyncio
import itertools
import tempfile
import time
from bisect import bisect
from functools import partial
from pathlib import Path

import asyncpg

from benchmarks.harness import command, many_games
from benchmarks.harness.cluster import Cluster, frozen
from benchmarks.harness.players import ScriptedGame
from benchmarks.harness.postgres import Postgres
from deadringer.storage.log import Append, StoredRoom
from deadringer.storage.postgres.log import PostgresLog

FAULTS = ("restart", "freeze", "kill")
# Longer than a takeover, so that play must resume with no help from the node's return.
AWAY_S = 10.5
WRITING_ROOMS = 1000


class Troubles:
    def __init__(self, cluster: Cluster, postgres: Postgres) -> None:
        self.began: list[float] = []
        self._cluster = cluster
        self._postgres = postgres

    async def cause(self, cycles: int, calm_s: float) -> None:
        for cycle in range(cycles):
            # The freeze moves every room to the node that is killed next.
            sleeper, victim = self._cluster.nodes[:: -1 if cycle % 2 else 1]
            await self._begin_after(calm_s)
            await asyncio.to_thread(self._postgres.crash)
            await asyncio.to_thread(self._postgres.start)
            await self._begin_after(calm_s + 2)
            with frozen(sleeper):
                await asyncio.sleep(AWAY_S)
            await self._begin_after(calm_s)
            victim.kill()
            if cycle < cycles - 1:
                await asyncio.sleep(AWAY_S)
                await asyncio.to_thread(victim.start)

    def worst_pauses(self, games: list[ScriptedGame]) -> dict[str, float]:
        """A pause is put down to the last fault that began before it ended."""
        worst = dict.fromkeys(("worst_pause_s", *(f"{fault}_pause_s" for fault in FAULTS)), 0.0)
        for game in games:
            for start, end in itertools.pairwise(game.progress_times):
                keys = ["worst_pause_s"]
                if faults := bisect(self.began, end):
                    keys.append(f"{FAULTS[(faults - 1) % len(FAULTS)]}_pause_s")
                worst |= {key: max(worst[key], round(end - start, 2)) for key in keys}
        return worst

    async def _begin_after(self, calm_s: float) -> None:
        await asyncio.sleep(calm_s)
        self.began.append(time.monotonic())


async def write_flat_out(log: PostgresLog, entries: list[bytes], seconds: float) -> int:
    """A ceiling on appends a second: every commit holds an entry for each of the rooms."""
    codes = [f"{number:05}" for number in range(WRITING_ROOMS)]
    samples = itertools.cycle(entries)

    async def open_room(code: str) -> None:
        await log.create(code, StoredRoom(1, [next(samples)]), at=0)
        await log.claim(code)

    await asyncio.gather(*map(open_room, codes))
    began, length = time.monotonic(), 1
    while time.monotonic() < began + seconds:
        appends = [Append(code, length, [next(samples)], at=length) for code in codes]
        if failures := await log.append(appends):
            raise SystemExit(f"Appends failed: {failures}")
        length += 1
    return round((length - 1) * len(codes) / (time.monotonic() - began))


async def storage_figures(log: PostgresLog, url: str, seconds: float) -> dict[str, int]:
    database = await asyncpg.connect(url)
    entries = [data for (data,) in await database.fetch("SELECT data FROM deadringer.entries")]
    rate = await write_flat_out(log, entries, seconds)
    size = "SELECT pg_total_relation_size('deadringer.entries') / count(*) FROM deadringer.entries"
    figures = {
        "appends_per_s": rate,
        "bytes_per_entry": await database.fetchval(size),
        "payload_bytes_per_entry": sum(map(len, entries)) // len(entries),
    }
    await database.close()
    return figures


async def measure(folder: Path, *, quick: bool) -> dict[str, float]:
    # All players share one address, so shorter games would wait on the limit for new rooms.
    cycles, calm_s, rooms, rounds, patience_s = (1, 1.5, 8, 1, 21) if quick else (4, 6, 40, 9, 120)
    with Postgres() as postgres:
        with Cluster(folder, postgres.url()) as cluster:
            troubles = Troubles(cluster, postgres)
            cause = partial(troubles.cause, cycles, calm_s)
            games = await many_games.play_through(
                cause, cluster.url, rooms, rounds, patience_s, cluster.trust()
            )
        log = await PostgresLog.open(postgres.url(), "audit")
        figures = {
            **await many_games.audit(games, log),
            **troubles.worst_pauses(games),
            "tracebacks": cluster.tracebacks(),
            **await storage_figures(log, postgres.url(), 1 if quick else 10),
        }
        await log.close()
    return figures


def main() -> None:
    options = command.parser(__doc__).parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        figures = asyncio.run(measure(Path(scratch), quick=options.quick))
    command.report(figures, as_json=options.json)


if __name__ == "__main__":
    main()
