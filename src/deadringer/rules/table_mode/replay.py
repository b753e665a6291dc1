"""A table game is replayed from its entries, through a room's own flow and phases.

Only the races differ: the table marks who had each answer, where phones would type and ring.
"""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from deadringer.refusals import Cause, Refusal
from deadringer.rules import dealing, drafts, ending, flow, phases, seating
from deadringer.rules.model.events import SheetsShown
from deadringer.rules.model.settings import Settings
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import Opinion, Seat, SeatId, Topic, Verdict
from deadringer.rules.play import Play, World, require
from deadringer.rules.table_mode import outcomes, saved
from deadringer.rules.table_mode.kept_world import KeptWorld
from deadringer.rules.table_mode.outcomes import Outcome
from deadringer.rules.table_mode.saved import TableGame, TableMove
from deadringer.text import answer_key

Marking = Literal["race", "ticks", "order"]


class Marks(Struct):
    """What the table has said of one round."""

    leader: SeatId
    topic: Topic
    races: list[Outcome] = []
    ticks: dict[SeatId, int] = {}
    in_order: tuple[SeatId, ...] = ()


def advance(kept: TableGame, move: TableMove | None, world: World) -> "Replay":
    """The game after `move`. With none, as it stands."""
    entries: Sequence[saved.Entry] = kept.entries
    match move:
        case saved.Undo():
            taps = [i for i, entry in enumerate(entries) if isinstance(entry, saved.Tapped)]
            require(taps, Cause.NOT_NOW)
            entries = entries[: taps[-1]]
        case saved.SwapCard():
            require(entries and isinstance(entries[-1], saved.CardTurned), Cause.NOT_NOW)
            entries = entries[:-1]
        case saved.PlayAgain():
            ended = Replay(kept, world)
            ended.play.during("finished")
            kept, entries = (
                replace(kept, first=(ended.scored[-1].leader + 1) % len(kept.players)),
                (),
            )
        case saved.GuessTyped(text):
            entries = (*entries, saved.GuessTyped(drafts.tidy(text)))
        case _ if move is not None:
            entries = (*entries, move)
    return Replay(replace(kept, entries=tuple(entries)), world)


class Replay:
    def __init__(self, kept: TableGame, world: World) -> None:
        names = tuple(map(seating.tidy_name, kept.players))
        require(len(set(map(answer_key, names))) == len(names), Cause.NAME_TAKEN)
        seats = {seat: Seat(seat, name, look=seat) for seat, name in enumerate(names)}
        settings = Settings(language=kept.language, mode=kept.mode, cards=kept.cards)
        self._world = KeptWorld(kept, world)
        self.play = Play(Game(seats=seats, settings=settings), 0, self._world, phases.PHASES)
        self.marking: Marking | None = None
        self.marks = Marks(0, Topic(""))
        self.scored: list[Marks] = []
        flow.start(self.play, kept.first)
        first = self.game.hand.leader
        while self._world.unread:
            self._enter(self._world.read())
        entries, used = tuple(self._world.entries), self._world.used
        self.kept = replace(kept, players=names, first=first, entries=entries, used=used)
        """With whatever cards, secrets and verdicts it needed."""

    @property
    def game(self) -> Game:
        return self.play.game

    def with_all_three(self) -> list[SeatId]:
        """Who is asked about the order."""
        if self.game.settings.mode == "bell":
            return outcomes.had_all_three(self.game.seats, self.marks.races)
        seats = [seat for seat, count in self.marks.ticks.items() if count == 3]
        return seats if len(seats) > 1 else []

    def _enter(self, entry: saved.Entry) -> None:
        play, game, tie = self.play, self.game, self.game.tiebreak
        match self.marking or game.step.phase, entry:
            case "choosing", saved.Chose(category):
                dealing.choose(play, category)
            case "writing", saved.Continued() if tie:
                ending.begin_guessing(play, game.hand.leader, "")
            case "writing", saved.Continued():
                self.marks = Marks(game.hand.leader, game.hand.topic)
                self.marking = "race" if game.settings.mode == "bell" else "ticks"
            case "scores", saved.Continued():
                flow.next_round(play)
            case "guessing", saved.GuessTyped(text) if tie and tie.writer is None:
                ending.guess(play, text, _said(self._world.verdict(game, text)))
            case "guessing", saved.Decided(hit) if tie and tie.writer is not None:
                ending.guess(play, "", _said("match" if hit else "no"))
            case "ballot", saved.Decided(hit):
                ending.settle_guess(play, hit)
            case _:
                self._mark(entry)

    def _mark(self, entry: saved.Entry) -> None:
        game, marks = self.game, self.marks
        match self.marking, entry:
            case "race", saved.Raced(outcome):
                outcome.check(game.seats, marks.leader)
                marks.races.append(outcome)
            case "ticks", saved.Ticked(ticks) if len(ticks) == len(game.seats):
                marks.ticks = dict(enumerate(ticks))
                outcomes.check_ticks(marks.ticks)
            case "order", saved.Ordered(seats):
                marks.in_order = seats
            case _:
                raise Refusal(Cause.NOT_NOW)
        if self.marking == "race" and len(marks.races) < 3:
            return
        self.marking = "order" if self.marking != "order" and self.with_all_three() else None
        if marks.races and all(race.blank for race in marks.races):
            flow.redeal(self.play, "blank_sheet", blank_leads=0)
        elif not self.marking:
            self._score()

    def _score(self) -> None:
        game, marks = self.game, self.marks
        if game.settings.mode == "bell":
            played = outcomes.with_bell(game.seats, marks.leader, marks.races, marks.in_order)
        else:
            played = outcomes.without_bell(marks.leader, marks.ticks, marks.in_order)
        self.play.game = replace(game, locked_round=played)
        self.scored.append(marks)
        # There is no show, because the answers are on paper.
        self.play.emit(SheetsShown())
        self.play.begin("scores")


def _said(verdict: Verdict) -> Opinion:
    return Opinion(("", ""), verdict, "")
