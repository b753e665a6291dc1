"""Keeps many games going while something goes wrong, then compares them with the log."""

import asyncio
import json
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from random import Random
from ssl import SSLContext

import aiohttp

from benchmarks.harness.players import Json, ScriptedGame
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
    games: list[ScriptedGame] | None = None,
) -> list[ScriptedGame]:
    """A room that finishes is replaced until `trouble` is over; then each game runs to its end.

    `games` is filled as they begin, for a `trouble` that watches them.
    """
    games = [] if games is None else games

    async def keep_playing(chance: Random) -> None:
        while not troubled.done():
            games.append(game := ScriptedGame(http, url, chance, PLAYERS, rounds))
            await game.play()

    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0, ssl=trust)) as http:
        troubled = asyncio.ensure_future(trouble())
        playing = asyncio.gather(*(keep_playing(Random(seed)) for seed in range(rooms)))
        await troubled
        with suppress(TimeoutError):
            await asyncio.wait_for(playing, patience_s)
    return games


async def audit(games: list[ScriptedGame], log: Log) -> dict[str, int]:
    counts: Counter[str] = Counter(games=len(games))
    for game in games:
        stored = await log.claim(game.code)
        entries = [json.loads(entry) for entry in stored.entries] if stored else []
        times_saved = Counter(entry["id"] for entry in entries if "id" in entry)
        saved = {entry.get("id"): entry for entry in entries}
        counts["duplicated"] += sum(times - 1 for times in times_saved.values())
        counts["games_finished"] += game.finished
        replayed = journal.replay(stored).game if stored else None
        totals = standings.totals(replayed.rounds if replayed else ())
        counts["extra_seats"] += max(0, len(replayed.seats) - game.size) if replayed else 0
        for player in game.players:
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
