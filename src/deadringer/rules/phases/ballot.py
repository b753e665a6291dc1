"""The table, or the referee, votes on whether answers are close enough."""

from collections.abc import Sequence

from deadringer.refusals import Cause
from deadringer.rules import ending
from deadringer.rules.actions import FromSeat
from deadringer.rules.commands import Vote
from deadringer.rules.model import roster
from deadringer.rules.model.events import (
    Ruled,
    Voted,
)
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import SeatId, pair_of
from deadringer.rules.play import Phase, Play, require
from deadringer.rules.views import parts, types


class Ballot(Phase):
    commands = (Vote,)
    round_is_scored = True
    ends_in_judging = False

    def limit_s(self, game: Game) -> int:
        return game.settings.paced(min(60, 10 + 5 * len(game.ballot)))

    def taking_part(self, game: Game) -> Sequence[SeatId]:
        return roster.people(game, () if game.settings.referee else roster.players(game))

    def obey(self, play: Play, sent: FromSeat) -> None:
        vote = sent.command
        assert isinstance(vote, Vote)
        require(0 <= vote.pair < len(play.game.ballot), Cause.MALFORMED)
        play.emit(Voted(sent.seat, vote.pair, vote.match))
        if all(sent.seat in cast for cast in play.game.votes):
            play.mark_ready(sent.seat)

    def finish(self, play: Play) -> None:
        game = play.game
        if game.tiebreak:
            return ending.settle_guess(play, _is_carried(game, 0))
        for index, asked in enumerate(game.ballot):
            play.emit(Ruled(len(game.rounds), pair_of(asked.a, asked.b), _is_carried(game, index)))
        return play.begin("after_ballot")

    def view(self, game: Game) -> types.Stage:
        pairs = [
            types.BallotPair(q.a, q.b, q.verdict, q.reason, list(q.seats)) for q in game.ballot
        ]
        return types.Ballot(parts.topic(game.hand.topic), pairs, parts.tied(game))


def count(game: Game, question: int) -> tuple[int, int]:
    """The votes for and against."""
    cast = game.votes[question]
    yes = sum(cast.values())
    return yes, len(cast) - yes


def _is_carried(game: Game, question: int) -> bool:
    yes, no = count(game, question)
    return game.ballot[question].verdict != "no" if yes == no else yes > no
