"""Format 2's `matches`: the pairs that a round's points rest on, as numbers of answers.

Sixty sheets make 16,000 pairs, and all of them may match. A few for each answer score the same.
"""

from collections.abc import Iterator, Sequence

from deadringer.errors import InputError
from deadringer.rules.model.round import Round
from deadringer.rules.model.values import BLANK_SHEET, Pair, SeatId, pair_of
from deadringer.rules.scoring.scoring import Sheets
from deadringer.text import answer_key


def numbered(played: Round, players: Sequence[SeatId]) -> list[tuple[int, int]]:
    keys = list(map(answer_key, _in_order(played.sheets, players)))
    last = {key: number for number, key in enumerate(keys)}
    pairs = set(_behind_ticks(played) if played.mode == "no-bell" else played.agreed)
    if played.great_minds_table:
        pairs |= played.alike.difference(played.rulings)
    return sorted((keys.index(a), last[b]) for a, b in pairs if played.has((a, b)))


def pairs_of(numbers: Sequence[tuple[int, int]], sheets: Sheets) -> list[Pair]:
    answers = dict(enumerate(_in_order(sheets, sorted(sheets))))
    for number in (number for pair in numbers for number in pair):
        if not answers.get(number):
            raise InputError("record.no_such_answer", number=number)
    return [pair_of(answers[a], answers[b]) for a, b in numbers]


def _in_order(sheets: Sheets, players: Sequence[SeatId]) -> list[str]:
    return [answer for seat in players for answer in sheets.get(seat, BLANK_SHEET)]


def _behind_ticks(played: Round) -> Iterator[Pair]:
    """Without the bell, one pair earns a tick and three earn a Dead Ringer. More add nothing."""
    for seat, lines in played.earned.items():
        sheet = played.sheets[seat]
        others = [theirs for other, theirs in played.sheets.items() if other != seat]
        for line in lines:
            if line.own is None:
                in_order = (list(map(pair_of, sheet, theirs)) for theirs in others)
                yield from next(filter(played.agreed.issuperset, in_order))
            else:
                pairs = (pair_of(sheet[line.own], each) for theirs in others for each in theirs)
                yield next(pair for pair in pairs if pair in played.agreed)
