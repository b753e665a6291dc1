"""Keeps many games going while something goes wrong, then compares them with the log."""

import asyncio
import json
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from random import Random
from ssl import SSLContext

import aiohttp

from benchmarks.harness.players import Json, Table
from deadringer.rooms.saving import journal
from deadringer.rules.scoring import standings
from deadringer.storage.log import Log

PLAYERS = 4


async def play_through(
    trouble: Callable[[], Awaitable[None]],
    url: str,
    rooms: int,
    rounds: int,
    patience_s: float,
    trust: SSLContext | bool = True,
    tables: list[Table] | None = None,
) -> list[Table]:
    """A room that finishes is replaced until `trouble` is over; then each game runs to its end.

    `tables` is filled as they sit down, for a `trouble` that watches them.
    """
    tables = [] if tables is None else tables

    async def keep_playing(chance: Random) -> None:
        while not troubled.done():
            tables.append(table := Table(http, url, chance, PLAYERS, rounds))
            await table.play()

    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0, ssl=trust)) as http:
        troubled = asyncio.ensure_future(trouble())
        games = asyncio.gather(*(keep_playing(Random(seed)) for seed in range(rooms)))
        await troubled
        with suppress(TimeoutError):
            await asyncio.wait_for(games, patience_s)
    return tables


async def audit(tables: list[Table], log: Log) -> dict[str, int]:
    counts: Counter[str] = Counter(games=len(tables))
    for table in tables:
        stored = await log.claim(table.code)
        entries = [json.loads(entry) for entry in stored.entries] if stored else []
        times_saved = Counter(entry["id"] for entry in entries if "id" in entry)
        saved = {entry.get("id"): entry for entry in entries}
        counts["duplicated"] += sum(times - 1 for times in times_saved.values())
        counts["games_finished"] += table.finished
        game = journal.replay(stored).game if stored else None
        totals = standings.totals(game.rounds if game else ())
        counts["extra_seats"] += max(0, len(game.seats) - table.size) if game else 0
        for player in table.players:
            counts["acknowledged"] += len(player.acknowledged)
            counts["resent"] += player.resent
            counts["lost"] += sum(
                not _holds(saved.get(command_id), command)
                for command_id, command in player.acknowledged.items()
            )
            counts["refused_but_saved"] += len(player.refused.keys() & saved.keys())
            seats = player.view["room"]["seats"] if player.finished else ()
            counts["wrong_totals"] += any(seat["total"] != totals[seat["id"]] for seat in seats)
    return dict(counts)


def _holds(entry: Json | None, command: Json) -> bool:
    if entry is None or command["type"] != "write":
        return entry is not None
    # In the tiebreak only the first box is kept.
    return entry["events"][0]["answers"] in (command["answers"], [command["answers"][0], "", ""])
