"""Ways into a room: opening one, looking in, and inviting others."""

import secrets
from contextlib import suppress
from functools import lru_cache

import segno
from aiohttp import web
from msgspec.structs import replace
from yarl import URL

from deadringer import languages
from deadringer.refusals import Cause, Refusal
from deadringer.rooms.registry import FIRST_SEAT
from deadringer.rooms.room import Room
from deadringer.rules.model import roster
from deadringer.rules.model.settings import PRESETS
from deadringer.rules.model.state import Game
from deadringer.rules.seating import MAX_SEATS
from deadringer.web import protocol
from deadringer.web.guards import network
from deadringer.web.guards.bodies import read_json
from deadringer.web.guards.replies import json_reply
from deadringer.web.protocol import Door, Home, Invitation, NewRoom, RoomOpened
from deadringer.web.routes import sharing
from deadringer.web.site import SITE, Site

# A longer name cannot exist in DNS, and its QR code would take long to draw.
_LONGEST_HOST = 253
_PRACTICE_ROUNDS = 3


async def open_room(request: web.Request) -> web.Response:
    site = request.app[SITE]
    wanted = await read_json(request, NewRoom)
    if password := site.config.password:
        with site.guessing(request):
            if not secrets.compare_digest(wanted.password.encode(), password.encode()):
                raise Refusal(Cause.WRONG_PASSWORD)
    site.charge(site.new_rooms, request)
    protocol.check_language(wanted.language)
    birthday = protocol.month_day(wanted.birthday)
    name = wanted.name
    if wanted.practice and not name.strip():
        name = languages.text(languages.tags_of(wanted.language)[0], "room.practice_name")
    settings = replace(PRESETS[wanted.preset], language=wanted.language)
    if wanted.practice:
        settings = replace(settings, rounds=_PRACTICE_ROUNDS, hints=True)
    code, token = await site.rooms.create(
        settings, name, site.sender(request), practice=wanted.practice
    )
    if birthday:
        # The room exists now, so its host must get the token whatever happens.
        with suppress(Refusal):
            (await site.rooms.find(code, site.sender(request))).note_birthday(FIRST_SEAT, birthday)
    return json_reply(RoomOpened(site.code_for(request, code), token), 201)


async def home(request: web.Request) -> web.Response:
    site = request.app[SITE]
    party = _party(site) if network.is_neighbour(request, site.config) else None
    return json_reply(Home(_door(request, party) if party else None, bool(site.config.password)))


async def door(request: web.Request) -> web.Response:
    return json_reply(_door(request, await request.app[SITE].room(request)))


async def own_door(request: web.Request) -> web.Response:
    """For the home page: a code may have passed to other people's room since it was kept."""
    room, _ = await request.app[SITE].seat(request)
    return json_reply(_door(request, room))


async def invitation(request: web.Request) -> web.Response:
    site = request.app[SITE]
    room = await site.room(request)
    bases = _bases(request, site)
    base = bases[room.game.address if room.game.address < len(bases) else 0]
    code = site.long_codes.of(room.code) if site.link.url else room.code
    url, reachable = f"{base}/r/{code}", not network.is_loopback(URL(base).host)
    return json_reply(
        Invitation(url, _qr(url), bases, reachable, code, sharing.status_for(request))
    )


def _party(site: Site) -> Room | None:
    """The only open lobby or, for a latecomer, the only game."""
    rooms = [
        room
        for room in site.rooms.live()
        if room.screens or room.last_visited > site.clock.now() - 30_000
        if _has_company(room.game)
        if not (room.game.locked or room.game.settings.hide_code)
    ]
    candidates = [room for room in rooms if room.game.step.phase == "lobby"] or rooms
    return candidates[0] if len(candidates) == 1 else None


def _has_company(game: Game) -> bool:
    """A host in a lobby is expecting guests. One person playing against bots is not."""
    people = sum(seat.present and not seat.bot for seat in game.seats.values())
    return people >= (1 if game.step.phase == "lobby" else 2)


def _door(request: web.Request, room: Room) -> Door:
    game = room.game
    return Door(
        code=request.app[SITE].code_for(request, room.code),
        host="" if game.owner is None else game.seats[game.owner].name,
        players=len(roster.players(game)),
        playing=game.in_play,
        locked=game.locked,
        nicknames=game.settings.nicknames and game.owner is not None,
        hide_code=game.settings.hide_code,
        host_away=game.owner is not None and not game.seats[game.owner].present,
        full=sum(not seat.gone for seat in game.seats.values()) >= MAX_SEATS,
        crowd_invited=game.crowd_invited,
    )


def _bases(request: web.Request, site: Site) -> list[str]:
    """The same list for the host's screen and the TV, wherever possible."""
    if site.link.url:
        return [site.link.url]
    if network.came_through_link(request):
        # The link is just starting or ending, and this computer's addresses are not for strangers.
        raise Refusal(Cause.UNAVAILABLE)
    socket = request.get_extra_info("sockname")
    own = network.base_urls(site.config, socket[1] if socket else 0)
    try:
        used = request.url.origin()
    except ValueError:
        return own
    if len(used.raw_host or "") > _LONGEST_HOST:
        return own
    if site.config.public_url or network.is_loopback(used.host) or str(used) in own:
        return own
    # The request came by a name, a port mapping or a proxy that only the asker knows about.
    return [str(used), *own] if network.is_neighbour(request, site.config) else [str(used)]


@lru_cache(maxsize=256)
def _qr(url: str) -> str:
    return str(segno.make(url, error="m", micro=False).svg_data_uri(light="#fff", omitsize=True))


def routes() -> list[web.RouteDef]:
    return [
        web.post("/rooms", open_room),
        web.get("/home", home),
        web.get("/r/{code}/door", door),
        web.get("/r/{code}/seat", own_door),
        web.get("/r/{code}/invitation", invitation),
    ]
