"""Keeps a whole view under 100 KB, whatever sixty players write. Sizes are bytes of JSON."""

from collections.abc import Iterable
from typing import TypeVar

import msgspec

from deadringer.rules.model.round import Round

RULINGS = 8_000
SCORES = 69_000
SHOW = 52_000
"""Less than the scores, because the hearts in `progress` repeat its keys."""
VARIANTS = 2_000
_ANSWER = 64
_ALL_ANSWERS = 12_000

_Item = TypeVar("_Item")
_encode = msgspec.json.Encoder().encode


def size(value: object) -> int:
    return len(_encode(value))


def fitting(items: Iterable[_Item], space: int) -> list[_Item]:
    """As many of the first as fit. The rest are never built."""
    kept = []
    for item in items:
        if (space := space - size(item) - 1) < 0:
            break
        kept.append(item)
    return kept


def shown(played: Round, answer: str) -> str:
    """Whole, unless it is long and so are most others. Sixty plain letters always fit."""
    if size(answer) <= _ANSWER or played.answer_bytes <= _ALL_ANSWERS:
        return answer
    start = answer.encode()[:_ANSWER].decode(errors="ignore")
    while size(f"{start}…") > _ANSWER:
        start = start[:-1]
    return f"{start}…"
