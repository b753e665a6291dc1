"""Format 2 of a table game, which the device in the middle keeps and sends with every move.

Cards, secrets and verdicts are entries too, so a new deck or judge cannot change a game under way.
Seats count from 0, in the order of `players`, and latecomers take the next numbers.
"""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from deadringer.rules.model.settings import Mode
from deadringer.rules.model.values import Millis, SeatId, Topic, Verdict
from deadringer.rules.table_mode.outcomes import Outcome

FORMAT = 2
MAX_PLAYERS = 12

Ticks = Annotated[int, Meta(ge=0, le=3)]
_Text = Annotated[str, Meta(min_length=1, max_length=120)]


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

    spent_ms: Annotated[Millis, Meta(ge=0)] | UnsetType = UNSET
    """Where the timer stood, for the device to put it back after an undo."""


class Raced(_Tagged, frozen=True, tag="raced"):
    outcome: Outcome


class Ticked(_Tagged, frozen=True, tag="ticked"):
    ticks: tuple[Ticks, ...]
    """For each of the round's players, in table order. With the bell they are the Great minds,
    and the ringleader has 0."""


class Ordered(_Tagged, frozen=True, tag="ordered"):
    seats: tuple[SeatId, ...]
    """Who had all three in the same order."""


class GuessTyped(_Tagged, frozen=True, tag="guessed"):
    """At the house's secret. An empty text passes."""

    text: str


class Decided(_Tagged, frozen=True, tag="decided"):
    """Whether a guess hit, by its writer's word or the table's vote."""

    hit: bool


class Corrected(_Tagged, frozen=True, tag="corrected"):
    """All the marks of a scored round, in place of those that it had."""

    round: Annotated[int, Meta(ge=1)]
    races: tuple[Outcome, ...] = ()
    ticks: tuple[Ticks, ...] = ()
    in_order: tuple[SeatId, ...] = ()


class PlayerCame(_Tagged, frozen=True, tag="came"):
    name: str
    after: SeatId | None = None
    """To whose left they sit. With None, a new player sits last and an old one where they did."""


class PlayerLeft(_Tagged, frozen=True, tag="left"):
    seat: SeatId


class EndedEarly(_Tagged, frozen=True, tag="ended"):
    pass


class Undo(_Tagged, frozen=True, tag="undo"):
    pass


class SwapCard(_Tagged, frozen=True, tag="another_card"):
    """It replaces the card's entry, and is kept only if somebody has come or gone since that."""


class PlayAgain(_Tagged, frozen=True, tag="rematch"):
    pass


Supplied = CardTurned | HouseWrote | GuessJudged
_InTurn = Chose | Continued | Raced | Ticked | Ordered | GuessTyped | Decided
Tapped = _InTurn | Corrected | PlayerCame | PlayerLeft | EndedEarly
Entry = Supplied | Tapped | SwapCard
TableMove = Tapped | Undo | SwapCard | PlayAgain


class TableRules(Struct, frozen=True, forbid_unknown_fields=True):
    """Those of a room's settings that make sense on paper. The defaults are the printed game."""

    rounds: Annotated[int, Meta(ge=1, le=30)] = 9
    writing_s: Literal[30, 45, 60] | None = 30
    penalty: bool = True
    big_finish: bool = False
    great_minds: bool = False
    equal_turns: bool = False


class TableCategory(Struct, frozen=True, forbid_unknown_fields=True):
    text: _Text
    answers: tuple[Annotated[tuple[_Text, ...], Meta(min_length=1)], ...] = ()
    """For the house to take a tiebreak's secret from."""


class TableDeck(Struct, frozen=True, forbid_unknown_fields=True):
    """As much of a deck on the browser's shelf as one game needs."""

    id: str
    categories: Annotated[tuple[TableCategory, ...], Meta(min_length=1)]


class TableGame(Struct, frozen=True, forbid_unknown_fields=True):
    format: Annotated[int, Meta(ge=1)]
    players: Annotated[tuple[str, ...], Meta(max_length=MAX_PLAYERS)]
    mode: Mode
    language: str
    cards: Literal["classic", "children", "own"]
    first: SeatId | None
    """Who leads first. None asks chance."""
    used: tuple[int, ...]
    """Checksums of the cards that this device has turned up, in this game and earlier ones."""
    entries: tuple[Entry, ...]
    packs: Annotated[tuple[Annotated[str, Meta(max_length=40)], ...], Meta(max_length=30)] = ()
    house_rules: TableRules = TableRules()
    deck: TableDeck | None = None


def upgraded(game: TableGame) -> TableGame:
    """Format 1 was always the printed game with the box's cards, the later keys' defaults."""
    return replace(game, format=FORMAT)
