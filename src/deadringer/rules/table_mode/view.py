"""What the device in the middle is told. It borrows a room's views, so both are drawn alike."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from deadringer.rules.model.values import BLANK_SHEET, Millis, PhaseName, SeatId
from deadringer.rules.table_mode.replay import Marking, Replay
from deadringer.rules.table_mode.saved import Tapped
from deadringer.rules.views import parts, types
from deadringer.rules.views.room import progress_view, room_view


class TableView(Struct, frozen=True):
    phase: Literal[PhaseName, Marking, "vote"]
    round: int
    room: types.RoomView
    stage: types.Stage
    position: int
    """In a race: which of the ringleader's answers it is for."""
    asked: list[SeatId]
    """Who had all three answers, and is asked about their order."""
    writing_ms: Millis
    can_undo: bool


def table_view(replay: Replay) -> TableView:
    game, phase = replay.game, replay.game.step.phase
    return TableView(
        phase=replay.marking or ("vote" if phase == "ballot" else phase),
        round=progress_view(game).round,
        room=room_view(game),
        stage=_stage(replay),
        position=len(replay.marks.races) if replay.marking else 0,
        asked=replay.with_all_three() if replay.marking else [],
        writing_ms=(game.settings.writing_s or 0) * 1000,
        can_undo=any(isinstance(entry, Tapped) for entry in replay.kept.entries),
    )


def _stage(replay: Replay) -> types.Stage:
    """A room's, less whatever would speak of the stand-ins for answers and times."""
    hand, topic = replay.game.hand, parts.topic(replay.game)
    if replay.marking:
        return types.Revealing(hand.leader, topic, [], None)
    match stage := replay.play.phase.view(replay.game):
        case types.Scores():
            sheets = [replace(sheet, answers=BLANK_SHEET) for sheet in stage.sheets]
            return types.Scores(hand.leader, topic, sheets, [], [], [])
        case types.Finished():
            return replace(stage, kindred=None, fastest=None, awards=[])
    return stage
