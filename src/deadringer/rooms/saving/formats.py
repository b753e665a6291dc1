"""Which format of a room an entry needs, so that an older server knows to leave the room alone.

`shapes/N.json` is all that format N can hold: under each event's name, its shape. A shape is
null (anything), a list (one of these values), or the shapes of its parts, with "*" for every item.
`scripts.room_format` writes the newest from the events, and a test fails until it has.
"""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import msgspec

from deadringer.rules.model.events import Event

FOLDER = Path(__file__).with_name("shapes")
SHAPES: dict[int, Any] = {int(p.stem): json.loads(p.read_bytes()) for p in FOLDER.glob("*.json")}
OLDEST, NEWEST = min(SHAPES), max(SHAPES)


def _limits(shape: Any, newest: Any) -> Any:
    """Only where it is narrower than the newest, so that the rest of an event is not walked."""
    if not (isinstance(shape, dict) and isinstance(newest, dict)):
        return shape
    if shape == newest:
        return None
    return {key: _limits(part, newest.get(key)) for key, part in shape.items()}


_LIMITS = {number: _limits(shapes, SHAPES[NEWEST]) for number, shapes in SHAPES.items()}


def needed_for(events: Iterable[Event], at_least: int = OLDEST) -> int:
    for event in events:
        while at_least < NEWEST and not _holds(at_least, event):
            at_least += 1
    return at_least


def _holds(number: int, event: Event) -> bool:
    limits = _LIMITS[number].get(type(event).__name__, [])
    # An own deck's cards are kept encoded, and no format limits them.
    return limits is None or _fits(msgspec.to_builtins(event, enc_hook=lambda raw: None), limits)


def _fits(value: Any, shape: Any) -> bool:
    if shape is None or isinstance(shape, list):
        return shape is None or value in shape
    items = value.items() if isinstance(value, dict) else enumerate(value or ())
    return all(_fits(item, shape.get(str(key), shape.get("*", []))) for key, item in items)
