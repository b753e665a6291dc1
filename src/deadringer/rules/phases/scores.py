"""The round's scores, with a challenge for each player; and the same again after a vote."""

from collections.abc import Sequence
from itertools import chain

from deadringer.refusals import Cause
from deadringer.rules import flow
from deadringer.rules.actions import FromSeat
from deadringer.rules.commands import Challenge, Command, Continue
from deadringer.rules.model import roster
from deadringer.rules.model.events import (
    BallotOpened,
    Challenged,
)
from deadringer.rules.model.round import Round
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import Pair, Question, SeatId, pair_of
from deadringer.rules.phases.ballot import count
from deadringer.rules.play import Phase, Play, require
from deadringer.rules.views import parts, types


class Scores(Phase):
    commands: tuple[type[Command], ...] = (Continue, Challenge)
    round_is_scored = True
    ends_in_judging = False

    def limit_s(self, game: Game) -> int:
        return game.settings.paced(30)

    def taking_part(self, game: Game) -> Sequence[SeatId]:
        return roster.people(game, game.hand.players)

    def obey(self, play: Play, sent: FromSeat) -> None:
        if isinstance(sent.command, Challenge):
            _challenge(play, sent.seat, sent.command)
        else:
            play.mark_ready(sent.seat)

    def finish(self, play: Play) -> None:
        played = play.game.rounds[-1]
        asked = [
            Question(*played.as_typed(o.pair), o.verdict, o.reason, played.affected_by(o.pair))
            for o in map(played.opinion_on, pending(play.game))
        ]
        if asked:
            play.emit(BallotOpened(tuple(sorted(asked, key=lambda each: -len(each.seats)))))
            play.begin("ballot")
        else:
            flow.next_round(play)

    def view(self, game: Game) -> types.Stage:
        return _view(game.rounds[-1], pending(game), [])


class AfterBallot(Scores):
    commands = (Continue,)

    def limit_s(self, game: Game) -> int:
        return game.settings.paced(10)

    def finish(self, play: Play) -> None:
        flow.next_round(play)

    def view(self, game: Game) -> types.Stage:
        played = game.rounds[-1]
        votes = [
            types.VoteResult(q.a, q.b, *count(game, index), pair_of(q.a, q.b) in played.agreed)
            for index, q in enumerate(game.ballot)
        ]
        return _view(played, [], votes)


def pending(game: Game) -> list[Pair]:
    """The pairs that this round's ballot would hold."""
    played = game.rounds[-1]
    pairs = dict.fromkeys(chain(*played.doubts.values(), game.challenges.values()))
    return [pair for pair in pairs if pair not in played.rulings]


def can_challenge(game: Game, seat: SeatId) -> bool:
    return game.step.phase == "scores" and seat in game.hand.players and seat not in game.challenges


def _challenge(play: Play, seat: SeatId, command: Challenge) -> None:
    game, pair = play.game, pair_of(command.a, command.b)
    played = game.rounds[-1]
    require(seat in game.hand.players, Cause.NOT_YOUR_TURN)
    require(can_challenge(game, seat), Cause.ALREADY_CHALLENGED)
    require(pair not in pending(game), Cause.ALREADY_ON_BALLOT)
    require(pair not in played.rulings, Cause.TOO_LATE)
    require(played.has(pair) and played.affected_by(pair), Cause.CHANGES_NOTHING)
    play.emit(Challenged(seat, pair))


def _view(played: Round, on_ballot: list[Pair], votes: list[types.VoteResult]) -> types.Scores:
    judged = [pair for pair in played.opinions if pair[0] != pair[1]]
    pairs = [
        types.PairView(
            *played.as_typed(pair),
            verdict=played.opinion_on(pair).verdict,
            reason=played.opinion_on(pair).reason,
            ruling=played.rulings.get(pair),
            on_ballot=pair in on_ballot,
            seats=sorted({*played.writers[pair[0]], *played.writers[pair[1]]}),
        )
        for pair in dict.fromkeys([*on_ballot, *played.rulings, *judged])
    ]
    sheets = [parts.sheet(played, seat) for seat in played.sheets]
    results = parts.results(played, voted=bool(votes))
    return types.Scores(played.leader, parts.topic(played.topic), sheets, results, pairs, votes)
