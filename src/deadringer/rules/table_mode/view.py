"""What the device in the middle is told. It borrows a room's views, so both are drawn alike."""

from msgspec import Struct
from msgspec.structs import replace

from deadringer.rules.model.values import BLANK_SHEET, Millis, SeatId
from deadringer.rules.table_mode.replay import Replay, TablePhase
from deadringer.rules.table_mode.saved import Tapped
from deadringer.rules.views import types
from deadringer.rules.views.finale import finale
from deadringer.rules.views.room import room_view
from deadringer.rules.views.stage import guessing_view


class TableView(Struct, frozen=True):
    phase: TablePhase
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
    game = replay.game
    is_scored = replay.phase in ("scores", "finished") or game.tiebreak is not None
    return TableView(
        phase=replay.phase,
        round=len(game.rounds) + (not is_scored),
        room=room_view(game),
        stage=_stage(replay),
        position=len(replay.hand.races),
        asked=replay.with_all_three(),
        writing_ms=(game.settings.writing_s or 0) * 1000,
        can_undo=any(isinstance(entry, Tapped) for entry in replay.entries),
    )


def _stage(replay: Replay) -> types.Stage:
    game, hand, tie = replay.game, replay.hand, replay.game.tiebreak
    tied = list(tie.tied) if tie else []
    match replay.phase:
        case "choosing":
            return types.Choosing(hand.leader, hand.card, tied, hand.redealt)
        case "writing":
            return types.Writing(hand.leader, hand.topic, tied)
        case "scores":
            played = game.rounds[-1]
            sheets = [
                types.SheetView(seat, BLANK_SHEET, lines, played.points[seat])
                for seat, lines in played.score.items()
            ]
            return types.Scores(hand.leader, hand.topic, sheets, [], [], [])
        case "guessing" if tie:
            return guessing_view(hand.topic, tie)
        case "vote" if tie:
            pair = types.BallotPair(tie.secret, replay.guess, "unsure", "", [tie.guesser])
            return types.Ballot(hand.topic, [pair], tied)
        case "finished":
            # These two would speak of the stand-ins for answers and times.
            return replace(finale(game), kindred=None, fastest=None)
    return types.Revealing(hand.leader, hand.topic, [], None)
