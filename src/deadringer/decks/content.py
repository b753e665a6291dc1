"""Reads each language's packs of categories and its general names, and joins languages by id.

Both list answers one to a line: `socks = calcetines | medias`. The id before `=` may be left out,
and is then the first name.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Literal

import msgspec

from deadringer import languages
from deadringer.languages import Tag

CLASSIC = "classic"

Names = tuple[str, ...]
"""What one answer is called, the commonest name first."""


class Entry(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A category as its theme's file has it. Its id is its text, unless it gives another."""

    text: str
    given_id: str = msgspec.field(default="", name="id")
    kind: Literal["things", "places", "people", "habits", "opinions", "blank"] = "things"
    answers: str = ""
    easy: bool = False
    personal: bool = False
    translation: dict[Tag, str] = {}
    """For a bilingual room, where the other language has no category of this id."""
    formerly: str = ""
    """An earlier text, which stored games and records may name it by."""

    @property
    def id(self) -> str:
        return self.given_id or self.text


def parse_names(lines: str) -> dict[str, Names]:
    found: dict[str, Names] = {}
    for line in filter(str.strip, lines.splitlines()):
        given_id, equals, listed = line.rpartition("=")
        names = tuple(name.strip() for name in listed.split("|"))
        answer_id = given_id.strip() if equals else names[0].removesuffix("?")
        if not (answer_id and all(names)) or {"=", "|"} & set(answer_id):
            raise ValueError(f"Expected 'id = name | name', found {line!r}")
        if answer_id in found:
            raise ValueError(f"An earlier line has the same id as {line!r}")
        found[answer_id] = names
    return found


def joined(by_language: Iterable[dict[str, Names]]) -> list[Names]:
    """Each answer under its names in all these languages, in the order of the first."""
    found: dict[str, Names] = {}
    for answers in by_language:
        for answer_id, names in answers.items():
            earlier = found.get(answer_id)
            found[answer_id] = tuple(dict.fromkeys(earlier + names)) if earlier else names
    return list(found.values())


def plain(names: Sequence[str]) -> Names:
    """Without the names that the general list marks as arguable."""
    return tuple(name for name in names if not name.endswith("?"))


@cache
def themes(tag: Tag, pack: str = CLASSIC) -> dict[str, list[Entry]]:
    """A pack's categories by theme, alphabetically. Empty if the language lacks the pack."""
    found = sorted(path.stem for path in languages.folder(tag).glob(f"packs/{pack}/*.toml"))
    files = {theme: languages.data(tag, f"packs/{pack}/{theme}") for theme in found}
    return {
        theme: msgspec.convert(file.get("category", []), list[Entry])
        for theme, file in files.items()
    }


def entries(tag: Tag, pack: str = CLASSIC) -> dict[str, Entry]:
    return {entry.id: entry for theme in themes(tag, pack).values() for entry in theme}


def general_names(tag: Tag) -> dict[str, Names]:
    """Names that hold whatever the category."""
    return parse_names("\n".join(languages.data(tag, "names").values()))
