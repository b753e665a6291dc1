"""Who counts as present. A reload or a stutter of the Wi-Fi is too short to count as leaving."""

from collections.abc import Collection

from deadringer.rules.actions import Presence
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import Millis, SeatId

GRACE_MS = 6_000
# Long enough for a host to switch apps and send the invitation.
LOBBY_GRACE_MS = 30_000


class Attendance:
    def __init__(self) -> None:
        self._changes: dict[SeatId, tuple[Millis, bool]] = {}

    def review(self, game: Game, connected: Collection[SeatId], now: Millis) -> None:
        """Note each seat whose socket says otherwise than the game does."""
        grace = LOBBY_GRACE_MS if game.step.phase == "lobby" else GRACE_MS
        before, self._changes = self._changes, {}
        for seat in game.seats.values():
            if not (seat.bot or seat.gone) and seat.present != (here := seat.id in connected):
                at, noted = before.get(seat.id, (now, seat.present))
                limit = now if here else now + grace
                self._changes[seat.id] = (min(at, limit) if noted == here else limit, here)

    def next_at(self) -> Millis | None:
        return min(at for at, _ in self._changes.values()) if self._changes else None

    def due(self, now: Millis) -> list[Presence]:
        return [Presence(seat, here) for seat, (at, here) in self._changes.items() if at <= now]
