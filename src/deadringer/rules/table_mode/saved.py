"""Format 1 of a table game, which the device in the middle keeps and sends with every move.

Cards, secrets and verdicts are entries too, so a new deck or judge cannot change a game under way.
Seats count from 0, in the order of `players`.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from deadringer.rules.model.settings import Mode
from deadringer.rules.model.values import SeatId, Topic, Verdict
from deadringer.rules.table_mode.outcomes import Outcome

FORMAT = 1
MAX_PLAYERS = 12

Ticks = Annotated[int, Meta(ge=0, le=3)]


class _Tagged(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    pass


class CardTurned(_Tagged, frozen=True, tag="card"):
    topics: tuple[Topic, Topic]


class HouseWrote(_Tagged, frozen=True, tag="secret"):
    topic: Topic
    secret: str


class GuessJudged(_Tagged, frozen=True, tag="verdict"):
    verdict: Verdict


class Chose(_Tagged, frozen=True, tag="chose"):
    category: Literal[0, 1]


class Continued(_Tagged, frozen=True, tag="continued"):
    """On from the writing, or from the scores."""


class Raced(_Tagged, frozen=True, tag="raced"):
    outcome: Outcome


class Ticked(_Tagged, frozen=True, tag="ticked"):
    ticks: tuple[Ticks, ...]
    """For each seat."""


class Ordered(_Tagged, frozen=True, tag="ordered"):
    seats: tuple[SeatId, ...]
    """Who had all three in the same order."""


class GuessTyped(_Tagged, frozen=True, tag="guessed"):
    """At the house's secret. An empty text passes."""

    text: str


class Decided(_Tagged, frozen=True, tag="decided"):
    """Whether a guess hit, by its writer's word or the table's vote."""

    hit: bool


class Undo(_Tagged, frozen=True, tag="undo"):
    pass


class SwapCard(_Tagged, frozen=True, tag="another_card"):
    pass


class PlayAgain(_Tagged, frozen=True, tag="rematch"):
    pass


Supplied = CardTurned | HouseWrote | GuessJudged
Tapped = Chose | Continued | Raced | Ticked | Ordered | GuessTyped | Decided
Entry = Supplied | Tapped
TableMove = Tapped | Undo | SwapCard | PlayAgain


class TableGame(Struct, frozen=True, forbid_unknown_fields=True):
    format: Annotated[int, Meta(ge=1)]
    players: Annotated[tuple[str, ...], Meta(max_length=MAX_PLAYERS)]
    mode: Mode
    language: str
    cards: Literal["classic", "children"]
    first: SeatId | None
    """Who leads first. None asks chance."""
    used: tuple[int, ...]
    """Checksums of the cards that this device has turned up, in this game and earlier ones."""
    entries: tuple[Entry, ...]
