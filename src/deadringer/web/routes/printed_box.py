"""The box as a PDF, with the cards of a pack or of somebody's own deck."""

import asyncio
import logging
import subprocess
from typing import cast, get_args

from aiohttp import web

from deadringer.decks.content import CLASSIC
from deadringer.decks.notes import DeckError
from deadringer.decks.packs import pack_names
from deadringer.languages import choices
from deadringer.paper_sizes import Paper
from deadringer.refusals import Cause, Refusal
from deadringer.web.guards.delivery import deliver
from deadringer.web.routes import own_decks
from deadringer.web.site import SITE
from deadringer.web.workers import deck_printer
from deadringer.web.workers.subprocesses import run_module

_PATIENCE_S = 120
_logger = logging.getLogger(__name__)


class BoxPrinter:
    """Makes each of the few boxes once, and one at a time, however many people ask."""

    def __init__(self) -> None:
        self._made: dict[tuple[str, str, str], bytes] = {}
        self._turn = asyncio.Lock()

    async def download(self, request: web.Request) -> web.StreamResponse:
        site = request.app[SITE]
        site.charge(site.downloads, request)
        language, pack = request.match_info["language"], request.query.get("pack", CLASSIC)
        if pack not in pack_names(language):
            raise web.HTTPNotFound
        box = pack, language, request.match_info["paper"]
        if box not in self._made:
            async with self._turn:
                if box not in self._made:
                    self._made[box] = await asyncio.to_thread(_print, *box)
        async with site.memory(request) as hold:
            name = request.rel_url.name
            if pack != CLASSIC:
                name = name.replace("dead-ringer", f"dead-ringer-{pack}")
            return await deliver(request, hold, self._made[box], "application/pdf", name)


def _print(pack: str, language: str, paper: str) -> bytes:
    options = ("--output", "-", "--language", language, "--paper", paper)
    try:
        # The prefix keeps out any file of that name in the server's folder.
        done = run_module("deadringer", "print", f"pack:{pack}", *options, limit_s=_PATIENCE_S)
        done.check_returncode()
    except subprocess.SubprocessError as error:
        _logger.error("Could not print the box: %s", error)
        raise Refusal(Cause.UNAVAILABLE) from error
    return done.stdout


async def own_box(request: web.Request) -> web.StreamResponse:
    """It counts as an upload, and waits its turn among them."""
    site = request.app[SITE]
    language, paper = request.match_info["language"], cast(Paper, request.match_info["paper"])
    site.charge(site.uploads, request)
    try:
        async with site.memory(request) as hold:
            job = deck_printer.Job(await own_decks.body(request, hold), language, paper)
            async with site.deck_readers.of(hold.address):
                pdf = await asyncio.to_thread(deck_printer.run, job)
            return await deliver(request, hold, pdf, "application/pdf", request.rel_url.name)
    except DeckError as error:
        return own_decks.refusal(error)


def routes() -> list[web.RouteDef]:
    languages, papers = "|".join(choices()), "|".join(get_args(Paper))
    path = f"/print/dead-ringer-{{language:{languages}}}-{{paper:{papers}}}.pdf"
    return [web.get(path, BoxPrinter().download), web.post(path, own_box)]
