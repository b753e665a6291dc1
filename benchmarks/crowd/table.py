"""The seated players, who time everything that they send."""

import asyncio
import time
from collections import defaultdict
from dataclasses import dataclass, field
from random import Random

from benchmarks.crowd.fans import typical_answers
from benchmarks.harness.visitor import Phone, Visitor

PLAYERS = 8
DRAFT_EVERY_S = 0.25
PING_EVERY_S = 0.02
DRUM_ROLL_S = 0.7


@dataclass
class Pace:
    writing_s: float
    between_s: float
    show_s: float


@dataclass
class Waits:
    taken: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))

    def p99_ms(self, kind: str) -> float:
        waits = sorted(self.taken[kind])
        return round(1000 * waits[len(waits) * 99 // 100], 2)


class Table:
    def __init__(self, visitor: Visitor, pace: Pace) -> None:
        self.answers_counted = 0
        self._visitor = visitor
        self._pace = pace
        self._chance = Random(1)
        self._waits = Waits()

    @property
    def crowd_size(self) -> int:
        return int((self.host.view["crowd"] or {"size": 0})["size"])

    async def sit_down(self, rounds: int) -> None:
        visitor = self._visitor
        self.code, self._token = await visitor.open_room()
        self.host = await visitor.greet(self.code, type="resume", token=self._token)
        self._guests = [
            await visitor.greet(self.code, type="join", name=f"G{n}") for n in range(1, PLAYERS)
        ]
        stream = dict.fromkeys(("fixed_leader", "word_filter", "approval", "hide_code"), True)
        await self.host.do("configure", settings={**stream, "rounds": rounds + 1})
        await self.host.do("start")

    async def close_room(self) -> None:
        await self._visitor.call("POST", f"/r/{self.code}/delete", self._token)

    async def play(self, rounds: int, waits: Waits) -> None:
        self._waits = waits
        pinging = asyncio.create_task(self._ping())
        for _ in range(rounds):
            await self._play_round()
        pinging.cancel()

    async def _play_round(self) -> None:
        host, pace, everybody = self.host, self._pace, [self.host, *self._guests]
        await host.reach("choosing")
        await self._send(host, "choose", category=0)
        sheet = typical_answers(host.view["stage"]["topic"]["text"])[:3]
        await asyncio.gather(*(self._write(phone, sheet) for phone in everybody))
        for _ in sheet:
            await host.until(lambda: host.view["stage"].get("race", "none yet") is None)
            await asyncio.sleep(pace.between_s)
            await self._send(host, "reveal")
            await asyncio.gather(*map(self._ring, self._guests))
        await host.reach("show")
        await asyncio.sleep(pace.show_s)
        await self._send(host, "move_on")
        await host.reach("scores")
        if self.crowd_size:
            await host.until(
                lambda: host.view["crowd"]["said"] or "sheets" not in host.view["stage"]
            )
            self.answers_counted += (host.view["crowd"]["said"] or {"answers": 0})["answers"]
        await asyncio.gather(*map(self._go_on, everybody))

    async def _write(self, phone: Phone, sheet: list[str]) -> None:
        await phone.reach("writing")
        await asyncio.sleep(self._chance.uniform(0, DRAFT_EVERY_S))
        drafts, letters = int(self._pace.writing_s / DRAFT_EVERY_S), max(map(len, sheet))
        for draft in range(1, drafts + 1):
            typed = [answer[: letters * draft // drafts] for answer in sheet]
            await self._send(phone, "write", answers=typed, done=draft == drafts)
            await asyncio.sleep(DRAFT_EVERY_S * (draft < drafts))

    async def _ring(self, phone: Phone) -> None:
        reaction_ms = self._chance.randrange(250, 700)
        await asyncio.sleep(DRUM_ROLL_S + reaction_ms / 1000)
        await self._send(phone, "ring", reaction_ms=reaction_ms)

    async def _go_on(self, phone: Phone) -> None:
        await phone.reach("scores")
        await asyncio.sleep(self._chance.uniform(1, 3) * self._pace.between_s)
        await self._send(phone, "continue")

    async def _send(self, phone: Phone, kind: str, **fields: object) -> None:
        sent = time.perf_counter()
        await phone.do(kind, step=phone.step, **fields)
        self._waits.taken["command"].append(time.perf_counter() - sent)

    async def _ping(self) -> None:
        """Commands come only at some moments of a round, and these come at all of them."""
        while True:
            for phone in self._guests:
                sent = time.perf_counter()
                await phone.ping()
                self._waits.taken["ping"].append(time.perf_counter() - sent)
                await asyncio.sleep(PING_EVERY_S)
