"""How a server is set up, and the limits that it keeps."""

from ipaddress import IPv4Network, IPv6Network

from msgspec import Struct


class Rate(Struct, frozen=True):
    per_second: float
    burst: int


SEAT_RATE = Rate(20, 60)
"""Messages from a seat, pings and echoes too."""
SEAT_REACTION_RATE = Rate(1, 4)
"""Reactions from a seat. More are dropped."""
ROOM_REACTION_RATE = Rate(6, 16)
"""Reactions in a room. More are dropped."""
CROWD_RATE = Rate(2, 30)
"""Messages from one of the crowd."""
CROWD_REACTION_RATE = Rate(4, 8)
"""Reactions from a room's whole crowd. More are dropped."""
WRONG_CODE_RATE = Rate(0.5, 60)
"""Wrong codes, keys or passwords from an address."""
NEW_ROOM_RATE = Rate(1, 60)
"""New rooms and challenges from an address."""
# A whole school may reconnect through one address after a restart.
SOCKET_RATE = Rate(100, 3000)
"""New sockets from an address."""
DOWNLOAD_RATE = Rate(10, 1200)
"""Downloads from an address."""
PAIRINGS_RATE = Rate(2, 60)
"""Lists of pairs, or of what to review, for a seat."""
# A classroom of tables may share one address.
TABLE_MOVE_RATE = Rate(10, 600)
# Several classes may do their homework through one address.
PREPARED_MOVE_RATE = Rate(40, 1200)
"""Requests about the daily and challenges from an address."""
UPLOAD_RATE = Rate(0.2, 240)
"""Deck uploads and previews from an address. A big deck counts as several."""
BYTES_PER_UPLOAD = 2**18
"""A big deck counts as one more upload for each of these."""
REQUEST_BYTES = 2**17
"""The memory that an upload or a download is taken to need, besides its body."""
STALL_S = 30
"""An upload or a download that stands still for this long is cut off."""
DECK_READERS = 2
MAX_ROOM_BYTES_WITH_DECKS = 24 * 2**20
MAX_BODY_BYTES = 16_384
MAX_TABLE_GAME_BYTES = 98_304
MAX_CHALLENGE_BYTES = 65_536
CHALLENGE_WRITERS = 64
PREPARED_AT_ONCE = 2


class Config(Struct, frozen=True, kw_only=True):
    host: str = "0.0.0.0"
    public_url: str | None = None
    """With no slash at its end."""
    share: bool = False
    """Start the link with the server."""
    node_url: str | None = None
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    password: str | None = None
    metrics_token: str | None = None
    max_rooms: int = 5000
    keep_days: float | None = None
    """None keeps every room that has scored a round, and 0 keeps all."""
