"""Timing a ring, so that the fastest reaction wins whatever the network did to it.

A phone reports how long after its own paint of the answer the bell was pressed. That claim is
believed as far as the message's arrival allows.
"""

from msgspec import Struct

from deadringer.refusals import Cause
from deadringer.rules.commands import Ring
from deadringer.rules.model.events import FalseStarted, Rang
from deadringer.rules.model.values import Millis, Press, SeatId
from deadringer.rules.play import Play, require

FASTEST_HUMAN_MS = 150
CLOCK_ERROR_MS = 50
STALL_ALLOWANCE_MS = 400
LATE_PAINT_CREDIT_MS = 1000
LATE_PAINT_CREDIT_BESIDE_TV_MS = 100
# Every paint waits a frame or more. Beside a TV, credit for that would decide close races by luck.
PROMPT_PAINT_MS = 50


class Link(Struct, frozen=True):
    """What the server knows about how this seat sees the game."""

    round_trip_ms: Millis = 0
    tv: bool = False


def ring(play: Play, seat: SeatId, command: Ring, link: Link) -> None:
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
