"""What only a room's own host can do: take their seat on another device, and delete the room."""

import logging

from aiohttp import web

from deadringer.languages import installed, text
from deadringer.refusals import Cause
from deadringer.rooms import codes
from deadringer.rooms.room import Room
from deadringer.rules.actions import HostReturns
from deadringer.rules.model.values import Seat
from deadringer.rules.play import require
from deadringer.web.guards.bodies import read_json
from deadringer.web.guards.replies import json_reply
from deadringer.web.protocol import HostKey, RoomOpened
from deadringer.web.site import SITE, bearer_token

logger = logging.getLogger(__name__)


async def show_key(request: web.Request) -> web.Response:
    return json_reply(HostKey(codes.host_key(_owner(await _own_room(request)).secret)))


async def print_key(request: web.Request) -> web.Response:
    """For a host who never noted the key. Only whoever runs the server can read it there."""
    site = request.app[SITE]
    room = await site.room(request)
    site.charge(site.new_rooms, request)
    require(not _owner(room).present, Cause.SEAT_IN_USE)
    label = " / ".join(dict.fromkeys(text(tag, "key.label") for tag in installed()))
    logger.warning("%s, %s: %s", label, room.code, codes.host_key(_owner(room).secret))
    return json_reply({})


async def take_seat(request: web.Request) -> web.Response:
    site, typed = request.app[SITE], (await read_json(request, HostKey)).key
    if token := bearer_token(request):
        room, _ = await site.seat(request)
    else:
        room, token = await site.room(request), codes.new_token()
    owner = _owner(room)
    with site.guessing(request):
        require(codes.is_same_key(typed, codes.host_key(owner.secret)), Cause.WRONG_KEY)
    await room.ask(HostReturns(owner.id, codes.digest(token)))
    return json_reply(RoomOpened(site.code_for(request, room.code), token))


async def delete_room(request: web.Request) -> web.Response:
    room = await _own_room(request)
    await request.app[SITE].rooms.delete(room)
    return json_reply({})


async def _own_room(request: web.Request) -> Room:
    room, seat = await request.app[SITE].seat(request)
    require(seat == room.game.owner, Cause.HOST_ONLY)
    return room


def _owner(room: Room) -> Seat:
    require(room.game.owner, Cause.NOT_NOW)
    return room.game.seats[room.game.owner or 0]


def routes() -> list[web.RouteDef]:
    return [
        web.get("/r/{code}/host-key", show_key),
        web.post("/r/{code}/host-key/print", print_key),
        web.post("/r/{code}/host", take_seat),
        web.post("/r/{code}/delete", delete_room),
    ]
