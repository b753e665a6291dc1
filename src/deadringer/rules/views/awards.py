"""An award for everybody: the thing at which they stood highest among the others."""

from collections.abc import Iterator, Sequence
from typing import get_args

from msgspec.structs import replace

from deadringer.rules.model import roster
from deadringer.rules.model.round import Round
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import SeatId
from deadringer.rules.scoring.scoring import LineKind
from deadringer.rules.views import feats
from deadringer.rules.views.types import Award, AwardKind, Favourite
from deadringer.text import answer_key

_PROUDEST_FIRST: tuple[AwardKind, ...] = get_args(AwardKind)
_FOR_LINES: dict[LineKind, tuple[AwardKind, ...]] = {
    "dead_ringer": ("dead_ringer",),
    "ringer": ("bell_ringer", "mind_reader"),
    "match": ("mind_reader",),
    "shared": ("mind_reader",),
    "great_minds": ("mind_reader",),
    "was_matched": ("open_book",),
    "false_ring": ("trigger_happy",),
}


def awards(game: Game, in_common: feats.InCommon, favourites: Sequence[Favourite]) -> list[Award]:
    fixed = roster.fixed_leader(game)
    seats = [*roster.ranked(game), *([] if fixed is None or game.seats[fixed].bot else [fixed])]
    earned = [each for each in _earned(game, in_common, favourites) if each.seat in seats]
    earned.sort(key=lambda each: _PROUDEST_FIRST.index(each.kind))
    merits = {kind: [_merit(e) for e in earned if e.kind == kind] for kind in _PROUDEST_FIRST}
    earned.sort(key=lambda each: sum(merit > _merit(each) for merit in merits[each.kind]))
    given: dict[SeatId, Award] = {}
    # No kind is given twice while somebody has earned another.
    for may_repeat in (False, True):
        for each in earned:
            if may_repeat or all(other.kind != each.kind for other in given.values()):
                given.setdefault(each.seat, each)
    rounds = {seat: sum(seat in played.sheets for played in game.rounds) for seat in seats}
    return [given.get(s) or Award(s, "good_company", rounds[s], "", None) for s in seats]


def _merit(award: Award) -> int:
    return -award.count if award.kind == "quick_draw" else award.count


def _earned(game: Game, in_common: feats.InCommon, favourites: Sequence[Favourite]) -> list[Award]:
    found: dict[tuple[SeatId, AwardKind], Award] = {}
    liked = (
        Award(seat, "crowd_pleaser", each.hearts, each.written.answer, None)
        for each in favourites
        for seat in each.written.seats
    )
    for deed in (*liked, *(deed for played in game.rounds for deed in _deeds(played))):
        earlier = found.get((deed.seat, deed.kind))
        summed = replace(earlier, count=earlier.count + deed.count) if earlier else deed
        found[deed.seat, deed.kind] = summed
    for ring in feats.ringers_by_speed(game):
        best = Award(ring.seat, "quick_draw", ring.reaction_ms, ring.answer, None)
        found.setdefault((ring.seat, "quick_draw"), best)
    for (one, other), shared in in_common.most_common():
        found.setdefault((one, "kindred"), Award(one, "kindred", shared, "", other))
        found.setdefault((other, "kindred"), Award(other, "kindred", shared, "", one))
    return list(found.values())


def _deeds(played: Round) -> Iterator[Award]:
    for seat, lines in played.earned.items():
        for line in lines:
            yield from (Award(seat, kind, 1, "", None) for kind in _FOR_LINES.get(line.kind, ()))
    for each in sorted(played.on_show, key=lambda each: -len(each.keys[0])):
        if len(each.seats) == 1:
            yield Award(each.seats[0], "free_spirit", 1, played.spelling(each.keys[0]), None)
    for pair, upheld in played.rulings.items():
        if upheld and played.opinion_on(pair).verdict != "match" and not played.veil.covers(*pair):
            answer = played.as_typed(pair)[1]
            for seat in played.writers[answer_key(answer)]:
                yield Award(seat, "smooth_talker", 1, answer, None)
