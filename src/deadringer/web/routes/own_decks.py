"""A host's own deck: showing how a file reads, and bringing it to the room."""

import asyncio
import io
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import PurePath

import msgspec
from aiohttp import web

from deadringer.decks.limits import MAX_FILE_BYTES, MAX_FILE_MB
from deadringer.decks.notes import DeckError
from deadringer.refusals import Cause, Refusal
from deadringer.rooms.room import Room
from deadringer.rules.actions import LoadDeck
from deadringer.rules.model import roster
from deadringer.rules.model.values import OwnCategory, OwnDeck, SeatId
from deadringer.rules.play import require
from deadringer.text import clean
from deadringer.web import config
from deadringer.web.guards import network
from deadringer.web.guards.replies import json_reply
from deadringer.web.protocol import Refused
from deadringer.web.site import SITE
from deadringer.web.workers import deck_reader

_NAME_LENGTH = 60
_UPLOAD_TIME_S = 120
_DECODED_AT_A_TIME = 2**15
_decode_categories = msgspec.json.Decoder(OwnCategory).decode_lines

Handler = Callable[[web.Request, Room, SeatId], Awaitable[web.Response]]


async def preview(request: web.Request, room: Room, seat: SeatId) -> web.Response:
    return web.Response(body=await _read(request, preview=True), content_type="application/json")


async def load(request: web.Request, room: Room, seat: SeatId) -> web.Response:
    result = await _read(request, preview=False)
    require(
        room.stored_bytes + len(result) <= config.MAX_ROOM_BYTES_WITH_DECKS, Cause.TOO_MANY_DECKS
    )
    lines = io.BytesIO(result)
    categories: list[OwnCategory] = []
    while some := lines.readlines(_DECODED_AT_A_TIME):
        categories += _decode_categories(b"".join(some))
        await asyncio.sleep(0)
    name = PurePath(_file_name(request)).stem[:_NAME_LENGTH]
    await room.ask(LoadDeck(seat, OwnDeck(name, tuple(categories))))
    return json_reply({})


async def _for_the_host(handler: Handler, request: web.Request) -> web.Response:
    site = request.app[SITE]
    room, seat = await site.seat(request)
    require(seat == roster.host(room.game), Cause.HOST_ONLY)
    require(room.game.step.phase == "lobby", Cause.NOT_NOW)
    site.charge(site.uploads, request)
    require(room.code not in site.uploading, Cause.TOO_FAST)
    require(len(site.uploading) < config.MAX_UPLOADS, Cause.SERVER_FULL)
    site.uploading.add(room.code)
    try:
        return await handler(request, room, seat)
    except DeckError as error:
        refused = msgspec.to_builtins(Refused(Cause.BAD_DECK, str(error)))
        return json_reply(refused | {"note": error.note}, 400)
    finally:
        site.uploading.remove(room.code)


async def _read(request: web.Request, *, preview: bool) -> bytes:
    site, data = request.app[SITE], await _body(request)
    allowance = site.uploads.bucket(network.sender_of(request, site.config))
    for _ in range(len(data) // config.BYTES_PER_UPLOAD):
        allowance.take(site.clock.now())
    async with site.deck_readers:
        job = deck_reader.Job(data, _file_name(request), preview)
        return await asyncio.to_thread(deck_reader.run, job)


async def _body(request: web.Request) -> bytes:
    too_big = DeckError("file_too_big", number=MAX_FILE_MB)
    if (request.content_length or 0) > MAX_FILE_BYTES:
        raise too_big
    try:
        async with asyncio.timeout(_UPLOAD_TIME_S):
            return await request.clone(client_max_size=MAX_FILE_BYTES + 1).read()
    except web.HTTPRequestEntityTooLarge as error:
        raise too_big from error
    except (TimeoutError, ConnectionError, web.RequestPayloadError) as error:
        raise Refusal(Cause.MALFORMED, "the upload was cut short") from error


def _file_name(request: web.Request) -> str:
    return clean(request.query.get("name", ""))


def routes() -> list[web.RouteDef]:
    return [
        web.post("/r/{code}/deck/preview", partial(_for_the_host, preview)),
        web.post("/r/{code}/deck", partial(_for_the_host, load)),
    ]
