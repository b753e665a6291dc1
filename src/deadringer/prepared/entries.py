"""What a challenge's log holds. The judge's opinions are in it, so no upgrade changes a score."""

from msgspec import Struct

from deadringer.languages import Language
from deadringer.rules.model.values import Millis, Opinion, Sheet, Topic, WordMark

FORMAT = 1

PlayerId = int
"""From 1, in order of arrival."""
Words = tuple[tuple[str, ...], ...]
"""Each word under all its names."""


class PreparedSheet(Struct, frozen=True):
    topic: Topic
    """As printed, with `{leader}` still in it."""
    sheet: Sheet


class ChallengeMade(Struct, frozen=True, tag="made"):
    maker: str
    token: str
    """A digest, as every stored token is."""
    language: Language
    questions: tuple[PreparedSheet, ...]
    words: Words = ()
    """The word list that the sheets were drawn from, if they were."""


class TermsSet(Struct, frozen=True, tag="terms"):
    closes_at: Millis | None = None
    hide_table: bool = False


class Joined(Struct, frozen=True, tag="joined"):
    name: str
    token: str


class SheetLocked(Struct, frozen=True, tag="locked"):
    player: PlayerId
    sheet: Sheet
    opinions: tuple[Opinion, ...]
    marks: tuple[WordMark, ...]


class Raced(Struct, frozen=True, tag="raced"):
    player: PlayerId
    reaction_ms: Millis | None
    """None if they did not ring."""


class Ruled(Struct, frozen=True, tag="ruled"):
    round: int
    key: str
    counts_as: int | None
    """The position of one of the maker's answers, or None for none of them."""


class Removed(Struct, frozen=True, tag="removed"):
    player: PlayerId


Entry = ChallengeMade | TermsSet | Joined | SheetLocked | Raced | Ruled | Removed
