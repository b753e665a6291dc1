"""A room's stored form: one entry for each action that changed it."""

from collections.abc import Iterable

import msgspec
from msgspec import Struct

from deadringer import languages
from deadringer.refusals import Cause, Refusal
from deadringer.rooms.saving import formats
from deadringer.rooms.saving.weight import Weight
from deadringer.rules import phases
from deadringer.rules.model.events import Event
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import Millis, SeatId
from deadringer.storage.log import Damaged, StoredRoom

REMEMBERED_IDS = 64


class Entry(Struct, frozen=True, omit_defaults=True):
    at: Millis
    events: list[Event]
    seat: SeatId | None = None
    id: str = ""


_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(Entry).decode


class Journal:
    """What the saved entries add up to."""

    def __init__(self) -> None:
        self.game = Game()
        self.due: Millis | None = None
        """When the game next moves by itself."""
        self.format = formats.OLDEST
        self.length = 0
        self.stored_bytes = 0
        self.weight = Weight()
        self.last_at: Millis = 0
        self.secret = ""
        """The room's own, which never changes: that of its first host."""
        self._recent_ids: dict[SeatId, dict[str, None]] = {}
        """Oldest first."""

    def holds(self, seat: SeatId, command_id: str) -> bool:
        return command_id in self._recent_ids.get(seat, ())

    def add(self, entries: Iterable[Entry], game: Game) -> None:
        """`game` is the state after `entries`."""
        for entry in entries:
            self.length += 1
            self.last_at = entry.at
            if entry.seat is not None and entry.id:
                ids = self._recent_ids.setdefault(entry.seat, {})
                ids[entry.id] = None
                if len(ids) > REMEMBERED_IDS:
                    del ids[next(iter(ids))]
        if game.seats is not self.game.seats:
            self._recent_ids = {s: ids for s, ids in self._recent_ids.items() if s in game.seats}
        if not self.secret and game.owner is not None:
            self.secret = game.seats[game.owner].secret
        self.game = game


def encode(entries: Iterable[Entry]) -> list[bytes]:
    return list(map(_encode, entries))


def replay(stored: StoredRoom) -> Journal:
    if stored.format > formats.NEWEST:
        raise Refusal(Cause.ROOM_TOO_NEW)
    if not stored.entries:
        raise Damaged("the room has no entries")
    journal = Journal()
    journal.format = stored.format
    journal.stored_bytes = sum(map(len, stored.entries))
    journal.weight.add(stored.entries)
    for number, data in enumerate(stored.entries):
        try:
            entry, game = _decode(data), journal.game
            for event in entry.events:
                game = event.apply(game)
        except (msgspec.MsgspecError, LookupError, AssertionError) as error:
            raise Damaged(f"entry {number} makes no sense: {error!r}") from error
        journal.add([entry], game)
    if journal.game.settings.language not in languages.choices():
        raise Refusal(Cause.ROOM_TOO_NEW)
    journal.due = phases.due(journal.game)
    return journal
