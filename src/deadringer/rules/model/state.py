"""Everything that a room knows. It is immutable: applying an event makes the next one."""

from functools import cached_property
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from deadringer.rules.model.round import Round
from deadringer.rules.model.settings import Settings
from deadringer.rules.model.values import (
    POSITIONS,
    Card,
    Guess,
    GuestCategory,
    Millis,
    OwnDeck,
    Pair,
    PauseReason,
    PhaseName,
    Question,
    Redeal,
    Seat,
    SeatId,
    Sheet,
    Team,
    Topic,
    without_repeats,
)
from deadringer.rules.model.veil import Veil

BlankCause = Literal["repeat", "filtered", "non_answer"]
NO_TOPIC = Topic("")
_LAPS_PER_CARD = 3
_TIEBREAK_CARDS = 3


class Step(Struct, frozen=True):
    """One wait of the game, such as the writing or a single race."""

    number: int = 0
    phase: PhaseName = "lobby"
    starts_at: Millis = 0
    """In a race, the instant that the answer appears."""
    deadline: Millis | None = None
    duration_ms: Millis = 0
    position: int = 0
    """Which answer is being revealed, or which sheet is being read."""
    held_ms: Millis = 0
    """How long the clock has stood still in this step."""
    paused_ms: Millis = 0
    """How much of that was a pause, rather than the server being down."""


class Draft(Struct, frozen=True, dict=True):
    answers: Sheet
    filtered: tuple[int, ...] = ()
    non_answers: tuple[int, ...] = ()

    @cached_property
    def warnings(self) -> list[BlankCause | None]:
        kept = without_repeats(self.answers)
        causes: dict[int, BlankCause] = {
            i: "repeat" for i in POSITIONS if kept[i] != self.answers[i]
        }
        causes |= dict.fromkeys(self.non_answers, "non_answer")
        causes |= dict.fromkeys(self.filtered, "filtered")
        return [causes.get(i) for i in POSITIONS]


class Hand(Struct, frozen=True):
    """The card on the table, and who was dealt in."""

    leader: SeatId = 0
    players: tuple[SeatId, ...] = ()
    card: Card = Card("", (NO_TOPIC, NO_TOPIC))
    topic: Topic = NO_TOPIC
    redealt: bool = False
    blank_leads: int = 0
    """How many ringleaders in a row have written nothing."""
    redeal: Redeal | None = None
    last_leader: SeatId = 0


class Tiebreak(Struct, frozen=True):
    tied: tuple[SeatId, ...]
    """In guessing order."""
    card: int = 1
    writer: SeatId | None = None
    secret: str = ""
    last_secret: str = ""
    voted_down: Guess | None = None
    """The guess whose vote gave the last secret away."""
    guesses: tuple[Guess, ...] = ()
    winner: SeatId | None = None
    last_writer: SeatId | None = None

    @property
    def texts(self) -> list[tuple[SeatId | None, str]]:
        """All that was written, and by whom. The secret comes first."""
        guesses = (*filter(None, [self.voted_down]), *self.guesses)
        secrets = [(self.writer, self.secret), (self.last_writer, self.last_secret)]
        return secrets + [(guess.seat, guess.text) for guess in guesses]

    @property
    def guesser(self) -> SeatId:
        return self.tied[len(self.guesses) % len(self.tied)]

    @property
    def is_out_of_guesses(self) -> bool:
        return len(self.guesses) >= _LAPS_PER_CARD * len(self.tied)

    @property
    def is_last_card(self) -> bool:
        return self.card == _TIEBREAK_CARDS


class Pause(Struct, frozen=True):
    reason: PauseReason
    at: Millis


class Game(Struct, frozen=True):
    # The room, which outlasts a game.
    seats: dict[SeatId, Seat] = {}
    """In table order."""
    last_seat: SeatId = 0
    owner: SeatId | None = None
    moderator: SeatId | None = None
    removed: frozenset[SeatId] = frozenset()
    barred: frozenset[str] = frozenset()
    """The digests of the ids that removed players joined with."""
    settings: Settings = Settings()
    locked: bool = False
    crowd_invited: bool = False
    address: int = 0
    own_deck: OwnDeck | None = None
    used_cards: frozenset[str] = frozenset()
    played_elsewhere: tuple[int, ...] = ()
    """The checksums of the cards of the host's other rooms, the oldest first."""
    guest_categories: dict[str, GuestCategory] = {}
    """By their texts."""
    team_count: int = 0
    teams: dict[SeatId, Team] = {}
    earlier: tuple["Game", ...] = ()
    """The results of the games before this one."""

    # This game.
    total_rounds: int = 0
    fixed_leader: SeatId | None = None
    sits_out: SeatId | None = None
    """A host who would lead every round, if the deck did not."""
    rounds: tuple[Round, ...] = ()
    """Those whose sheets have been shown."""
    favourites: dict[int, dict[SeatId, str]] = {}
    """By the round's number, the key of the answer that each seat liked best."""
    tiebreak: Tiebreak | None = None
    tie_veil: Veil = Veil()
    """The tiebreak's. It comes last, so it also lists all that was hidden in this game."""
    finalists: tuple[SeatId, ...] | None = None
    """The standings' seats at the end, so that leaving afterwards changes no result."""

    # This round.
    hand: Hand = Hand()
    drafts: dict[SeatId, Draft] = {}
    locked_round: Round | None = None
    challenges: dict[SeatId, Pair] = {}
    ballot: tuple[Question, ...] = ()
    votes: tuple[dict[SeatId, bool], ...] = ()

    # This step.
    step: Step = Step()
    ready: frozenset[SeatId] = frozenset()
    away: frozenset[SeatId] = frozenset()
    """Who has been absent for the whole of it."""
    false_starts: frozenset[SeatId] = frozenset()
    pause: Pause | None = None

    @property
    def in_play(self) -> bool:
        return self.step.phase not in ("lobby", "finished")

    @property
    def results(self) -> "Game":
        """Just what the standings and the record are made from."""
        return Game(
            seats=self.seats,
            settings=self.settings,
            fixed_leader=self.fixed_leader,
            rounds=self.rounds,
            tiebreak=self.tiebreak,
            removed=self.removed,
            finalists=self.finalists,
            step=self.step,
            own_deck=self.word_list,
            guest_categories={t: c for t, c in self.guest_categories.items() if c.is_dealt},
            teams=self.teams,
        )

    @property
    def word_list(self) -> OwnDeck | None:
        is_dealt = self.settings.cards in ("own", "mixed")
        return self.own_deck if is_dealt and self.own_deck and self.own_deck.word_list else None

    @property
    def is_marked(self) -> bool:
        return self.settings.marking or self.word_list is not None

    @property
    def revealing(self) -> Round:
        assert self.locked_round is not None
        return self.locked_round

    @property
    def tie(self) -> Tiebreak:
        assert self.tiebreak is not None
        return self.tiebreak

    @property
    def all_rounds(self) -> tuple[Round, ...]:
        """With the one that is being revealed."""
        return (*self.rounds, self.locked_round) if self.locked_round else self.rounds

    def with_house_rules(self, played: Round) -> Round:
        """The next round to be scored, as the settings and the teams now have it count."""
        settings, has_teams = self.settings, self.settings.mode != "together"
        # A dead phone's blank sheet must not pull its team's mean down.
        here = [s for s, sheet in played.sheets.items() if any(sheet) or s not in self.away]
        ranked = (seat for seat in here if seat != self.fixed_leader)
        table = sum(self.seats[seat].bot != "deck" for seat in played.sheets)
        return replace(
            played,
            is_doubled=settings.big_finish and len(self.rounds) + 1 == self.total_rounds,
            great_minds_table=table if settings.great_minds else 0,
            teams={s: self.teams[s] for s in ranked if has_teams and s in self.teams},
        )

    def round(self, number: int) -> Round:
        return self.all_rounds[number - 1]

    def with_round(self, number: int, played: Round) -> "Game":
        if number > len(self.rounds):
            return replace(self, locked_round=played)
        return replace(self, rounds=(*self.rounds[: number - 1], played, *self.rounds[number:]))
