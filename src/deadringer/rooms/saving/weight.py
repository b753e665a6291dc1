"""How much memory a room takes, reckoned from its entries so that it is known before a replay."""

from collections.abc import Iterable

from deadringer.rules.model.events import DeckLoaded, SheetsLocked

EMPTY_ROOM_BYTES = 16 << 10
_ROUND_BYTES = 2 << 10
_OBJECT_BYTES = 56
# Nobody can type these, since a quotation mark within a text is escaped.
_DECK, _SHEETS = (f'"e":"{each.__name__}"'.encode() for each in (DeckLoaded, SheetsLocked))


def decoded_bytes(json: bytes) -> int:
    """Each text and each list becomes an object."""
    return len(json) + _OBJECT_BYTES * (json.count(b'"') // 2 + json.count(b"["))


class Weight:
    """A room keeps its latest deck and all of its rounds. The rest is small, or is replaced.

    A deck weighs as if all of it were decoded, which covers the copies made to save and replay it.
    """

    def __init__(self, entries: Iterable[bytes] = ()) -> None:
        self.deck = 0
        self._rounds = 0
        self.add(entries)

    @property
    def total(self) -> int:
        return EMPTY_ROOM_BYTES + self.deck + self._rounds

    def add(self, entries: Iterable[bytes]) -> None:
        for entry in entries:
            if _DECK in entry:
                self.deck = decoded_bytes(entry)
            elif _SHEETS in entry:
                self._rounds += _ROUND_BYTES + decoded_bytes(entry)
