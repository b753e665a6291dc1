"""The table waits for the ringleader to reveal an answer."""

from collections.abc import Sequence

from deadringer.refusals import Cause
from deadringer.rules import flow
from deadringer.rules.actions import FromSeat
from deadringer.rules.commands import Reveal
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import POSITIONS, SeatId
from deadringer.rules.play import Phase, Play, require
from deadringer.rules.views import parts, types


class BeforeReveal(Phase):
    commands = (Reveal,)
    round_is_scored = False
    ends_in_judging = False
    unattended_ms = 2500

    def limit_s(self, game: Game) -> int:
        return game.settings.paced(10)

    def taking_part(self, game: Game) -> Sequence[SeatId]:
        return (game.hand.leader,)

    def obey(self, play: Play, sent: FromSeat) -> None:
        require(not play.game.pause, Cause.PAUSED)
        play.mark_ready(sent.seat)

    def finish(self, play: Play) -> None:
        locked, position = play.game.revealing, play.game.step.position
        if locked.veil.covers(locked.sheets[locked.leader][position]):
            reveal_from(play, position)
        elif locked.mode == "together":
            reveal_from(play, position + 1)
        else:
            play.begin("race", position)

    def view(self, game: Game) -> types.Stage:
        return parts.revealing(game, None)


def reveal_from(play: Play, position: int) -> None:
    """Go on to the ringleader's next answer or, after the last, to the show.

    Nobody could ring for a veiled answer, so it has no race. Whoever has it gets a Match.
    """
    locked = play.game.revealing
    led = locked.sheets[locked.leader]
    if filled := [i for i in POSITIONS[position:] if led[i] and not locked.veil.covers(led[i])]:
        play.begin("before_reveal", filled[0])
    else:
        flow.show_sheets(play)
