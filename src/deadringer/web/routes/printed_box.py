"""The classic box as a PDF, for the home page's link."""

import asyncio
import logging
import subprocess
from typing import get_args

from aiohttp import web

from deadringer.languages import choices
from deadringer.paper_sizes import Paper
from deadringer.refusals import Cause, Refusal
from deadringer.web.guards.delivery import deliver
from deadringer.web.site import SITE
from deadringer.web.workers.subprocesses import run_module

_PATIENCE_S = 120
_logger = logging.getLogger(__name__)


class BoxPrinter:
    """Makes each of the few boxes once, and one at a time, however many people ask."""

    def __init__(self) -> None:
        self._made: dict[tuple[str, str], bytes] = {}
        self._turn = asyncio.Lock()

    async def download(self, request: web.Request) -> web.StreamResponse:
        site = request.app[SITE]
        site.charge(site.downloads, request)
        box = request.match_info["language"], request.match_info["paper"]
        if box not in self._made:
            async with self._turn:
                if box not in self._made:
                    self._made[box] = await asyncio.to_thread(_print, *box)
        async with site.memory(request) as hold:
            name = request.rel_url.name
            return await deliver(request, hold, self._made[box], "application/pdf", name)


def _print(language: str, paper: str) -> bytes:
    options = ("--output", "-", "--language", language, "--paper", paper)
    try:
        done = run_module("deadringer", "print", *options, limit_s=_PATIENCE_S)
        done.check_returncode()
    except subprocess.SubprocessError as error:
        _logger.error("Could not print the box: %s", error)
        raise Refusal(Cause.UNAVAILABLE) from error
    return done.stdout


def routes() -> list[web.RouteDef]:
    languages, papers = "|".join(choices()), "|".join(get_args(Paper))
    path = f"/print/dead-ringer-{{language:{languages}}}-{{paper:{papers}}}.pdf"
    return [web.get(path, BoxPrinter().download)]
