"""What a seat can ask for. These are also the messages that a client sends."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from deadringer.rules.model.values import LOOKS, BotLevel, Millis, SeatId
from deadringer.rules.views.types import Settings

# The rules limit each text's length themselves, so as to refuse in plain words.
Text = str
Checksum = Annotated[int, Meta(ge=0, lt=2**24)]
Interval = Annotated[int, Meta(ge=-60_000, le=60_000)]


class Command(Struct, frozen=True, kw_only=True, tag_field="type", forbid_unknown_fields=True):
    id: Annotated[str, Meta(max_length=40)] = ""
    """Chosen by the sender. Sending a command again with the same id is harmless."""
    expires: Millis | None = None
    """If it arrives after this instant it is refused, rather than taking everybody by surprise."""


class Timely(Command, frozen=True, kw_only=True):
    step: int
    """`progress.step` when the player acted. A command for an earlier step is refused."""


class Choose(Timely, frozen=True, tag="choose"):
    category: Literal[0, 1]
    """An index into the stage's `card`."""


class Write(Timely, frozen=True, tag="write"):
    """Save a draft. The tiebreak's writer and guessers fill the first box only."""

    answers: tuple[Text, Text, Text]
    done: bool = False
    """Nobody need wait for this seat. A later draft can take it back."""


class Reveal(Timely, frozen=True, tag="reveal"):
    pass


class Ring(Timely, frozen=True, tag="ring"):
    """A press of the bell. One under 150 ms, or negative, is a false start."""

    reaction_ms: Interval
    """From this screen's paint of the answer to the press, leaving out any pause."""
    late_ms: Interval = 0
    """How long after `shown_at` this screen painted the answer."""


class Pass(Timely, frozen=True, tag="pass"):
    """In a race, not to ring. In `naming`, to own up to a false ring."""


class Favour(Timely, frozen=True, tag="favour"):
    """Pick a favourite among the others' answers, in place of any earlier pick."""

    key: Text


class OpenChallenge(Timely, frozen=True, tag="open_challenge"):
    """Ask for time to pick a challenge. The scores stay up longer, once."""


class Continue(Timely, frozen=True, tag="continue"):
    pass


class Challenge(Timely, frozen=True, tag="challenge"):
    """Put two answers to the vote. With the bell, one of them is the ringleader's."""

    a: Text
    b: Text


class Vote(Timely, frozen=True, tag="vote"):
    pair: int
    """An index into the ballot's pairs."""
    match: bool


class MakeGuess(Timely, frozen=True, tag="guess"):
    text: Text


class Leave(Command, frozen=True, tag="leave"):
    pass


class Rename(Command, frozen=True, tag="rename"):
    """Refused where names are generated. It may have to wait for a `review`."""

    name: Text


class SetLook(Command, frozen=True, tag="set_look"):
    look: Annotated[int, Meta(ge=0, lt=LOOKS)]
    """If another seat has it, the same creature comes in another colour."""


class WriteCategory(Command, frozen=True, tag="write_category"):
    """In the lobby: up to three each, of 80 characters. It is dealt with its author's name."""

    text: Text


class VetCategory(Command, frozen=True, tag="vet_category"):
    """The host or the moderator passes or strikes a guest's category. Its author may strike it."""

    text: Text
    allow: bool


# These are the host's and the moderator's.


class NameVerdict(Struct, frozen=True, forbid_unknown_fields=True):
    seat: SeatId
    name: Text
    """The one that they asked for. If they have asked for another since, nothing happens."""
    allow: bool


class Review(Command, frozen=True, tag="review"):
    """Pass or hide names and answers. An answer is named by its text, and scores either way."""

    show: tuple[Text, ...] = ()
    hide: tuple[Text, ...] = ()
    names: tuple[NameVerdict, ...] = ()


class RenameSeat(Command, frozen=True, tag="rename_seat"):
    """Name a player, whatever the word filter says. Their own changes then need a `review`."""

    seat: SeatId
    name: Text


class Remove(Command, frozen=True, tag="remove"):
    """Also erases their name and words, and refuses the `id` that they joined with."""

    seat: SeatId


# The rest are the host's.


class Configure(Command, frozen=True, tag="configure"):
    settings: Settings
    """All of them: one left out returns to its default."""


class SetPlaying(Command, frozen=True, tag="set_playing"):
    """Whether the host plays, or only runs the game. The moderator may send it too."""

    playing: bool


class AddBot(Command, frozen=True, tag="add_bot"):
    level: BotLevel = "normal"


class Reorder(Command, frozen=True, tag="reorder"):
    seat: SeatId
    position: Annotated[int, Meta(ge=0, le=1000)]
    """In `room.seats`, from 0."""


class ShowAddress(Command, frozen=True, tag="show_address"):
    """Pick which of the server's addresses the QR code holds."""

    index: Annotated[int, Meta(ge=0, le=100)]
    """Into the invitation's `addresses`."""


class Start(Command, frozen=True, tag="start"):
    first: SeatId | None = None
    """The first ringleader. With none, the next birthday or else chance decides."""
    played: Annotated[tuple[Checksum, ...], Meta(max_length=400)] = ()
    """The `checksum` of each card dealt in other rooms, the oldest first. These come last."""


class DealTeams(Command, frozen=True, tag="deal_teams"):
    """In the lobby. 0 ends the teams. Whoever comes later joins the smallest."""

    count: Literal[0, 2, 3, 4, 5, 6, 7, 8]


class SetTeam(Command, frozen=True, tag="set_team"):
    """It holds from the next sheets that lock."""

    seat: SeatId
    team: Annotated[int, Meta(ge=1, le=8)]


class Pause(Command, frozen=True, tag="pause"):
    paused: bool


class AddTime(Timely, frozen=True, tag="add_time"):
    pass


class AnotherCard(Timely, frozen=True, tag="another_card"):
    """While choosing or writing: deal the round again."""


class Skip(Timely, frozen=True, tag="skip"):
    """Stop waiting for this seat. Skipping whoever is choosing passes the lead."""

    seat: SeatId


class MoveOn(Timely, frozen=True, tag="move_on"):
    """End this step as if its time had run out."""


class SetModerator(Command, frozen=True, tag="set_moderator"):
    seat: SeatId | None


class Readmit(Command, frozen=True, tag="readmit"):
    """Let everybody who was removed join again."""


class MoveSeat(Command, frozen=True, tag="move_seat"):
    """Give an absent player's seat to the phone that joined as `to`, with the points of both."""

    seat: SeatId
    to: SeatId


class Lock(Command, frozen=True, tag="lock"):
    locked: bool


class InviteCrowd(Command, frozen=True, tag="invite_crowd"):
    """Put the code on the TV, even a hidden one, and lock the room to all but the crowd.

    Unlocking the room ends the invitation. Ending it leaves the room locked.
    """

    invited: bool


class HandOver(Command, frozen=True, tag="hand_over"):
    seat: SeatId


class Overrule(Command, frozen=True, tag="overrule"):
    """Settle a pair of any scored round of this game, reversing the judge or a vote."""

    round: int
    """From 1."""
    a: Text
    b: Text
    match: bool


class EndGame(Command, frozen=True, tag="end_game"):
    pass


class Rematch(Command, frozen=True, tag="rematch"):
    """After the game: back to the lobby with the same seats."""


Move = (
    Choose
    | Write
    | Reveal
    | Ring
    | Pass
    | Favour
    | OpenChallenge
    | Continue
    | Challenge
    | Vote
    | MakeGuess
)
"""Each phase says which of these it takes."""
HostCommand = (
    Configure
    | SetPlaying
    | AddBot
    | Reorder
    | ShowAddress
    | Start
    | DealTeams
    | SetTeam
    | Pause
    | AddTime
    | AnotherCard
    | Skip
    | MoveOn
    | SetModerator
    | Readmit
    | MoveSeat
    | Lock
    | InviteCrowd
    | HandOver
    | Overrule
    | EndGame
    | Rematch
)
Moderation = Review | RenameSeat | Remove
SeatCommand = (
    Move | Leave | Rename | SetLook | WriteCategory | VetCategory | Moderation | HostCommand
)
