"""The game from outside: its command, and phones that speak the documented protocol."""

import asyncio
import json
import shutil
import subprocess
import sysconfig
import time
import uuid
from contextlib import asynccontextmanager
from pathlib import Path

import aiohttp

from benchmarks.harness.server import Server
from tests.programs import required

RELEASE = Path(__file__).parent / "7114e0c"
COMMAND = shutil.which("deadringer", path=sysconfig.get_path("scripts"))
PATIENCE_S = 60
# No judge takes one of these words for another. Whoever writes a tiebreak's secret writes "piano".
SHEETS = {
    "Ana": ["piano", "tiger", "volcano"],
    "Ben": ["piano", "volcano", "umbrella"],
    "Íñigo": ["piano", "ladder", "moon"],
}


def saved(name):
    return json.loads((RELEASE / name).read_text("utf-8"))


def stored_table_game(moment):
    kept = saved("browser.json")[moment]["localStorage"]
    return next(item["value"] for item in kept if item["name"] == "deadringer:table")


def server_on(folder, *options, command=COMMAND):
    # The stored rooms grow older every day.
    return Server(folder, "--keep-days", "0", *options, command=[command])


def restore_into(url):
    """Fill an empty PostgreSQL database with the release's."""
    psql = Path(required("pg_ctl")).resolve().with_name("psql")
    dump = RELEASE / "postgres.sql"
    subprocess.run([psql, "-Xq", "-vON_ERROR_STOP=1", "-f", dump, url], check=True)
    return url


def client_of(server):
    return aiohttp.ClientSession(server.url, connector=aiohttp.TCPConnector(limit=0))


async def until(condition):
    async with asyncio.timeout(PATIENCE_S):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


class Phone:
    def __init__(self, socket, token):
        self.socket, self.token = socket, token
        self.view, self.heard, self.seat = {}, [], None
        self._answers = {}
        self._listening = asyncio.create_task(self._listen())

    @classmethod
    async def greet(cls, http, code, greeting):
        phone = cls(await http.ws_connect(f"/r/{code}/socket"), greeting.get("token"))
        await phone.socket.send_json(greeting)
        await until(lambda: phone.view or phone.socket.closed)
        return phone

    @property
    def step(self):
        return self.view["progress"]["step"]

    @property
    def to_move(self):
        return self.view["you"]["takes_part"] and not self.view["you"]["ready"]

    def now(self):
        return time.monotonic() * 1000 + self._clock_offset

    async def ask(self, kind, **fields):
        """The code of the refusal, or None."""
        name = uuid.uuid4().hex
        await self.socket.send_json({"type": kind, "id": name, **fields})
        await until(lambda: name in self._answers)
        return self._answers[name]

    async def do(self, kind, **fields):
        refusal = await self.ask(kind, **fields)
        assert refusal is None, f"{kind} {fields} was refused: {refusal}"

    async def act(self, kind, **fields):
        await self.do(kind, step=self.step, **fields)

    async def hang_up(self):
        await self.socket.close()
        await self._listening

    async def _listen(self):
        async for frame in self.socket:
            self.heard.append(message := frame.json())
            match message["type"]:
                case "probe":
                    await self.socket.send_json({"type": "echo"})
                case "welcome":
                    self.seat, self.token = message["seat"], message.get("token") or self.token
                    self._clock_offset = message["now"] - time.monotonic() * 1000
                case "refused":
                    self._answers[message.get("id")] = message["code"]
                case "view":
                    self._answers |= dict.fromkeys(message.get("ack", []))
                    self.view |= {k: v for k, v in message.items() if k not in ("type", "ack")}


class Room:
    """Ana hosts. Everybody plays the same way each time, so a game has one right result."""

    def __init__(self, http, code):
        self.http, self.code, self.phones = http, code, {}

    @property
    def host(self):
        return self.phones["Ana"]

    @property
    def stage(self):
        return self.host.view["stage"]

    async def resume(self, tokens):
        for name, token in tokens.items():
            await self.seat(name, {"type": "resume", "token": token})

    async def seat(self, name, greeting):
        phone = self.phones[name] = await Phone.greet(self.http, self.code, greeting)
        assert phone.view, phone.heard
        return phone

    async def views(self):
        """Each phone's view, once all of them have the latest."""

        def agree():
            shared = [{**phone.view, "you": None} for phone in self.phones.values()]
            seats = {seat["id"]: seat for seat in shared[0]["room"]["seats"]}
            here = all(seats.get(p.seat, {}).get("present") for p in self.phones.values())
            return here and all(view == shared[0] for view in shared)

        await until(agree)
        return {name: dict(phone.view) for name, phone in self.phones.items()}

    async def download(self, name):
        seat = {"Authorization": f"Bearer {self.host.token}"}
        async with self.http.get(f"/r/{self.code}/{name}", headers=seat) as reply:
            assert reply.status == 200, await reply.text()
            return (await reply.read()).decode()

    async def play_to(self, kind, **sheets):
        """Play at least one step, and on to a stage of this kind."""
        while True:
            await self.views()
            await self._play_step(SHEETS | sheets)
            if self.stage["kind"] == kind:
                return await self.views()

    async def ring(self, phone, reaction_ms):
        shown_at = self.stage["race"]["shown_at"]
        await until(lambda: phone.now() > shown_at + reaction_ms)
        await phone.act("ring", reaction_ms=reaction_ms)

    async def _play_step(self, sheets):
        host, stage, step = self.host, self.stage, self.host.step
        if stage["kind"] == "lobby":
            await host.do("start", first=host.seat)
        movers = [(name, phone) for name, phone in self.phones.items() if phone.to_move]
        for name, phone in movers:
            if phone.step == step:
                await self._move(phone, stage, sheets[name], 200 + 100 * list(sheets).index(name))
        if stage["kind"] == "reading" or stage.get("race"):
            # Refused if the last ring has ended the race already.
            await host.ask("move_on", step=step)
        await until(lambda: host.step != step)

    async def _move(self, phone, stage, sheet, reaction_ms):
        you = phone.view["you"]
        match stage["kind"]:
            case "choosing":
                await phone.act("choose", category=0)
            case "writing":
                answers = [draft or word for draft, word in zip(you["answers"], sheet, strict=True)]
                await phone.act("write", answers=answers, done=True)
            case "revealing" if not stage["race"]:
                await phone.act("reveal")
            case "revealing" if stage["race"]["answer"] in you["answers"]:
                await self.ring(phone, reaction_ms)
            case "scores":
                await phone.act("continue")
            case "ballot":
                for pair in range(len(stage["pairs"])):
                    await phone.act("vote", pair=pair, match=True)
            case "guessing":
                await phone.act("guess", text="piano")

    async def hang_up(self):
        await asyncio.gather(*(phone.hang_up() for phone in self.phones.values()))


async def reopen(http, stored):
    """Take a stored room's seats again and play to the end. Returns all that was seen."""
    room = Room(http, stored["code"])
    try:
        await room.resume(stored["tokens"])
        seen = await snapshot(room)
        host = room.host
        if host.view["progress"]["paused"]:
            await host.do("pause", paused=False)
        for seat in host.view["room"]["seats"]:
            # A bot plays differently each time.
            if seat["bot"] and not seat["gone"]:
                await host.do("remove", seat=seat["id"])
        if room.stage["kind"] == "finished":
            await host.do("rematch")
        await room.play_to("finished")
        seen["ending"] = {
            "totals": totals_in(host.view),
            "winners": room.stage["winners"],
            "history": room.stage["history"],
        }
        seen["last_record"] = json.loads(await room.download("record.json"))
        seen["heard"] = [message for phone in room.phones.values() for message in phone.heard]
        return seen
    finally:
        await room.hang_up()


async def snapshot(room):
    seen = {"views": await room.views()}
    progress = room.host.view["progress"]
    if progress["deadline"]:
        seen["left_ms"] = round(progress["deadline"] - (progress["paused_at"] or room.host.now()))
    if any(totals_in(room.host.view).values()):
        seen["record"] = json.loads(await room.download("record.json"))
        seen["csv"] = await room.download("scores.csv")
    return seen


async def reopen_all(server, rooms):
    """Side by side, as races take real time. A room that fails gives its exception."""
    async with client_of(server) as http:
        games = (reopen(http, stored) for stored in rooms.values())
        return dict(zip(rooms, await asyncio.gather(*games, return_exceptions=True), strict=True))


def totals_in(view):
    return {seat["name"]: seat["total"] for seat in view["room"]["seats"]}


@asynccontextmanager
async def new_room(http, *guests, **settings):
    async with http.post("/rooms", json={"name": "Ana"}, raise_for_status=True) as reply:
        opened = await reply.json()
    room = Room(http, opened["code"])
    try:
        await room.resume({"Ana": opened["token"]})
        for name in guests:
            await room.seat(name, {"type": "join", "name": name})
        await room.host.do("configure", settings=room.host.view["room"]["settings"] | settings)
        yield room
    finally:
        await room.hang_up()
