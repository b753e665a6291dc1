"""The table, or the referee, votes on whether answers are close enough."""

from collections.abc import Sequence
from itertools import chain

from deadringer.refusals import Cause
from deadringer.rules import ending
from deadringer.rules.actions import FromSeat
from deadringer.rules.commands import Vote
from deadringer.rules.model import roster
from deadringer.rules.model.events import BallotOpened, Ruled, Voted
from deadringer.rules.model.round import Round
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import Millis, Pair, Question, SeatId, pair_of
from deadringer.rules.play import Phase, Play, require
from deadringer.rules.views import parts, types
from deadringer.text import answer_key

MOST_PAIRS = 6


class Ballot(Phase):
    commands = (Vote,)
    round_is_scored = True
    ends_in_judging = False

    def limit_s(self, game: Game) -> int:
        return game.settings.paced(4 + 2 * len(game.ballot))

    def taking_part(self, game: Game) -> Sequence[SeatId]:
        return roster.people(game, () if game.settings.referee else roster.players(game))

    def obey(self, play: Play, sent: FromSeat) -> None:
        vote = sent.command
        assert isinstance(vote, Vote)
        require(0 <= vote.pair < len(play.game.ballot), Cause.MALFORMED)
        play.emit(Voted(sent.seat, vote.pair, vote.match))
        if all(sent.seat in cast for cast in play.game.votes):
            play.mark_ready(sent.seat)

    def due(self, game: Game) -> Millis | None:
        voters = self.waiting_for(game)
        for index, cast in enumerate(game.votes):
            left = sum(seat not in cast for seat in voters)
            if _is_carried(game, index, left) != _is_carried(game, index, -left):
                return game.step.deadline
        return 0

    def finish(self, play: Play) -> None:
        if play.game.tiebreak:
            return ending.settle_guess(play, _is_carried(play.game, 0))
        rule(play, len(play.game.rounds))
        return play.begin("after_ballot")

    def shown(self, game: Game, asked: Question) -> types.BallotPair:
        if tie := game.tiebreak:
            writers = ([] if tie.writer is None else [tie.writer], list(asked.seats))
        else:
            by_key = game.rounds[-1].writers
            writers = (by_key[answer_key(asked.a)], by_key[answer_key(asked.b)])
        return types.BallotPair(
            asked.a, asked.b, asked.verdict, asked.reason, list(asked.seats), writers
        )

    def view(self, game: Game) -> types.Stage:
        pairs = [self.shown(game, asked) for asked in game.ballot]
        return types.Ballot(parts.topic(game), pairs, parts.tied(game))


def pending(game: Game, played: Round) -> list[Pair]:
    """The doubts and challenges that have not been settled."""
    pairs = dict.fromkeys(chain(*played.doubts.values(), game.challenges.values()))
    return [pair for pair in pairs if pair not in played.rulings and played.has(pair)]


def put_to_vote(play: Play, played: Round, number: int) -> bool:
    """Ask about the pending pairs that affect most players. False if there are none."""
    affected = {pair: played.affected_by(pair) for pair in pending(play.game, played)}
    # Nobody can vote on what they cannot read.
    legible = (pair for pair in affected if not played.veil.covers(*pair))
    pairs = sorted(legible, key=lambda pair: -len(affected[pair]))[:MOST_PAIRS]
    rung_for = set(chain(*played.doubts.values()))
    for pair in affected:
        if pair in rung_for and pair not in pairs:
            play.emit(Ruled(number, pair, True))
    asked = tuple(
        Question(*played.as_typed(said.pair), said.verdict, said.reason, affected[said.pair])
        for said in map(played.opinion_on, pairs)
    )
    if asked:
        play.emit(BallotOpened(asked))
    return bool(asked)


def rule(play: Play, number: int) -> None:
    game = play.game
    for index, asked in enumerate(game.ballot):
        play.emit(Ruled(number, pair_of(asked.a, asked.b), _is_carried(game, index)))


def count(game: Game, question: int) -> tuple[int, int]:
    """The votes for and against."""
    cast = game.votes[question]
    yes = sum(cast.values())
    return yes, len(cast) - yes


def _is_carried(game: Game, question: int, swing: int = 0) -> bool:
    """`swing` stands for votes still to come: for it if positive, and otherwise against."""
    yes, no = count(game, question)
    lead = yes - no + swing
    return lead > 0 if lead else game.ballot[question].verdict != "no"
