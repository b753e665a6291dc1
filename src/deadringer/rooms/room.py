"""A live room. Orders queue up; in its turn it decides them, saves, acknowledges and then shows."""

import asyncio
import logging
from collections.abc import Callable
from datetime import date
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from deadringer.refusals import Cause, Refusal
from deadringer.rooms import birthdays, codes
from deadringer.rooms.bots.bot_moves import BotMoves
from deadringer.rooms.clock import Alarm, Clock
from deadringer.rooms.requests import Request
from deadringer.rooms.saving import journal
from deadringer.rooms.saving.journal import Journal
from deadringer.rooms.saving.proposal import Proposal
from deadringer.rooms.saving.turns import Turns
from deadringer.rooms.screens.attendance import Attendance
from deadringer.rooms.screens.screens import Screen, Screens
from deadringer.rooms.world import LiveWorld, load_words, missing_words
from deadringer.rules.bell import Link
from deadringer.rules.commands import SeatCommand, Start
from deadringer.rules.engine import Action, FromSeat, Presence, Restart
from deadringer.rules.model import roster
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import Millis, SeatId
from deadringer.rules.play import require
from deadringer.storage.log import Append, Log, RoomLost, StorageError

RETRY_MS = 1000
_NOTICEABLE_MS = 500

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


class _Turn(Struct):
    requests: list[Request]
    now: Millis
    batch: Proposal
    size: int = 0


class Room:
    def __init__(self, code: str, saved: Journal, services: Services, turns: Turns) -> None:
        self.code = code
        self.closed = False
        self.last_visited = services.clock.now()
        self._birthdays: dict[SeatId, birthdays.MonthDay] = {}
        self.screens = Screens()
        self._journal = saved
        self._services = services
        self._clock = services.clock
        self._world = services.new_world()
        self._attendance = Attendance()
        self._bots = BotMoves(self._world)
        self._turns = turns
        self._inbox: list[Request] = []
        self._turn: _Turn | None = None
        self._busy = False
        self._settling: asyncio.Event | None = None
        self._alarm = Alarm(services.clock, self._wake)
        self._woken = False
        self._retry_at: Millis = 0
        # Time in which the game could not be played is given back, starting with a restart's.
        self._stopped_since: Millis | None = saved.last_at
        self._stalls_given_back_ms = self._clock.stalled_ms
        self._clock.after_stall.add(self._after_stall)
        # This clock may be behind the one that wrote the log.
        saved.last_at = min(saved.last_at, self.last_visited)

    @property
    def game(self) -> Game:
        """The saved state."""
        return self._journal.game

    @property
    def stored_bytes(self) -> int:
        return self._journal.stored_bytes

    @property
    def tv_token(self) -> str:
        """With this a TV that was let in gets back in, although the room has been locked since."""
        return codes.digest(f"tv {self._journal.secret}")

    def seat_holding(self, token_digest: str) -> SeatId:
        for seat in self.game.seats.values():
            if seat.token == token_digest:
                return seat.id
        raise Refusal(Cause.UNKNOWN_SEAT)

    def note_birthday(self, seat: SeatId, birthday: birthdays.MonthDay) -> None:
        seated = {other: day for other, day in self._birthdays.items() if other in self.game.seats}
        self._birthdays = {**seated, seat: birthday}

    def check_tv(self, token: str) -> None:
        """Anybody with a seat may also open a TV."""
        if self.game.locked and codes.digest(token) != codes.digest(self.tv_token):
            tokens = [seat.token for seat in self.game.seats.values()]
            require(codes.digest(token) in tokens, Cause.ROOM_LOCKED)
        require(self.screens.has_space_for_a_tv, Cause.ROOM_FULL)

    def attach(self, screen: Screen, seat: SeatId | None) -> None:
        """Seat a screen or, with no seat, make it a TV."""
        if self.closed:
            raise Refusal(Cause.UNAVAILABLE)
        if seat is None:
            self.screens.add_tv(screen)
        else:
            self.screens.seat(screen, seat, self.game.seats[seat].token)
            # Ahead of the commands that it is about to send again.
            self._queue(Request(Presence(seat, True), self._clock.now()))
        self._audience_changed()

    def detach(self, screen: Screen) -> None:
        if not self.closed:
            self.screens.drop(screen)
            self._audience_changed()

    def act(self, screen: Screen, command: SeatCommand, at: Millis, round_trip_ms: Millis) -> None:
        """Queue a command that arrived at `at`. The answer comes through the screen."""
        seat = self.screens.seat_of.get(screen)
        if seat is None:
            raise Refusal(Cause.NOT_YOUR_TURN)
        if type(command) is Start and command.first is None:
            here = roster.present(self.game, roster.players(self.game))
            command = replace(command, first=birthdays.next_up(self._birthdays, here, date.today()))
        act = FromSeat(seat, command, Link(round_trip_ms, self.screens.has_tv))
        self._queue(Request(act, at, screen))

    async def ask(self, order: Action) -> None:
        """Return once `order` is saved, or raise `Refusal`."""
        if self.closed:
            raise Refusal(Cause.UNAVAILABLE)
        outcome: asyncio.Future[Refusal | None] = asyncio.get_running_loop().create_future()
        self._queue(Request(order, self._clock.now(), outcome=outcome))
        if refusal := await outcome:
            raise refusal

    async def settled(self) -> None:
        while self._busy:
            self._settling = self._settling or asyncio.Event()
            await self._settling.wait()

    def close(self, cause: Cause | None = None) -> None:
        """Stop running. Told no reason, screens connect again and re-send what was unanswered."""
        self.closed = True
        self._alarm.cancel()
        self._clock.after_stall.discard(self._after_stall)
        self.screens.dismiss_all(cause)

    def propose(self) -> Append | None:
        try:
            if self.closed:
                self._end_turn()
            elif turn := self._turn or self._begin_turn():
                if entries := journal.encode(turn.batch.entries):
                    turn.size = sum(map(len, entries))
                    return Append(self.code, self._journal.length, entries, turn.now)
                self.conclude(None)
        except Exception as error:
            self._fail(error)
        return None

    def conclude(self, failure: Exception | None) -> None:
        try:
            assert self._turn
            if failure is None:
                self._note_saved(self._turn)
            elif isinstance(failure, StorageError) and not isinstance(failure, RoomLost):
                self._note_unsaved(self._turn, failure)
            else:
                raise failure
            self._set_alarm()
        except Exception as error:
            self._fail(error)
        else:
            self._turn = None
            self._end_turn()

    def _audience_changed(self) -> None:
        self.last_visited = now = self._clock.now()
        self._attendance.review(self.game, set(self.screens.seat_of.values()), now)
        if self._stopped_since is None or self._retry_at:
            self.screens.show_everything(self.game)
            self._set_alarm()
        else:
            # The first view after a restart waits for its deadline to be put right.
            self._wake()

    def _wake(self) -> None:
        self._woken = True
        self._ask_for_turn()

    def _after_stall(self) -> None:
        if self.game.in_play:
            self._wake()

    def _queue(self, request: Request) -> None:
        self._inbox.append(request)
        self._ask_for_turn()

    def _ask_for_turn(self) -> None:
        if not self._busy:
            self._busy = True
            self._turns.join(self)

    def _begin_turn(self) -> _Turn | None:
        """None if the room must sit this turn out."""
        if languages := missing_words(self._journal.game):
            self._step_aside(partial(load_words, *languages))
            return None
        now, batch = self._clock.now(), Proposal(self._journal, self._world)
        requests, self._inbox = self._inbox, []
        self._turn = _Turn(requests, now, batch)
        if self._woken:
            self._woken = False
            own_orders: list[Action] = [*self._attendance.due(now), *self._bots.take_due(now)]
            requests += [Request(order, now) for order in own_orders]
        stalled_ms = self._clock.stalled_ms - self._stalls_given_back_ms
        self._stalls_given_back_ms += stalled_ms
        if stalled_ms and self._stopped_since is None:
            self._stopped_since = now - stalled_ms
        if self._stopped_since is not None:
            batch.decide(Restart(self._stopped_since), now)
        if batch.decide_all(requests, now, may_judge=False):
            return self._turn
        self._step_aside(partial(self._judge, self._turn))
        return None

    def _judge(self, turn: _Turn) -> None:
        turn.batch.decide_all(turn.requests, turn.now, may_judge=True)
        # A long wait for the judge must not come out of the step that follows.
        if (now := self._clock.now()) - turn.now > _NOTICEABLE_MS:
            self._stalls_given_back_ms = self._clock.stalled_ms
            turn.batch.decide(Restart(turn.now), now)

    def _step_aside(self, work: Callable[[], object]) -> None:
        """Do slow work in a thread while the other rooms go on, and then join them again."""

        def rejoin(done: asyncio.Future[object]) -> None:
            if error := done.exception():
                self._fail(error)
            else:
                self._turns.join(self)

        asyncio.get_running_loop().run_in_executor(None, work).add_done_callback(rejoin)

    def _note_saved(self, turn: _Turn) -> None:
        saved, batch = self._journal, turn.batch
        before, game = saved.game, batch.game
        saved.add(batch.entries, game)
        saved.due = batch.due
        saved.stored_bytes += turn.size
        self._services.counts.saved += len(batch.entries)
        self._stopped_since, self._retry_at = None, 0
        senders = self._answer(turn.requests)
        if game.seats is not before.seats:
            self.screens.follow_tokens(game)
        if game.seats is not before.seats or game.step is not before.step:
            self._attendance.review(game, set(self.screens.seat_of.values()), turn.now)
        self.screens.show_changes(game, batch.events, senders)
        self._bots.review(game, turn.now)

    def _note_unsaved(self, turn: _Turn, error: StorageError) -> None:
        if not self._retry_at:
            logger.error("Room %s cannot be saved, and waits: %s", self.code, error)
        self._services.counts.failed_saves += 1
        self._stopped_since = self._stopped_since or turn.now
        self._retry_at = self._clock.now() + RETRY_MS
        # Another refusal might rest on a change that has now not happened.
        for request in turn.requests:
            request.refusal = Refusal(Cause.NOT_SAVED)
        self._answer(turn.requests)
        self.screens.show_changes(self.game, (), ())
        self._bots.forget()
        self._bots.review(self.game, turn.now)

    def _answer(self, requests: list[Request]) -> list[Screen]:
        """Tell the senders how it went. Returns the screens that now hold an acknowledgement."""
        acknowledged = []
        for request in requests:
            sender, order = request.sender, request.order
            if not sender or type(order) is not FromSeat:
                request.settle(request.refusal)
            elif request.refusal:
                self._services.counts.refused += 1
                sender.refuse(request.refusal, order.command.id)
            else:
                sender.acknowledge(order.command.id)
                acknowledged.append(sender)
        return acknowledged

    def _fail(self, error: BaseException) -> None:
        if isinstance(error, RoomLost):
            logger.warning("Room %s must be read again: %s", self.code, error)
        else:
            message = "Room %s failed, and will be read again from its log"
            logger.error(message, self.code, exc_info=error)
        self.close()
        self._end_turn()

    def _end_turn(self) -> None:
        if self.closed:
            for request in (*(self._turn.requests if self._turn else ()), *self._inbox):
                request.settle(Refusal(Cause.UNAVAILABLE))
        elif self._inbox or self._woken:
            self._turns.join(self)
            return
        self._busy = False
        if settling := self._settling:
            self._settling = None
            settling.set()

    def _set_alarm(self) -> None:
        at = self._retry_at or None
        if at is None:
            for time in (self._journal.due, self._attendance.next_at(), self._bots.next_at()):
                if time is not None and (at is None or time < at):
                    at = time
        if at is not None and not self.closed:
            self._alarm.ring_by(at)
