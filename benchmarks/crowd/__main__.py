"""A table of eight plays a streamed game alone, and then with thousands in its crowd."""

import asyncio
import multiprocessing
import tempfile
from concurrent.futures import ProcessPoolExecutor
from contextlib import AsyncExitStack
from pathlib import Path

import psutil

from benchmarks.crowd import fans
from benchmarks.crowd.table import Pace, Table, Waits
from benchmarks.harness import command
from benchmarks.harness.server import Server
from benchmarks.harness.visitor import Visitor

QUICK, FULL = Pace(writing_s=5, between_s=0.2, show_s=1), Pace(writing_s=15, between_s=1, show_s=6)
JOINING_S = 120


async def measure(server: Server, size: int, rounds: int, pace: Pace) -> dict[str, object]:
    process, spawn = psutil.Process(server.process.pid), multiprocessing.get_context("spawn")
    async with AsyncExitStack() as stack:
        pool = stack.enter_context(ProcessPoolExecutor(1, spawn))
        table = Table(Visitor(server.url, "198.51.100.7", stack), pace)
        await table.sit_down(2 * rounds)
        await table.play(rounds, alone := Waits())

        idle = process.memory_info().rss
        await table.host.do("pause", paused=True)
        await table.host.do("invite_crowd", invited=True)
        crowd = asyncio.wrap_future(pool.submit(fans.run, server.url, table.code, size))
        try:
            async with asyncio.timeout(JOINING_S):
                await table.host.until(lambda: table.crowd_size == size or crowd.done())
            await table.host.do("pause", paused=False)
            process.cpu_percent()
            await table.play(rounds, watched := Waits())
            cpu, rss, stayed = process.cpu_percent(), process.memory_info().rss, table.crowd_size
        finally:
            await table.close_room()
        written = await crowd
        return {
            "crowd": stayed,
            "answers_counted": round(table.answers_counted / written.answers, 4),
            "seated_p99_ratio": round(watched.p99_ms("command") / alone.p99_ms("command"), 2),
            "alone_p99_ms": alone.p99_ms("command"),
            "watched_p99_ms": watched.p99_ms("command"),
            "commands": len(watched.taken["command"]),
            "alone_ping_p99_ms": alone.p99_ms("ping"),
            "watched_ping_p99_ms": watched.p99_ms("ping"),
            "answers": written.answers,
            "own_scores": round(written.scored / (size * rounds), 4),
            "crowd_refusals": dict(written.refusals),
            "server_cpu_percent": round(cpu),
            "kb_each": round((rss - idle) / size / 1000, 1),
        }


def main() -> None:
    parser = command.parser(__doc__)
    parser.add_argument("--crowd", type=int, help="how many, in place of 5,000 or 2,000")
    options = parser.parse_args()
    size, rounds, pace = (2000, 1, QUICK) if options.quick else (5000, 3, FULL)
    behind_a_proxy = ("--trusted-proxy", "127.0.0.1")
    with (
        tempfile.TemporaryDirectory() as scratch,
        Server(Path(scratch, "data"), *behind_a_proxy) as server,
    ):
        figures = asyncio.run(measure(server, options.crowd or size, rounds, pace))
    command.report(figures, as_json=options.json)


if __name__ == "__main__":
    main()
