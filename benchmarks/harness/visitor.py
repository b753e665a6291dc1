"""A visitor at one address, whom the benchmark's server knows by `X-Forwarded-For`."""

import asyncio
import itertools
from collections import Counter
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from typing import Any

import aiohttp

from benchmarks.harness.players import Json

_ids = itertools.count()


class Refused(Exception):
    pass


class Visitor:
    def __init__(self, url: str, address: str, stack: AsyncExitStack) -> None:
        self.address = address
        self.stack = stack
        self.refusals: Counter[str] = Counter()
        self.http = aiohttp.ClientSession(
            url, headers={"X-Forwarded-For": address}, connector=aiohttp.TCPConnector(limit=0)
        )
        stack.push_async_callback(self.http.close)

    async def call(self, method: str, path: str, token: str = "", **options: Any) -> Json:
        headers = {"Authorization": f"Bearer {token}"}
        async with self.http.request(method, path, headers=headers, **options) as reply:
            body: Json = await reply.json()
        if not reply.ok:
            self.refusals[body["code"]] += 1
            raise Refused(body["code"])
        return body

    async def open_room(self) -> tuple[str, str]:
        opened = await self.call("POST", "/rooms", json={"name": "Host"})
        return opened["code"], opened["token"]

    async def greet(self, code: str, **greeting: object) -> "Phone":
        phone = Phone(self, await self.http.ws_connect(f"/r/{code}/socket", max_msg_size=0))
        self.stack.callback(phone.reader.cancel)
        await phone.socket.send_json(greeting)
        await phone.until(lambda: bool(phone.view))
        return phone

    async def writing(self, players: int, **settings: object) -> tuple[str, str, list["Phone"]]:
        """A game in an untimed writing step: its code, the host's token, and its phones."""
        code, token = await self.open_room()
        phones = [host := await self.greet(code, type="resume", token=token)]
        phones += [await self.greet(code, type="join", name=f"G{n}") for n in range(1, players)]
        await host.do("configure", settings={"writing_s": None, **settings})
        await host.do("start", first=host.view["you"]["seat"])
        await host.do("choose", step=host.step, category=0)
        for phone in phones:
            await phone.reach("writing")
        return code, token, phones


class Phone:
    def __init__(self, visitor: Visitor, socket: aiohttp.ClientWebSocketResponse) -> None:
        self.socket = socket
        self.view: Json = {}
        self.biggest = 0
        self._visitor = visitor
        self._outcomes: dict[str, str] = {}
        self._news = asyncio.Event()
        self._closed = False
        self._pongs = 0
        self.reader = asyncio.create_task(self._read())

    @property
    def step(self) -> int:
        return int(self.view["progress"]["step"])

    async def do(self, kind: str, **fields: object) -> None:
        await self.socket.send_json({"type": kind, "id": (sent := str(next(_ids))), **fields})
        await self.until(lambda: sent in self._outcomes)
        if code := self._outcomes.pop(sent):
            raise Refused(code)

    async def ping(self) -> None:
        pongs = self._pongs
        await self.socket.send_json({"type": "ping", "sent": 0})
        await self.until(lambda: self._pongs > pongs)

    async def reach(self, stage: str) -> None:
        await self.until(lambda: self.view["stage"]["kind"] == stage)

    async def until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            if self._closed:
                raise Refused("closed")
            self._news.clear()
            await self._news.wait()

    async def _read(self) -> None:
        with suppress(aiohttp.ClientError, OSError):
            async for frame in self.socket:
                self.biggest = max(self.biggest, len(frame.data))
                # Only one screen of a room needs its big views, and decoding them all is slow.
                if len(frame.data) < 20_000 or self.view.get("you", {}).get("seat", 1) == 1:
                    await self._hear(frame.json())
                self._news.set()
        self._closed = True
        self._news.set()

    async def _hear(self, message: Json) -> None:
        if message["type"] == "probe":
            await self.socket.send_json({"type": "echo"})
        elif message["type"] == "pong":
            self._pongs += 1
        elif message["type"] == "refused":
            self._visitor.refusals[message["code"]] += 1
            self._outcomes[message["id"]] = message["code"]
        elif message["type"] == "view":
            self._outcomes |= dict.fromkeys(message.pop("ack", ()), "")
            self.view |= message
