"""A live room: what waits for it, who is connected, and when it must next take a turn."""

import asyncio
import logging
from collections.abc import Callable
from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from deadringer.refusals import Cause, Refusal
from deadringer.rooms import birthdays, codes
from deadringer.rooms.account import Account
from deadringer.rooms.bots.bot_moves import BotMoves
from deadringer.rooms.clock import Alarm, Clock
from deadringer.rooms.crowd.crowd import Crowd
from deadringer.rooms.downtime import Downtime
from deadringer.rooms.saving.commits import Commits
from deadringer.rooms.saving.journal import Journal
from deadringer.rooms.screens.attendance import Attendance
from deadringer.rooms.screens.screens import Role, Screen, Screens
from deadringer.rooms.turn import Waiting, take_turn
from deadringer.rooms.world import LiveWorld
from deadringer.rules.actions import Action, FromSeat, Link, Presence
from deadringer.rules.commands import SeatCommand, Start
from deadringer.rules.model import roster
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import Millis, SeatId
from deadringer.rules.play import require
from deadringer.storage.log import Log, RoomLost

logger = logging.getLogger(__name__)


class Counts(Struct):
    saved: int = 0
    refused: int = 0
    failed_saves: int = 0


class Services(Struct, frozen=True):
    """What all the rooms of a server share."""

    log: Log
    clock: Clock
    counts: Counts
    new_world: Callable[[], LiveWorld] = LiveWorld


class Room:
    def __init__(
        self, code: str, saved: Journal, services: Services, commits: Commits, account: Account
    ) -> None:
        self.code = code
        self.account = account
        self.closed = False
        self.journal = saved
        self.commits = commits
        self.clock = services.clock
        self.counts = services.counts
        self.world = services.new_world()
        self.screens = Screens()
        self.crowd: Crowd | None = None
        """Made when its first member comes, since most rooms have none."""
        self.bots = BotMoves(self.world)
        self.downtime = Downtime(self.clock, since=saved.last_at)
        self.last_visited = self.clock.now()
        self._attendance = Attendance()
        self._birthdays: dict[SeatId, birthdays.MonthDay] = {}
        self._alarm = Alarm(self.clock, self._wake)
        self._inbox: list[Waiting] = []
        self._collected: list[Waiting] = []
        self._wants_turn = False
        self._turns: asyncio.Task[None] | None = None
        self.clock.after_stall.add(self._wake)
        # This clock may be behind the one that wrote the log.
        saved.last_at = min(saved.last_at, self.last_visited)

    @property
    def game(self) -> Game:
        """The saved state."""
        return self.journal.game

    @property
    def has_screens(self) -> bool:
        return bool(self.screens or (self.crowd and self.crowd.members.here))

    @property
    def stored_bytes(self) -> int:
        return self.journal.stored_bytes

    @property
    def watcher_token(self) -> str:
        """With this a screen that was let in gets back in, although the room is locked since."""
        return codes.digest(f"tv {self.journal.secret}")

    def seat_holding(self, token_digest: str) -> SeatId:
        for seat in self.game.seats.values():
            if seat.token == token_digest:
                return seat.id
        raise Refusal(Cause.UNKNOWN_SEAT)

    def note_birthday(self, seat: SeatId, birthday: birthdays.MonthDay) -> None:
        seated = {other: day for other, day in self._birthdays.items() if other in self.game.seats}
        self._birthdays = {**seated, seat: birthday}

    def check_watcher(self, role: Role, token: str) -> None:
        """Anybody with a seat may also watch."""
        if self.game.locked:
            known = [codes.digest(self.watcher_token), *(s.token for s in self.game.seats.values())]
            require(codes.digest(token) in known, Cause.ROOM_LOCKED)
        require(self.screens.has_space_for(role), Cause.ROOM_FULL)

    def attach(self, screen: Screen, role: Role, seat: SeatId | None, address: str) -> None:
        require(not self.closed, Cause.UNAVAILABLE)
        if seat is None:
            self.screens.add_watcher(screen, role)
        else:
            self.screens.seat(screen, seat, self.game.seats[seat].token)
            if seat == self.game.owner:
                self.account.pass_to(address)
            # Ahead of the commands that it is about to send again.
            self._queue(Waiting(Presence(seat, True), self.clock.now()))
        self._screens_changed(arrived=screen)

    def admit_to_crowd(self, screen: Screen, key: str, address: str) -> None:
        """Nothing is sent until `show_to_crowd`, so that a welcome can come first."""
        require(not self.closed, Cause.UNAVAILABLE)
        game = self.game
        require(key not in game.barred, Cause.BARRED)
        is_back = self.crowd is not None and self.crowd.members.knows(key)
        require(game.crowd_invited or is_back or not game.locked, Cause.ROOM_LOCKED)
        if self.crowd is None:
            self.crowd = Crowd(self.screens, self.world, self.clock, self.account.memory, self.ask)
            self.screens.on_shown = self.crowd.follow
        self.crowd.admit(screen, key, address)

    def show_to_crowd(self, screen: Screen) -> None:
        assert self.crowd is not None
        if self.screens.shown is None:
            self._screens_changed()
        self.crowd.greet(screen)

    def detach(self, screen: Screen) -> None:
        if self.crowd and screen in self.crowd:
            self.last_visited = self.clock.now()
            self.crowd.release(screen)
        elif not self.closed:
            self.screens.drop(screen)
            self._screens_changed()

    def submit(
        self, screen: Screen, command: SeatCommand, at: Millis, round_trip: Millis, address: str
    ) -> None:
        """Queue a command that arrived at `at`. The answer comes through the screen."""
        seat = self.screens.seat_of.get(screen)
        if seat is None:
            if not (self.crowd and screen in self.crowd):
                raise Refusal(Cause.NOT_YOUR_TURN)
            return self.crowd.obey(screen, command)
        if type(command) is Start and command.first is None:
            here = roster.present(self.game, roster.players(self.game))
            command = replace(command, first=birthdays.next_up(self._birthdays, here, date.today()))
        sent = FromSeat(seat, command, Link(round_trip, self.screens.has_tv))
        return self._queue(Waiting(sent, at, screen, address=address))

    async def ask(self, action: Action, address: str | None = None) -> None:
        """Return once `action` is saved, or raise `Refusal`."""
        require(not self.closed, Cause.UNAVAILABLE)
        outcome: asyncio.Future[Refusal | None] = asyncio.get_running_loop().create_future()
        self._queue(Waiting(action, self.clock.now(), outcome=outcome, address=address))
        if refusal := await outcome:
            raise refusal

    async def settled(self) -> None:
        while self._turns:
            await asyncio.wait([self._turns])

    def close(self, cause: Cause | None = None) -> None:
        """Stop running. Told no cause, screens connect again and re-send what was unanswered."""
        self.closed = True
        self.account.close()
        self._alarm.cancel()
        self.clock.after_stall.discard(self._wake)
        self.screens.dismiss_all(cause)
        if self.crowd:
            self.crowd.close(cause)

    def coming_commands(self) -> list[SeatCommand]:
        return [each.action.command for each in self._inbox if isinstance(each.action, FromSeat)]

    def collect(self, now: Millis) -> list[Waiting]:
        """For a turn: what has come in, and then what the room itself has come to do."""
        own: list[Action] = [*self._attendance.due(now), *self.bots.take_due(now)]
        self._collected = self._inbox + [Waiting(action, now) for action in own]
        self._inbox, self._wants_turn = [], False
        return self._collected

    def review_attendance(self, now: Millis) -> None:
        self._attendance.review(self.game, set(self.screens.seat_of.values()), now)

    def _screens_changed(self, arrived: Screen | None = None) -> None:
        self.last_visited = self.clock.now()
        self.review_attendance(self.last_visited)
        if self.downtime.since is None or self.downtime.retry_at:
            self.screens.show_company(self.game, arrived)
            self._set_alarm()
        else:
            # The first view after a restart waits for its deadline to be put right.
            self._wake()

    def _queue(self, waiting: Waiting) -> None:
        self._inbox.append(waiting)
        self._wake()

    def _wake(self) -> None:
        self._wants_turn = True
        self._turns = self._turns or asyncio.create_task(self._take_turns())

    async def _take_turns(self) -> None:
        try:
            while self._wants_turn and not self.closed:
                await take_turn(self)
                self._set_alarm()
        except RoomLost as error:
            logger.warning("Room %s must be read again: %s", self.code, error)
            self.close()
        except Exception:
            logger.exception("Room %s failed, and will be read again from its log", self.code)
            self.close()
        self._turns = None
        if self.closed:
            for waiting in (*self._collected, *self._inbox):
                waiting.settle(Refusal(Cause.UNAVAILABLE))

    def _set_alarm(self) -> None:
        times = (self.journal.due, self._attendance.next_at(), self.bots.next_at())
        at = self.downtime.retry_at or min((t for t in times if t is not None), default=None)
        if at is not None and not self.closed:
            self._alarm.ring_by(at)
