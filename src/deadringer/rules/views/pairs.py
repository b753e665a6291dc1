"""The pairs that the scores list. There may be thousands, so those that matter come first."""

from collections.abc import Iterator, Sequence
from itertools import chain

from deadringer.rules.model.round import Round
from deadringer.rules.model.values import Pair
from deadringer.rules.views import sizes
from deadringer.rules.views.types import PairView

_SMALLEST_VIEW = 70
"""In bytes. It saves building a list that cannot fit."""


def listed(played: Round, on_ballot: Sequence[Pair], space: int) -> list[PairView]:
    def view(pair: Pair) -> PairView:
        opinion = played.opinion_on(pair)
        return PairView(
            *played.as_typed(pair),
            verdict=opinion.verdict,
            reason=opinion.reason,
            ruling=played.rulings.get(pair),
            on_ballot=pair in on_ballot,
            seats=sorted({*played.writers[pair[0]], *played.writers[pair[1]]}),
        )

    first = dict.fromkeys([*on_ballot, *played.rulings])

    def in_order(judged: Iterator[Pair]) -> Iterator[Pair]:
        rest = (pair for pair in judged if pair[0] != pair[1] and pair not in first)
        return (pair for pair in chain(first, rest) if not played.veil.covers(*pair))

    if len(played.opinions) * _SMALLEST_VIEW < space:
        every = list(in_order(iter(played.opinions)))
        if len(found := sizes.fitting(map(view, every), space)) == len(every):
            return found
    return sizes.fitting(map(view, in_order(_doubts_first(played))), space)


def _doubts_first(played: Round) -> Iterator[Pair]:
    """A doubt about each answer before a second about any, since players may claim theirs."""
    seen: set[str] = set()
    later = []
    for pair, said in played.opinions.items():
        if said.verdict != "unsure":
            continue
        if seen.issuperset(pair):
            later.append(pair)
        else:
            seen.update(pair)
            yield pair
    yield from later
    yield from (pair for pair, said in played.opinions.items() if said.verdict != "unsure")
