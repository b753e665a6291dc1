"""The switch for the link, which only the serving computer has."""

from aiohttp import web
from msgspec import Struct

from deadringer.refusals import Cause, Refusal
from deadringer.web.guards import network
from deadringer.web.guards.bodies import read_json
from deadringer.web.guards.replies import json_reply
from deadringer.web.protocol import Sharing
from deadringer.web.sharing import cloudflared
from deadringer.web.site import SITE


class Switch(Struct, frozen=True, forbid_unknown_fields=True):
    on: bool


def status_for(request: web.Request) -> Sharing | None:
    site = request.app[SITE]
    if not (site.link.is_offered and network.is_own_computer(request, site.config)):
        return None
    install = cloudflared.install_command() if site.link.state == "missing" else ""
    return Sharing(site.link.state, install)


async def switch(request: web.Request) -> web.Response:
    if not status_for(request):
        raise Refusal(Cause.HOST_ONLY)
    link = request.app[SITE].link
    await (link.start() if (await read_json(request, Switch)).on else link.stop())
    return json_reply({})


def routes() -> list[web.RouteDef]:
    return [web.post("/internal/link", switch)]
