"""What only one seat is told."""

from collections.abc import Collection

from deadringer.rules.model.state import Draft, Game
from deadringer.rules.model.values import BLANK_SHEET, SeatId
from deadringer.rules.phases.scores import can_challenge
from deadringer.rules.views import desk, parts
from deadringer.rules.views.types import You

_NO_DRAFT = Draft(BLANK_SHEET)


def you_view(game: Game, seat: SeatId, taking_part: Collection[SeatId]) -> You:
    """`taking_part` is the phase's, worked out once for the whole room."""
    in_play = game.in_play
    draft = game.drafts.get(seat, _NO_DRAFT) if in_play else _NO_DRAFT
    is_voting = game.step.phase in ("ballot", "call")
    return You(
        seat=seat,
        takes_part=seat in taking_part,
        in_round=not in_play or seat in game.hand.players,
        answers=draft.answers,
        warnings=draft.warnings,
        ready=seat in game.ready,
        false_start=seat in game.false_starts,
        can_challenge=can_challenge(game, seat),
        votes=[cast.get(seat) for cast in game.votes] if is_voting else [],
        favourite=parts.favourites(game).get(seat, ""),
        asked_name=game.seats[seat].asked_name,
        to_review=desk.waiting(game) if seat in (game.owner, game.moderator) else 0,
    )
