"""The contract that every kind of log keeps. It knows nothing of what the entries mean."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from msgspec import Struct


class StorageError(Exception):
    """The database could not do it, and certainly changed nothing."""


class RoomLost(StorageError):
    """The stored room may no longer be what this process remembers. Claim it again."""


class Locked(StorageError):
    """Something else holds a lock on a row that was needed."""


class Damaged(StorageError):
    """Entries of this room are missing or garbled."""


class Owner(Struct, frozen=True):
    url: str
    key: str


class Taken(StorageError):
    """Another node holds this room's lease."""

    def __init__(self, owner: Owner) -> None:
        super().__init__(f"the room is run by {owner.url}")
        self.owner = owner


class StoredRoom(Struct, frozen=True):
    format: int
    entries: list[bytes]


class Append(Struct, frozen=True):
    """All of `entries` or none, provided that the room holds exactly `expected`."""

    code: str
    expected: int
    entries: Sequence[bytes]
    at: int
    format: int = 0
    """If not 0, the room's format rises to this in the same commit."""


Failures = Mapping[str, Exception]
"""By room code."""


class Log(Protocol):
    async def create(self, code: str, room: StoredRoom, at: int) -> bool:
        """Store a new room without claiming it. False if the code is taken."""

    async def claim(self, code: str) -> StoredRoom | None:
        """Read a room in order to run it. None if there is no such room. May raise `Taken`."""

    async def append(self, appends: Sequence[Append]) -> Failures:
        """Save durably, in one commit, an append for each of some rooms. One room's failure
        is no other's; an error that is raised is that of them all."""

    async def extend(self, append: Append) -> bool:
        """Add to a log that nobody ever claims. False if it has grown, or is gone."""

    async def release(self, code: str) -> None:
        """This process no longer runs the room."""

    async def erase(self, code: str) -> None:
        """Delete a room that no other node runs, for good."""

    async def times_touched(self) -> list[int]:
        """When rooms were last written to. Of those within one hour, only the latest."""

    async def redate(self, first: int, last: int, by: int, limit: int) -> None:
        """Rooms last written to from `first` to `last` count as `by` newer, up to `limit`."""

    async def untouched(self, since: int) -> list[str]:
        """The rooms last written to before `since`."""

    async def mentions(self, code: str, text: bytes) -> bool:
        """Whether any of the room's entries has `text` in it."""

    async def read(self, code: str) -> StoredRoom | None:
        """Read a room without claiming it."""

    async def delete_untouched(self, code: str, since: int) -> bool:
        """Delete the room, provided that it is unclaimed and still untouched."""

    async def free_bytes(self) -> int | None:
        """The space left on the disk, if that can be known."""

    async def check(self) -> None:
        """Upkeep, for every few seconds. Raises if what was saved is no longer safe."""

    async def close(self) -> None:
        """Raises `StorageError` if what was saved is no longer safe."""


class Lease(Protocol):
    """This process's hold on the rooms that it has claimed, in a log that several nodes share."""

    key: str
    """What other nodes show when they forward a request to this one."""
    held: bool
    on_lapse: Callable[[], None]
    """Called when every room claimed so far may have gone to another node."""
