"""An answer is shown, and whoever has it rings.

The fastest reaction wins, whatever the network did to it. A phone reports how long after its own
paint of the answer the bell was pressed, and is believed as far as the message's arrival allows.
"""

from collections.abc import Sequence

from deadringer.refusals import Cause
from deadringer.rules.actions import FromSeat, Link
from deadringer.rules.commands import Pass, Ring
from deadringer.rules.model.events import FalseStarted, Rang
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import Press, SeatId
from deadringer.rules.phases.naming import ask_for_names
from deadringer.rules.play import Phase, Play, require
from deadringer.rules.views import parts, types

DRUM_ROLL_MS = 700
FASTEST_HUMAN_MS = 150
CLOCK_ERROR_MS = 50
STALL_ALLOWANCE_MS = 400
LATE_PAINT_CREDIT_MS = 1000
LATE_PAINT_CREDIT_BESIDE_TV_MS = 100
# Every paint waits a frame or more. Beside a TV, credit for that would decide close races by luck.
PROMPT_PAINT_MS = 50


class Race(Phase):
    commands = (Ring, Pass)
    round_is_scored = False
    ends_in_judging = False
    lead_in_ms = DRUM_ROLL_MS
    grace_ms = 400
    unattended_ms = 1000

    def limit_s(self, game: Game) -> int:
        return game.settings.bell_s

    def taking_part(self, game: Game) -> Sequence[SeatId]:
        return [seat for seat in game.revealing.sheets if seat != game.hand.leader]

    def obey(self, play: Play, sent: FromSeat) -> None:
        if isinstance(sent.command, Ring):
            return _ring(play, sent.seat, sent.command, sent.link)
        require(play.now + CLOCK_ERROR_MS >= play.game.step.starts_at, Cause.NOT_NOW)
        return play.mark_ready(sent.seat)

    def finish(self, play: Play) -> None:
        ask_for_names(play)

    def view(self, game: Game) -> types.Stage:
        locked, step = game.revealing, game.step
        answer = locked.sheets[locked.leader][step.position]
        return parts.revealing(game, types.Race(step.position, answer, step.starts_at))


def _ring(play: Play, seat: SeatId, command: Ring, link: Link) -> None:
    game = play.game
    require(seat not in game.ready, Cause.ALREADY_RANG)
    step = game.step
    claimed, late = command.reaction_ms, max(0, command.late_ms - step.paused_ms)
    credit = min(late, LATE_PAINT_CREDIT_MS)
    if link.tv and claimed >= 0:
        # The TV showed the answer on time, however late this phone did.
        credit = min(max(0, late - PROMPT_PAINT_MS), LATE_PAINT_CREDIT_BESIDE_TV_MS)
        claimed += late - credit
    elapsed = play.now - step.starts_at
    if min(claimed, elapsed + CLOCK_ERROR_MS) < FASTEST_HUMAN_MS:
        if seat not in game.false_starts:
            play.emit(FalseStarted(seat))
        return
    if step.paused_ms:
        # A phone that slept through the pause has counted it.
        claimed = min(claimed, max(FASTEST_HUMAN_MS, elapsed - step.paused_ms))
    earliest = elapsed - credit - step.held_ms - link.round_trip_ms - STALL_ALLOWANCE_MS
    play.emit(Rang(Press(seat, max(claimed, earliest), seat in game.false_starts)))
