"""The formats of a game record. docs/records.md describes them."""

from collections.abc import Sequence

from msgspec import Struct

from deadringer.languages import Language
from deadringer.rules.model.settings import Mode
from deadringer.rules.table_mode.saved import Ticks


class Ruling(Struct, forbid_unknown_fields=True):
    answers: tuple[str, str]
    match: bool


class PaperReveal(Struct, omit_defaults=True, forbid_unknown_fields=True):
    ringer: str | None = None
    matches: list[str] = []
    false_rings: list[str] = []


class PaperOutcomes(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A round played on paper, which has no answer text."""

    reveals: list[PaperReveal | None] = []
    """None is a ringleader's blank."""
    ticks: dict[str, Ticks] = {}
    in_order: list[str] = []
    great_minds: dict[str, Ticks] = {}
    absent: list[str] = []
    """Who had not yet come, or had left."""


class RecordedRound(Struct, omit_defaults=True):
    ringleader: str
    answers: dict[str, list[str]] | None = None
    category: str = ""
    rings: list[list[str]] | None = None
    rulings: list[Ruling] = []
    paper: PaperOutcomes | None = None


class SettledRound(RecordedRound, omit_defaults=True):
    """A round of format 2. In format 1, these are keys of the writer's own, and are ignored."""

    matches: list[tuple[int, int]] | None = None
    teams: dict[str, list[str]] | None = None


class HouseRules(Struct, omit_defaults=True, forbid_unknown_fields=True):
    penalty: bool = True
    unranked: list[str] = []
    """Players who cannot win: a fixed ringleader, or somebody who left."""
    big_finish: bool = False
    great_minds: bool = False
    deck_leads: bool = False
    teams: dict[str, list[str]] = {}


class Record(Struct, kw_only=True, omit_defaults=True):
    format: int
    mode: Mode
    language: Language
    players: list[str]
    rounds: Sequence[RecordedRound]
    house_rules: HouseRules | None = None
    tiebreak_winner: str | None = None


class SettledRecord(Record, kw_only=True, omit_defaults=True):
    rounds: Sequence[SettledRound]


FORMATS: dict[int, type[Record]] = {1: Record, 2: SettledRecord}
