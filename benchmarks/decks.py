"""Uploads and deals from a deck of 10,000 categories, and times the server's longest stall."""

import asyncio
import csv
import io
import tempfile
import time
from collections.abc import Awaitable
from pathlib import Path

from aiohttp.test_utils import TestClient, TestServer
from openpyxl import Workbook

from benchmarks.harness import command
from deadringer.decks import read_deck
from deadringer.rooms.clock import SystemClock
from deadringer.rooms.registry import FIRST_SEAT
from deadringer.rooms.room import Counts, Services
from deadringer.rooms.world import load_words
from deadringer.rules.actions import FromSeat
from deadringer.rules.commands import AddBot, AnotherCard, Start
from deadringer.storage.sqlite import SqliteLog
from deadringer.web.app import create_app
from deadringer.web.config import Config
from deadringer.web.site import SITE

CATEGORIES = 10_000
ANSWERS = 8


def files() -> dict[str, bytes]:
    rows = [
        [f"Cosas del cajón {n}", *(f"botón {n}.{a}|button {n}.{a}" for a in range(ANSWERS))]
        for n in range(CATEGORIES)
    ]
    csv.writer(text := io.StringIO()).writerows(rows)
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    book.save(packed := io.BytesIO())
    return {"csv": text.getvalue().encode(), "xlsx": packed.getvalue()}


async def watched(work: Awaitable[object]) -> dict[str, float]:
    """The loop's longest gap between turns: by the clock, and in this thread's processor time."""
    task = asyncio.ensure_future(work)
    began, longest, longest_busy = time.perf_counter(), 0.0, 0.0
    while not task.done():
        wall, busy = time.perf_counter(), time.thread_time()
        await asyncio.sleep(0.001)
        longest = max(longest, time.perf_counter() - wall)
        longest_busy = max(longest_busy, time.thread_time() - busy)
    task.result()
    return {
        "seconds": round(time.perf_counter() - began, 2),
        "stall_ms": round(longest * 1000, 1),
        "stall_cpu_ms": round(longest_busy * 1000, 1),
    }


async def measure(folder: Path, decks: dict[str, bytes]) -> dict[str, object]:
    log = SqliteLog(folder)
    app = create_app(Config(host="127.0.0.1"), Services(log, SystemClock(), Counts()))
    async with TestClient(TestServer(app), raise_for_status=True) as http:
        opened = await (await http.post("/rooms", json={"name": "Ana"})).json()
        room = await app[SITE].rooms.find(opened["code"])

        async def upload(route: str, kind: str) -> None:
            reply = await http.post(
                f"/r/{room.code}/{route}?name=deck.{kind}",
                data=io.BytesIO(decks[kind]),
                headers={"Authorization": f"Bearer {opened['token']}"},
            )
            await reply.read()

        async def deal() -> None:
            await room.ask(FromSeat(FIRST_SEAT, AddBot("easy")))
            await room.ask(FromSeat(FIRST_SEAT, Start(FIRST_SEAT)))
            for _ in range(20):
                await room.ask(FromSeat(FIRST_SEAT, AnotherCard(step=room.game.step.number)))

        async def read_on_the_loop() -> None:
            read_deck(decks["csv"], "deck.csv")

        figures: dict[str, object] = {
            "idle": await watched(asyncio.sleep(3)),
            "preview_csv": await watched(upload("deck/preview", "csv")),
            "preview_xlsx": await watched(upload("deck/preview", "xlsx")),
            "load_csv": await watched(upload("deck", "csv")),
            "deal": await watched(deal()),
            "read_on_the_loop": await watched(read_on_the_loop()),
        }
    await log.close()
    return figures


def main() -> None:
    options = command.parser(__doc__).parse_args()
    decks = files()
    load_words("en")
    with tempfile.TemporaryDirectory() as scratch:
        command.report(asyncio.run(measure(Path(scratch, "data"), decks)), as_json=options.json)


if __name__ == "__main__":
    main()
