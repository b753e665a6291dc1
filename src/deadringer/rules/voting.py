"""Challenges, the ballot, and rulings on what is close enough."""

from itertools import chain

from deadringer.refusals import Cause
from deadringer.rules import clock
from deadringer.rules.commands import Challenge, Overrule, Vote
from deadringer.rules.model.events import BallotOpened, Challenged, Readied, Ruled, Voted
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import Pair, Question, SeatId, pair_of
from deadringer.rules.play import Play, require


def pending(game: Game) -> list[Pair]:
    """The pairs that this round's ballot would hold."""
    played = game.rounds[-1]
    pairs = dict.fromkeys(chain(*played.doubts.values(), game.challenges.values()))
    return [pair for pair in pairs if pair not in played.rulings]


def can_challenge(game: Game, seat: SeatId) -> bool:
    return game.step.phase == "scores" and seat in game.hand.players and seat not in game.challenges


def challenge(play: Play, seat: SeatId, command: Challenge) -> None:
    game, pair = play.game, pair_of(command.a, command.b)
    played = game.rounds[-1]
    require(seat in game.hand.players, Cause.NOT_YOUR_TURN)
    require(can_challenge(game, seat), Cause.ALREADY_CHALLENGED)
    require(pair not in pending(game), Cause.ALREADY_ON_BALLOT)
    require(pair not in played.rulings, Cause.TOO_LATE)
    require(played.has(pair) and played.affected_by(pair), Cause.CHANGES_NOTHING)
    play.emit(Challenged(seat, pair))


def questions(game: Game) -> list[Question]:
    played = game.rounds[-1]
    asked = [
        Question(*played.as_typed(c.pair), c.verdict, c.reason, played.affected_by(c.pair))
        for c in map(played.opinion_on, pending(game))
    ]
    return sorted(asked, key=lambda question: -len(question.seats))


def open_ballot(play: Play, asked: list[Question]) -> None:
    play.emit(BallotOpened(tuple(asked)))
    clock.begin(play, "ballot")


def vote(play: Play, seat: SeatId, command: Vote) -> None:
    require(0 <= command.pair < len(play.game.ballot), Cause.MALFORMED)
    play.emit(Voted(seat, command.pair, command.match))
    if seat not in play.game.ready and all(seat in cast for cast in play.game.votes):
        play.emit(Readied(seat))


def count(game: Game, question: int) -> tuple[int, int]:
    """The votes for and against."""
    cast = game.votes[question]
    yes = sum(cast.values())
    return yes, len(cast) - yes


def outcome(game: Game) -> dict[Pair, bool]:
    decided = {}
    for index, question in enumerate(game.ballot):
        yes, no = count(game, index)
        decided[pair_of(question.a, question.b)] = (
            question.verdict != "no" if yes == no else yes > no
        )
    return decided


def overrule(play: Play, command: Overrule) -> None:
    game, pair = play.game, pair_of(command.a, command.b)
    require(1 <= command.round <= len(game.rounds), Cause.NOT_NOW)
    being_voted = game.step.phase == "ballot" and not game.tiebreak
    require(not (being_voted and command.round == len(game.rounds)), Cause.NOT_NOW)
    played = game.rounds[command.round - 1]
    is_pairing = pair in played.rulings or pair in played.calls
    require(is_pairing or (played.has(pair) and played.affected_by(pair)), Cause.CHANGES_NOTHING)
    play.emit(Ruled(command.round, pair, command.match))
