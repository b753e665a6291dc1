"""What a browser sends. Rounds and reveals count from 0."""

from typing import Annotated

from msgspec import Meta, Struct

from deadringer.rules.model.values import Sheet

Position = Annotated[int, Meta(ge=0, le=2)]
RoundIndex = Annotated[int, Meta(ge=0)]
# The last instant that a browser's Date can hold.
Instant = Annotated[int, Meta(ge=0, le=8_640_000_000_000_000)]


class _Move(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class LockSheet(_Move, frozen=True, tag="lock"):
    round: RoundIndex
    answers: Sheet


class EndRace(_Move, frozen=True, tag="race"):
    round: RoundIndex
    reveal: Position
    reaction_ms: int | None
    false_start: bool = False


class TakeChallenge(_Move, frozen=True, tag="join"):
    name: str


class OverruleAnswer(_Move, frozen=True, tag="overrule"):
    round: RoundIndex
    answer: str
    counts_as: Position | None


class SetTerms(_Move, frozen=True, tag="terms"):
    closes_at: Instant | None
    hide_table: bool


class DropPlayer(_Move, frozen=True, tag="remove"):
    player: int


PlayersMove = LockSheet | EndRace
ChallengeMove = PlayersMove | TakeChallenge | OverruleAnswer | SetTerms | DropPlayer
