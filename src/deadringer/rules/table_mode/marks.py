"""What the table has said of one round, and the round that this makes."""

from msgspec import Struct
from msgspec.structs import replace

from deadringer.refusals import Cause
from deadringer.rules.model.round import Round
from deadringer.rules.model.settings import Mode, Settings
from deadringer.rules.model.values import SeatId, Topic
from deadringer.rules.play import require
from deadringer.rules.scoring.house_rules import fewest_great_minds
from deadringer.rules.table_mode import outcomes, saved
from deadringer.rules.table_mode.outcomes import Outcome


class Marks(Struct):
    leader: SeatId
    topic: Topic
    seats: tuple[SeatId, ...]
    """Who wrote in this round, in table order."""
    races: list[Outcome] = []
    ticks: dict[SeatId, int] = {}
    """With the bell, each player's Great minds."""
    in_order: tuple[SeatId, ...] = ()

    def add_race(self, outcome: Outcome, mode: Mode) -> None:
        outcome.check(self.seats, self.leader)
        require(mode == "bell" or not outcome.was_rung_for, Cause.NOT_NOW)
        self.races.append(outcome)

    def set_ticks(self, ticks: tuple[int, ...]) -> None:
        require(len(ticks) == len(self.seats), Cause.NOT_NOW)
        self.ticks = dict(zip(self.seats, ticks, strict=True))
        if not self.races:
            outcomes.check_ticks(self.ticks)

    def with_all_three(self) -> list[SeatId]:
        """Who is asked about the order."""
        if self.races:
            return outcomes.had_all_three(self.seats, self.races)
        seats = [seat for seat, count in self.ticks.items() if count == 3]
        return seats if len(seats) > 1 else []

    def unmatched(self) -> list[int]:
        """How many answers each player has left for Great minds."""
        had = [seat for race in self.races for seat in race.had_it]
        return [0 if seat == self.leader else 3 - had.count(seat) for seat in self.seats]

    def may_have_great_minds(self, settings: Settings) -> bool:
        enough = sum(map(bool, self.unmatched())) >= fewest_great_minds(len(self.seats))
        return _has_great_minds(settings) and enough

    def corrected(self, said: saved.Corrected, settings: Settings) -> "Marks":
        marks = Marks(self.leader, self.topic, self.seats, in_order=said.in_order)
        if settings.mode != "no-bell":
            require(len(said.races) == 3, Cause.NOT_NOW)
            for outcome in said.races:
                marks.add_race(outcome, settings.mode)
        if settings.mode == "no-bell" or (said.ticks and _has_great_minds(settings)):
            marks.set_ticks(said.ticks)
        return marks

    def as_round(self, settings: Settings) -> Round:
        if settings.mode == "no-bell":
            return outcomes.without_bell(self.leader, self.ticks, self.in_order)
        played = outcomes.with_bell(
            self.seats, self.leader, self.races, self.in_order, penalty=settings.penalty
        )
        if _has_great_minds(settings):
            return outcomes.with_great_minds(played, self.ticks)
        return replace(played, mode=settings.mode)


def _has_great_minds(settings: Settings) -> bool:
    return settings.great_minds and settings.mode == "bell"
