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
from msgspec.structs import replace

from deadringer.rules.model.events import DeckLoaded, Event

FOLDER = Path(__file__).with_name("shapes")
SHAPES: dict[int, Any] = {int(p.stem): json.loads(p.read_bytes()) for p in FOLDER.glob("*.json")}
OLDEST, NEWEST = min(SHAPES), max(SHAPES)
_CHANGED_SINCE = {
    number: {name for name, shape in SHAPES[NEWEST].items() if shapes.get(name, []) != shape}
    for number, shapes in SHAPES.items()
}


def needed_for(events: Iterable[Event], at_least: int = OLDEST) -> int:
    for event in events:
        name = type(event).__name__
        while name in _CHANGED_SINCE[at_least] and not _fits(
            {name: msgspec.to_builtins(_sample(event))}, SHAPES[at_least]
        ):
            at_least += 1
    return at_least


def _sample(event: Event) -> Event:
    """A deck's categories all have one shape, and a copy of a big deck takes 50 MB."""
    if type(event) is DeckLoaded:
        return DeckLoaded(replace(event.deck, categories=event.deck.categories[:1]))
    return event


def _fits(value: Any, shape: Any) -> bool:
    if shape is None or isinstance(shape, list):
        return shape is None or value in shape
    items = value.items() if isinstance(value, dict) else enumerate(value or ())
    return all(_fits(item, shape.get(str(key), shape.get("*", []))) for key, item in items)
