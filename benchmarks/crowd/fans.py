"""The crowd, in a process of its own. Each has an address, and sends what the real page sends."""

import asyncio
import os
import resource
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from ipaddress import IPv4Address
from random import Random
from string import ascii_lowercase

import aiohttp
import msgspec
import uvloop
from msgspec import Struct

from deadringer.decks import classic_deck

PING_EVERY_S = 4
DRAFT_EVERY_S = 2
JOINING_AT_ONCE = 50
FIRST_ADDRESS = IPv4Address("198.18.0.1")


class _Topic(Struct):
    text: str


class _Stage(Struct):
    kind: str
    topic: _Topic | None = None


class _Progress(Struct):
    step: int


class _Score(Struct):
    points: int | None


class _You(Struct):
    in_crowd: _Score


class _Message(Struct):
    """Only what a fan acts on, since decoding every view whole would take a core."""

    type: str
    code: str = ""
    stage: _Stage | None = None
    progress: _Progress | None = None
    you: _You | None = None


_decode = msgspec.json.Decoder(_Message).decode


@dataclass
class Written:
    answers: int = 0
    scored: int = 0
    """How many sheets came back with their own score."""
    refusals: Counter[str] = field(default_factory=Counter)


@cache
def typical_answers(topic: str) -> list[str]:
    category = classic_deck("en").find(topic)
    assert category is not None
    return [names[0] for names in category.answers]


class Fan:
    def __init__(
        self, socket: aiohttp.ClientWebSocketResponse, number: int, written: Written
    ) -> None:
        self._socket = socket
        self._chance = Random(number)
        self._written = written
        self._stage, self._step = _Stage(""), -1
        self._awaits_score = False
        self._moved_on = asyncio.Event()

    async def stay(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            pinging = tasks.create_task(self._ping())
            async for frame in self._socket:
                message = _decode(frame.data)
                if message.type == "probe":
                    await self._send("echo")
                elif message.type == "refused" and message.code != "room_deleted":
                    self._written.refusals[message.code] += 1
                elif message.type == "view" and self._see(message):
                    tasks.create_task(self._act(self._step, self._moved_on))
            pinging.cancel()
            self._moved_on.set()

    def _see(self, view: _Message) -> bool:
        """Whether a new step has begun."""
        self._stage = view.stage or self._stage
        has_points = view.you is not None and view.you.in_crowd.points is not None
        if self._awaits_score and has_points and self._stage.kind in ("show", "scores"):
            self._awaits_score = False
            self._written.scored += 1
        if not view.progress or view.progress.step == self._step:
            return False
        self._moved_on.set()
        self._step, self._moved_on = view.progress.step, asyncio.Event()
        return self._stage.kind in ("writing", "show")

    async def _act(self, step: int, moved_on: asyncio.Event) -> None:
        assert self._stage.topic
        typical, chance = typical_answers(self._stage.topic.text), self._chance
        if self._stage.kind == "show":
            if not await _is_set_within(moved_on, chance.uniform(0, 10)):
                await self._send("favour", step=step, key=chance.choice(typical[:3]).casefold())
                await self._send("react", reaction="clap")
            return
        sheet = self._think_of(typical)
        self._written.answers += len(sheet)
        self._awaits_score = True
        # Whoever is still typing when the table is done sends their draft then, as the page does.
        await _is_set_within(moved_on, chance.uniform(0, 6))
        for filled in (1, 2, 3):
            is_over = await _is_set_within(moved_on, DRAFT_EVERY_S)
            answers = sheet if is_over else [*sheet[:filled], "", ""][:3]
            await self._send("write", step=step, id=f"{step} {filled}", answers=answers)
            if is_over:
                return

    def _think_of(self, typical: list[str]) -> list[str]:
        """Mostly the obvious. One in ten has a slip, and one in ten is nobody else's."""
        chance, weights = self._chance, [0.7**rank for rank in range(len(typical))]
        sheet: dict[str, str] = {}
        while len(sheet) < 3:
            [answer], roll = chance.choices(typical, weights), chance.random()
            if roll < 0.1:
                at = chance.randrange(len(answer))
                answer = answer[:at] + chance.choice(ascii_lowercase) + answer[at + 1 :]
            elif roll < 0.2:
                answer = "".join(chance.choices(ascii_lowercase, k=8))
            sheet[answer.casefold()] = answer
        return list(sheet.values())

    async def _ping(self) -> None:
        await asyncio.sleep(self._chance.uniform(0, PING_EVERY_S))
        while True:
            await self._send("ping", sent=0)
            await asyncio.sleep(PING_EVERY_S)

    async def _send(self, kind: str, **fields: object) -> None:
        with suppress(aiohttp.ClientError, OSError):
            await self._socket.send_json({"type": kind, **fields})


async def _is_set_within(event: asyncio.Event, seconds: float) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
    return event.is_set()


async def _gather(url: str, code: str, size: int) -> Written:
    written, door = Written(), asyncio.Semaphore(JOINING_AT_ONCE)
    async with aiohttp.ClientSession(url, connector=aiohttp.TCPConnector(limit=0)) as http:

        async def visit(number: int) -> None:
            async with door:
                headers = {"X-Forwarded-For": str(FIRST_ADDRESS + number)}
                socket = await http.ws_connect(f"/r/{code}/socket", headers=headers)
                await socket.send_json({"type": "join_crowd"})
            await Fan(socket, number, written).stay()

        await asyncio.gather(*map(visit, range(size)))
    return written


def run(url: str, code: str, size: int) -> Written:
    """Stays until the room is deleted."""
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(size + 1000, most_files), most_files))
    # Real phones take none of the server's processor.
    if hasattr(os, "SCHED_IDLE"):
        os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    classic_deck("en")
    return uvloop.run(_gather(url, code, size))
