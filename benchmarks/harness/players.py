"""Scripted players that, like the real client, come back and re-send what was not answered."""

import asyncio
import secrets
import time
from contextlib import suppress
from random import Random
from typing import Any

import aiohttp

Json = dict[str, Any]

WORDS = ("cheese", "onion", "rice", "lime", "salt", "corn", "ice cream", "cream")
# The real client's timings, so that a pause measured here is what phones would see.
SILENCE_MS = 7000
CONNECT_MS = 6000
FIRST_RETRY_MS = 200
LAST_RETRY_MS = 2500
QUIET_MS = 4000


class Player:
    def __init__(self, game: "ScriptedGame", name: str, token: str | None = None) -> None:
        self.game = game
        self.view: Json = {}
        self.acknowledged: dict[str, Json] = {}
        self.refused: dict[str, str] = {}
        self.resent = 0
        self._greeting = {"type": "join", "name": name, "id": secrets.token_hex(12)}
        if token:
            self._greeting = {"type": "resume", "token": token}
        self._outbox: dict[str, Json] = {}
        self._newest: Json | None = None
        self._socket: aiohttp.ClientWebSocketResponse | None = None
        self._turn: asyncio.Task[None] | None = None
        self._step = -1
        self._retry_ms = FIRST_RETRY_MS

    @property
    def finished(self) -> bool:
        return self.view.get("stage", {}).get("kind") == "finished" and not self._outbox

    async def play(self) -> None:
        pinger = asyncio.create_task(self._keep_pinging())
        try:
            while not self.finished:
                try:
                    await self._visit()
                except (aiohttp.ClientError, OSError):
                    pass
                finally:
                    self._socket = None
                await asyncio.sleep(self._retry_ms * self.game.chance.uniform(0.5, 1) / 1000)
                self._retry_ms = min(2 * self._retry_ms, LAST_RETRY_MS)
        finally:
            pinger.cancel()
            if self._turn:
                self._turn.cancel()

    async def _keep_pinging(self) -> None:
        while True:
            await asyncio.sleep(QUIET_MS / 1000)
            await self._send({"type": "ping", "sent": 0})

    async def _send(self, message: Json) -> None:
        if self._socket:
            with suppress(aiohttp.ClientError, OSError):
                await self._socket.send_json(message)

    async def _visit(self) -> None:
        async with asyncio.timeout(CONNECT_MS / 1000):
            socket = await self.game.http.ws_connect(
                f"{self.game.url}/r/{self.game.code}/socket",
                timeout=aiohttp.ClientWSTimeout(ws_receive=SILENCE_MS / 1000, ws_close=0.05),
            )
        async with socket:
            await socket.send_json(self._greeting)
            async for frame in socket:
                if frame.type is aiohttp.WSMsgType.TEXT:
                    await self._hear(socket, frame.json())
                if self.finished:
                    return

    async def _hear(self, socket: aiohttp.ClientWebSocketResponse, message: Json) -> None:
        match message["type"]:
            case "probe":
                await socket.send_json({"type": "echo"})
            case "welcome":
                if message["token"]:
                    self._greeting = {"type": "resume", "token": message["token"]}
                self._socket, self._retry_ms = socket, FIRST_RETRY_MS
                self.resent += len(self._outbox)
                for command in list(self._outbox.values()):
                    await socket.send_json(command)
            case "refused" if message["final"]:
                raise RuntimeError(f"Room {self.game.code} turned a player away: {message}")
            case "refused" if message["code"] == "not_saved" and message["id"]:
                await asyncio.sleep(0.2)
                await self._retry(self._outbox[message["id"]])
            case "refused" if self._outbox.pop(message["id"], None):
                self.refused[message["id"]] = message["code"]
            case "view":
                self._see(message)

    async def _retry(self, command: Json) -> None:
        # An old draft that arrived after a newer one would undo it.
        if command["type"] == "write" and command is not self._newest:
            del self._outbox[command["id"]]
        else:
            await self._send(command)

    def _see(self, message: Json) -> None:
        for command_id in message.pop("ack", ()):
            if command := self._outbox.pop(command_id, None):
                self.acknowledged[command_id] = command
                self.game.progress_times.append(time.monotonic())
        self.view |= message
        room, progress = self.view["room"], self.view["progress"]
        is_waiting = progress["round"] == 0 and len(room["seats"]) < self.game.size
        if progress["step"] != self._step and not is_waiting and not progress["paused"]:
            self._step = progress["step"]
            if self._turn:
                self._turn.cancel()
            self._turn = asyncio.create_task(self._take_turn())

    async def _take_turn(self) -> None:
        for pause_s, command in self._moves():
            await asyncio.sleep(pause_s)
            command["id"] = secrets.token_hex(8)
            self._outbox[command["id"]] = self._newest = command
            await self._send(command)

    def _moves(self) -> list[tuple[float, Json]]:
        stage, you = self.view["stage"], self.view["you"]
        if stage["kind"] == "lobby" and you["seat"] == self.view["room"]["owner"]:
            settings = {"rounds": self.game.rounds}
            return [(0, {"type": "configure", "settings": settings}), (0, {"type": "start"})]
        return self._moves_in_play(stage, you) if you["takes_part"] and not you["ready"] else []

    def _moves_in_play(self, stage: Json, you: Json) -> list[tuple[float, Json]]:
        chance = self.game.chance

        def move(kind: str, after_s: float = 0, **fields: object) -> tuple[float, Json]:
            return after_s + chance.uniform(0, 0.15), {"type": kind, "step": self._step, **fields}

        words = chance.sample(WORDS, 3)
        match stage["kind"]:
            case "choosing":
                return [move("choose", category=0)]
            case "writing":
                drafts = [[*words[:typed], "", ""][:3] for typed in (1, 2, 3)]
                return [move("write", answers=draft, done=all(draft)) for draft in drafts]
            case "revealing" if stage["race"]:
                return [move("ring", 0.9, reaction_ms=chance.randint(200, 350))]
            case "revealing":
                return [move("reveal")]
            case "naming" if chance.random() < 0.5:
                return [move("challenge", a=stage["answer"], b=chance.choice(you["answers"]))]
            case "naming":
                return [move("pass")]
            case "show" if you["seat"] == self.view["room"]["host"]:
                return [move("move_on", 0.3)]
            case "show":
                return [move("favour", key=each["key"]) for each in stage["lone"][:1]]
            case "scores":
                return [move("continue")]
            case "ballot":
                pairs = range(len(stage["pairs"]))
                return [move("vote", pair=pair, match=chance.random() < 0.5) for pair in pairs]
            case "guessing":
                return [move("guess", text=words[0])]
        return []


class ScriptedGame:
    """One room, playing one game."""

    def __init__(
        self, http: aiohttp.ClientSession, url: str, chance: Random, size: int, rounds: int
    ) -> None:
        self.http = http
        self.url = url
        self.chance = chance
        self.size = size
        self.rounds = rounds
        self.code = ""
        self.players: list[Player] = []
        self.progress_times = [time.monotonic()]
        """When the players sat down, and when each of their commands was acknowledged."""

    @property
    def finished(self) -> bool:
        return bool(self.players) and all(player.finished for player in self.players)

    async def play(self) -> None:
        opened = await self._open_room()
        self.code = opened["code"]
        guests = [Player(self, f"Guest {number}") for number in range(1, self.size)]
        self.players = [Player(self, "Host", opened["token"]), *guests]
        await asyncio.gather(*(player.play() for player in self.players))

    async def _open_room(self) -> Json:
        while True:
            with suppress(aiohttp.ClientError, OSError):
                async with (
                    asyncio.timeout(CONNECT_MS / 1000),
                    self.http.post(f"{self.url}/rooms", json={"name": "Host"}) as reply,
                ):
                    if reply.status == 201:
                        return dict(await reply.json())
            await asyncio.sleep(FIRST_RETRY_MS / 1000)
