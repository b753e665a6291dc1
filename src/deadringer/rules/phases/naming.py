"""A ring is a claim: whoever rang, and has no answer that the judge sees, says which they meant."""

from collections.abc import Sequence

from deadringer.refusals import Cause
from deadringer.rules.actions import FromSeat
from deadringer.rules.commands import Challenge, Pass
from deadringer.rules.model.events import Challenged
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import Pair, SeatId, pair_of
from deadringer.rules.phases.call import call_doubts, revealed
from deadringer.rules.play import Phase, Play, require
from deadringer.rules.views import parts, types


class Naming(Phase):
    commands = (Challenge, Pass)
    round_is_scored = False
    ends_in_judging = False

    def limit_s(self, game: Game) -> int:
        return game.settings.paced(6)

    def taking_part(self, game: Game) -> Sequence[SeatId]:
        return _refused(game)

    def obey(self, play: Play, sent: FromSeat) -> None:
        game, command = play.game, sent.command
        require(sent.seat not in game.ready, Cause.ALREADY_CHALLENGED)
        if isinstance(command, Challenge):
            pair = pair_of(command.a, command.b)
            require(pair in _claims(game, sent.seat), Cause.CHANGES_NOTHING)
            play.emit(Challenged(sent.seat, pair))
        play.mark_ready(sent.seat)

    def finish(self, play: Play) -> None:
        call_doubts(play)

    def view(self, game: Game) -> types.Stage:
        locked, position = game.revealing, game.step.position
        answer = locked.sheets[locked.leader][position]
        return types.Naming(locked.leader, parts.topic(game), answer, _refused(game))


def ask_for_names(play: Play) -> None:
    if _refused(play.game):
        play.begin("naming", play.game.step.position)
    else:
        call_doubts(play)


def _refused(game: Game) -> list[SeatId]:
    """Who rang in vain just now, and has an answer to name and a challenge to name it with."""
    position = game.step.position
    if not (presses := game.revealing.ranking(position)):
        return []
    played = revealed(game)
    return [
        seat
        for seat in (press.seat for press in presses)
        if any(line.kind == "false_ring" and line.reveal == position for line in played.score[seat])
        and (seat, position) not in played.doubts
        and not game.seats[seat].bot
        # A claim that the table upheld was the judge's fault, and does not count against them.
        and (seat not in game.challenges or played.rulings.get(game.challenges[seat], True))
        and _claims(game, seat)
    ]


def _claims(game: Game, seat: SeatId) -> list[Pair]:
    locked = game.revealing
    led = locked.sheets[locked.leader][game.step.position]
    pairs = (pair_of(led, own) for own in locked.sheets[seat] if own)
    return [pair for pair in pairs if pair not in locked.rulings and not locked.veil.covers(*pair)]
