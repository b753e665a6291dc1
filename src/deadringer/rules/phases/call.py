"""The vote on a race's doubtful rings, held before the next reveal."""

from deadringer.rules.model.round import Round
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import Question
from deadringer.rules.phases import ballot
from deadringer.rules.phases.before_reveal import reveal_from
from deadringer.rules.play import Play
from deadringer.rules.views import types
from deadringer.text import answer_key


class Call(ballot.Ballot):
    round_is_scored = False

    def finish(self, play: Play) -> None:
        ballot.rule(play, len(play.game.rounds) + 1)
        reveal_from(play, play.game.step.position + 1)

    def shown(self, game: Game, asked: Question) -> types.BallotPair:
        """Whoever has not rung keeps their sheet a secret."""
        played = revealed(game)
        rang = {press.seat for presses in played.presses for press in presses}
        seats = [seat for seat in played.writers[answer_key(asked.b)] if seat in rang]
        writers = ([played.leader], seats)
        return types.BallotPair(asked.a, asked.b, asked.verdict, asked.reason, seats, writers)


def revealed(game: Game) -> Round:
    """The round as far as the table has seen it."""
    return game.revealing.revealed_before(game.step.position + 1)


def call_doubts(play: Play) -> None:
    position = play.game.step.position
    if ballot.put_to_vote(play, revealed(play.game), len(play.game.rounds) + 1):
        play.begin("call", position)
    else:
        reveal_from(play, position + 1)
