"""One address takes all that it can, beside an honest game and honest newcomers from another."""

import asyncio
import multiprocessing
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import AsyncExitStack
from pathlib import Path

import aiohttp
import psutil

from benchmarks.greedy import greed
from benchmarks.harness import command
from benchmarks.harness.server import Server
from benchmarks.harness.visitor import Phone, Refused, Visitor

HONEST = "198.51.100.7"
PLAYERS = 6
DRAFT_EVERY_S = 0.1
NEWCOMER_EVERY_S = 2
PATIENCE_S = 10


class Honest:
    def __init__(self, visitor: Visitor) -> None:
        self.visitor = visitor
        self.waits: list[float] = []
        self.newcomers = 0
        self.failures: Counter[str] = Counter()

    async def type_on(self, phone: Phone) -> None:
        """Each draft is timed from when it was due, so that a stall counts for all it delays."""
        due = time.perf_counter()
        while True:
            try:
                await phone.do("write", step=phone.step, answers=[f"tea {len(self.waits)}", "", ""])
            except Refused as refusal:
                self.failures[str(refusal)] += 1
            self.waits.append(time.perf_counter() - due)
            due += DRAFT_EVERY_S
            await asyncio.sleep(due - time.perf_counter())
            due = max(due, time.perf_counter()) if self.waits[-1] < DRAFT_EVERY_S else due

    async def arrive(self) -> None:
        """Opens a room, brings a deck, takes the record home and deletes the room."""
        visitor = self.visitor
        while True:
            self.newcomers += 1
            try:
                async with asyncio.timeout(PATIENCE_S):
                    code, token = await visitor.open_room()
                    await visitor.greet(code, type="resume", token=token)
                    await visitor.call("POST", f"/r/{code}/deck", token, data=b"Pets\nFruit")
                    await visitor.call("GET", f"/r/{code}/record.json", token)
                    await visitor.call("POST", f"/r/{code}/delete", token)
            except (Refused, TimeoutError, aiohttp.ClientError) as error:
                self.failures[str(error) or "kept_waiting"] += 1
            await asyncio.sleep(NEWCOMER_EVERY_S)

    def p99_ms(self, since: int = 0) -> float:
        waits = sorted(self.waits[since:])
        return round(1000 * waits[len(waits) * 99 // 100], 1)


def _stored(folder: Path) -> int:
    return sum(file.stat().st_size for file in folder.iterdir() if file.is_file())


async def measure(server: Server, calm_s: float, greedy_s: float) -> dict[str, object]:
    process, spawn = psutil.Process(server.process.pid), multiprocessing.get_context("spawn")
    async with AsyncExitStack() as stack:
        begun = stack.enter_context(spawn.Manager()).Event()
        pool = stack.enter_context(ProcessPoolExecutor(1, spawn))
        honest = Honest(Visitor(server.url, HONEST, stack))
        # The word filter makes this wait for the word lists, which idle memory must include.
        *_, phones = await honest.visitor.writing(PLAYERS, word_filter=True)
        for work in (*map(honest.type_on, phones), honest.arrive()):
            stack.callback(asyncio.create_task(work).cancel)
        await asyncio.sleep(calm_s)
        calm_ms, idle, before = honest.p99_ms(), process.memory_info().rss, _stored(server.data_dir)

        taking = asyncio.wrap_future(pool.submit(greed.run, server.port, greedy_s, begun))
        await asyncio.to_thread(begun.wait, 60)
        peak, since = idle, len(honest.waits)
        while not taking.done():
            peak = max(peak, process.memory_info().rss)
            await asyncio.sleep(0.02)
        return {
            "honest_refused": honest.failures.total(),
            "honest_p99_ratio": round(honest.p99_ms(since) / calm_ms, 2),
            "memory_ratio": round(peak / idle, 2),
            "calm_p99_ms": calm_ms,
            "honest_p99_ms": honest.p99_ms(since),
            "idle_mb": round(idle / 1e6),
            "peak_mb": round(peak / 1e6),
            "stored_mb": round((_stored(server.data_dir) - before) / 1e6),
            "newcomers": honest.newcomers,
            "honest_failures": dict(honest.failures),
            **taking.result(),
        }


def main() -> None:
    options = command.parser(__doc__).parse_args()
    calm_s, greedy_s = (5, 20) if options.quick else (20, 90)
    limits = ("--trusted-proxy", "127.0.0.1", "--max-rooms", str(greed.MAX_ROOMS))
    with tempfile.TemporaryDirectory() as scratch, Server(Path(scratch, "data"), *limits) as server:
        figures = asyncio.run(measure(server, calm_s, greedy_s))
    command.report(figures, as_json=options.json)


if __name__ == "__main__":
    main()
