"""Actions that are decided together, and saved together or not at all."""

from deadringer.refusals import Cause, Refusal
from deadringer.rooms.account import is_optional
from deadringer.rooms.saving import formats, journal
from deadringer.rooms.saving.journal import Entry, Journal
from deadringer.rules import phases
from deadringer.rules.actions import Action, FromSeat, Tick
from deadringer.rules.engine import decide
from deadringer.rules.model.events import Event
from deadringer.rules.model.values import Millis, SeatId
from deadringer.rules.play import World
from deadringer.storage.log import StoredRoom

MAX_STORED_BYTES = 48 << 20


class Proposal:
    """The game as it will be if these entries get saved. Until then nobody may see it."""

    def __init__(self, saved: Journal, world: World) -> None:
        self.game = saved.game
        self.due = saved.due
        self.entries: list[Entry] = []
        self.events: list[Event] = []
        self._saved = saved
        self._world = world
        self._at = saved.last_at
        self._ids: set[tuple[SeatId | None, str]] = set()

    def repeats(self, action: Action) -> bool:
        if type(action) is not FromSeat or not (sent_id := action.command.id):
            return False
        return (action.seat, sent_id) in self._ids or self._saved.holds(action.seat, sent_id)

    def decide(self, action: Action, at: Millis) -> None:
        """A command that was already carried out succeeds again, and changes nothing."""
        if self.repeats(action):
            return
        seat, sent_id = (action.seat, action.command.id) if type(action) is FromSeat else (None, "")
        if self._saved.stored_bytes > MAX_STORED_BYTES and is_optional(action):
            raise Refusal(Cause.ROOM_WORN_OUT)
        self._at = max(self._at, at)
        self.game, events = decide(self.game, action, self._at, self._world)
        if events:
            self.entries.append(Entry(self._at, events, seat, sent_id))
            self.events += events
            self._ids.add((seat, sent_id))
            self.due = phases.due(self.game)

    def is_due(self, now: Millis) -> bool:
        return self.due is not None and self.due <= now

    def end_step(self, now: Millis) -> None:
        before = self.game
        self.decide(Tick(), now)
        # Better to fail one room than to spin on the loop that all of them share.
        assert self.game is not before, "a step that is due did not end"

    def encoded(self) -> StoredRoom:
        needed = formats.needed_for(self.events, self._saved.format)
        return StoredRoom(needed, journal.encode(self.entries))

    def accept(self, stored: StoredRoom) -> None:
        """Now that `stored` is safe, this is the game."""
        self._saved.add(self.entries, self.game)
        self._saved.due, self._saved.format = self.due, stored.format
        self._saved.stored_bytes += sum(map(len, stored.entries))
        self._saved.weight.add(stored.entries)
