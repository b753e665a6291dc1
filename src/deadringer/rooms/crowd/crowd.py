"""A room's crowd. It follows the game, and the game never waits for it."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from deadringer.refusals import Cause, Refusal
from deadringer.rooms import pacing
from deadringer.rooms.budgets import Budget
from deadringer.rooms.clock import Clock, sleep
from deadringer.rooms.crowd.members import Member, Members
from deadringer.rooms.crowd.tally import Tally
from deadringer.rooms.screens.screens import Screen, Screens, Shared
from deadringer.rules import drafts
from deadringer.rules.actions import Action, CrowdCounted
from deadringer.rules.commands import Favour, SeatCommand, Write
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import BLANK_SHEET
from deadringer.rules.play import World, require
from deadringer.rules.views import crowd as views
from deadringer.rules.views.room import progress_view

LAST_DRAFTS_MS = 3000
"""The table may all be done early, and the news takes a while to go round."""
NEWS_EVERY_MS = 1000
_BIG_STAGE_BYTES = 8 << 10

_encode = msgspec.json.Encoder().encode
logger = logging.getLogger(__name__)


class Crowd:
    def __init__(
        self,
        screens: Screens,
        world: World,
        clock: Clock,
        memory: Budget,
        save: Callable[[Action], Awaitable[None]],
    ) -> None:
        self.members = Members(memory, self._forget)
        self._screens = screens
        self._world = world
        self._clock = clock
        self._save = save
        self._tally: Tally | None = None
        self._step = self._earlier_games = -1
        self._favourites: dict[Member, str] = {}
        self._hearts: Counter[str] = Counter()
        self._live = views.Live()
        """As of this step's start, or every arrival would be news to everybody."""
        self._shared = Shared()
        self._is_behind = False
        self._tasks: dict[object, asyncio.Task[None]] = {}

    def __contains__(self, screen: Screen) -> bool:
        return screen in self.members.here

    def admit(self, screen: Screen, key: str, address: str) -> None:
        self.members.admit(screen, key, address)
        self._start("news", self._tell_the_table)

    def greet(self, screen: Screen) -> None:
        """Send a newcomer their first view."""
        if len(self.members.here) == 1:
            self.follow()
        self._show(screen, self.members.here[screen])

    def release(self, screen: Screen) -> None:
        member = self.members.here[screen]
        has_written = self._tally is not None and member in self._tally.sheets
        has_played = has_written or member in self._favourites or bool(member.points)
        # A locked room lets back only those whom it knows.
        self.members.release(screen, remember=has_played or self._screens.aired.locked)
        self._start("news", self._tell_the_table)

    def close(self, cause: Cause | None) -> None:
        for task in self._tasks.values():
            task.cancel()
        self.members.dismiss_all(cause)

    def obey(self, screen: Screen, command: SeatCommand) -> None:
        """At once, and without the log."""
        member = self.members.here[screen]
        if isinstance(command, Write):
            self._write(member, command)
        elif isinstance(command, Favour):
            game = self._screens.aired
            require(game.step.phase == "show" and command.step == self._step, Cause.TOO_LATE)
            if not any(command.key == each.keys[0] for each in game.rounds[-1].on_show):
                raise Refusal(Cause.MALFORMED, "key is that of an answer on show")
            self._pick(member, command.key)
            self._start("news", self._tell_the_table)
        else:
            raise Refusal(Cause.NOT_YOUR_TURN)
        screen.acknowledge(command.id)
        self._show(screen, member)

    def follow(self) -> None:
        """Call when the table's screens have been told something."""
        game = self._screens.shown
        if game is None or not (self.members.here or self._tally):
            return
        if game.step.number != self._step:
            self._begin_step(game)
        aired, table = self._screens.aired, self._screens.shared
        # Who has rung or is ready changes many times a second, and is nothing to a crowd.
        progress = replace(progress_view(aired), waiting_for=[], rung=[], hearts=[])
        crowd = views.crowd_view(aired, self._live)
        shared = replace(table, progress=_encode(progress), crowd=_encode(crowd))
        if shared != self._shared:
            self._shared = shared
            self._send_to_all()

    def _begin_step(self, game: Game) -> None:
        self._step, tally = game.step.number, self._tally
        if tally and tally.is_open and tally not in self._tasks:
            if len(game.all_rounds) == tally.number:
                self._start(tally, lambda: self._count(tally, game))
            else:
                self._tally = None
        if game.step.phase in ("choosing", "writing", "lobby"):
            self._tally, self._favourites, self._hearts = None, {}, Counter()
            self._start("news", self._tell_the_table)
        is_first_card = game.step.phase == "choosing" and not game.rounds
        if is_first_card or self._earlier_games != len(game.earlier):
            self._earlier_games = len(game.earlier)
            self.members.clear_points()
        if game.step.phase == "writing" and not game.tiebreak:
            self._tally = Tally(self._step, len(game.rounds) + 1)
        self._live = self._now()

    def _write(self, member: Member, command: Write) -> None:
        tally = self._tally
        if not (tally and tally.is_open and tally.step == command.step):
            raise Refusal(Cause.TOO_LATE)
        a, b, c = map(drafts.tidy, command.answers)
        tally.take(member, (a, b, c), done=command.done)

    def _forget(self, member: Member) -> None:
        """Or somebody who came and went under new ids could pile up sheets and hearts."""
        self._pick(member, "")
        if self._tally and self._tally.is_open:
            self._tally.take(member, BLANK_SHEET, done=False)

    def _pick(self, member: Member, key: str) -> None:
        if last := self._favourites.pop(member, None):
            self._hearts[last] -= 1
        if key:
            self._favourites[member] = key
            self._hearts[key] += 1

    async def _count(self, tally: Tally, game: Game) -> None:
        await sleep(self._clock, LAST_DRAFTS_MS)
        tally.is_open = False
        if not tally.sheets:
            return
        await pacing.in_a_thread(tally.count(game, self._world))
        assert tally.summary is not None
        # If it cannot be saved, each of them still has their own score.
        with suppress(Refusal):
            await self._save(CrowdCounted(len(game.earlier), tally.number, tally.summary))
        self._send_to_all()

    def _send_to_all(self) -> None:
        self._is_behind = True
        self._start("views", self._catch_up)

    async def _catch_up(self) -> None:
        """Each gets the newest view when their turn comes, so a big crowd skips some."""
        while self._is_behind:
            self._is_behind = False
            await pacing.on_the_loop(self._show_all())

    def _show_all(self) -> pacing.Work:
        for screen in list(self.members.here):
            if member := self.members.here.get(screen):
                if len(self._shared.stage) > _BIG_STAGE_BYTES:
                    # Sent by itself, one copy of it serves every socket that is slow to read.
                    screen.show(self._shared, None)
                self._show(screen, member)
                yield

    def _show(self, screen: Screen, member: Member) -> None:
        if not self._shared.room:
            return
        tally = self._tally
        own = views.Own(
            answers=tally.sheets.get(member, BLANK_SHEET) if tally else BLANK_SHEET,
            done=tally is not None and member in tally.done,
            favourite=self._favourites.get(member, ""),
            points=member.points,
        )
        screen.show(self._shared, _encode(views.member_view(self._screens.aired, own)))

    async def _tell_the_table(self) -> None:
        """Nothing may get between a race's screens and its answer."""
        while (now := self._now()) != self._screens.live_crowd:
            if self._screens.aired.step.phase != "race":
                self._screens.show_crowd(now)
            await sleep(self._clock, NEWS_EVERY_MS)

    def _now(self) -> views.Live:
        return views.Live(len(self.members.here), tuple((+self._hearts).most_common(3)))

    def _start(self, name: object, work: Callable[[], Coroutine[None, None, None]]) -> None:
        """Unless it is already running."""
        if name not in self._tasks:
            self._tasks[name] = asyncio.create_task(self._run(name, work))

    async def _run(self, name: object, work: Callable[[], Coroutine[None, None, None]]) -> None:
        try:
            await work()
        except Exception:
            logger.exception("A crowd missed an update")
        finally:
            del self._tasks[name]
