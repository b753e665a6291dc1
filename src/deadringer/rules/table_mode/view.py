"""What the device in the middle is told. It borrows a room's views, so both are drawn alike."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from deadringer.rules.model.state import Game
from deadringer.rules.model.values import BLANK_SHEET, Millis, PhaseName, SeatId
from deadringer.rules.scoring.house_rules import fewest_great_minds
from deadringer.rules.table_mode.marks import Marks
from deadringer.rules.table_mode.outcomes import Outcome
from deadringer.rules.table_mode.replay import Marking, Replay
from deadringer.rules.table_mode.saved import Tapped
from deadringer.rules.views import parts, types
from deadringer.rules.views.room import progress_view, room_view


class MarkedRound(Struct, frozen=True):
    leader: SeatId
    topic: types.Topic
    players: tuple[SeatId, ...]
    races: list[Outcome]
    ticks: list[int]
    in_order: tuple[SeatId, ...]
    fewest_minds: int
    """How many must have written an answer for Great minds."""


class TableView(Struct, frozen=True):
    phase: Literal[PhaseName, Marking, "vote"]
    round: int
    room: types.RoomView
    stage: types.Stage
    position: int
    """In a race: which of the ringleader's answers it is for."""
    players: tuple[SeatId, ...]
    """Whose sheets are being marked."""
    marking: MarkedRound | None
    """Their marks so far."""
    asked: list[SeatId]
    """Who had all three answers, and is asked about their order."""
    writing_ms: Millis
    """0 is untimed."""
    can_undo: bool
    marked: list[MarkedRound]
    """Every scored round, whenever its marks can be changed."""


def table_view(replay: Replay) -> TableView:
    game, phase = replay.game, replay.game.step.phase
    return TableView(
        phase=replay.marking or ("vote" if phase == "ballot" else phase),
        round=progress_view(game).round,
        room=room_view(game),
        stage=_stage(replay),
        position=len(replay.marks.races) if replay.marking else 0,
        players=replay.marks.seats if replay.marking else (),
        marking=_marked(game, replay.marks) if replay.marking else None,
        asked=replay.marks.with_all_three() if replay.marking else [],
        writing_ms=(game.settings.writing_s or 0) * 1000,
        can_undo=any(isinstance(entry, Tapped) for entry in replay.kept.entries),
        marked=[_marked(game, marks) for marks in replay.scored if phase in ("scores", "finished")],
    )


def _marked(game: Game, marks: Marks) -> MarkedRound:
    topic, ticks = parts.side(game, marks.topic, marks.leader), list(marks.ticks.values())
    fewest = fewest_great_minds(len(marks.seats))
    return MarkedRound(marks.leader, topic, marks.seats, marks.races, ticks, marks.in_order, fewest)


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
