"""Everything that belongs to one language is data, in the folder named for its tag."""

import json
import re
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

Tag = str
"""One language, such as `es`."""
Language = str
"""What a game is played in, as users name it: a tag, or a name for several."""

FALLBACK: Tag = "en"
"""Its messages stand in for any that another language lacks."""
BILINGUAL: Language = "both"
_SEVERAL: dict[Language, tuple[Tag, ...]] = {BILINGUAL: ("en", "es")}
_FOLDER = Path(__file__).parent


@cache
def installed() -> tuple[Tag, ...]:
    found = sorted(path.parent.name for path in _FOLDER.glob("*/messages"))
    return tuple(sorted(found, key=lambda tag: tag != FALLBACK))


def choices() -> tuple[Language, ...]:
    return (*installed(), *_SEVERAL)


def tags_of(language: Language) -> tuple[Tag, ...]:
    return _SEVERAL.get(language, (language,))


def folder(tag: Tag) -> Path:
    return _FOLDER / tag


def data(tag: Tag, name: str) -> dict[str, Any]:
    """One of a language's TOML files. Every one of them is optional."""
    path = folder(tag) / f"{name}.toml"
    return tomllib.loads(path.read_text("utf-8")) if path.exists() else {}


@cache
def messages(tag: Tag, topic: str = "*") -> Mapping[str, str | dict[str, str]]:
    """By code. A message is a text, or its plural forms."""
    found = dict(messages(FALLBACK, topic)) if tag != FALLBACK else {}
    for path in folder(tag).glob(f"messages/{topic}.json"):
        found |= json.loads(path.read_bytes())
    return found


def text(tag: Tag, code: str, /, **values: object) -> str:
    """A message with its `{placeholders}` filled. `count` picks among plural forms."""
    message = messages(tag)[code]
    if not isinstance(message, str):
        message = message.get("one" if values["count"] == 1 else "other", message["other"])
    return re.sub(r"\{(\w+)\}", lambda found: str(values[found[1]]), message)
