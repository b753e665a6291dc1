"""The scored rounds of a room's games, for its players to take home."""

import asyncio
import re
from collections.abc import Callable

from aiohttp import web
from msgspec import Raw, Struct, json
from msgspec.structs import replace

from deadringer import languages
from deadringer.languages import Language, Tag
from deadringer.records import export, report
from deadringer.refusals import Cause, Refusal
from deadringer.rooms.saving.calendar import DAY_MS
from deadringer.rules.actions import FromSeat, LoadDeck
from deadringer.rules.commands import Rematch
from deadringer.rules.model import roster
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import OwnCategory
from deadringer.rules.play import require
from deadringer.rules.scoring import standings
from deadringer.rules.views.air import aired
from deadringer.web.guards.delivery import deliver
from deadringer.web.guards.replies import json_reply
from deadringer.web.guards.turns import Turns
from deadringer.web.protocol import Games, Placing
from deadringer.web.site import SITE

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_JSON = "application/json; charset=utf-8"


def _report_file(game: Game, request: web.Request) -> bytes:
    # Imported here, so that a server with no classes never holds openpyxl.
    from deadringer.records.report_workbook import as_xlsx

    return as_xlsx(report.of_game(aired(game)), reader_language(request, game.settings.language))


def reader_language(request: web.Request, otherwise: Language) -> Tag:
    asked = request.query.get("language", "")
    return asked if asked in languages.installed() else languages.tags_of(otherwise)[0]


class _File(Struct, frozen=True):
    write: Callable[[Game, web.Request], bytes]
    content_type: str
    is_the_hosts: bool = False


_FILES = {
    "record.json": _File(lambda game, _: export.as_json(aired(game)), _JSON),
    "scores.csv": _File(lambda game, _: export.as_csv(aired(game)), "text/csv; charset=utf-8"),
    "report.json": _File(lambda game, _: json.encode(report.of_game(aired(game))), _JSON, True),
    "report.xlsx": _File(_report_file, XLSX, True),
}


class Downloads:
    """Writes one file at a time, so that threads stay free for rooms to judge their sheets in."""

    def __init__(self) -> None:
        self._turns = Turns()

    async def download(self, request: web.Request) -> web.StreamResponse:
        site, name = request.app[SITE], request.match_info["name"]
        site.charge(site.downloads, request)
        room, seat = await site.seat(request)
        game, file = _game_asked_for(request, room.game), _FILES[name]
        require(seat == room.game.owner or not file.is_the_hosts, Cause.HOST_ONLY)
        async with site.memory(request) as hold:
            async with self._turns.of(hold.address):
                body = await asyncio.to_thread(file.write, game, request)
            return await deliver(request, hold, body, file.content_type, f"dead-ringer-{name}")


async def replay_unused_words(request: web.Request) -> web.Response:
    """Back to the lobby, with a word list of those that nobody wrote."""
    site = request.app[SITE]
    site.charge(site.uploads, request)
    room, seat = await site.seat(request)
    require(seat == room.game.owner, Cause.HOST_ONLY)
    game = _game_asked_for(request, room.game)
    again = set((await asyncio.to_thread(report.of_game, game)).to_practise)
    if not (again and game.word_list):
        raise Refusal(Cause.NO_OWN_DECK)
    categories = tuple(
        OwnCategory(each.text, Raw(json.encode(left)))
        for each in game.word_list.categories
        if (left := [names for names in each.answers if names[0] in again])
    )
    address = site.sender(request)
    if room.game.step.phase == "finished":
        await room.ask(FromSeat(seat, Rematch()), address)
    await room.ask(LoadDeck(seat, replace(game.word_list, categories=categories)), address)
    return json_reply({})


def _game_asked_for(request: web.Request, current: Game) -> Game:
    games = {str(n): game for n, game in enumerate((*current.earlier, current), 1)}
    if not (game := games.get(request.query.get("game", _latest(current)))):
        raise Refusal(Cause.MALFORMED, f"game is a number from 1 to {len(games)}")
    return game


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
    best = {game.teams.get(seat) for seat in winners}
    by_team = standings.team_totals(game.rounds).items()
    found += [Placing("", total, team in best, team) for team, total in by_team]
    return sorted(found, key=lambda placing: (not placing.team, -placing.total, not placing.won))


def routes() -> list[web.RouteDef]:
    return [
        web.get(f"/r/{{code}}/{{name:{'|'.join(map(re.escape, _FILES))}}}", Downloads().download),
        web.post("/r/{code}/unused-words", replay_unused_words),
        web.get("/r/{code}/games", list_games),
    ]
