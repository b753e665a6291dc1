"""What keeps a new phase, setting or event a change in one place."""

import json
from typing import get_args
from zlib import crc32

import pytest
from msgspec import inspect

from deadringer.rooms.saving import formats
from deadringer.rooms.saving.journal import Entry
from deadringer.rules import commands, phases
from deadringer.rules.model import events
from deadringer.rules.model.settings import Settings
from deadringer.rules.model.values import PhaseName
from deadringer.rules.play import Phase
from deadringer.web import protocol
from scripts import room_format

RELEASED = {1: 139897889, 2: 1162967194}


def test_every_phase_is_defined_whole_and_every_move_has_a_phase():
    assert set(phases.PHASES) == set(get_args(PhaseName))
    for phase in phases.PHASES.values():
        assert all(hasattr(phase, name) for name in Phase.__annotations__)
    taken = {command for phase in phases.PHASES.values() for command in phase.commands}
    assert taken == set(get_args(commands.Move))


def structs_in(kind):
    found, left = set(), [inspect.type_info(kind)]
    while left:
        info = left.pop()
        if isinstance(info, inspect.StructType):
            found.add(info.cls)
            left += [field.type for field in info.fields]
        left += [*getattr(info, "types", ()), *getattr(info, "item_types", ())]
        left += [getattr(info, part) for part in ("item_type", "value_type") if hasattr(info, part)]
    return found


def test_no_stored_type_is_a_wire_type():
    stored = structs_in(Entry)
    assert Settings in stored
    assert not stored & (structs_in(protocol.ClientMessage) | structs_in(protocol.ServerMessage))


def test_the_newest_format_is_what_the_events_can_hold():
    """If this fails, see scripts/room_format.py."""
    assert formats.SHAPES[formats.NEWEST] == room_format.shapes()


def test_a_released_format_never_changes():
    assert {n: crc32(json.dumps(formats.SHAPES[n]).encode()) for n in RELEASED} == RELEASED


def test_nor_do_the_defaults_that_stored_settings_leave_out():
    printed = Settings()
    switched_on = [name for name in printed.__struct_fields__ if getattr(printed, name) is True]
    assert (printed.preset, printed.language, printed.mode) == ("classic", "en", "bell")
    assert (printed.cards, printed.rounds, printed.writing_s, printed.bell_s) == (
        "classic",
        9,
        30,
        4,
    )
    assert switched_on == ["penalty"]


class MoreSettings(Settings, frozen=True):
    encores: bool = False


@pytest.mark.parametrize(
    ("event", "needed"),
    [
        (events.StepBegan("race", 0), 1),
        (events.StepBegan("encore", 0), formats.NEWEST),
        (events.Configured(MoreSettings(language="both", writing_s=None)), 1),
        (events.Configured(MoreSettings(encores=True)), formats.NEWEST),
        (events.Configured(Settings(language="fr")), 2),
        (events.Configured(Settings(rounds=31)), formats.NEWEST),
        (events.SeatsMerged(1, 2), 2),
        (events.Configured(Settings(approval=True)), 3),
    ],
)
def test_anything_that_the_first_format_cannot_hold_needs_a_later_one(event, needed):
    assert formats.needed_for([events.Resumed(), event]) == needed
