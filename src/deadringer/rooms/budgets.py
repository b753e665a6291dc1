"""What a server has only so much of, and how much of it one address may hold.

An address may take half of what the others leave, so some is always left for a newcomer. Games
under way may take more, and the last tenth is theirs alone.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from deadringer.refusals import Cause, Refusal

MEMORY_BYTES = 512 << 20
MEMORY_BYTES_EACH = 80 << 20
"""Enough for the biggest deck, or for dozens of classes with ordinary ones."""
DISK_BYTES_EACH = 256 << 20
DISK_HALF_LIFE_MS = 6 * 3_600_000
SOCKETS = 50_000
SOCKETS_EACH = 12_500
UNKNOWN_DISK_BYTES = 64 << 30
# So few cannot be shared out, as on a server with a handful of rooms.
_FEW = 4


class Budget:
    def __init__(self, size: int, each: int, cause: Cause) -> None:
        """`each` is the most for an address however much is free, or half of it for its games."""
        self.size = size
        self.used = 0
        self.each = each
        self._cause = cause
        self._held: dict[str, int] = {}

    def held_by(self, address: str) -> int:
        return self._held.get(address, 0)

    def allows(self, address: str, more: int, *, under_way: bool = False) -> bool:
        held = self._held.get(address, 0)
        left = self.size - (self.used - held)
        if under_way:
            share = min(2 * self.each, left - left // 10)
        else:
            share = min(self.each, (left - self.size // 10) // 2)
        return held + more <= max(share, min(left, _FEW))

    def check(self, address: str, more: int, *, under_way: bool = False) -> None:
        if not self.allows(address, more, under_way=under_way):
            raise Refusal(self._cause)

    def add(self, address: str, amount: int) -> None:
        """A negative amount is given back."""
        self.used += amount
        if held := self._held.pop(address, 0) + amount:
            self._held[address] = held

    def fade(self, to: float) -> None:
        """Forgive all but this share of what everybody holds."""
        self._held = {who: kept for who, held in self._held.items() if (kept := int(held * to))}
        self.used = sum(self._held.values())

    @contextmanager
    def hold(self, address: str, amount: int, *, under_way: bool = False) -> Iterator["Hold"]:
        hold = Hold(self, address, under_way)
        try:
            hold.resize(amount)
            yield hold
        finally:
            hold.resize(0)


class Hold:
    """What one request has of a budget, until it ends."""

    def __init__(self, budget: Budget, address: str, under_way: bool) -> None:
        self.address = address
        self._budget = budget
        self.under_way = under_way
        self.amount = 0

    def resize(self, amount: int) -> None:
        if (more := amount - self.amount) > 0:
            self._budget.check(self.address, more, under_way=self.under_way)
        self._budget.add(self.address, more)
        self.amount = amount


class Budgets:
    def __init__(self, max_rooms: int) -> None:
        self.rooms = Budget(max_rooms, max_rooms, Cause.SERVER_FULL)
        self.sockets = Budget(SOCKETS, SOCKETS_EACH, Cause.SERVER_FULL)
        self.memory = Budget(MEMORY_BYTES, MEMORY_BYTES_EACH, Cause.MEMORY_LIMIT)
        self.disk = Budget(UNKNOWN_DISK_BYTES, DISK_BYTES_EACH, Cause.DISK_LIMIT)
        """What was stored lately. Rooms are kept for long, so this fades instead of coming back."""

    def review_disk(self, free_bytes: int | None, passed_ms: int) -> None:
        self.disk.fade(0.5 ** (passed_ms / DISK_HALF_LIFE_MS))
        if free_bytes is not None:
            self.disk.size = self.disk.used + free_bytes
