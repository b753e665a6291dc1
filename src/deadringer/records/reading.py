"""Reads a game record, and says what is wrong with a broken one and where."""

import re
from collections.abc import Mapping
from pathlib import Path

import msgspec
from msgspec import inspect
from rapidfuzz.distance import OSA

from deadringer.decks.cards import search_key
from deadringer.decks.importing.decoding import decode, read_bytes
from deadringer.errors import InputError
from deadringer.records import loose_json
from deadringer.records.record import FORMAT, Record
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
_KINDS = {
    "str": ("text in quotation marks", "un texto entre comillas"),
    "int": ("a whole number", "un número entero"),
    "bool": ("true or false", "true o false"),
    "array": ("a list in [ ]", "una lista entre [ ]"),
    "object": ("an object in { }", "un objeto entre { }"),
}


def read_file(path: Path) -> Record:
    text = decode(read_bytes(path))
    try:
        data = loose_json.loads(text)
    except InputError:
        raise
    except (RecursionError, ValueError) as error:
        raise _not_a_record() from error
    return parse(data)


def parse(data: object) -> Record:
    if not isinstance(data, Mapping):
        raise _not_a_record()
    version = data.get("format")
    if isinstance(version, int) and version != FORMAT:
        raise InputError(
            f"The record is in format {version}; this version reads format {FORMAT}. Upgrade it.",
            f"El registro tiene el formato {version} y esta versión lee el {FORMAT}. Actualízala.",
        )
    players = data.get("players")
    _check(data, inspect.type_info(Record), "", players if isinstance(players, list) else [])
    try:
        return msgspec.convert(data, Record)
    except msgspec.ValidationError as error:
        fault, _, path = str(error).partition(" - at ")
        raise _fault(path.strip("`$"), *_explained(fault)) from error
    except UnicodeError as error:
        raise _not_a_record() from error


def _check(data: object, kind: inspect.Type, path: str, players: list[object]) -> None:
    """Finds what converting would pass over or word badly. Wrong types are left to it."""
    if isinstance(data, loose_json.Members) and data.repeated:
        raise _twice(path, data.repeated[0])
    match kind, data:
        case inspect.UnionType(types=types), _:
            for each in types:
                _check(data, each, path, players)
        case inspect.ListType(item_type=item_type), list():
            for index, item in enumerate(data):
                _check(item, item_type, f"{path}[{index}]", players)
        case inspect.LiteralType(values=values), _ if data not in values:
            allowed = " / ".join(f'"{value}"' for value in values)
            raise _fault(
                path, f"it must be {allowed}, not {data!r}", f"debe ser {allowed}, no {data!r}"
            )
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
            raise _twice(path, str(name))
        is_sheet = isinstance(value, list | tuple) and all(isinstance(a, str) for a in value)
        if path.endswith(".answers") and not is_sheet:
            raise _fault(
                path,
                f'{name!r} needs a list of texts, like ["cat", "7", ""]',
                f'{name!r} necesita una lista de textos, como ["gato", "7", ""]',
            )


def _check_unknown(key: str, open_keys: list[str], path: str) -> None:
    if key in _HOMES:
        if home := _HOMES[key]:
            raise _fault(path, f'"{key}" belongs inside "{home}"', f'"{key}" va dentro de "{home}"')
        raise _fault(path, f'"{key}" belongs beside "players"', f'"{key}" va junto a "players"')
    for meant in open_keys:
        if OSA.distance(search_key(key), search_key(meant)) <= (2 if len(meant) > 7 else 1):
            raise _fault(
                path,
                f'{key!r} looks like a misspelling. Write "{meant}"',
                f'{key!r} parece una errata. Escribe "{meant}"',
            )


def _explained(fault: str) -> tuple[str, str]:
    if found := re.match(r"Object missing required field `(.*)`", fault):
        return f'"{found[1]}" is missing', f'falta "{found[1]}"'
    if found := re.match(r"Object contains unknown field `(.*)`", fault, re.DOTALL):
        return f"{found[1]!r} is no key that it can have", f"{found[1]!r} no es una de sus claves"
    if found := re.match(r"Expected `array` of length (\d+)", fault):
        return f"it must list {found[1]} things", f"debe tener {found[1]} elementos"
    if found := re.match(r"Expected `int` ([<>]= \d+)", fault):
        return f"it must be {found[1]}", f"debe ser {found[1]}"
    if (found := re.match(r"Expected `(\w+)", fault)) and found[1] in _KINDS:
        en, es = _KINDS[found[1]]
        return f"it must be {en}", f"debe ser {es}"
    return fault, fault


def _twice(path: str, key: str) -> InputError:
    return _fault(path, f"{key!r} is there twice. Keep one", f"{key!r} está dos veces. Deja una")


def _fault(path: str, en: str, es: str) -> InputError:
    """`path` is like `.rounds[0].rings[1]`. People are told of rounds and items counted from 1."""
    path = re.sub(r"\[(\d+)\]", lambda index: f"[{int(index[1]) + 1}]", path)
    inside = re.match(r"\.rounds\[(\d+)\]", path)
    where = (
        [f"Round {inside[1]}", f"Ronda {inside[1]}"] if inside else ["The record", "El registro"]
    )
    for key, item in re.findall(r"\.([^.\[]+)|\[(\d+)\]", path[inside.end() if inside else 0 :]):
        where[0] += f', "{key}"' if key else f", item {item}"
        where[1] += f', "{key}"' if key else f", elemento {item}"
    return InputError(f"{where[0]}: {en}.", f"{where[1]}: {es}.")


def _not_a_record() -> InputError:
    return InputError(
        'This is no game record: one is a JSON object with "format", "players" and "rounds".',
        'Esto no es un registro de partida: debe ser un objeto JSON con "format", "players" '
        'y "rounds".',
    )
