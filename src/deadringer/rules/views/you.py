"""What only one seat is told."""

from collections.abc import Collection

from msgspec import UNSET

from deadringer.rules import guest_categories, phases, seating
from deadringer.rules.model import roster
from deadringer.rules.model.state import Draft, Game
from deadringer.rules.model.values import BLANK_SHEET, SeatId
from deadringer.rules.phases.scores import can_challenge
from deadringer.rules.views import desk, parts
from deadringer.rules.views.types import GuestCategoryView, Namesake, You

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
        categories=(not in_play and _categories(game, seat)) or UNSET,
        corrections=(
            phases.shows_a_round(game) and parts.corrections(game.rounds[-1], draft.answers)
        )
        or UNSET,
        namesakes=_namesakes(game, seat) or UNSET,
    )


def _namesakes(game: Game, seat: SeatId) -> list[Namesake]:
    """A guest is not told whose nickname a real name has."""
    is_host = seat == roster.host(game)
    if is_host and all(each.present or each.gone for each in game.seats.values()):
        return []
    return [
        Namesake(each.id, absent)
        for each in (game.seats.values() if is_host else [game.seats[seat]])
        if (absent := seating.namesake(game, each))
        and (is_host or not (game.settings.nicknames and game.seats[absent].real_name))
    ]


def _categories(game: Game, seat: SeatId) -> list[GuestCategoryView]:
    return [
        GuestCategoryView(text, each.author, guest_categories.is_held(game, each))
        for text, each in guest_categories.waiting(game).items()
        if seat == each.author or seat in roster.reviewers(game)
    ]
