"""Where a table game stands after its entries.

    card → choosing → writing → race ×3, or ticks → [order] → scores → card …
    in a tie: card → choosing → writing → guessing, or secret → guessing → verdict → [vote]

At `card`, `secret` and `verdict` the game waits for the server, and otherwise for the table.
"""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from deadringer.refusals import Cause, Refusal
from deadringer.rules.model import roster
from deadringer.rules.model.settings import Settings
from deadringer.rules.model.state import NO_TOPIC, Game, Tiebreak
from deadringer.rules.model.values import Guess, Seat, SeatId, Topic
from deadringer.rules.play import require
from deadringer.rules.scoring import standings
from deadringer.rules.table_mode import outcomes, saved
from deadringer.rules.table_mode.outcomes import Outcome
from deadringer.rules.table_mode.saved import Entry, TableGame

TablePhase = Literal[
    "card",
    "choosing",
    "writing",
    "race",
    "ticks",
    "order",
    "scores",
    "secret",
    "guessing",
    "verdict",
    "vote",
    "finished",
]


class Told(Struct):
    """What the table has said of one round."""

    leader: SeatId
    redealt: bool = False
    card: tuple[Topic, Topic] = (NO_TOPIC, NO_TOPIC)
    topic: Topic = NO_TOPIC
    races: list[Outcome] = []
    ticks: dict[SeatId, int] = {}
    in_order: tuple[SeatId, ...] = ()


class Replay:
    """`game` holds the seats, the scored rounds and the tiebreak, just as a room's does."""

    def __init__(self, kept: TableGame) -> None:
        seats = {seat: Seat(seat, name, look=seat) for seat, name in enumerate(kept.players)}
        require(len(seats) >= 2, Cause.NEED_PLAYERS)
        if kept.first is None or kept.first not in seats:
            raise Refusal(Cause.BAD_SEAT)
        settings = Settings(language=kept.language, mode=kept.mode, cards=kept.cards)
        self.game = Game(seats=seats, settings=settings)
        self.phase: TablePhase = "card"
        self.hand = Told(kept.first)
        self.scored: list[Told] = []
        self.entries: list[Entry] = []
        self.guess = ""
        """The typed guess that is being judged or voted on."""
        for entry in kept.entries:
            self.enter(entry)

    def enter(self, entry: Entry) -> None:
        if self.game.tiebreak and self.phase not in ("card", "choosing"):
            self._in_tiebreak(entry)
        else:
            self._in_round(entry)
        self.entries.append(entry)

    def with_all_three(self) -> list[SeatId]:
        """Who is asked about the order."""
        if self.game.settings.mode == "bell":
            return outcomes.had_all_three(self.game.seats, self.hand.races)
        seats = [seat for seat, count in self.hand.ticks.items() if count == 3]
        return seats if len(seats) > 1 else []

    def left_of(self, seat: SeatId) -> SeatId:
        return (seat + 1) % len(self.game.seats)

    def _in_round(self, entry: Entry) -> None:
        game, hand = self.game, self.hand
        match self.phase, entry:
            case "card", saved.CardTurned(topics):
                hand.card, self.phase = topics, "choosing"
            case "choosing", saved.Chose(category):
                hand.topic, self.phase = hand.card[category], "writing"
            case "writing", saved.Continued():
                self.phase = "race" if game.settings.mode == "bell" else "ticks"
            case "race", saved.Raced(outcome):
                self._raced(outcome)
            case "ticks", saved.Ticked(ticks) if len(ticks) == len(game.seats):
                hand.ticks = dict(enumerate(ticks))
                outcomes.check_ticks(hand.ticks)
                self._ask_order()
            case "order", saved.Ordered(seats):
                hand.in_order = seats
                self._score()
            case "scores", saved.Continued() if len(game.rounds) < game.settings.rounds:
                self._deal(self.left_of(hand.leader))
            case "scores", saved.Continued():
                self._conclude()
            case _:
                raise Refusal(Cause.NOT_NOW)

    def _deal(self, leader: SeatId, *, redealt: bool = False) -> None:
        self.hand, self.phase = Told(leader, redealt), "card"

    def _raced(self, outcome: Outcome) -> None:
        hand = self.hand
        outcome.check(self.game.seats, hand.leader)
        hand.races.append(outcome)
        if sum(race.blank for race in hand.races) == 3:
            self._deal(self.left_of(hand.leader), redealt=True)
        elif len(hand.races) == 3:
            self._ask_order()

    def _ask_order(self) -> None:
        if self.with_all_three():
            self.phase = "order"
        else:
            self._score()

    def _score(self) -> None:
        game, hand = self.game, self.hand
        if game.settings.mode == "bell":
            played = outcomes.with_bell(game.seats, hand.leader, hand.races, hand.in_order)
        else:
            played = outcomes.without_bell(hand.leader, hand.ticks, hand.in_order)
        self.game = replace(game, rounds=(*game.rounds, played))
        self.scored.append(hand)
        self.phase = "scores"

    def _conclude(self) -> None:
        tied = standings.guessing_order(self.game)
        if len(tied) > 1:
            self._begin_card(Tiebreak(tied))
        else:
            self.phase = "finished"

    def _begin_card(self, tie: Tiebreak) -> None:
        free = [seat for seat in self.game.seats if seat not in tie.tied]
        writer = roster.to_the_left(self.game, self.hand.leader, free)
        self.game = replace(self.game, tiebreak=replace(tie, writer=writer))
        if writer is None:
            self.phase = "secret"
        else:
            self._deal(writer)

    def _in_tiebreak(self, entry: Entry) -> None:
        tie = self.game.tie
        match self.phase, entry:
            case "writing", saved.Continued():
                self.phase = "guessing"
            case "secret", saved.HouseWrote(topic, secret):
                self.hand, self.phase = Told(self.hand.leader, topic=topic), "guessing"
                self.game = replace(self.game, tiebreak=replace(tie, secret=secret))
            case "guessing", saved.GuessTyped(text) if tie.writer is None:
                self.guess, self.phase = text, "verdict"
            case "guessing", saved.Decided(hit) if tie.writer is not None:
                self._settle(hit)
            case "verdict", saved.GuessJudged("unsure"):
                self.phase = "vote"
            case "verdict", saved.GuessJudged(verdict):
                self._settle(verdict == "match")
            case "vote", saved.Decided(hit):
                self._settle(hit)
            case _:
                raise Refusal(Cause.NOT_NOW)

    def _settle(self, hit: bool) -> None:
        tie = self.game.tie
        guesses = (*tie.guesses, Guess(tie.guesser, self.guess))
        winner = tie.guesser if hit else None
        self.game = replace(self.game, tiebreak=replace(tie, guesses=guesses, winner=winner))
        # A vote shows everybody the secret.
        spent = self.phase == "vote" or self.game.tie.is_out_of_guesses
        if hit or (spent and tie.is_last_card):
            self.phase = "finished"
        elif spent:
            self._begin_card(Tiebreak(tie.tied, tie.card + 1, last_secret=tie.secret))
        else:
            self.phase = "guessing"
