"""What the table has said of one round, and the round that this makes."""

from msgspec import Struct
from msgspec.structs import replace

from deadringer.refusals import Cause
from deadringer.rules.model.round import Round
from deadringer.rules.model.settings import Mode, Settings
from deadringer.rules.model.values import SeatId, Topic
from deadringer.rules.play import require
from deadringer.rules.table_mode import outcomes, saved
from deadringer.rules.table_mode.outcomes import Outcome


class Marks(Struct):
    leader: SeatId
    topic: Topic
    seats: tuple[SeatId, ...]
    """Who wrote in this round, in table order."""
    races: list[Outcome] = []
    ticks: dict[SeatId, int] = {}
    in_order: tuple[SeatId, ...] = ()

    def add_race(self, outcome: Outcome, mode: Mode) -> None:
        outcome.check(self.seats, self.leader)
        require(mode == "bell" or not outcome.was_rung_for, Cause.NOT_NOW)
        self.races.append(outcome)

    def set_ticks(self, ticks: tuple[int, ...]) -> None:
        require(len(ticks) == len(self.seats), Cause.NOT_NOW)
        self.ticks = dict(zip(self.seats, ticks, strict=True))
        outcomes.check_ticks(self.ticks)

    def with_all_three(self) -> list[SeatId]:
        """Who is asked about the order."""
        if self.races:
            return outcomes.had_all_three(self.seats, self.races)
        seats = [seat for seat, count in self.ticks.items() if count == 3]
        return seats if len(seats) > 1 else []

    def corrected(self, said: saved.Corrected, mode: Mode) -> "Marks":
        marks = Marks(self.leader, self.topic, self.seats, in_order=said.in_order)
        if mode == "no-bell":
            marks.set_ticks(said.ticks)
        else:
            require(len(said.races) == 3, Cause.NOT_NOW)
            for outcome in said.races:
                marks.add_race(outcome, mode)
        return marks

    def as_round(self, settings: Settings) -> Round:
        if settings.mode == "no-bell":
            return outcomes.without_bell(self.leader, self.ticks, self.in_order)
        played = outcomes.with_bell(
            self.seats, self.leader, self.races, self.in_order, penalty=settings.penalty
        )
        return replace(played, mode=settings.mode)
