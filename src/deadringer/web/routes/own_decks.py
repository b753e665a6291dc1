"""A host's own deck: showing how a file reads, and bringing it to the room."""

import asyncio
import io
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import PurePath

import msgspec
from aiohttp import web

from deadringer.decks.importing.choices import Choice, GridError
from deadringer.decks.limits import MAX_FILE_BYTES, MAX_FILE_MB
from deadringer.decks.notes import DeckError
from deadringer.refusals import Cause, Refusal
from deadringer.rooms.budgets import Hold
from deadringer.rooms.room import Room
from deadringer.rooms.saving.weight import decoded_bytes
from deadringer.rules.actions import LoadDeck
from deadringer.rules.model import roster
from deadringer.rules.model.values import OwnCategory, OwnDeck, SeatId
from deadringer.rules.play import require
from deadringer.text import clean
from deadringer.web import config
from deadringer.web.guards.delivery import deliver
from deadringer.web.guards.replies import json_reply
from deadringer.web.protocol import Refused
from deadringer.web.site import SITE
from deadringer.web.workers import deck_reader

_NAME_LENGTH = 60
_UPLOAD_TIME_S = 120
_COPIES_WHILE_READ = 3
"""The file, the job that carries it to the reader, and what comes back."""
_DECODED_AT_A_TIME = 2**15
_decode_categories = msgspec.json.Decoder(OwnCategory).decode_lines

Handler = Callable[[web.Request, Room, SeatId, Hold], Awaitable[web.StreamResponse]]


async def preview(request: web.Request, room: Room, seat: SeatId, hold: Hold) -> web.StreamResponse:
    reading = await _read(request, hold, preview=True)
    return await deliver(request, hold, reading, "application/json")


async def load(request: web.Request, room: Room, seat: SeatId, hold: Hold) -> web.StreamResponse:
    result = await _read(request, hold, preview=False)
    require(
        room.stored_bytes + len(result) <= config.MAX_ROOM_BYTES_WITH_DECKS, Cause.TOO_MANY_DECKS
    )
    site = request.app[SITE]
    site.rooms.budgets.disk.check(hold.address, len(result))
    hold.resize(0)
    # Whoever brings a deck pays for it, or one address could pile decks on another.
    room.account.pass_to(hold.address)
    require(room.account.payer == hold.address, Cause.MEMORY_LIMIT)
    # The deck that it replaces is about to be given back.
    await site.resize(hold, max(0, decoded_bytes(result) - room.journal.weight.deck))
    lines = io.BytesIO(result)
    categories: list[OwnCategory] = []
    while some := lines.readlines(_DECODED_AT_A_TIME):
        categories += _decode_categories(b"".join(some))
        await asyncio.sleep(0)
    # The entry that is about to be saved is as big again.
    del result, lines
    name = _title(request) or PurePath(_file_name(request)).stem[:_NAME_LENGTH]
    deck = OwnDeck(name, tuple(categories), word_list=_is_set(request, "word_list"))
    await room.ask(LoadDeck(seat, deck), hold.address)
    return json_reply({})


async def _for_the_host(handler: Handler, request: web.Request) -> web.StreamResponse:
    site = request.app[SITE]
    room, seat = await site.seat(request)
    require(seat == roster.host(room.game), Cause.HOST_ONLY)
    require(room.game.step.phase == "lobby", Cause.NOT_NOW)
    site.charge(site.uploads, request)
    require(room.code not in site.uploading, Cause.TOO_FAST)
    site.uploading.add(room.code)
    try:
        async with site.memory(request) as hold:
            return await handler(request, room, seat, hold)
    except DeckError as error:
        return refusal(error)
    finally:
        site.uploading.remove(room.code)


def refusal(error: DeckError) -> web.Response:
    refused = msgspec.to_builtins(Refused(Cause.BAD_DECK, str(error))) | {"note": error.note}
    if isinstance(error, GridError):
        refused["table"] = error.table
    return json_reply(refused, 400)


async def _read(request: web.Request, hold: Hold, *, preview: bool) -> bytes:
    header = _is_set(request, "header") if "header" in request.query else None
    choice = Choice.parse(request.query.get("columns", ""), header)
    title = _title(request) if _is_set(request, "word_list") else None
    data, edited = await body(request, hold), _is_set(request, "edited")
    async with request.app[SITE].deck_readers.of(hold.address):
        job = deck_reader.Job(data, _file_name(request), preview, choice, title, edited)
        return await asyncio.to_thread(deck_reader.run, job)


async def body(request: web.Request, hold: Hold) -> bytes:
    """An upload. A big one counts as several."""
    site, data = request.app[SITE], await _arriving(request, hold)
    allowance, more = site.uploads.bucket(hold.address), len(data) // config.BYTES_PER_UPLOAD
    require(allowance.take(site.clock.now(), more), Cause.TOO_FAST)
    return data


async def _arriving(request: web.Request, hold: Hold) -> bytes:
    """Charged for as it arrives, so that a stalled upload holds only what it has sent."""
    too_big, body = DeckError("file_too_big", number=MAX_FILE_MB), io.BytesIO()
    if (request.content_length or 0) > MAX_FILE_BYTES:
        raise too_big
    try:
        async with asyncio.timeout(_UPLOAD_TIME_S):
            while piece := await asyncio.wait_for(request.content.readany(), config.STALL_S):
                body.write(piece)
                if body.tell() > MAX_FILE_BYTES:
                    raise too_big
                held = config.REQUEST_BYTES + _COPIES_WHILE_READ * body.tell()
                await request.app[SITE].resize(hold, held)
        return body.getvalue()
    except (TimeoutError, ConnectionError, web.RequestPayloadError) as error:
        raise Refusal(Cause.MALFORMED, "the upload was cut short") from error


def _file_name(request: web.Request) -> str:
    return clean(request.query.get("name", ""))


def _title(request: web.Request) -> str:
    return clean(request.query.get("title", ""))[:_NAME_LENGTH].strip()


def _is_set(request: web.Request, name: str) -> bool:
    value = request.query.get(name, "false")
    if value not in ("true", "false"):
        raise Refusal(Cause.MALFORMED, f"{name} must be true or false")
    return value == "true"


def routes() -> list[web.RouteDef]:
    return [
        web.post("/r/{code}/deck/preview", partial(_for_the_host, preview)),
        web.post("/r/{code}/deck", partial(_for_the_host, load)),
    ]
