"""Stopping the game's clock, and giving back the time in which it stood still."""

from deadringer.rules.model import roster
from deadringer.rules.model.events import DeadlineSet, Paused, Resumed
from deadringer.rules.model.values import Millis, PauseReason
from deadringer.rules.play import Play

# Phones give up on a server that is silent this long, and then need a while to find it again.
_OUTAGE_MS = 2000
_RECONNECTING_MS = 4000


def pause(play: Play, reason: PauseReason) -> None:
    play.emit(Paused(reason, play.game.pause.at if play.game.pause else play.now))


def resume(play: Play) -> None:
    if paused := play.game.pause:
        give_back(play, since=paused.at)
        play.emit(Resumed())


def give_back(play: Play, since: Millis) -> None:
    """Leave as much time as there was at `since`, even if the clock has been set back."""
    step, lost = play.game.step, play.now - since
    deadline = None if step.deadline is None else step.deadline + lost
    play.emit(DeadlineSet(deadline, step.duration_ms, step.held_ms + max(0, lost)))


def restart(play: Play, since: Millis) -> None:
    """Give an outage back, and let in what was typed or rung just before it."""
    step = play.game.step
    if step.deadline is not None and play.phase.grace_ms and play.now - since >= _OUTAGE_MS:
        since = min(since, step.deadline - _RECONNECTING_MS)
    give_back(play, since)


def mind_attendance(play: Play) -> None:
    game = play.game
    if not game.in_play:
        return
    if not roster.is_attended(game):
        if not game.pause:
            pause(play, "nobody_here")
    elif game.pause and game.pause.reason == "nobody_here":
        resume(play)
