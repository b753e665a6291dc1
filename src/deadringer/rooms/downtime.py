"""Time in which a room could not be played: the server was off or frozen, or could not save."""

from deadringer.rooms.clock import Clock
from deadringer.rules.model.values import Millis

RETRY_MS = 1000


class Downtime:
    def __init__(self, clock: Clock, since: Millis) -> None:
        self.since: Millis | None = since
        """None once it has all been given back."""
        self.retry_at: Millis = 0
        """When to try saving again, or 0 if saving works."""
        self._clock = clock
        self._stalled_ms = clock.stalled_ms

    def began(self, now: Millis) -> Millis | None:
        if self.since is None and self._clock.stalled_ms > self._stalled_ms:
            self.since = now - (self._clock.stalled_ms - self._stalled_ms)
        self._stalled_ms = self._clock.stalled_ms
        return self.since

    def given_back(self) -> Millis:
        """The caller gives back all the time up to the instant returned."""
        now = self._clock.now()
        self._stalled_ms = self._clock.stalled_ms
        return now

    def failed_to_save(self, since: Millis) -> None:
        self.since, self.retry_at = self.since or since, self._clock.now() + RETRY_MS

    def end(self) -> None:
        self.since, self.retry_at = None, 0
