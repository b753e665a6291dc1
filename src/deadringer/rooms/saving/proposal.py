"""Orders that are decided together and saved in one append."""

from collections.abc import Sequence

from deadringer.refusals import Cause, Refusal
from deadringer.rooms.requests import Request
from deadringer.rooms.saving.journal import Entry, Journal
from deadringer.rules import clock
from deadringer.rules.engine import Action, Enrol, FromSeat, Tick, decide
from deadringer.rules.model.events import Event
from deadringer.rules.model.values import Millis, SeatId
from deadringer.rules.play import World

MAX_STORED_BYTES = 48 << 20
_TICK = Tick()


class Proposal:
    """The game as it will be if these entries get saved. Until then nobody may see it."""

    __slots__ = (
        "_at",
        "_decided",
        "_ids",
        "_journal",
        "_world",
        "due",
        "entries",
        "events",
        "game",
    )

    def __init__(self, journal: Journal, world: World) -> None:
        self.game = journal.game
        self.due = journal.due
        self.entries: list[Entry] = []
        self.events: list[Event] = []
        self._journal = journal
        self._world = world
        self._at = journal.last_at
        self._decided = 0
        self._ids: set[tuple[SeatId | None, str]] = set()

    def decide(self, order: Action, at: Millis) -> None:
        """A command that was already carried out succeeds again, and changes nothing."""
        seat, command_id = (order.seat, order.command.id) if type(order) is FromSeat else (None, "")
        is_pending = (seat, command_id) in self._ids
        if (
            seat is not None
            and command_id
            and (is_pending or self._journal.holds(seat, command_id))
        ):
            return
        if self._journal.stored_bytes > MAX_STORED_BYTES and isinstance(order, FromSeat | Enrol):
            raise Refusal(Cause.ROOM_WORN_OUT)
        if at > self._at:
            self._at = at
        self.game, events = decide(self.game, order, self._at, self._world)
        if events:
            self.entries.append(Entry(self._at, events, seat, command_id))
            self.events += events
            self._ids.add((seat, command_id))
            self.due = clock.due(self.game)

    def decide_all(self, requests: Sequence[Request], now: Millis, may_judge: bool) -> bool:
        """False if it stopped for want of `may_judge`. Called again, it goes on from there."""
        for request in requests[self._decided :]:
            if not self.catch_up(request.at, may_judge):
                return False
            self._decided += 1
            try:
                self.decide(request.order, request.at)
            except Refusal as refusal:
                request.refusal = refusal
        return self.catch_up(now, may_judge)

    def catch_up(self, now: Millis, may_judge: bool) -> bool:
        """End every step that is due by `now`."""
        while self.due is not None and self.due <= now:
            # Locking sheets calls the judge, perhaps thousands of times.
            if self.game.step.phase == "writing" and not may_judge:
                return False
            before = self.game
            self.decide(_TICK, now)
            # Better to fail one room than to spin on the loop that all of them share.
            assert self.game is not before, "a step that is due did not end"
        return True
