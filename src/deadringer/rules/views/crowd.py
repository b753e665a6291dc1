"""What everybody is told of the crowd, and what each of the crowd is told."""

from collections.abc import Mapping

from msgspec import Struct

from deadringer.rules import phases
from deadringer.rules.model.state import Draft, Game
from deadringer.rules.model.values import Sheet
from deadringer.rules.views.types import Counted, CrowdRound, CrowdView, OwnScore, You


class Live(Struct, frozen=True):
    """What is known of a crowd only while it is there."""

    size: int = 0
    hearts: tuple[tuple[str, int], ...] = ()
    """The keys of its favourites, the best liked first."""


class Own(Struct, frozen=True):
    answers: Sheet
    done: bool
    favourite: str
    points: Mapping[int, int]
    """By the round's number."""


def crowd_view(game: Game, live: Live) -> CrowdView | None:
    summaries = [played.crowd for played in game.rounds if played.crowd]
    if not (live.size or summaries):
        return None
    total = sum(summary.points for summary in summaries) if summaries else None
    if not phases.shows_a_round(game):
        return CrowdView(live.size, total, None, None)
    played, said = game.rounds[-1], None
    if summary := played.crowd:
        shown = (each for each in summary.commonest if not played.veil.covers(each.text))
        commonest = [Counted(each.text, each.writers) for each in shown]
        said = CrowdRound(summary.writers, summary.answers, commonest, summary.points)
    liked = (
        Counted(played.spelling(key), count)
        for key, count in live.hearts
        if key in played.writers and not played.veil.covers(key)
    )
    return CrowdView(live.size, total, said, next(liked, None))


def member_view(game: Game, own: Own) -> You:
    """Points are told only once their round is scored, or they would give its answers away."""
    phase, scored = game.step.phase, len(game.rounds)
    is_writing = phase == "writing" and not game.tiebreak
    total = sum(own.points.get(number, 0) for number in range(1, scored + 1))
    return You(
        seat=0,
        takes_part=is_writing or phase == "show",
        in_round=False,
        answers=own.answers,
        warnings=Draft(own.answers).warnings,
        ready=is_writing and own.done,
        false_start=False,
        can_challenge=False,
        votes=[],
        favourite=own.favourite if phase == "show" else "",
        asked_name="",
        to_review=0,
        in_crowd=OwnScore(own.points.get(scored), total),
    )
