"""The daily's one route. The browser sends all its moves each time, and we keep nothing."""

import asyncio
from datetime import UTC, date, datetime, timedelta
from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct

from deadringer.languages import Language
from deadringer.prepared import daily, views
from deadringer.prepared.moves import PlayersMove
from deadringer.refusals import Cause
from deadringer.rules.play import require
from deadringer.web import protocol
from deadringer.web.guards.bodies import read_json
from deadringer.web.guards.replies import json_reply
from deadringer.web.site import SITE

# The first time zone to reach a date.
_FURTHEST_AHEAD = timedelta(hours=14)


class DailyRequest(Struct, forbid_unknown_fields=True):
    language: Language
    day: date
    """The player's own, so that the daily changes at their midnight."""
    moves: Annotated[list[PlayersMove], Meta(max_length=4 * daily.CATEGORIES)]


async def handle(request: web.Request) -> web.Response:
    site = request.app[SITE]
    site.charge(site.prepared_moves, request)
    asked = await read_json(request, DailyRequest)
    protocol.check_language(asked.language)
    latest = datetime.fromtimestamp(site.clock.now() / 1000, UTC) + _FURTHEST_AHEAD
    require(asked.day <= latest.date(), Cause.DAILY_NOT_YET)
    async with site.memory(request, under_way=True), site.prepared_turns.of(site.sender(request)):
        return json_reply(await asyncio.to_thread(_view, asked))


def _view(asked: DailyRequest) -> views.DailyView:
    made = daily.sheets_for(asked.language, asked.day)
    return views.of_daily(made, daily.replay(made, asked.moves))


def routes() -> list[web.RouteDef]:
    return [web.post("/internal/daily", handle)]
