"""Time limits, pauses, and the next instant at which the game moves by itself."""

from deadringer.rules.model import roster
from deadringer.rules.model.events import DeadlineSet, Paused, Resumed, StepBegan
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import Millis, PauseReason, Phase
from deadringer.rules.play import Play

DRUM_ROLL_MS = 700
EXTRA_TIME_MS = 15_000
# Phones give up on a server that is silent this long, and then need a while to find it again.
_OUTAGE_MS = 2000
_RECONNECTING_MS = 4000

_LIMIT_S: dict[Phase, int] = {
    "choosing": 20,
    "before_reveal": 10,
    "scores": 30,
    "after_ballot": 10,
    "guessing": 15,
}
# For what was sent in time and is still on its way.
_GRACE_MS: dict[Phase, Millis] = {"writing": 1000, "guessing": 1000, "race": 400}
# With nobody left to wait for, the table still needs a moment to take in what it was shown.
_UNATTENDED_MS: dict[Phase, Millis] = {"before_reveal": 2500, "race": 1000}


def begin(play: Play, phase: Phase, position: int = 0) -> None:
    starts_at = play.now + (DRUM_ROLL_MS if phase == "race" else 0)
    seconds = _limit_s(play.game, phase)
    play.emit(StepBegan(phase, starts_at, seconds and seconds * 1000, position))
    if play.game.pause:
        play.emit(Paused(play.game.pause.reason, play.now))


def due(game: Game) -> Millis | None:
    """When this step ends unless somebody acts first. 0 means at once; None, never."""
    step = game.step
    if game.pause or not game.in_play:
        return None
    limit = None if step.deadline is None else step.deadline + _GRACE_MS.get(step.phase, 0)
    if step.phase == "reading" or roster.waiting_for(game):
        return limit
    if limit is not None and not game.ready and step.phase in _UNATTENDED_MS:
        return min(limit, step.starts_at + step.held_ms + _UNATTENDED_MS[step.phase])
    return 0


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
    if step.deadline is not None and step.phase in _GRACE_MS and play.now - since >= _OUTAGE_MS:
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


def reads_in_turn(game: Game) -> bool:
    """More than eight sheets take too long to read one by one, so they are shown as a tally."""
    return len(game.revealing.sheets) <= 8


def _limit_s(game: Game, phase: Phase) -> int | None:
    settings = game.settings
    pace = 2 if settings.gentle else 1
    match phase:
        case "lobby" | "finished":
            return None
        case "writing":
            return settings.writing_s
        case "race":
            return settings.bell_s
        case "reading":
            return pace * (4 if reads_in_turn(game) else 12)
        case "ballot":
            return pace * min(60, 10 + 5 * len(game.ballot))
    return pace * _LIMIT_S[phase]
