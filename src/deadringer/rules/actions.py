"""Everything that the rules decide on: a seat's command, or something that the server reports."""

from msgspec import Struct

from deadringer.rules.commands import SeatCommand
from deadringer.rules.model.settings import Settings
from deadringer.rules.model.values import CrowdSummary, Millis, OwnDeck, SeatId


class Link(Struct, frozen=True):
    """What the server knows about how this seat sees the game."""

    round_trip_ms: Millis = 0
    tv: bool = False


class FromSeat(Struct, frozen=True):
    seat: SeatId
    command: SeatCommand
    link: Link = Link()


class Open(Struct, frozen=True):
    settings: Settings


class Enrol(Struct, frozen=True):
    name: str
    token: str
    join_id: str = ""
    appeal: bool = False


class Presence(Struct, frozen=True):
    seat: SeatId
    present: bool


class HostReturns(Struct, frozen=True):
    """The owner has shown their key on another device, which now holds `token`."""

    seat: SeatId
    token: str


class LoadDeck(Struct, frozen=True):
    seat: SeatId
    deck: OwnDeck


class CrowdCounted(Struct, frozen=True):
    earlier_games: int
    round: int
    summary: CrowdSummary


class Restart(Struct, frozen=True):
    """The server was not running the game after `since`."""

    since: Millis


class Tick(Struct, frozen=True):
    """End the step, if it is due."""


Action = FromSeat | Open | Enrol | Presence | HostReturns | LoadDeck | CrowdCounted | Restart | Tick
