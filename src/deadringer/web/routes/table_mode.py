"""Table mode's one route. The device sends its whole game with each move, and we keep nothing."""

import asyncio
import zlib

from aiohttp import web
from msgspec import Struct
from msgspec.structs import replace

from deadringer.decks import classic_category
from deadringer.judge import Judge
from deadringer.records import export
from deadringer.refusals import Cause
from deadringer.rooms.world import LiveWorld
from deadringer.rules import seating, writing
from deadringer.rules.model.values import Card, Verdict
from deadringer.rules.play import require
from deadringer.rules.table_mode import saved
from deadringer.rules.table_mode.replay import Replay
from deadringer.rules.table_mode.saved import TableGame, TableMove
from deadringer.rules.table_mode.view import TableView, table_view
from deadringer.text import answer_key
from deadringer.web import config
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
    # The first card or verdict after a start waits for the deck or the word lists to load.
    async with site.table_turn:
        return json_reply(await asyncio.to_thread(advance, asked.game, asked.move, LiveWorld()))


def advance(game: TableGame, move: TableMove | None, world: LiveWorld) -> TableReply:
    game = _seated(game, world)
    replay = Replay(game)
    match move:
        case saved.Undo():
            taps = [i for i, entry in enumerate(game.entries) if isinstance(entry, saved.Tapped)]
            require(taps, Cause.NOT_NOW)
            replay = Replay(replace(game, entries=game.entries[: taps[-1]]))
        case saved.SwapCard():
            require(replay.phase == "choosing", Cause.NOT_NOW)
            replay = Replay(replace(game, entries=game.entries[:-1]))
        case saved.PlayAgain():
            require(replay.phase == "finished", Cause.NOT_NOW)
            game = replace(game, first=replay.left_of(replay.scored[-1].leader), entries=())
            replay = Replay(game)
        case saved.GuessTyped(text):
            replay.enter(saved.GuessTyped(writing.tidy(text)))
        case _ if move is not None:
            replay.enter(move)
    if replay.phase == "verdict":
        replay.enter(saved.GuessJudged(_verdict(replay)))
    if replay.phase == "secret":
        replay.enter(saved.HouseWrote(*world.house_answer(replay.game)))
    if replay.phase == "card":
        card, used = _draw(replay, game.used, world)
        replay.enter(saved.CardTurned(card.topics))
        game = replace(game, used=used)
    record = export.paper_as_json(replay).decode() if replay.scored else ""
    return TableReply(replace(game, entries=tuple(replay.entries)), table_view(replay), record)


def _seated(game: TableGame, world: LiveWorld) -> TableGame:
    names = tuple(map(seating.tidy_name, game.players))
    require(len(set(map(answer_key, names))) == len(names), Cause.NAME_TAKEN)
    first = world.chance.randrange(len(names)) if names and game.first is None else game.first
    return replace(game, players=names, first=first)


def _verdict(replay: Replay) -> Verdict:
    if not replay.guess:
        return "no"
    language = replay.game.settings.language
    judge = Judge(language, classic_category(replay.hand.topic.text, language))
    # Both come from the device, so their length is checked here.
    return judge.compare(writing.tidy(replay.game.tie.secret), writing.tidy(replay.guess)).verdict


def _draw(replay: Replay, used: tuple[int, ...], world: LiveWorld) -> tuple[Card, tuple[int, ...]]:
    # A checksum is short, and outlasts a change in the deck's order or language.
    deck = {zlib.crc32(card.id.encode()): card for card in world.cards(replay.game)}
    fresh = deck.keys() - set(used)
    if not fresh:
        fresh = deck.keys() - set(used[-1:])
        used = tuple(checksum for checksum in used if checksum not in deck)
    drawn = world.chance.choice(sorted(fresh))
    return deck[drawn], (*used, drawn)


def routes() -> list[web.RouteDef]:
    return [web.post("/internal/table", handle)]
