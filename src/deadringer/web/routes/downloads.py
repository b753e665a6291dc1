"""The scored rounds of a room's games, for its players to take home."""

import asyncio
from collections.abc import Callable

from aiohttp import web

from deadringer.records import export
from deadringer.refusals import Cause, Refusal
from deadringer.rooms.saving.calendar import DAY_MS
from deadringer.rules.model import roster
from deadringer.rules.model.state import Game
from deadringer.rules.scoring import standings
from deadringer.rules.views.air import aired
from deadringer.web.guards.delivery import deliver
from deadringer.web.guards.replies import json_reply
from deadringer.web.guards.turns import Turns
from deadringer.web.protocol import Games, Placing
from deadringer.web.site import SITE

_FILES: dict[str, tuple[Callable[[Game], bytes], str]] = {
    "record.json": (export.as_json, "application/json"),
    "scores.csv": (export.as_csv, "text/csv"),
}


class Downloads:
    """Writes one file at a time, so that threads stay free for rooms to judge their sheets in."""

    def __init__(self) -> None:
        self._turns = Turns()

    async def download(self, request: web.Request) -> web.StreamResponse:
        site, name = request.app[SITE], request.match_info["name"]
        site.charge(site.downloads, request)
        room, _ = await site.seat(request)
        games = {str(n): game for n, game in enumerate((*room.game.earlier, room.game), 1)}
        if not (game := games.get(request.query.get("game", _latest(room.game)))):
            raise Refusal(Cause.MALFORMED, f"game is a number from 1 to {len(games)}")
        write, content_type = _FILES[name]
        async with site.memory(request) as hold:
            async with self._turns.of(hold.address):
                body = await asyncio.to_thread(lambda: write(aired(game)))
            kind = f"{content_type}; charset=utf-8"
            return await deliver(request, hold, body, kind, f"dead-ringer-{name}")


async def list_games(request: web.Request) -> web.Response:
    site = request.app[SITE]
    site.charge(site.downloads, request)
    room, _ = await site.seat(request)
    days = site.config.keep_days
    # Sitting down is itself a use of the room, so the days count from now.
    kept_until = site.rooms.calendar.date() + round(days * DAY_MS) if days else None
    earlier = await asyncio.to_thread(lambda: [_placings(game) for game in room.game.earlier])
    return json_reply(Games(earlier, kept_until))


def _latest(game: Game) -> str:
    """After a rematch, the game that has just ended, until the new one has a round to show."""
    return str(len(game.earlier) + bool(game.rounds or not game.earlier))


def _placings(game: Game) -> list[Placing]:
    totals, winners = standings.totals(game.rounds), standings.winners(game)
    found = [Placing(game.seats[s].name, totals[s], s in winners) for s in roster.ranked(game)]
    return sorted(found, key=lambda placing: (-placing.total, not placing.won))


def routes() -> list[web.RouteDef]:
    return [
        web.get(r"/r/{code}/{name:record\.json|scores\.csv}", Downloads().download),
        web.get("/r/{code}/games", list_games),
    ]
