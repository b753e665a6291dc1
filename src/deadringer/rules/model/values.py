"""Small values shared by the state, the stored events and the views."""

from typing import Literal
from zlib import crc32

from msgspec import Raw, Struct, json

from deadringer.text import answer_key

SeatId = int
Millis = int
"""A duration, or an instant on the server's clock (since the Unix epoch)."""
Sheet = tuple[str, str, str]
Pair = tuple[str, str]
"""The keys of two answers, sorted: see `pair_of`."""
Verdict = Literal["match", "unsure", "no"]
BotLevel = Literal["easy", "normal", "hard"]
Bot = Literal[BotLevel, "deck"]
Team = int
"""From 1."""
PhaseName = Literal[
    "lobby",
    "choosing",
    "writing",
    "review",
    "before_reveal",
    "race",
    "naming",
    "call",
    "reading",
    "show",
    "scores",
    "ballot",
    "after_ballot",
    "guessing",
    "finished",
]
Redeal = Literal["blank_sheet", "skipped", "another_card"]
PauseReason = Literal["host", "nobody_here", "blank_sheets"]

BLANK_SHEET: Sheet = ("", "", "")
POSITIONS = (0, 1, 2)
CREATURES = 8
LOOKS = CREATURES * 9
"""A look gives the creature by its remainder of 8, and the colour by its remainder of 9."""


class Topic(Struct, frozen=True):
    """A category as printed on a card."""

    text: str
    translation: str = ""
    """On a card in two languages, the second. Otherwise empty."""


class Card(Struct, frozen=True):
    id: str
    topics: tuple[Topic, Topic]

    @property
    def checksum(self) -> int:
        """Short enough for a host's browser to send those of every card that it has played."""
        return crc32(self.id.encode()) % 2**24


class GuestCategory(Struct, frozen=True):
    author: SeatId
    is_passed: bool = False
    is_dealt: bool = False
    is_struck: bool = False


class WordMark(Struct, frozen=True, array_like=True):
    """How an answer stands against its category's list."""

    key: str
    word: str
    """The listed word that it is. Empty if a word list lacks it."""
    spelling: str = ""
    """The right one, if it was misspelt."""


class Opinion(Struct, frozen=True, array_like=True):
    """The judge's verdict on a pair. Pairs with no opinion are a plain `no`."""

    pair: Pair
    verdict: Verdict
    reason: str


class Guess(Struct, frozen=True):
    seat: SeatId
    text: str
    """Empty when the turn passed."""


class Seat(Struct, frozen=True, omit_defaults=True):
    id: SeatId
    name: str
    look: int
    token: str = ""
    """A digest: the token itself is never stored."""
    join_id: str = ""
    """A digest too."""
    bot: Bot | None = None
    present: bool = True
    playing: bool = True
    gone: bool = False
    asked_name: str = ""
    """The name that they gave, while it waits for a review. `name` is always fit to show."""
    renamed: bool = False
    """The host named them, so a change of their own needs a review."""
    real_name: str = ""
    """The name that they gave, while they go by a nickname. Only the host's report has it."""

    @property
    def secret(self) -> str:
        """Unknown to everybody else, and unlike the token the same from one device to the next."""
        return self.join_id or self.token


class Press(Struct, frozen=True):
    seat: SeatId
    reaction_ms: Millis
    false_start: bool = False


class Question(Struct, frozen=True):
    """A pair on the ballot, as its writers typed it."""

    a: str
    b: str
    verdict: Verdict
    reason: str
    seats: tuple[SeatId, ...]
    """Whose points depend on it."""


class CrowdAnswer(Struct, frozen=True, array_like=True):
    text: str
    writers: int


class CrowdSummary(Struct, frozen=True):
    """All that is kept of the crowd's part in a round."""

    writers: int
    answers: int
    commonest: tuple[CrowdAnswer, ...]
    points: int
    """What the first three scored, as one seat that never rings."""


_NOTHING_LISTED = Raw(b"[]")


class OwnCategory(Struct, frozen=True, array_like=True):
    text: str
    listed: Raw = _NOTHING_LISTED
    """Its answers, left as JSON until they are wanted: as objects they take seven times as much."""

    @property
    def has_answers(self) -> bool:
        return self.listed != _NOTHING_LISTED

    @property
    def answers(self) -> tuple[tuple[str, ...], ...]:
        return json.decode(self.listed, type=tuple[tuple[str, ...], ...])


class OwnDeck(Struct, frozen=True, omit_defaults=True):
    name: str
    categories: tuple[OwnCategory, ...]
    word_list: bool = False
    """Its answers are words to practise: all equally likely, and the only right ones."""


def own_card_id(first_category: str) -> str:
    return f"own:{first_category.casefold()}"


def pair_of(a: str, b: str) -> Pair:
    first, second = answer_key(a), answer_key(b)
    return (first, second) if first <= second else (second, first)


def without_repeats(sheet: Sheet) -> Sheet:
    """Blank each answer that repeats an earlier one."""
    keys = [answer_key(answer) for answer in sheet]
    a, b, c = (sheet[i] if keys[i] and keys[i] not in keys[:i] else "" for i in POSITIONS)
    return a, b, c
