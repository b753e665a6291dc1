"""What screens are told. `RoomView`, a `Stage` and `Progress` are the same for everybody.

These are wire types. None of them is stored, so they can change without touching an old game.
"""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from deadringer.rules.model import settings
from deadringer.rules.model.state import BlankCause
from deadringer.rules.model.values import (
    Bot,
    Millis,
    PauseReason,
    Redeal,
    SeatId,
    Sheet,
    Team,
    Verdict,
)
from deadringer.rules.scoring.scoring import Line, LineKind

AwardKind = Literal[
    "dead_ringer",
    "crowd_pleaser",
    "bell_ringer",
    "quick_draw",
    "mind_reader",
    "free_spirit",
    "open_book",
    "kindred",
    "smooth_talker",
    "trigger_happy",
    "good_company",
]


class Settings(settings.Settings, frozen=True, omit_defaults=False):
    """Every house rule, whether or not it has been changed."""


class Topic(Struct, frozen=True):
    text: str
    translation: str
    """On a card in two languages, the second. Otherwise empty."""
    author: SeatId | None = None
    """The guest who wrote it. They may have left."""


class Guess(Struct, frozen=True):
    seat: SeatId
    text: str
    """Empty when the turn passed."""


class SeatView(Struct, frozen=True):
    id: SeatId
    name: str
    """Unique in the room."""
    look: int
    """Picks the colour and avatar. No two seats share one."""
    bot: Bot | None
    present: bool
    playing: bool
    """False for a host who only runs the game."""
    ranked: bool
    """In the standings: playing, still here and not a fixed ringleader."""
    gone: bool
    """Left or was removed; listed only because earlier rounds name them."""
    removed: bool
    total: int
    """Points in this game."""
    ringers: int


class TeamView(Struct, frozen=True):
    team: Team
    seats: list[SeatId]
    total: int
    points: int | None
    """In the latest scored round, if it had a sheet there."""


class RulingView(Struct, frozen=True):
    round: int
    """From 1."""
    a: str
    b: str
    match: bool


class OwnDeckView(Struct, frozen=True):
    name: str
    categories: int
    with_answers: int
    """How many categories list typical answers, which bots need."""
    word_list: bool
    dealt: int
    """In the lobby, how many of its cards this room has dealt since it last ran out."""


class RoomView(Struct, frozen=True):
    seats: list[SeatView]
    """In table order: the lead passes down this list."""
    host: SeatId | None
    """Who holds the controls now: `owner`, or a stand-in while they are away."""
    owner: SeatId | None
    moderator: SeatId | None
    barred: int
    """How many removed players are being kept out."""
    settings: Settings
    locked: bool
    crowd_invited: bool
    address: int
    """Which address the QR code holds. Fetch the invitation again when it changes."""
    own_deck: OwnDeckView | None
    rounds: int
    """How many this game has."""
    scored_rounds: int
    """How many of them count already."""
    rulings: list[RulingView]
    """This game's votes and host's rulings: the latest 8 KB of them."""
    earlier_games: int
    teams: list[TeamView]
    """Empty where there are none. The winners are then the members of the best."""


class Hearts(Struct, frozen=True):
    key: str
    count: int


class Progress(Struct, frozen=True):
    step: int
    """Grows each time the game moves on."""
    round: int
    """From 1; 0 in the lobby."""
    deadline: Millis | None
    """None when this step is untimed."""
    duration_ms: Millis
    paused: Literal[PauseReason, "leader_away"] | None
    """`host`: the host paused. `nobody_here`: too few people are connected, and the game resumes by
    itself. `blank_sheets`: a whole lap of ringleaders wrote nothing. `leader_away`: the fixed
    ringleader is absent."""
    paused_at: Millis | None
    """While paused, the time left stays at `deadline - paused_at`."""
    waiting_for: list[SeatId]
    """The seats whose move it is."""
    rung: list[SeatId]
    """Who has rung in this race."""
    hearts: list[Hearts]
    """During the show, the answers that have been picked as favourites."""


class RaceEntry(Struct, frozen=True):
    seat: SeatId
    kind: LineKind
    points: int
    reaction_ms: Millis | None
    """None for a Match with no ring."""
    false_start: bool
    answer: str
    """The player's answer that matched, if any."""
    to_vote: bool
    """The judge is unsure, so this stands as a false ring only until the vote."""
    voted: bool
    """The table, or the host, decided it."""


class RaceResult(Struct, frozen=True):
    position: int
    """Which of the ringleader's answers, from 0."""
    answer: str
    entries: list[RaceEntry]
    """Rings in rank order, then Matches with no ring."""


class SheetView(Struct, frozen=True):
    seat: SeatId
    answers: Sheet
    """If a round's answers pass 12 KB, long ones end in "…", here and in its races and show."""
    lines: list[Line]
    points: int


class PairView(Struct, frozen=True):
    """Two answers of this round, not identical, that the judge or a ruling had a word on."""

    a: str
    b: str
    verdict: Verdict
    reason: str
    """One of [the judge's reasons](judge.md#reasons)."""
    ruling: bool | None
    """What a vote or the host decided; it outranks `verdict`."""
    on_ballot: bool
    seats: list[SeatId]
    """Who wrote them."""


class Tally(Struct, frozen=True):
    answer: str
    writers: int
    ticked: bool


class VoteResult(Struct, frozen=True):
    a: str
    b: str
    yes: int
    no: int
    match: bool


class Written(Struct, frozen=True):
    """An answer, with all who wrote it or something that the judge matched with it."""

    key: str
    """What `favour` names it by."""
    answer: str
    variants: list[str]
    """The other ways in which it was written."""
    seats: list[SeatId]


class Favourite(Struct, frozen=True):
    topic: Topic
    written: Written
    hearts: int


class Award(Struct, frozen=True):
    seat: SeatId
    kind: AwardKind
    """`count` is of: Dead Ringers; hearts (`crowd_pleaser`); Ringers (`bell_ringer`); milliseconds
    (`quick_draw`); matches (`mind_reader`); answers that nobody else wrote (`free_spirit`), that
    were matched when leading (`open_book`), that `other` also wrote (`kindred`) or that were let in
    (`smooth_talker`); false rings (`trigger_happy`); or rounds (`good_company`)."""
    count: int
    answer: str
    """An example, if there is one."""
    other: SeatId | None


class Kindred(Struct, frozen=True):
    seats: tuple[SeatId, SeatId]
    shared: int
    """How many answers of theirs matched over the game."""


class Fastest(Struct, frozen=True):
    seat: SeatId
    reaction_ms: Millis
    answer: str


class History(Struct, frozen=True):
    seat: SeatId
    totals: list[int]
    """The running total after each round."""


class Redealt(Struct, frozen=True):
    cause: Redeal
    leader: SeatId
    """Who had the card before."""


class LastCard(Struct, frozen=True):
    """How the tiebreak's card before this one ended."""

    secret: str
    voted_down: Guess | None
    """The guess whose vote gave the secret away. None if the guesses ran out."""


class _Stage(Struct, frozen=True, tag_field="kind"):
    pass


class Lobby(_Stage, frozen=True, tag="lobby"):
    pass


class Choosing(_Stage, frozen=True, tag="choosing"):
    leader: SeatId
    card: tuple[Topic, Topic]
    tied: list[SeatId]
    """Empty but in the tiebreak, where `leader` is the writer of the secret answer."""
    redealt: bool
    """The last ringleader wrote nothing or was skipped."""
    redeal: Redealt | None
    """Why this round is dealt again, if it is."""
    last_card: LastCard | None
    checksum: int
    """The card's, for `start` in another room."""


class Writing(_Stage, frozen=True, tag="writing"):
    leader: SeatId
    topic: Topic
    tied: list[SeatId]


class Reviewing(_Stage, frozen=True, tag="review"):
    """The host or the moderator is passing answers. Everybody else waits."""

    topic: Topic
    tied: list[SeatId]


class Race(Struct, frozen=True):
    position: int
    """Which of the ringleader's answers, from 0."""
    answer: str
    shown_at: Millis
    """Roll the drum until this instant, and only then show the answer."""


class Revealing(_Stage, frozen=True, tag="revealing"):
    leader: SeatId
    topic: Topic
    results: list[RaceResult]
    """The races that have closed."""
    race: Race | None
    """None while waiting for the ringleader to press Reveal."""


class Naming(_Stage, frozen=True, tag="naming"):
    """Those who rang, and have no answer that the judge sees, say which they meant."""

    leader: SeatId
    topic: Topic
    answer: str
    """The ringleader's."""
    seats: list[SeatId]


class Show(_Stage, frozen=True, tag="show"):
    """Everybody's answers."""

    leader: SeatId
    topic: Topic
    results: list[RaceResult]
    """One for each answer of the ringleader's. Empty without the bell."""
    groups: list[Written]
    """What several wrote, the commonest first."""
    lone: list[Written]
    """What only one wrote, as far as a view has space."""


class Reading(_Stage, frozen=True, tag="reading"):
    """Without the bell: sheets go round the table, or one tally does above eight players."""

    topic: Topic
    sheets: list[SheetView]
    """Those read so far; the last is being read now."""
    tally: list[Tally]


class Scores(_Stage, frozen=True, tag="scores"):
    leader: SeatId
    topic: Topic
    sheets: list[SheetView]
    results: list[RaceResult]
    """One for each answer of the ringleader's. Empty without the bell."""
    pairs: list[PairView]
    """Those on the ballot come first. If not all fit in a view, the `unsure` are preferred."""
    votes: list[VoteResult]
    """Filled when the scores are shown again after the ballot; challenges are then closed."""


class BallotPair(Struct, frozen=True):
    a: str
    b: str
    verdict: Verdict
    reason: str
    """As in the scores' `pairs`."""
    seats: list[SeatId]
    """Whose points depend on it. In a call, those who wrote `b` and rang."""
    writers: tuple[list[SeatId], list[SeatId]]
    """Of `a`, and of `b`."""


class Ballot(_Stage, frozen=True, tag="ballot"):
    topic: Topic
    pairs: list[BallotPair]
    tied: list[SeatId]


class Guessing(_Stage, frozen=True, tag="guessing"):
    topic: Topic
    writer: SeatId | None
    """None when the house wrote the secret answer."""
    tied: list[SeatId]
    """In guessing order."""
    guesser: SeatId
    guesses: list[Guess]
    card: int
    """Which of the tiebreak's three cards this is, from 1."""
    last_secret: str
    """The answer that nobody hit on the card before, if any."""
    last_card: LastCard | None


class Finished(_Stage, frozen=True, tag="finished"):
    winners: list[SeatId]
    tiebreak_answer: str
    """The secret answer that decided a tie, if one did."""
    history: list[History]
    kindred: Kindred | None
    fastest: Fastest | None
    awards: list[Award]
    """One for each player."""
    favourites: list[Favourite]
    """The game's best-liked answers."""


Stage = (
    Lobby
    | Choosing
    | Writing
    | Reviewing
    | Revealing
    | Naming
    | Reading
    | Show
    | Scores
    | Ballot
    | Guessing
    | Finished
)


class Counted(Struct, frozen=True):
    answer: str
    count: int


class CrowdRound(Struct, frozen=True):
    writers: int
    answers: int
    """How many they wrote in all."""
    commonest: list[Counted]
    points: int
    """What the three commonest scored, as one seat that never rings."""


class CrowdView(Struct, frozen=True):
    size: int
    total: int | None
    """Its points in this game, which change nobody else's. None until it has played a round."""
    said: CrowdRound | None
    """From the show until the next card."""
    favourite: Counted | None
    """The answer on show that most of the crowd picked."""


class OwnScore(Struct, frozen=True):
    points: int | None
    """In the latest scored round. None without a sheet in it."""
    total: int


class GuestCategoryView(Struct, frozen=True):
    text: str
    author: SeatId
    held: bool
    """It is dealt only once it has been passed."""


class Correction(Struct, frozen=True):
    answer: str
    spelling: str
    """The right one. Empty for an answer that is not on the word list."""


class Namesake(Struct, frozen=True):
    """Somebody who joined under an absent player's name: perhaps that player, on a new phone."""

    seat: SeatId
    absent: SeatId


class You(Struct, frozen=True):
    """What only this seat is told."""

    seat: SeatId
    """0 in the crowd."""
    takes_part: bool
    """May act in this step: choose, write, reveal, ring, name, favour, continue, vote or guess."""
    in_round: bool
    """False for a late arrival, who plays from the next round."""
    answers: Sheet
    warnings: list[BlankCause | None]
    """For each box, why it will count as blank."""
    ready: bool
    """Has pressed Done, rung, passed, named an answer, pressed Continue or cast every vote."""
    false_start: bool
    can_challenge: bool
    votes: list[bool | None]
    """During a ballot, this seat's vote on each of `stage.pairs`, or None until it is cast.
    Otherwise empty."""
    favourite: str
    """During the show, the key that this seat has picked. Otherwise empty."""
    asked_name: str
    """The name that this seat gave, while it waits for a review."""
    to_review: int
    """For the host and the moderator: how many names, and answers of the latest round, are held."""
    in_crowd: OwnScore | UnsetType = UNSET
    """Left out for a seat."""
    categories: list[GuestCategoryView] | UnsetType = UNSET
    """In the lobby, if there are any: this seat's own or, for the host and the moderator, all."""
    corrections: list[Correction] | UnsetType = UNSET
    """With `marking`, from the show until the next card, if there are any."""
    namesakes: list[Namesake] | UnsetType = UNSET
