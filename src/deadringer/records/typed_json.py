"""Parses a record's text as JSON5, which allows the comments and commas that people type.

pyjson5 does it: the json5 package is two thousand times slower.
"""

import re
from contextlib import suppress

import pyjson5

from deadringer.errors import InputError, Message

_TOKEN = re.compile(
    r"""(?P<text>"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?)|(?P<curly>[“”„][^“”"\n]*[“”"])"""
    r"|(?P<word>\w+)|(?P<hash>#.*)|//.*|/\*(?s:.*?)(?:\*/|\Z)|[{}:]"
)
_FAULTS = {pyjson5.Json5EOF: "record.json.unclosed", pyjson5.Json5ExtraData: "record.json.extra"}


def loads(text: str) -> object:
    try:
        return pyjson5.decode(_mended(text))
    except pyjson5.Json5DecoderException as error:
        near = re.search(r"near (\d+)", error.message or "")
        if not near or not text.strip() or isinstance(error, pyjson5.Json5NestingTooDeep):
            raise InputError("record.not_a_record") from error
        at, code = int(near[1]), _FAULTS.get(type(error), "record.json.unexpected")
        if isinstance(error, pyjson5.Json5ExtraData):
            at = len(text) - len(text[at:].lstrip()) + 1  # It says where the record ended.
        if re.search(r"(?i)\\ud[89a-f]", text[max(0, at - 8) : at + 6]):
            code = "record.json.half_character"
        raise _fault(text, max(0, at - 1), Message(code)) from error


def _mended(text: str) -> str:
    """Adds what JSON5 lacks: curly quotation marks, `#` comments, and refusing a repeated key."""
    objects: list[set[str]] = []
    key, key_at = "", 0

    def mend(token: re.Match[str]) -> str:
        nonlocal key, key_at
        # Each token keeps its length, so that a fault is reported at its place.
        mended = f'"{token[0][1:-1]}"' if token["curly"] else token[0]
        if token["hash"]:
            return " " * len(mended)
        if token.lastgroup:
            key, key_at = mended, token.start()
        elif mended == "{":
            objects.append(set())
        elif mended == "}":
            del objects[-1:]
        elif mended == ":" and objects:
            with suppress(pyjson5.Json5DecoderException):  # A bare word stands for itself.
                key = str(pyjson5.decode(key))
            if key in objects[-1]:
                raise _fault(text, key_at, Message("record.twice", key=repr(key)))
            objects[-1].add(key)
            key = ""
        return mended

    return _TOKEN.sub(mend, text)


def _fault(text: str, at: int, fault: Message) -> InputError:
    line, column = text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)
    place = Message("record.place.line", line=line, column=column)
    return InputError("input.located", place=place, fault=fault)
