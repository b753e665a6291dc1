"""The private list of what may be passed or hidden. It travels in no view."""

from aiohttp import web

from deadringer.judge import is_rude
from deadringer.refusals import Cause, Refusal
from deadringer.rules.model import roster
from deadringer.rules.play import require
from deadringer.rules.views import desk, parts
from deadringer.web.guards.replies import json_reply
from deadringer.web.site import SITE


async def show_desk(request: web.Request) -> web.Response:
    site = request.app[SITE]
    room, seat = await site.seat(request)
    require(site.pairings.bucket((room.code, seat)).take(site.clock.now()), Cause.TOO_FAST)
    game = room.game
    require(seat in roster.reviewers(game), Cause.HOST_ONLY)
    names = [
        desk.AskedName(each.id, name, game.settings.word_filter and is_rude(name))
        for each in game.seats.values()
        if (name := each.asked_name)
    ]
    rounds = {str(number): played for number, played in enumerate(game.rounds, 1)}
    if "round" not in request.query:
        latest = game.all_rounds and not game.tiebreak
        topic = parts.topic(game, game.all_rounds[-1] if latest else None)
        return json_reply(desk.Desk(names, topic.text, desk.latest_answers(game)))
    if not (played := rounds.get(request.query["round"])):
        raise Refusal(Cause.MALFORMED, "round is the number of a scored round")
    return json_reply(desk.Desk(names, parts.topic(game, played).text, desk.answers_of(played)))


def routes() -> list[web.RouteDef]:
    return [web.get("/r/{code}/review", show_desk)]
