"""Table mode's one route. The device sends its whole game with each move, and we keep nothing."""

import asyncio

from aiohttp import web
from msgspec import Struct

from deadringer.records import export
from deadringer.refusals import Cause
from deadringer.rooms.world import LiveWorld
from deadringer.rules.play import require
from deadringer.rules.table_mode import saved
from deadringer.rules.table_mode.replay import advance
from deadringer.rules.table_mode.saved import TableGame, TableMove
from deadringer.rules.table_mode.view import TableView, table_view
from deadringer.web import config, protocol
from deadringer.web.guards.bodies import read_json
from deadringer.web.guards.replies import json_reply
from deadringer.web.site import SITE


class TableRequest(Struct, forbid_unknown_fields=True):
    game: TableGame
    move: TableMove | None = None


class TableReply(Struct):
    game: TableGame
    """To keep in place of the one that was sent."""
    view: TableView
    record: str
    """The record of the rounds scored so far, as the text of a file. Empty before the first."""


class _Version(Struct):
    format: int


class _AnyRequest(Struct):
    game: _Version


async def handle(request: web.Request) -> web.Response:
    site = request.app[SITE]
    site.charge(site.table_moves, request)
    request = request.clone(client_max_size=config.MAX_TABLE_GAME_BYTES)
    version = (await read_json(request, _AnyRequest)).game.format
    require(version <= saved.FORMAT, Cause.GAME_TOO_NEW)
    asked = await read_json(request, TableRequest)
    protocol.check_language(asked.game.language)
    # The first card or verdict after a start waits for the deck or the word lists to load.
    async with site.table_turn:
        return json_reply(await asyncio.to_thread(_reply_to, asked))


def _reply_to(asked: TableRequest) -> TableReply:
    replay = advance(asked.game, asked.move, LiveWorld())
    record = export.paper_as_json(replay).decode() if replay.scored else ""
    return TableReply(replay.kept, table_view(replay), record)


def routes() -> list[web.RouteDef]:
    return [web.post("/internal/table", handle)]
