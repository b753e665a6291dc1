"""The round's scores, with a challenge for each player; and the same again after a vote."""

from collections.abc import Sequence

from deadringer.refusals import Cause
from deadringer.rules import flow
from deadringer.rules.actions import FromSeat
from deadringer.rules.commands import Challenge, Command, Continue, OpenChallenge
from deadringer.rules.model import roster
from deadringer.rules.model.events import Challenged, DeadlineSet, Readied
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import Pair, SeatId, pair_of
from deadringer.rules.phases.ballot import count, pending, put_to_vote
from deadringer.rules.play import Phase, Play, require
from deadringer.rules.views import pairs, parts, sizes, types

_TO_CHALLENGE_S = 15


class Scores(Phase):
    commands: tuple[type[Command], ...] = (Continue, OpenChallenge, Challenge)
    round_is_scored = True
    ends_in_judging = False

    def limit_s(self, game: Game) -> int:
        return game.settings.paced(12)

    def taking_part(self, game: Game) -> Sequence[SeatId]:
        return roster.people(game, game.hand.players)

    def obey(self, play: Play, sent: FromSeat) -> None:
        if isinstance(sent.command, Challenge):
            _challenge(play, sent.seat, sent.command)
        elif isinstance(sent.command, OpenChallenge):
            self._allow_time(play, sent.seat)
        else:
            play.mark_ready(sent.seat)

    def finish(self, play: Play) -> None:
        if put_to_vote(play, play.game.rounds[-1], len(play.game.rounds)):
            play.begin("ballot")
        else:
            flow.next_round(play)

    def view(self, game: Game) -> types.Stage:
        return _view(game, pending(game, game.rounds[-1]), [])

    def _allow_time(self, play: Play, seat: SeatId) -> None:
        game, step = play.game, play.game.step
        require(can_challenge(game, seat), Cause.ALREADY_CHALLENGED)
        if seat in game.ready:
            play.emit(Readied(seat, ready=False))
        extra = game.settings.paced(_TO_CHALLENGE_S) * 1000
        if step.deadline is not None and step.duration_ms <= self.limit_s(game) * 1000:
            play.emit(DeadlineSet(step.deadline + extra, step.duration_ms + extra, step.held_ms))


class AfterBallot(Scores):
    commands = (Continue,)

    def limit_s(self, game: Game) -> int:
        return game.settings.paced(8)

    def finish(self, play: Play) -> None:
        flow.next_round(play)

    def view(self, game: Game) -> types.Stage:
        played = game.rounds[-1]
        votes = [
            types.VoteResult(q.a, q.b, *count(game, index), pair_of(q.a, q.b) in played.agreed)
            for index, q in enumerate(game.ballot)
        ]
        return _view(game, [], votes)


def can_challenge(game: Game, seat: SeatId) -> bool:
    return game.step.phase == "scores" and seat in game.hand.players and seat not in game.challenges


def _challenge(play: Play, seat: SeatId, command: Challenge) -> None:
    game, pair = play.game, pair_of(command.a, command.b)
    played = game.rounds[-1]
    require(seat in game.hand.players, Cause.NOT_YOUR_TURN)
    require(can_challenge(game, seat), Cause.ALREADY_CHALLENGED)
    require(pair not in pending(game, played), Cause.ALREADY_ON_BALLOT)
    require(pair not in played.rulings, Cause.TOO_LATE)
    is_on_show = played.has(pair) and not played.veil.covers(*pair)
    require(is_on_show and played.affected_by(pair), Cause.CHANGES_NOTHING)
    play.emit(Challenged(seat, pair))


def _view(game: Game, on_ballot: list[Pair], votes: list[types.VoteResult]) -> types.Scores:
    played = game.rounds[-1]
    sheets = [parts.sheet(played, seat) for seat in played.sheets]
    results = parts.results(played, voted=bool(votes))
    topic = parts.topic(game)
    space = sizes.SCORES - sizes.size((topic, sheets, results, votes))
    listed = pairs.listed(played, on_ballot, space)
    return types.Scores(played.leader, topic, sheets, results, listed, votes)
