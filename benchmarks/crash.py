"""Kills the server at random moments while many rooms play, and counts what was lost."""

import asyncio
import tempfile
import time
from bisect import bisect
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.harness import command, night
from benchmarks.harness.server import Server
from deadringer.storage.sqlite import SqliteLog

# From the middle of reconnecting to well into play.
UPTIME_S = (0.1, 3.0)


async def measure(
    folder: Path, seed: int, kills: int, rooms: int, rounds: int, patience_s: float
) -> dict[str, int]:
    chance = Random(seed)
    lives: list[tuple[float, float]] = []

    async def kill_again_and_again() -> None:
        for _ in range(kills):
            up_at = time.monotonic()
            await asyncio.sleep(chance.uniform(*UPTIME_S))
            server.kill()
            lives.append((up_at, time.monotonic()))
            await asyncio.to_thread(server.start)

    with Server(folder) as server:
        tables = await night.play_through(
            kill_again_and_again, server.url, rooms, rounds, patience_s
        )
    log = SqliteLog(folder)
    figures = await night.audit(tables, log)
    await log.close()
    acks = sorted(at for table in tables for at in table.progress_times[1:])
    return {
        "kills": kills,
        # A server that had acknowledged nothing since it started had little to lose.
        "kills_in_play": sum(bisect(acks, up) < bisect(acks, down) for up, down in lives),
        **figures,
        "tracebacks": server.output.read_text("utf-8").count("Traceback"),
    }


def _one_server(
    rooms: int, rounds: int, patience_s: float, seed: int, kills: int
) -> dict[str, int]:
    with tempfile.TemporaryDirectory() as scratch:
        return asyncio.run(measure(Path(scratch, "data"), seed, kills, rooms, rounds, patience_s))


def main() -> None:
    parser = command.parser(__doc__)
    parser.add_argument("--kills", type=int, help="how many in all (100, or 5 if quick)")
    parser.add_argument(
        "--servers", type=int, default=1, help="share the kills among this many, side by side"
    )
    options = parser.parse_args()
    kills, rooms, rounds, patience_s = (5, 8, 1, 22) if options.quick else (100, 20, 9, 180)
    kills, servers = kills if options.kills is None else options.kills, options.servers
    if not 1 <= servers <= kills:
        parser.error("--servers must be from 1 to the number of kills")
    shares = [len(range(first, kills, servers)) for first in range(servers)]
    run, began = partial(_one_server, rooms, rounds, patience_s), time.monotonic()
    total: Counter[str] = Counter()
    with ProcessPoolExecutor(servers) as pool:
        for figures in pool.map(run, range(servers), shares):
            total.update(figures)
    command.report({**total, "seconds": round(time.monotonic() - began)}, as_json=options.json)


if __name__ == "__main__":
    main()
