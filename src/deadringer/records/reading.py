"""Reads a game record, and says what is wrong with a broken one and where."""

import re
from collections.abc import Mapping
from pathlib import Path

import msgspec
from msgspec import inspect
from rapidfuzz.distance import OSA

from deadringer.decks.cards import search_key
from deadringer.decks.importing.decoding import decode, read_bytes
from deadringer.errors import InputError, Message, check_language
from deadringer.records import typed_json
from deadringer.records.record import FORMATS, Record
from deadringer.text import answer_key

# Ignoring one of these where it does not belong would change a score in silence.
_HOMES = {
    "rings": "rounds",
    "rulings": "rounds",
    "penalty": "house_rules",
    "unranked": "house_rules",
    "house_rules": "",
    "tiebreak_winner": "",
}
# By how msgspec's complaint begins.
_FAULTS = {
    "Object missing": "record.missing",
    "Object contains": "record.unknown_key",
    "Expected `array` of length": "record.needs.pair",
    "Expected `int` ": "record.needs.ticks",
    "Expected `str": "record.needs.text",
    "Expected `int": "record.needs.number",
    "Expected `bool": "record.needs.truth",
    "Expected `array": "record.needs.list",
    "Expected `object": "record.needs.object",
}


def read_file(path: Path) -> Record:
    return parse(typed_json.loads(decode(read_bytes(path))))


def parse(data: object) -> Record:
    if not isinstance(data, Mapping):
        raise InputError("record.not_a_record")
    version = data.get("format")
    if isinstance(version, int) and version not in FORMATS:
        raise InputError("record.other_format", version=version, known=max(FORMATS))
    kind = FORMATS[version] if isinstance(version, int) else Record
    players = data.get("players")
    _check(data, inspect.type_info(kind), "", players if isinstance(players, list) else [])
    try:
        record = msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        fault, _, path = str(error).partition(" - at ")
        code = next((_FAULTS[s] for s in _FAULTS if fault.startswith(s)), "record.invalid")
        raise _fault(path.strip("`$"), code, detail=fault.partition("`")[2][:-1]) from error
    except UnicodeError as error:
        raise InputError("record.not_a_record") from error
    check_language(record.language)
    return record


def _check(data: object, kind: inspect.Type, path: str, players: list[object]) -> None:
    """Finds what converting would pass over or word badly. Wrong types are left to it."""
    match kind, data:
        case inspect.UnionType(types=types), _:
            for each in types:
                _check(data, each, path, players)
        case inspect.ListType(item_type=item_type), list():
            for index, item in enumerate(data):
                _check(item, item_type, f"{path}[{index}]", players)
        case inspect.LiteralType(values=values), _ if data not in values:
            choices = " / ".join(f'"{value}"' for value in values)
            raise _fault(path, "record.one_of", choices=choices, given=repr(data))
        case inspect.DictType(), Mapping():
            _check_names(data, path, players)
        case inspect.StructType(fields=fields), Mapping():
            known = {field.name: field for field in fields}
            for key, value in data.items():
                if key in known:
                    _check(value, known[key].type, f"{path}.{key}", players)
                else:
                    open_keys = [f.name for f in fields if not f.required or f.name not in data]
                    _check_unknown(str(key), open_keys, path)


def _check_names(by_player: Mapping[object, object], path: str, players: list[object]) -> None:
    """A name in another case or Unicode form stands for the same player."""
    keys = [answer_key(str(name)) for name in by_player]
    for (name, value), key in zip(by_player.items(), keys, strict=True):
        if name not in players and keys.count(key) > 1:
            raise _fault(path, "record.twice", key=repr(name))
        is_sheet = isinstance(value, list | tuple) and all(isinstance(a, str) for a in value)
        if path.endswith(".answers") and not is_sheet:
            raise _fault(path, "record.not_a_sheet", name=repr(name))


def _check_unknown(key: str, open_keys: list[str], path: str) -> None:
    if key in _HOMES:
        code = "record.belongs_inside" if _HOMES[key] else "record.belongs_on_top"
        raise _fault(path, code, key=key, home=_HOMES[key])
    for meant in open_keys:
        if OSA.distance(search_key(key), search_key(meant)) <= (2 if len(meant) > 7 else 1):
            raise _fault(path, "record.misspelt", key=repr(key), meant=meant)


def _fault(path: str, code: str, /, **values: object) -> InputError:
    """`path` is like `.rounds[0].rings[1]`. People are told of rounds and items counted from 1."""
    place = Message("record.whole")
    for played, key, item in re.findall(r"^\.rounds\[(\d+)\]|\.([^.\[]+)|\[(\d+)\]", path):
        if played:
            place = Message("record.round", number=int(played) + 1)
        elif key:
            place = Message("record.place.key", place=place, key=key)
        else:
            place = Message("record.place.item", place=place, number=int(item) + 1)
    return InputError("input.located", place=place, fault=Message(code, **values))
