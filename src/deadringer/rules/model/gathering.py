"""Who wrote the same as whom, for the show."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from msgspec import Struct

from deadringer.rules.model.values import Pair, SeatId, pair_of
from deadringer.text import answer_key


class Gathering(Struct, frozen=True):
    keys: tuple[str, ...]
    """The answers that match the first of them."""
    seats: tuple[SeatId, ...]


def gather(
    writers: Mapping[str, Sequence[SeatId]], led: Iterable[str], same: Callable[[Pair], bool]
) -> list[Gathering]:
    """The biggest first. Each forms around a ringleader's answer, or else its commonest wording."""
    under: dict[str, list[str]] = {answer_key(answer): [] for answer in led if answer}
    for key in sorted(writers, key=lambda key: (-len(writers[key]), len(key), key)):
        if key in under:
            continue
        if head := next((head for head in under if same(pair_of(head, key))), None):
            under[head].append(key)
        else:
            under[key] = []
    found = [
        Gathering((head, *keys), tuple({s: None for key in (head, *keys) for s in writers[key]}))
        for head, keys in under.items()
    ]
    return sorted(found, key=lambda each: -len(each.seats))
