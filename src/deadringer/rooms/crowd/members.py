"""Who is in a room's crowd, and what each of them costs their address."""

from collections import Counter
from collections.abc import Callable

from deadringer.refusals import Cause
from deadringer.rooms.budgets import Budget
from deadringer.rooms.screens.screens import Screen
from deadringer.rules.play import require

MAX_CROWD = 10_000
MAX_CROWD_EACH = 1_000
"""From one address, which may be a whole hall's."""
MEMBER_BYTES = 2 << 10
SOCKET_BYTES = 22 << 10


class Member:
    __slots__ = ("address", "key", "points", "screen")

    def __init__(self, key: str, address: str) -> None:
        self.key = key
        self.address = address
        self.screen: Screen | None = None
        self.points: dict[int, int] = {}
        """By the round's number."""


class Members:
    """Whoever has written something is remembered while away, until the space is needed."""

    def __init__(self, memory: Budget, on_forgetting: Callable[[Member], None]) -> None:
        self.here: dict[Screen, Member] = {}
        self._memory = memory
        self._on_forgetting = on_forgetting
        self._known: dict[str, Member] = {}
        self._away: dict[str, dict[Member, None]] = {}
        """By address, the longest gone first."""
        self._from: Counter[str] = Counter()

    def knows(self, key: str) -> bool:
        return key in self._known

    def admit(self, screen: Screen, key: str, address: str) -> None:
        member = self._known.get(key)
        if member and (replaced := member.screen):
            self.release(replaced, remember=True)
            replaced.dismiss(Cause.REPLACED)
        # Crowds leave half of the server's memory to games.
        require(member or self._memory.used < self._memory.size // 2, Cause.CROWD_FULL)
        self._memory.check(address, MEMBER_BYTES + SOCKET_BYTES)
        if not (member and member.address == address):
            self._make_space(address)
        if member and key in self._known:
            self._strike_off(member)
        member = member or Member(key, address)
        member.address, member.screen = address, screen
        self._known[key] = self.here[screen] = member
        self._from[address] += 1
        self._memory.add(address, MEMBER_BYTES + SOCKET_BYTES)

    def release(self, screen: Screen, *, remember: bool) -> None:
        member = self.here.pop(screen)
        member.screen = None
        self._memory.add(member.address, -SOCKET_BYTES)
        self._away.setdefault(member.address, {})[member] = None
        if not remember:
            self._forget(member)

    def clear_points(self) -> None:
        for member in self._known.values():
            member.points = {}

    def dismiss_all(self, cause: Cause | None) -> None:
        for screen in list(self.here):
            self.release(screen, remember=True)
            screen.dismiss(cause)
        for member in list(self._known.values()):
            self._forget(member)

    def _make_space(self, address: str) -> None:
        if self._from[address] >= MAX_CROWD_EACH:
            require(address in self._away, Cause.CROWD_ADDRESS_FULL)
            self._forget(next(iter(self._away[address])))
        if len(self._known) >= MAX_CROWD:
            require(self._away, Cause.CROWD_FULL)
            self._forget(next(iter(next(iter(self._away.values())))))

    def _forget(self, member: Member) -> None:
        self._strike_off(member)
        self._on_forgetting(member)

    def _strike_off(self, member: Member) -> None:
        address = member.address
        del self._known[member.key], self._away[address][member]
        self._memory.add(address, -MEMBER_BYTES)
        self._from[address] -= 1
        if not self._away[address]:
            del self._away[address]
        if not self._from[address]:
            del self._from[address]
