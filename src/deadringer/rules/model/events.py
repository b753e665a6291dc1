"""What happened, as stored in the log. Applying an event decides nothing.

These shapes are the stored format: a field may be added with a default, never changed. Whatever
is added raises the format of the rooms that use it: see `rooms/saving/formats.py`.
"""

from msgspec import Struct, field
from msgspec.structs import replace

from deadringer.rules.model import merging, removal
from deadringer.rules.model.round import Round
from deadringer.rules.model.settings import Settings
from deadringer.rules.model.state import Draft, Game, Hand, Pause, Step, Tiebreak
from deadringer.rules.model.values import (
    Card,
    CrowdSummary,
    Guess,
    GuestCategory,
    Millis,
    Opinion,
    OwnDeck,
    Pair,
    PauseReason,
    PhaseName,
    Press,
    Question,
    Redeal,
    Seat,
    SeatId,
    Sheet,
    Team,
    Topic,
    WordMark,
)
from deadringer.rules.model.veil import Veil


class _Event(Struct, frozen=True, tag=True, tag_field="e", omit_defaults=True):
    pass


class SeatSet(_Event, frozen=True):
    seat: Seat

    def apply(self, game: Game) -> Game:
        seats = {**game.seats, self.seat.id: self.seat}
        away = game.away - {self.seat.id} if self.seat.present else game.away
        return replace(game, seats=seats, away=away, last_seat=max(game.last_seat, self.seat.id))


class SeatsMerged(_Event, frozen=True):
    seat: SeatId
    other: SeatId
    """All that it did in this game now counts for `seat`."""

    def apply(self, game: Game) -> Game:
        return merging.merged(game, self.seat, self.other)


class SeatsArranged(_Event, frozen=True):
    order: tuple[SeatId, ...]
    """Seats that are left out are forgotten."""

    def apply(self, game: Game) -> Game:
        return replace(game, seats={seat: game.seats[seat] for seat in self.order})


class OwnerSet(_Event, frozen=True):
    seat: SeatId | None

    def apply(self, game: Game) -> Game:
        return replace(game, owner=self.seat)


class ModeratorSet(_Event, frozen=True):
    seat: SeatId | None

    def apply(self, game: Game) -> Game:
        return replace(game, moderator=self.seat)


class Renamed(_Event, frozen=True):
    """In the room's earlier games too."""

    seat: SeatId
    name: str

    def apply(self, game: Game) -> Game:
        seats = {
            number: replace(seat, name=self.name) if number == self.seat else seat
            for number, seat in game.seats.items()
        }
        return replace(game, seats=seats, earlier=tuple(map(self.apply, game.earlier)))


class RealNamesForgotten(_Event, frozen=True):
    def apply(self, game: Game) -> Game:
        seats = {number: replace(seat, real_name="") for number, seat in game.seats.items()}
        return replace(game, seats=seats, earlier=tuple(map(self.apply, game.earlier)))


class Removed(_Event, frozen=True):
    seat: SeatId
    join_id: str = ""
    spared: tuple[str, ...] = ()
    """The keys of a ringleader's answers that stay until the reveals are over."""

    def apply(self, game: Game) -> Game:
        barred = game.barred | {self.join_id} if self.join_id else game.barred
        return replace(removal.without(game, self.seat, self.spared), barred=barred)


class Readmitted(_Event, frozen=True):
    def apply(self, game: Game) -> Game:
        return replace(game, barred=frozenset())


class Configured(_Event, frozen=True):
    settings: Settings

    def apply(self, game: Game) -> Game:
        return replace(game, settings=self.settings)


class DoorSet(_Event, frozen=True):
    locked: bool
    address: int
    crowd_invited: bool = False

    def apply(self, game: Game) -> Game:
        return replace(
            game, locked=self.locked, address=self.address, crowd_invited=self.crowd_invited
        )


class DeckLoaded(_Event, frozen=True):
    deck: OwnDeck

    def apply(self, game: Game) -> Game:
        return replace(game, own_deck=self.deck)


class CardsRecalled(_Event, frozen=True):
    checksums: tuple[int, ...]

    def apply(self, game: Game) -> Game:
        return replace(game, played_elsewhere=self.checksums)


class CategoryWritten(_Event, frozen=True):
    text: str
    author: SeatId
    is_passed: bool = False

    def apply(self, game: Game) -> Game:
        written = {self.text: GuestCategory(self.author, self.is_passed)}
        return replace(game, guest_categories=game.guest_categories | written)


class CategoryStruck(_Event, frozen=True):
    text: str

    def apply(self, game: Game) -> Game:
        return removal.without_categories(game, [self.text])


class TeamsSet(_Event, frozen=True):
    count: int
    teams: dict[SeatId, Team]

    def apply(self, game: Game) -> Game:
        return replace(game, team_count=self.count, teams=self.teams)


class GameReset(_Event, frozen=True):
    rounds: int = 0
    fixed_leader: SeatId | None = None
    sits_out: SeatId | None = None

    def apply(self, game: Game) -> Game:
        return replace(
            game,
            earlier=(*game.earlier, game.results) if game.rounds else game.earlier,
            total_rounds=self.rounds,
            fixed_leader=self.fixed_leader,
            sits_out=self.sits_out,
            rounds=(),
            favourites={},
            tiebreak=None,
            tie_veil=Veil(),
            finalists=None,
            hand=Hand(),
        )


class StepBegan(_Event, frozen=True):
    phase: PhaseName
    starts_at: Millis
    limit_ms: Millis | None = None
    position: int = 0

    def apply(self, game: Game) -> Game:
        deadline = None if self.limit_ms is None else self.starts_at + self.limit_ms
        number = game.step.number + 1
        step = Step(number, self.phase, self.starts_at, deadline, self.limit_ms or 0, self.position)
        away = frozenset(seat.id for seat in game.seats.values() if not seat.present)
        return replace(game, step=step, away=away, ready=frozenset(), false_starts=frozenset())


class DeadlineSet(_Event, frozen=True):
    deadline: Millis | None
    duration_ms: Millis
    held_ms: Millis

    def apply(self, game: Game) -> Game:
        paused_for = self.held_ms - game.step.held_ms if game.pause else 0
        step = replace(
            game.step,
            deadline=self.deadline,
            duration_ms=self.duration_ms,
            held_ms=self.held_ms,
            paused_ms=game.step.paused_ms + paused_for,
        )
        return replace(game, step=step)


class Paused(_Event, frozen=True):
    reason: PauseReason
    at: Millis

    def apply(self, game: Game) -> Game:
        return replace(game, pause=Pause(self.reason, self.at))


class Resumed(_Event, frozen=True):
    def apply(self, game: Game) -> Game:
        return replace(game, pause=None)


class Readied(_Event, frozen=True):
    seat: SeatId
    ready: bool = True

    def apply(self, game: Game) -> Game:
        ready = game.ready | {self.seat} if self.ready else game.ready - {self.seat}
        return replace(game, ready=ready)


class Reshuffled(_Event, frozen=True):
    cards: tuple[str, ...]
    """Those of the deck in use. Other decks' cards stay used."""

    def apply(self, game: Game) -> Game:
        return replace(game, used_cards=game.used_cards.difference(self.cards))


class Dealt(_Event, frozen=True):
    leader: SeatId
    players: tuple[SeatId, ...]
    card: Card
    redealt: bool = False
    blank_leads: int = 0
    redeal: Redeal | None = None

    def apply(self, game: Game) -> Game:
        hand = Hand(
            self.leader,
            self.players,
            self.card,
            redealt=self.redealt,
            blank_leads=self.blank_leads,
            redeal=self.redeal,
            last_leader=game.hand.leader,
        )
        used = game.used_cards | {self.card.id}
        guests = game.guest_categories
        for text in guests.keys() & {topic.text for topic in self.card.topics}:
            guests = guests | {text: replace(guests[text], is_dealt=True)}
        return replace(
            game, hand=hand, used_cards=used, guest_categories=guests, drafts={}, challenges={}
        )


class TopicChosen(_Event, frozen=True):
    topic: Topic

    def apply(self, game: Game) -> Game:
        return replace(game, hand=replace(game.hand, topic=self.topic))


class Drafted(_Event, frozen=True):
    seat: SeatId
    answers: Sheet
    filtered: tuple[int, ...] = ()
    non_answers: tuple[int, ...] = ()

    def apply(self, game: Game) -> Game:
        draft = Draft(self.answers, self.filtered, self.non_answers)
        return replace(game, drafts={**game.drafts, self.seat: draft})


class SheetsLocked(_Event, frozen=True):
    sheets: dict[SeatId, Sheet]
    opinions: tuple[Opinion, ...] = field(name="calls")
    alike: tuple[Pair, ...] = ()
    marks: tuple[WordMark, ...] = ()

    def apply(self, game: Game) -> Game:
        settings, hand = game.settings, game.hand
        locked = Round(
            settings.mode,
            settings.penalty,
            hand.leader,
            hand.topic,
            self.sheets,
            {opinion.pair: opinion for opinion in self.opinions},
            alike=frozenset(self.alike),
            marks={mark.key: mark for mark in self.marks},
        )
        return replace(game, locked_round=game.with_house_rules(locked))


class CrowdSpoke(_Event, frozen=True):
    round: int
    summary: CrowdSummary

    def apply(self, game: Game) -> Game:
        return game.with_round(self.round, replace(game.round(self.round), crowd=self.summary))


class Held(_Event, frozen=True):
    round: int
    """0 is the tiebreak."""
    keys: tuple[str, ...]

    def apply(self, game: Game) -> Game:
        if not self.round:
            return replace(game, tie_veil=game.tie_veil.holding(self.keys))
        played = game.round(self.round)
        return game.with_round(self.round, replace(played, veil=played.veil.holding(self.keys)))


class Reviewed(_Event, frozen=True):
    """It holds for these answers wherever they are in this game."""

    shown: tuple[str, ...] = ()
    hidden: tuple[str, ...] = ()

    def apply(self, game: Game) -> Game:
        return replace(
            game,
            rounds=tuple(map(self._round, game.rounds)),
            locked_round=game.locked_round and self._round(game.locked_round),
            tie_veil=game.tie_veil.reviewed(self.shown, self.hidden),
        )

    def _round(self, played: Round) -> Round:
        veil = played.veil.reviewed(self.shown, filter(played.holds, self.hidden))
        return played if veil == played.veil else replace(played, veil=veil)


class FalseStarted(_Event, frozen=True):
    seat: SeatId

    def apply(self, game: Game) -> Game:
        return replace(game, false_starts=game.false_starts | {self.seat})


class Rang(_Event, frozen=True):
    press: Press

    def apply(self, game: Game) -> Game:
        presses = list(game.revealing.presses)
        presses[game.step.position] += (self.press,)
        locked = replace(game.revealing, presses=tuple(presses))
        return replace(game, locked_round=locked, ready=game.ready | {self.press.seat})


class SheetsShown(_Event, frozen=True):
    def apply(self, game: Game) -> Game:
        played = removal.erased(game.revealing, game.removed)
        return replace(game, rounds=(*game.rounds, played), locked_round=None)


class Favoured(_Event, frozen=True):
    seat: SeatId
    key: str

    def apply(self, game: Game) -> Game:
        number = len(game.rounds)
        liked = {**game.favourites.get(number, {}), self.seat: self.key}
        return replace(game, favourites={**game.favourites, number: liked})


class Challenged(_Event, frozen=True):
    seat: SeatId
    pair: Pair

    def apply(self, game: Game) -> Game:
        return replace(game, challenges={**game.challenges, self.seat: self.pair})


class BallotOpened(_Event, frozen=True):
    questions: tuple[Question, ...]

    def apply(self, game: Game) -> Game:
        return replace(game, ballot=self.questions, votes=tuple({} for _ in self.questions))


class Voted(_Event, frozen=True):
    seat: SeatId
    question: int
    match: bool

    def apply(self, game: Game) -> Game:
        votes = list(game.votes)
        votes[self.question] = {**votes[self.question], self.seat: self.match}
        return replace(game, votes=tuple(votes))


class Ruled(_Event, frozen=True):
    round: int
    pair: Pair
    match: bool

    def apply(self, game: Game) -> Game:
        return game.with_round(self.round, game.round(self.round).ruled(self.pair, self.match))


class Remembered(_Event, frozen=True):
    """Only in stored logs. The verdicts that it led to are logged with their own rounds."""

    pair: Pair
    match: bool

    def apply(self, game: Game) -> Game:
        return game


class TieCardBegan(_Event, frozen=True):
    tied: tuple[SeatId, ...]
    card: int
    last_secret: str = ""

    def apply(self, game: Game) -> Game:
        lost = game.tie.guesses[-1] if self.card > 1 and game.step.phase == "ballot" else None
        tiebreak = Tiebreak(self.tied, self.card, last_secret=self.last_secret, voted_down=lost)
        last_writer = game.tiebreak.writer if game.tiebreak else None
        return replace(game, tiebreak=replace(tiebreak, last_writer=last_writer), drafts={})


class SecretWritten(_Event, frozen=True):
    writer: SeatId | None
    secret: str

    def apply(self, game: Game) -> Game:
        return replace(game, tiebreak=replace(game.tie, writer=self.writer, secret=self.secret))


class Guessed(_Event, frozen=True):
    guess: Guess

    def apply(self, game: Game) -> Game:
        drafts = {seat: draft for seat, draft in game.drafts.items() if seat != self.guess.seat}
        tiebreak = replace(game.tie, guesses=(*game.tie.guesses, self.guess))
        return replace(game, tiebreak=tiebreak, drafts=drafts)


class GameEnded(_Event, frozen=True):
    finalists: tuple[SeatId, ...]
    tiebreak_winner: SeatId | None = None

    def apply(self, game: Game) -> Game:
        won = self.tiebreak_winner
        tiebreak = None if won is None else replace(game.tie, winner=won)
        return replace(
            game, finalists=self.finalists, tiebreak=tiebreak, locked_round=None, pause=None
        )


Event = (
    SeatSet
    | SeatsMerged
    | SeatsArranged
    | OwnerSet
    | ModeratorSet
    | Renamed
    | RealNamesForgotten
    | Removed
    | Readmitted
    | Configured
    | DoorSet
    | DeckLoaded
    | CardsRecalled
    | CategoryWritten
    | CategoryStruck
    | TeamsSet
    | GameReset
    | StepBegan
    | DeadlineSet
    | Paused
    | Resumed
    | Readied
    | Reshuffled
    | Dealt
    | TopicChosen
    | Drafted
    | SheetsLocked
    | CrowdSpoke
    | Held
    | Reviewed
    | FalseStarted
    | Rang
    | SheetsShown
    | Favoured
    | Challenged
    | BallotOpened
    | Voted
    | Ruled
    | Remembered
    | TieCardBegan
    | SecretWritten
    | Guessed
    | GameEnded
)
