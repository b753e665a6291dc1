"""The real application on a real socket and a real log, but on fake time."""

import asyncio
import itertools
import json
from random import Random

import aiohttp
from aiohttp.test_utils import TestServer

from deadringer.rooms.room import Counts, Services
from deadringer.rooms.world import LiveWorld
from deadringer.storage.sqlite import SqliteLog
from deadringer.web.app import create_app
from deadringer.web.config import Config
from deadringer.web.site import SITE

PATIENCE_S = 60
_ids = itertools.count()


class FakeClock:
    def __init__(self):
        self.time = 1_800_000_000_000
        self.timers = []
        self.stalled_ms = 0
        self.after_stall = set()

    def now(self):
        return self.time

    def call_at(self, at, callback):
        timer = _Timer(self.timers, at, callback)
        self.timers.append(timer)
        return timer


class _Timer:
    def __init__(self, timers, at, callback):
        self.timers, self.at, self.callback = timers, at, callback

    def cancel(self):
        if self in self.timers:
            self.timers.remove(self)


class Phone:
    """A client that keeps everything it was told."""

    def __init__(self, party, code, socket):
        self.party, self.code, self.socket = party, code, socket
        self.seat = self.token = None
        self.view, self.texts, self.refusals, self.acks = {}, [], [], []
        self.asleep = self.closed = False
        self._news = asyncio.Event()
        self.reader = asyncio.create_task(self._read())

    async def _read(self):
        async for frame in self.socket:
            self.texts.append(frame.data)
            message = json.loads(frame.data)
            if message["type"] == "view":
                self.acks += message.pop("ack", [])
                self.view |= message
            elif message["type"] == "welcome":
                self.seat, self.token = message["seat"], message["token"] or self.token
            elif message["type"] == "refused":
                self.refusals.append(message)
            elif message["type"] == "probe" and not self.asleep and not self.socket.closed:
                await self.socket.send_json({"type": "echo"})
            self._news.set()
        self.closed = True
        self._news.set()

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE_S):
            while not (result := condition()):
                self._news.clear()
                await self._news.wait()
        return result

    async def attempt(self, kind, **fields):
        """Send a command. Returns the code of its refusal, or None."""
        message = {"type": kind, "id": f"c{next(_ids)}", **fields}
        if kind in TIMELY:
            message.setdefault("step", self.view["progress"]["step"])
        acks, refusals = len(self.acks), len(self.refusals)
        await self.socket.send_json(message)
        await self.until(lambda: self.acks[acks:] or self.refusals[refusals:] or self.closed)
        await self.party.settle()
        if message["id"] in self.acks[acks:]:
            return None
        return self.refusals[-1]["code"] if self.refusals[refusals:] else "closed"

    async def do(self, kind, **fields):
        assert await self.attempt(kind, **fields) is None

    async def ask(self, method, path, **options):
        """A request about this phone's room, with its token."""
        token = {"Authorization": f"Bearer {self.token}"}
        return await self.party.call(method, f"/r/{self.code}/{path}", headers=token, **options)

    async def hang_up(self):
        await self.socket.close()
        await self.party.settle()

    @property
    def stage(self):
        return self.view["stage"]

    @property
    def totals(self):
        return {seat["name"]: seat["total"] for seat in self.view["room"]["seats"]}

    @property
    def time_left(self):
        progress = self.view["progress"]
        return progress["deadline"] - (progress["paused_at"] or self.party.clock.time)


TIMELY = {"choose", "write", "reveal", "ring", "continue", "challenge", "vote", "guess"}
TIMELY |= {"pass", "favour", "open_challenge", "add_time", "another_card", "skip", "move_on"}


class Party:
    def __init__(self, folder, **config):
        self.folder = folder
        self.config = Config(**{"host": "127.0.0.1", **config})
        self.clock = FakeClock()
        self.phones = []

    async def start(self):
        self.log = await self.open_log()
        services = Services(self.log, self.clock, Counts(), lambda: LiveWorld(Random(7)))
        app = create_app(self.config, services)
        self.site = app[SITE]
        self.server = TestServer(app, host="127.0.0.1")
        await self.server.start_server()
        unlimited = aiohttp.TCPConnector(limit=0)
        self.http = aiohttp.ClientSession(self.server.make_url("/"), connector=unlimited)
        return self

    async def open_log(self):
        return SqliteLog(self.folder)

    async def stop(self):
        await self.server.close()
        await self.http.close()
        await asyncio.gather(*(phone.reader for phone in self.phones), return_exceptions=True)
        await self.log.close()

    async def restart(self, after_ms):
        await self.stop()
        self.clock.time += after_ms
        await self.start()

    async def settle(self):
        """Wait until all that was sent has been handled, and all that followed has arrived."""
        for _ in range(2):
            async with self.http.get("/healthz") as reply:
                await reply.read()
            for room in self.site.rooms.live():
                await room.settled()

    async def wait(self, ms):
        end = self.clock.time + ms
        while due := [timer for timer in self.clock.timers if timer.at <= end]:
            timer = min(due, key=lambda each: each.at)
            timer.cancel()
            self.clock.time = max(self.clock.time, timer.at)
            timer.callback()
            await self.settle()
        self.clock.time = end
        await self.settle()

    async def call(self, method, path, **options):
        async with self.http.request(method, path, **options) as reply:
            is_json = reply.content_type == "application/json"
            return reply.status, await (reply.json() if is_json else reply.text())

    async def connect(self, code, greeting=None, **options):
        phone = Phone(self, code, await self.http.ws_connect(f"/r/{code}/socket", **options))
        self.phones.append(phone)
        if greeting:
            phone.token = greeting.get("token")
            await phone.socket.send_json(greeting)
            await phone.until(lambda: phone.view or phone.closed)
            await self.settle()
        return phone

    async def host(self, name="Ana", **more):
        status, opened = await self.call("POST", "/rooms", json={"name": name, **more})
        assert status == 201, opened
        return await self.connect(opened["code"], {"type": "resume", "token": opened["token"]})

    async def join(self, code, name, **more):
        return await self.connect(code, {"type": "join", "name": name, **more})

    async def resume(self, phone):
        return await self.connect(phone.code, {"type": "resume", "token": phone.token})

    async def tv(self, code):
        return await self.connect(code, {"type": "watch"})

    async def writing(self, *names, **more):
        """A game in its first writing step, led by the host, who is the first phone returned."""
        host = await self.host(names[0], **more)
        guests = [await self.join(host.code, name) for name in names[1:]]
        await host.do("start", first=host.seat)
        await host.do("choose", category=0)
        return [host, *guests]

    async def race(self, leader, *ringers):
        """One reveal, with rings 100 ms apart, as far as a call or the next move."""
        await leader.do("reveal")
        await self.wait(leader.stage["race"]["shown_at"] + 200 - self.clock.time)
        step = leader.view["progress"]["step"]
        for order, phone in enumerate(ringers):
            await self.wait(100)
            await phone.do("ring", reaction_ms=300 + 100 * order)
        if leader.view["progress"]["step"] == step:
            await self.wait(leader.time_left + 400)
        await self.sit_through(leader, "naming", "show")

    async def sit_through(self, phone, *kinds):
        while phone.stage["kind"] in kinds:
            await self.wait(phone.time_left)
