"""The wire protocol, version 1. docs/protocol.md explains it; the client's types come from it."""

from typing import Annotated, Literal

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from deadringer import languages
from deadringer.languages import Language
from deadringer.refusals import Cause, Refusal
from deadringer.rooms import birthdays
from deadringer.rooms.screens.screens import Reaction
from deadringer.rules.commands import Configure, SeatCommand, Text
from deadringer.rules.model.settings import Preset
from deadringer.rules.model.values import Millis, SeatId
from deadringer.rules.views.pairings import Choice
from deadringer.rules.views.types import CrowdView, Progress, RoomView, Stage, You

VERSION = 1
MAX_MESSAGE_LENGTH = 4096


class Birthday(Struct, frozen=True, forbid_unknown_fields=True):
    month: int
    day: int


def month_day(birthday: Birthday | None) -> birthdays.MonthDay | None:
    return birthdays.checked(birthday.month, birthday.day) if birthday else None


class _Message(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    pass


# A client opens the socket at /r/CODE/socket and first sends one of the next four.


class Join(_Message, frozen=True, tag="join"):
    name: Text
    id: Annotated[str, Meta(min_length=16, max_length=40)] | None = None
    """Random and secret. Joining again with it gives the same seat, if the welcome was lost."""
    birthday: Birthday | None = None
    appeal: bool = False
    """If the word filter refuses the name, sit down under a generated one and ask the host."""
    protocol: Literal[1] = 1


class Resume(_Message, frozen=True, tag="resume"):
    token: Annotated[str, Meta(max_length=100)]
    protocol: Literal[1] = 1


class Watch(_Message, frozen=True, tag="watch"):
    """Follow the game without a seat."""

    role: Literal["tv", "viewer"] = "tv"
    """The players can see a TV, so it takes over their sound and the bell allows for it."""
    token: Annotated[str, Meta(max_length=100)] = ""
    """A locked room asks for one: from this screen's earlier welcome, or any seat's."""
    protocol: Literal[1] = 1


class JoinCrowd(_Message, frozen=True, tag="join_crowd"):
    """Play along without a seat: `write`, `favour` and `react`."""

    id: Annotated[str, Meta(min_length=16, max_length=40)] | None = None
    """Random and secret. Coming back with it keeps your score, unless the server has restarted."""
    protocol: Literal[1] = 1


class Ping(_Message, frozen=True, tag="ping"):
    """Ask for the server's clock. Allowed at any time."""

    sent: float


class Echo(_Message, frozen=True, tag="echo"):
    """The answer to a probe, due at once."""


class React(_Message, frozen=True, tag="react"):
    """Shown to the room and then forgotten. It is dropped during a race, or if there are many."""

    reaction: Reaction


class Reacted(_Message, frozen=True, tag="reacted"):
    seat: SeatId
    reaction: Reaction


class CrowdReacted(_Message, frozen=True, tag="crowd_reacted"):
    reaction: Reaction


class Welcome(_Message, frozen=True, tag="welcome"):
    seat: SeatId | None
    token: str | None
    """Sent on joining or watching. Keep it secret, and come back with it."""
    now: Millis
    protocol: int = VERSION


class View(_Message, frozen=True, tag="view"):
    """Each section is whole, and left out when it has not changed. The first view has them all."""

    room: RoomView | UnsetType = UNSET
    stage: Stage | UnsetType = UNSET
    progress: Progress | UnsetType = UNSET
    tv: bool | UnsetType = UNSET
    """A TV is attached."""
    crowd: CrowdView | UnsetType | None = UNSET
    """None where there is none, and has been none in this game."""
    you: You | UnsetType = UNSET
    """Sent to seats, and to each of the crowd."""
    ack: list[str] | UnsetType = UNSET
    """The ids of this socket's commands that are now saved. It may be the only section."""


class Pong(_Message, frozen=True, tag="pong"):
    sent: float
    now: float


class Probe(_Message, frozen=True, tag="probe"):
    """Measures the round trip, and tells a sleeping phone from a quiet one."""


class InvitationChanged(_Message, frozen=True, tag="invitation_changed"):
    """The server's link has started or stopped, so ask for the invitation again."""


class Refused(_Message, frozen=True, tag="refused"):
    """Also the body of a failed HTTP request."""

    code: Cause
    message: str
    id: str | None = None
    """The command that was refused."""
    final: bool = False
    """The socket now closes, and opening it again in the same way will not help."""


def refused(refusal: Refusal, command_id: str = "", *, final: bool = False) -> Refused:
    message = languages.text(languages.FALLBACK, f"refusal.{refusal.cause}")
    message += f" ({refusal.detail})" * bool(refusal.detail)
    return Refused(refusal.cause, message, command_id or None, final)


class NewRoom(Struct, frozen=True, forbid_unknown_fields=True):
    """POST /rooms"""

    name: Text
    language: Language = languages.FALLBACK
    preset: Preset = "classic"
    birthday: Birthday | None = None
    practice: bool = False
    """Seat three bots and start a short game at once, with hints. The name may then be blank."""
    password: Text = ""


class RoomOpened(Struct, frozen=True):
    code: str
    token: str


class Door(Struct, frozen=True):
    """GET /r/CODE/door: what a guest sees before joining."""

    code: str
    host: str
    players: int
    playing: bool
    locked: bool
    nicknames: bool
    """Names are generated. One that is given is for the host's report alone, and may be blank."""
    hide_code: bool
    host_away: bool
    full: bool
    crowd_invited: bool
    """It is locked, but the crowd may come in."""


class HostKey(Struct, frozen=True, forbid_unknown_fields=True):
    """GET /r/CODE/host-key gives it, and POST /r/CODE/host takes it."""

    key: Text


class Placing(Struct, frozen=True):
    name: str
    total: int
    won: bool
    team: int | UnsetType = UNSET
    """A team's row has this in place of a name."""


class Games(Struct, frozen=True):
    """GET /r/CODE/games"""

    earlier: list[list[Placing]]
    """The final standings of each game before this one, from the room's first."""
    kept_until: Millis | None
    """When the room is deleted, unless it is used again. None is never."""


class Choices(Struct, frozen=True):
    """GET /r/CODE/pairings?round=N, and then with &answer=TEXT"""

    category: str
    choices: list[Choice]


class Home(Struct, frozen=True):
    """GET /home"""

    party: Door | None
    """The one open room on this local network, which /join leads to."""
    needs_password: bool


LinkState = Literal["off", "missing", "starting", "on", "reconnecting", "failed"]


class Sharing(Struct, frozen=True):
    state: LinkState
    install: str
    """While the tunnel's program is missing, the command that installs it."""


class Invitation(Struct, frozen=True):
    """GET /r/CODE/invitation"""

    url: str
    qr: str
    """The QR code of `url`, as an SVG data URI."""
    addresses: list[str]
    """What the host can choose from with `show_address`."""
    reachable: bool
    """False when `url` works on the server's own computer only."""
    code: str
    """The one in `url`, which for a link may be longer than the room's own."""
    sharing: Sharing | None
    """The link, for the computer that can switch it on and off."""


Greeting = Join | Resume | Watch | JoinCrowd
ClientMessage = Greeting | Ping | Echo | React | SeatCommand
ServerMessage = Welcome | View | Pong | Probe | Reacted | CrowdReacted | InvitationChanged | Refused

UNDECODABLE = (msgspec.MsgspecError, UnicodeError, RecursionError)
_decoder: msgspec.json.Decoder[ClientMessage] = msgspec.json.Decoder(ClientMessage)


def decode(data: str | bytes) -> ClientMessage:
    if len(data) > MAX_MESSAGE_LENGTH:
        raise Refusal(Cause.MALFORMED, f"a message may be {MAX_MESSAGE_LENGTH} characters at most")
    try:
        message = _decoder.decode(data)
    except UNDECODABLE as error:
        raise Refusal(Cause.MALFORMED, str(error)[:200]) from error
    if type(message) is Configure:
        check_language(message.settings.language)
    return message


def check_language(language: Language) -> None:
    if language not in languages.choices():
        raise Refusal(Cause.MALFORMED, f"language is one of {', '.join(languages.choices())}")


class _Identified(Struct):
    id: Annotated[str, Meta(max_length=40)] = ""


def id_of(data: str | bytes) -> str:
    """The id of a message that was refused unread, so that its sender can stop waiting."""
    try:
        return msgspec.json.decode(data, type=_Identified).id
    except UNDECODABLE:
        return ""
