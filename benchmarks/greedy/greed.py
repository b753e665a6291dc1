"""The five things that the greedy visitor does, all at once, to the benchmark's own server."""

import asyncio
import io
import socket
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from itertools import count, permutations
from threading import Event

import aiohttp

from benchmarks.harness.visitor import Phone, Refused, Visitor

ADDRESS = "203.0.113.66"
MAX_ROOMS = 48
"""The server's limit, low enough to reach within the rate limit on new rooms."""
_PLAYERS = 60
_WORDS = ("elephant", "umbrella", "notebook", "sandwich", "mountain", "computer")
_DOWNLOADS = 15
_STALLED_UPLOADS = 32
_BIG_DECKS = 4
_FAILURES = (Refused, aiohttp.ClientError, OSError)


def run(port: int, seconds: float, begun: Event) -> dict[str, object]:
    """For a process of its own, so that its work is not in the honest players' timings."""
    return asyncio.run(_run(port, seconds, begun))


async def _run(port: int, seconds: float, begun: Event) -> dict[str, object]:
    async with AsyncExitStack() as stack:
        greed = _Greed(Visitor(f"http://127.0.0.1:{port}", ADDRESS, stack), port)
        await greed.prepare()
        begun.set()
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await greed.take_all()
        return {
            "biggest_view_kb": round(greed.crowded[0].biggest / 1000),
            "unread_downloads": greed.downloads,
            "big_decks_taken": greed.decks,
            "greedy_refused": dict(greed.visitor.refusals),
        }


class _Greed:
    def __init__(self, visitor: Visitor, port: int) -> None:
        self.visitor = visitor
        self.port = port
        self.downloads = self.decks = 0
        self.rooms: list[tuple[str, str]] = []
        rows = (
            ",".join([f"Category {row}", *(f"answer {row:05} no {n:02}" for n in range(20))])
            for row in range(19_000)
        )
        self._deck = "\n".join(rows).encode()

    async def prepare(self) -> None:
        self.code, self.token, self.crowded = await self.visitor.writing(_PLAYERS, mode="no-bell")
        *_, self.typists = await self.visitor.writing(_PLAYERS)
        self.rooms = [await self.visitor.open_room() for _ in range(MAX_ROOMS)]

    async def take_all(self) -> None:
        await asyncio.gather(
            self._match_everything(),
            *map(self._draft, self.typists),
            self._upload(),
            _again(self._knock, 1),
        )

    async def _match_everything(self) -> None:
        orders, host = map(" ".join, permutations(_WORDS)), self.crowded[0]
        for phone in self.crowded:
            sheet = [next(orders) for _ in range(3)]
            await phone.socket.send_json(
                {"type": "write", "step": host.step, "answers": sheet, "done": True}
            )
        for kind, then in (("reading", "move_on"), ("show", "move_on"), ("scores", "pause")):
            await host.reach(kind)
            fields = {"paused": True} if then == "pause" else {"step": host.step}
            await host.do(then, **fields)
        for _ in range(_DOWNLOADS):
            await self._leave_hanging(f"GET /r/{self.code}/record.json", self.token, 0)
            self.downloads += 1
        await _again(self._come_and_go, 0.1)

    async def _come_and_go(self) -> None:
        tv = await self.visitor.greet(self.code, type="watch")
        await tv.socket.close()

    async def _draft(self, phone: Phone) -> None:
        with suppress(*_FAILURES):
            for number in count():
                sheet = [chr(0x20000 + (3 * number + box) % 9000) * 60 for box in range(3)]
                await phone.socket.send_json(
                    {"type": "write", "step": self.typists[0].step, "answers": sheet}
                )
                await asyncio.sleep(0.055)

    async def _upload(self) -> None:
        for code, token in self.rooms[_BIG_DECKS:][:_STALLED_UPLOADS][1:]:
            await self._leave_hanging(f"POST /r/{code}/deck", token, 1000)
        for code, token in self.rooms[:_BIG_DECKS]:
            with suppress(*_FAILURES):
                path = f"/r/{code}/deck?name=big.csv"
                await self.visitor.call("POST", path, token, data=io.BytesIO(self._deck))
                self.decks += 1
        # The last place, if places are counted, was the big decks' until now.
        code, token = self.rooms[_BIG_DECKS]
        await self._leave_hanging(f"POST /r/{code}/deck", token, 1000)

    async def _knock(self) -> None:
        for code, _ in self.rooms:
            with suppress(Refused):
                await self.visitor.call("GET", f"/r/{code}/door")

    async def _leave_hanging(self, request: str, token: str, promised: int) -> None:
        """Sends no body and reads no reply. A client library would go on reading."""
        line = self.visitor.stack.enter_context(socket.socket())
        line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        line.setblocking(False)
        loop = asyncio.get_running_loop()
        await loop.sock_connect(line, ("127.0.0.1", self.port))
        head = (
            f"{request} HTTP/1.1\r\nHost: 127.0.0.1\r\nX-Forwarded-For: {ADDRESS}\r\n"
            f"Authorization: Bearer {token}\r\nContent-Length: {promised}\r\n\r\n"
        )
        await loop.sock_sendall(line, head.encode())


async def _again(deed: Callable[[], Awaitable[None]], pause_s: float) -> None:
    while True:
        with suppress(*_FAILURES):
            await deed()
        await asyncio.sleep(pause_s)
