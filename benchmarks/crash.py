"""Kills the server at random moments while many rooms play, and counts what was lost."""

import asyncio
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.harness import command, many_games
from benchmarks.harness.players import ScriptedGame
from benchmarks.harness.server import Server
from deadringer.storage.sqlite import SqliteLog

# One kill in ten strikes while rooms are being read back. The rest wait until play has resumed,
# however slow the machine, since a server that has acknowledged nothing has little to lose.
EARLY_EVERY = 10
UPTIME_S = (0.0, 1.5)
RESUMES_WITHIN_S = 30


async def measure(
    folder: Path, seed: int, kills: int, rooms: int, rounds: int, patience_s: float
) -> dict[str, int]:
    chance = Random(seed)
    games: list[ScriptedGame] = []
    in_play = 0

    def has_acknowledged(since: float) -> bool:
        return any(len(g.progress_times) > 1 and g.progress_times[-1] > since for g in games)

    async def kill_again_and_again() -> None:
        nonlocal in_play
        for number in range(1, kills + 1):
            up_at = time.monotonic()
            give_up = up_at + (RESUMES_WITHIN_S if number % EARLY_EVERY else 0)
            while not has_acknowledged(up_at) and time.monotonic() < give_up:  # noqa: ASYNC110
                await asyncio.sleep(0.02)
            await asyncio.sleep(chance.uniform(*UPTIME_S))
            server.kill()
            in_play += has_acknowledged(up_at)
            await asyncio.to_thread(server.start)

    with Server(folder) as server:
        await many_games.play_through(
            kill_again_and_again, server.url, rooms, rounds, patience_s, games=games
        )
    log = SqliteLog(folder)
    figures = await many_games.audit(games, log)
    await log.close()
    return {
        "kills": kills,
        "kills_in_play": in_play,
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
