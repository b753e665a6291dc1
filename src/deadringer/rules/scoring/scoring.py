"""Points, worked out afresh from sheets, rings and the pairs that count as the same answer.

Sheets come here with their repeats already blanked, and no agreed pair holds a blank.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations
from typing import Literal

from msgspec import Struct

from deadringer.rules.model.settings import Mode
from deadringer.rules.model.values import POSITIONS, Pair, SeatId, Sheet, pair_of
from deadringer.text import answer_key

RINGER, MATCH, FALSE_RING, DEAD_RINGER = 2, 1, -1, 3

LineKind = Literal[
    "ringer",
    "match",
    "false_ring",
    "spent",
    "dead_ringer",
    "was_matched",
    "was_dead_ringed",
    "shared",
    "great_minds",
    "big_finish",
]


class Line(Struct, frozen=True):
    """One reason for points on a score sheet."""

    kind: LineKind
    """`was_matched` and `was_dead_ringed` are the ringleader's, or in `together` everybody's;
    `big_finish` is the round's other points again; `shared` is a tick without
    the bell; `spent` is a ring backed only by an answer that had already scored."""
    points: int
    reveal: int | None = None
    """The position of the ringleader's answer, from 0."""
    own: int | None = None
    """The position of the player's own answer, from 0."""


Score = dict[SeatId, list[Line]]
Sheets = Mapping[SeatId, Sheet]
Matching = dict[int, list[int]]
"""By reveal, the positions of a player's answers that match it."""


def points(lines: Sequence[Line]) -> int:
    return sum([line.points for line in lines])


def writers(sheets: Sheets) -> dict[str, list[SeatId]]:
    """Who wrote each answer, by its key."""
    found: dict[str, list[SeatId]] = defaultdict(list)
    for seat, sheet in sheets.items():
        for answer in filter(None, sheet):
            found[answer_key(answer)].append(seat)
    return dict(found)


def pairings(mode: Mode, leader: SeatId, sheets: Sheets) -> list[Pair]:
    """Every pair of answers that could bear on the score."""
    if mode != "no-bell":
        theirs = {own for seat, sheet in sheets.items() if seat != leader for own in sheet if own}
        return sorted({pair_of(led, own) for led in sheets[leader] if led for own in theirs})
    by_key = writers(sheets)
    keys = sorted(by_key)
    return [(key, key) for key in keys if len(by_key[key]) > 1] + [
        (a, b) for a, b in combinations(keys, 2) if len(by_key[a]) > 1 or by_key[a] != by_key[b]
    ]


def score_with_bell(
    leader: SeatId,
    sheets: Sheets,
    rings: Sequence[Sequence[SeatId]],
    agreed: Collection[Pair],
    *,
    penalty: bool = True,
) -> Score:
    """`rings` lists who rang for each reveal, fastest first."""
    led = sheets[leader]
    players = [seat for seat in sheets if seat != leader]
    rang = [set(ring) for ring in rings]
    alike = _reveals_by_key(led, agreed)
    had = {seat: _matching(sheets[seat], alike) for seat in players}
    spent = {seat: _spend(had[seat], seat, rang) for seat in players}
    score: Score = {seat: [] for seat in sheets}
    for reveal in (position for position in POSITIONS if led[position]):
        matched = [seat for seat in players if reveal in spent[seat]]
        ringer = next((seat for seat in rings[reveal] if seat in matched), None)
        for seat in players:
            if seat == ringer:
                score[seat].append(Line("ringer", RINGER, reveal, spent[seat][reveal]))
            elif reveal in spent[seat]:
                score[seat].append(Line("match", MATCH, reveal, spent[seat][reveal]))
            elif seat in rang[reveal] and reveal in had[seat]:
                score[seat].append(Line("spent", 0, reveal, had[seat][reveal][0]))
            elif seat in rang[reveal]:
                score[seat].append(Line("false_ring", FALSE_RING if penalty else 0, reveal))
        if matched:
            score[leader].append(Line("was_matched", MATCH, reveal, reveal))
    dead_ringers = [seat for seat in players if _all_in_order(had[seat])]
    for seat in dead_ringers:
        score[seat].append(Line("dead_ringer", DEAD_RINGER))
    if dead_ringers:
        score[leader].append(Line("was_dead_ringed", DEAD_RINGER))
    return score


def score_without_bell(sheets: Sheets, agreed: Collection[Pair]) -> Score:
    by_key = writers(sheets)
    shared_with: dict[str, set[SeatId]] = defaultdict(set)
    for a, b in agreed:
        shared_with[a].update(by_key.get(b, ()))
        shared_with[b].update(by_key.get(a, ()))
    score: Score = {}
    for seat, sheet in sheets.items():
        ticked = [i for i in POSITIONS if shared_with[answer_key(sheet[i])] - {seat}]
        score[seat] = [Line("shared", MATCH, own=i) for i in ticked]
        others = (theirs for other, theirs in sheets.items() if other != seat)
        if len(ticked) == 3 and any(_same_in_order(sheet, theirs, agreed) for theirs in others):
            score[seat].append(Line("dead_ringer", DEAD_RINGER))
    return score


def _reveals_by_key(led: Sheet, agreed: Collection[Pair]) -> dict[str, list[int]]:
    """For each answer that counts as one of the ringleader's, which of them."""
    found: dict[str, list[int]] = {}
    for reveal, key in enumerate(map(answer_key, led)):
        for a, b in agreed:
            if key in (a, b):
                found.setdefault(b if key == a else a, []).append(reveal)
    return found


def _matching(sheet: Sheet, alike: Mapping[str, list[int]]) -> Matching:
    found: Matching = {}
    for own, answer in enumerate(sheet):
        for reveal in alike.get(answer_key(answer), ()):
            found.setdefault(reveal, []).append(own)
    return found


def _spend(matching: Matching, seat: SeatId, rang: list[set[SeatId]]) -> dict[int, int]:
    """Which of a player's answers each reveal takes. The reveals they rang for pick first."""
    taken: dict[int, int] = {}
    for _, reveal in sorted([(seat not in rang[reveal], reveal) for reveal in matching]):
        if unspent := [i for i in matching[reveal] if i not in taken.values()]:
            taken[reveal] = reveal if reveal in unspent else unspent[0]
    return taken


def _all_in_order(matching: Matching) -> bool:
    return len(matching) == len(POSITIONS) and all(i in matching[i] for i in POSITIONS)


def _same_in_order(one: Sheet, other: Sheet, agreed: Collection[Pair]) -> bool:
    return all(pair_of(a, b) in agreed for a, b in zip(one, other, strict=True))
