"""Making, playing and looking after a challenge. Any node answers for any of them."""

import asyncio
import secrets
from collections.abc import Callable
from random import SystemRandom
from typing import Literal, TypeVar

from aiohttp import web
from msgspec import Struct, json
from yarl import URL

from deadringer.decks.notes import DeckError
from deadringer.prepared import making, store, views
from deadringer.prepared.challenge import Challenge
from deadringer.prepared.entries import ChallengeMade, TermsSet, Words
from deadringer.prepared.moves import ChallengeMove
from deadringer.refusals import Cause, Refusal
from deadringer.rooms import codes, pacing
from deadringer.rooms.budgets import Hold
from deadringer.rules.play import require
from deadringer.web import config, protocol
from deadringer.web.guards import network
from deadringer.web.guards.bodies import read_json
from deadringer.web.guards.delivery import deliver
from deadringer.web.guards.replies import json_reply
from deadringer.web.routes.downloads import XLSX, reader_language
from deadringer.web.site import SITE, bearer_token
from deadringer.web.workers import deck_reader

T = TypeVar("T")
Reach = Literal["anywhere", "evening", "network", "computer"]

_TRIES = 20
_SHORTEST_TOKEN = 16
# As objects, and then as scored rounds, entries take about this many times their size.
_SWELLING = 20


class ChallengeOpened(Struct):
    code: str
    token: str


class ChallengeHome(Struct):
    """What a maker should know of this server."""

    needs_password: bool
    keep_days: float | None
    base: str
    """Where others reach it. Empty if that is the address in use."""
    reach: Reach


class _Sent(Struct, forbid_unknown_fields=True):
    move: ChallengeMove


async def home(request: web.Request) -> web.Response:
    settings = request.app[SITE].config
    return json_reply(ChallengeHome(bool(settings.password), settings.keep_days, *_base(request)))


def _base(request: web.Request) -> tuple[str, Reach]:
    site = request.app[SITE]
    if site.link.url:
        return site.link.url, "evening"
    if not network.is_neighbour(request, site.config):
        return site.config.public_url or "", "anywhere"
    if not network.is_own_computer(request, site.config):
        return "", "network"
    socket = request.get_extra_info("sockname")
    base = network.base_urls(site.config, socket[1] if socket else 0)[0]
    return base, "computer" if network.is_loopback(URL(base).host) else "network"


async def suggest(request: web.Request) -> web.Response:
    site, language = request.app[SITE], request.query.get("language", "")
    site.charge(site.prepared_moves, request)
    protocol.check_language(language)
    packs = request.query.get("packs", "").split(",")
    async with site.memory(request):
        found = await _work(request, lambda: making.suggestions(language, packs, SystemRandom()))
    return json_reply([views.PreparedTopic(each.text, each.translation) for each in found])


async def create(request: web.Request) -> web.Response:
    site = request.app[SITE]
    roomy = request.clone(client_max_size=config.MAX_CHALLENGE_BYTES)
    wanted = await read_json(roomy, making.NewChallenge)
    if password := site.config.password:
        with site.guessing(request):
            is_right = secrets.compare_digest(wanted.password.encode(), password.encode())
            require(is_right, Cause.WRONG_PASSWORD)
    site.charge(site.new_rooms, request)
    protocol.check_language(wanted.language)
    closes_at, token = wanted.closes_at, codes.new_token()
    require(closes_at is None or closes_at > site.clock.now(), Cause.CLOSING_DATE_PAST)
    async with site.memory(request) as hold:
        made = await _make(request, wanted, codes.digest(token))
        terms = TermsSet(closes_at, wanted.hide_table)
        code = await site.challenges.create([made, terms], hold.address)
    return json_reply(ChallengeOpened(code, token), 201)


async def _make(request: web.Request, wanted: making.NewChallenge, token: str) -> ChallengeMade:
    if not isinstance(cards := wanted.cards, making.PastedWords):
        return await _work(request, making.from_answers, wanted, cards, token)
    topic = making.own_topic(cards.title)
    words = await _read_words(request, cards)
    return making.from_words(wanted, topic, words, token, SystemRandom())


async def _read_words(request: web.Request, pasted: making.PastedWords) -> Words:
    """As a room reads them. There is no preview to show a note in, so no word may be dropped."""
    site = request.app[SITE]
    site.charge(site.uploads, request)
    job = deck_reader.Job(pasted.text.encode(), "", preview=True, word_list=pasted.title)
    try:
        async with site.deck_readers.of(site.sender(request)):
            result = await asyncio.to_thread(deck_reader.run, job)
    except DeckError as error:
        raise Refusal(Cause.WORD_LIST_LENGTH, str(error)) from error
    reading = json.decode(result, type=deck_reader.DeckReading)
    require(all(note.code != "long_answer" for note in reading.notes), Cause.WORD_LIST_LENGTH)
    return reading.categories[0].answers


async def show(request: web.Request) -> web.StreamResponse:
    site = request.app[SITE]
    site.charge(site.prepared_moves, request)
    async with site.memory(request, under_way=True) as hold:
        return await _send_view(request, hold, await _load(request, hold))


async def move(request: web.Request) -> web.StreamResponse:
    site, code = request.app[SITE], request.match_info["challenge"]
    site.charge(site.prepared_moves, request)
    sent = (await read_json(request, _Sent)).move
    if len(bearer_token(request)) < _SHORTEST_TOKEN:
        raise Refusal(Cause.MALFORMED, f"send a token of {_SHORTEST_TOKEN} characters or more")
    async with site.memory(request, under_way=True) as hold:
        # In line here, so that only another node's move can come between the reading and this one.
        async with site.challenge_writers.of(code.upper()):
            challenge = await _carry_out(request, hold, sent)
        return await _send_view(request, hold, challenge)


async def _carry_out(request: web.Request, hold: Hold, sent: ChallengeMove) -> Challenge:
    site, code = request.app[SITE], request.match_info["challenge"]
    for _ in range(_TRIES):
        challenge = await _load(request, hold)
        entry = await _work(request, challenge.decide, _token(request), sent, site.clock.now())
        if entry is None:
            return challenge
        if await site.challenges.add(code, challenge.length, entry, hold.address):
            challenge.apply(entry)
            return challenge
    raise Refusal(Cause.UNAVAILABLE)


async def download_report(request: web.Request) -> web.StreamResponse:
    def write(challenge: Challenge) -> bytes:
        # Imported here, so that a server with no classes never holds openpyxl.
        from deadringer.records.report_workbook import as_xlsx

        tag = reader_language(request, challenge.made.language)
        return as_xlsx(views.report_of(challenge), tag)

    site = request.app[SITE]
    site.charge(site.downloads, request)
    async with site.memory(request) as hold:
        body = await _work(request, write, await _load_own(request, hold))
        return await deliver(request, hold, body, XLSX, "dead-ringer-report.xlsx")


async def delete(request: web.Request) -> web.Response:
    site = request.app[SITE]
    site.charge(site.prepared_moves, request)
    async with site.memory(request) as hold:
        await _load_own(request, hold)
        await site.challenges.delete(request.match_info["challenge"])
    return json_reply({})


def _token(request: web.Request) -> str:
    return codes.digest(bearer_token(request))


async def _work(request: web.Request, job: Callable[..., T], *arguments: object) -> T:
    site = request.app[SITE]
    async with site.prepared_turns.of(site.sender(request)):
        return await pacing.beside_the_loop(lambda: job(*arguments))


async def _load(request: web.Request, hold: Hold) -> Challenge:
    """A token's holder gets back in, however badly others at their address have guessed."""
    site = request.app[SITE]
    try:
        # Inside the turn, so that requests in line hold no entries before they are counted.
        async with site.prepared_turns.of(hold.address):
            stored = await site.challenges.read(request.match_info["challenge"])
            await site.resize(
                hold, config.REQUEST_BYTES + _SWELLING * sum(map(len, stored.entries))
            )
            challenge = await pacing.beside_the_loop(lambda: store.replay(stored))
    except Refusal:
        with site.guessing(request):
            raise
    if challenge.knows(_token(request)):
        return challenge
    with site.guessing(request):
        return challenge


async def _load_own(request: web.Request, hold: Hold) -> Challenge:
    challenge = await _load(request, hold)
    require(challenge.made.token == _token(request), Cause.MAKER_ONLY)
    return challenge


async def _send_view(request: web.Request, hold: Hold, challenge: Challenge) -> web.StreamResponse:
    token, now = _token(request), request.app[SITE].clock.now()
    body = await _work(request, lambda: json.encode(views.of_challenge(challenge, token, now)))
    return await deliver(request, hold, body, "application/json")


def routes() -> list[web.RouteDef]:
    # Not `{code}`, which would have a cluster look for a room's node.
    one = "/internal/challenges/{challenge}"
    return [
        web.get("/internal/challenges", home),
        web.post("/internal/challenges", create),
        web.get("/internal/challenge-cards", suggest),
        web.get(one, show),
        web.post(one, move),
        web.get(f"{one}/report.xlsx", download_report),
        web.post(f"{one}/delete", delete),
    ]
