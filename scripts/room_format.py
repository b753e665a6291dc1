"""Writes what the newest format of a room can hold: `python -m scripts.room_format NUMBER`.

A format that has been released must stay as it is, so give the next number.
"""

import json
import sys
from typing import Any, get_args

from msgspec import inspect

from deadringer.rules.model.events import Event


def shapes() -> dict[str, Any]:
    return {event.__name__: _shape(inspect.type_info(event)) for event in get_args(Event)}


def _shape(info: inspect.Type) -> Any:
    match info:
        case inspect.StructType():
            names = [
                str(i) if info.array_like else f.encode_name for i, f in enumerate(info.fields)
            ]
            tag = {info.tag_field: None} if info.tag else {}
            return tag | {name: _shape(f.type) for name, f in zip(names, info.fields, strict=True)}
        case inspect.LiteralType():
            return list(info.values)
        case inspect.IntType(ge=int(least), le=int(most)):
            return list(range(least, most + 1))
        case inspect.UnionType(types=(kind, inspect.NoneType())):
            return [*shape, None] if isinstance(shape := _shape(kind), list) else shape
        case inspect.TupleType():
            return {str(i): _shape(item) for i, item in enumerate(info.item_types)}
        case inspect.VarTupleType(item_type=item) | inspect.DictType(value_type=item):
            return (shape := _shape(item)) and {"*": shape}
        case inspect.IntType() | inspect.StrType() | inspect.BoolType() | inspect.RawType():
            return None
    raise TypeError(f"no shape is known for {info}")


def as_text() -> str:
    rows = (f"{json.dumps(name)}: {json.dumps(shape)}" for name, shape in shapes().items())
    return "{\n" + ",\n".join(rows) + "\n}\n"


if __name__ == "__main__":
    from deadringer.rooms.saving.formats import FOLDER

    (FOLDER / f"{int(sys.argv[1])}.json").write_text(as_text(), encoding="utf-8", newline="\n")
