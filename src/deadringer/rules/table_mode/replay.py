"""A table game is replayed from its entries, through a room's own flow and phases.

Only the races differ: the table marks who had each answer, where phones would type and ring.
"""

from collections.abc import Sequence
from typing import Literal

from msgspec import Raw, json
from msgspec.structs import asdict, replace

from deadringer.refusals import Cause, Refusal
from deadringer.rules import dealing, drafts, ending, flow, phases
from deadringer.rules.model import roster
from deadringer.rules.model.events import SheetsShown
from deadringer.rules.model.settings import Settings
from deadringer.rules.model.state import NO_TOPIC, Game
from deadringer.rules.model.values import Opinion, OwnCategory, OwnDeck, SeatId, Verdict
from deadringer.rules.play import Play, World, require
from deadringer.rules.scoring import standings
from deadringer.rules.table_mode import saved, seats
from deadringer.rules.table_mode.kept_world import KeptWorld
from deadringer.rules.table_mode.marks import Marks
from deadringer.rules.table_mode.saved import TableGame, TableMove

Marking = Literal["race", "ticks", "order", "minds"]


def advance(kept: TableGame, move: TableMove | None, world: World) -> "Replay":
    """The game after `move`. With none, as it stands."""
    kept = saved.upgraded(kept)
    entries: Sequence[saved.Entry] = kept.entries
    match move:
        case saved.Undo():
            taps = [i for i, entry in enumerate(entries) if isinstance(entry, saved.Tapped)]
            require(taps, Cause.NOT_NOW)
            entries = entries[: taps[-1]]
        case saved.SwapCard() if entries and isinstance(entries[-1], saved.CardTurned):
            entries = entries[:-1]
        case saved.PlayAgain():
            kept, entries = Replay(kept, world).rematch(), ()
        case saved.GuessTyped(text):
            entries = (*entries, saved.GuessTyped(drafts.tidy(text)))
        case _ if move is not None:
            entries = (*entries, move)
    return Replay(replace(kept, entries=tuple(entries)), world)


class Replay:
    def __init__(self, kept: TableGame, world: World) -> None:
        self._world = KeptWorld(kept, world)
        self.play = Play(_before_the_start(kept), 0, self._world, phases.PHASES)
        self.marking: Marking | None = None
        self.marks = Marks(0, NO_TOPIC, ())
        self.scored: list[Marks] = []
        self._ended_early = False
        flow.start(self.play, kept.first)
        first, names = self.game.hand.leader, tuple(s.name for s in self.game.seats.values())
        while self._world.unread:
            self._enter(self._world.read())
        entries, used = tuple(self._world.entries), self._world.used
        self.kept = replace(kept, players=names, first=first, entries=entries, used=used)
        """With whatever cards, secrets and verdicts it needed."""

    @property
    def game(self) -> Game:
        return self.play.game

    def rematch(self) -> TableGame:
        """For whoever is still here. The lead goes on round the table."""
        self.play.during("finished")
        game, here = self.game, roster.players(self.game)
        first = roster.to_the_left(game, self.scored[-1].leader, here) if self.scored else None
        names = tuple(game.seats[seat].name for seat in here)
        return replace(self.kept, players=names, first=None if first is None else here.index(first))

    def _enter(self, entry: saved.Entry) -> None:
        play, game, tie = self.play, self.game, self.game.tiebreak
        match self.marking or game.step.phase, entry:
            case "choosing", saved.Chose(category):
                dealing.choose(play, category)
                self.marks = Marks(game.hand.leader, self.game.hand.topic, (*roster.players(game),))
            case "choosing", saved.SwapCard():
                dealing.deal(play, game.hand.leader)
            case "writing", saved.Continued() if tie:
                ending.begin_guessing(play, game.hand.leader, "")
            case "writing", saved.Continued():
                self.marking = "ticks" if game.settings.mode == "no-bell" else "race"
            case "scores", saved.Continued():
                flow.next_round(play)
            case "guessing", saved.GuessTyped(text) if tie and tie.writer is None:
                ending.guess(play, text, _said(self._world.verdict(game, text)))
            case "guessing", saved.Decided(hit) if tie and tie.writer is not None:
                ending.guess(play, "", _said("match" if hit else "no"))
            case "ballot", saved.Decided(hit):
                ending.settle_guess(play, hit)
            case "scores" | "finished", saved.Corrected() as said:
                self._correct(said)
            case _, saved.PlayerCame(name, after) if game.in_play and not tie:
                seats.come(play, name, after)
            case _, saved.PlayerLeft(seat) if game.in_play and not tie:
                self._let_go(seat)
            case _, saved.EndedEarly() if game.in_play:
                self.marking, self._ended_early = None, True
                ending.end(play)
            case _:
                self._mark(entry)

    def _let_go(self, seat: SeatId) -> None:
        """Once the writing is over their sheet is on the table, and is marked with the others."""
        seats.go(self.play, seat)
        phase, marks = self.marking or self.game.step.phase, self.marks
        if phase == "writing":
            marks.seats = tuple(other for other in marks.seats if other != seat)
        if phase in ("choosing", "writing") and seat == self.game.hand.leader:
            flow.redeal(self.play, "skipped", blank_leads=0)
        elif phase == "writing" and len(marks.seats) < 2:
            dealing.deal(self.play, marks.leader)

    def _mark(self, entry: saved.Entry) -> None:
        game, marks = self.game, self.marks
        match self.marking, entry:
            case "race", saved.Raced(outcome):
                marks.add_race(outcome, game.settings.mode)
            case "ticks" | "minds", saved.Ticked(ticks):
                marks.set_ticks(ticks)
            case "order", saved.Ordered(in_order):
                marks.in_order = in_order
            case _:
                raise Refusal(Cause.NOT_NOW)
        if self.marking == "race" and len(marks.races) < 3:
            return
        if marks.races and all(race.blank for race in marks.races):
            self.marking = None
            flow.redeal(self.play, "blank_sheet", blank_leads=0)
            return
        self.marking = self._next_marking()
        if self.marking is None:
            self._score()

    def _next_marking(self) -> Marking | None:
        if self.marking in ("race", "ticks") and self.marks.with_all_three():
            return "order"
        if self.marking != "minds" and self.marks.may_have_great_minds(self.game.settings):
            return "minds"
        return None

    def _score(self) -> None:
        game = self.game
        played = game.with_house_rules(self.marks.as_round(game.settings))
        self.play.game = replace(game, locked_round=played)
        self.scored.append(self.marks)
        # There is no show, because the answers are on paper.
        self.play.emit(SheetsShown())
        self.play.begin("scores")

    def _correct(self, said: saved.Corrected) -> None:
        game, index = self.game, said.round - 1
        require(index < len(self.scored), Cause.NOT_NOW)
        marks = self.scored[index] = self.scored[index].corrected(said, game.settings)
        played = replace(marks.as_round(game.settings), is_doubled=game.rounds[index].is_doubled)
        self.play.game = game.with_round(said.round, played)
        if not (game.in_play or self._ended_early) and _ahead(self.game) != _ahead(game):
            # A tiebreak among other players settles nothing, and a new tie needs one.
            self.play.game = replace(self.game, finalists=None, tiebreak=None)
            ending.conclude(self.play)


def _before_the_start(kept: TableGame) -> Game:
    settings = Settings(
        language=kept.language,
        mode=kept.mode,
        cards=kept.cards,
        packs=kept.packs,
        **asdict(kept.house_rules),
    )
    require(kept.cards != "own" or kept.deck, Cause.NO_OWN_DECK)
    own = _own_deck(kept.deck) if kept.deck else None
    return Game(seats=seats.at_the_start(kept.players), settings=settings, own_deck=own)


def _own_deck(deck: saved.TableDeck) -> OwnDeck:
    listed = (OwnCategory(each.text, Raw(json.encode(each.answers))) for each in deck.categories)
    return OwnDeck("", tuple(listed))


def _ahead(game: Game) -> list[SeatId]:
    return standings.best(standings.totals(game.rounds), roster.ranked(game))


def _said(verdict: Verdict) -> Opinion:
    return Opinion(("", ""), verdict, "")
