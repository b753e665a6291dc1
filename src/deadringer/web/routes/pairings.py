"""The pairs of a scored round that are worth a challenge or a ruling, for the game's own pages."""

import asyncio

from aiohttp import web

from deadringer.refusals import Cause, Refusal
from deadringer.rules.play import require
from deadringer.rules.views import pairings, parts
from deadringer.web.guards.replies import json_reply
from deadringer.web.guards.turns import Turns
from deadringer.web.protocol import Choices
from deadringer.web.site import SITE


class Pairings:
    """Each pair takes a rescoring, so they are worked out when asked for, one list at a time."""

    def __init__(self) -> None:
        self._turns = Turns()

    async def choices(self, request: web.Request) -> web.Response:
        site = request.app[SITE]
        room, seat = await site.seat(request)
        require(site.pairings.bucket((room.code, seat)).take(site.clock.now()), Cause.TOO_FAST)
        rounds = {str(number): played for number, played in enumerate(room.game.rounds, 1)}
        if not (played := rounds.get(request.query.get("round", ""))):
            raise Refusal(Cause.NOT_NOW)
        played, category = played.aired, parts.topic(room.game, played).text
        if not (answer := request.query.get("answer")):
            return json_reply(Choices(category, pairings.first_answers(played)))
        async with site.memory(request, under_way=True) as hold, self._turns.of(hold.address):
            partners = await asyncio.to_thread(pairings.partners, played, answer)
        return json_reply(Choices(category, partners))


def routes() -> list[web.RouteDef]:
    return [web.get("/r/{code}/pairings", Pairings().choices)]
