"""Token buckets, for one sender or for many."""

from collections.abc import Hashable

from deadringer.rules.model.values import Millis
from deadringer.web.config import Rate


class Bucket:
    __slots__ = ("_full_at", "_rate")

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._full_at = 0.0

    def is_full(self, now: Millis) -> bool:
        return self._full_at <= now

    def is_empty(self, now: Millis) -> bool:
        return (self._full_at - now) * self._rate.per_second > (self._rate.burst - 1) * 1000

    def take(self, now: Millis, count: int = 1) -> bool:
        """All of `count`, or none."""
        owed = max(self._full_at - now, 0)
        if owed * self._rate.per_second > (self._rate.burst - count) * 1000:
            return False
        self._full_at = now + owed + count * 1000 / self._rate.per_second
        return True


class Throttle:
    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._buckets: dict[Hashable, Bucket] = {}

    def bucket(self, sender: Hashable) -> Bucket:
        return self._buckets.setdefault(sender, Bucket(self._rate))

    def forget_rested(self, now: Millis) -> None:
        self._buckets = {key: b for key, b in self._buckets.items() if not b.is_full(now)}
