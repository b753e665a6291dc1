"""Finds a deck by what a person calls it: a pack's name, or the path of a file."""

import os
from pathlib import Path

from deadringer.decks.cards import Deck
from deadringer.decks.importing.choices import Choice
from deadringer.decks.importing.decoding import read_bytes
from deadringer.decks.importing.files import read_deck
from deadringer.decks.limits import MAX_FILE_BYTES
from deadringer.decks.packs import pack_deck, pack_names
from deadringer.errors import InputError, check_language, located
from deadringer.languages import FALLBACK, Language, choices

_PACK = "pack:"


def load_deck(
    source: str | os.PathLike[str] = "classic",
    *,
    language: Language = FALLBACK,
    columns: str = "",
    header: bool | None = None,
) -> Deck:
    """Load a built-in pack, in `language`, or a text file or workbook.

    `columns`, such as "skip,category,answers", and `header` overrule the guess about a table.
    """
    check_language(language)
    choice, path = Choice.parse(columns, header), Path(source)
    name = source.removeprefix(_PACK) if isinstance(source, str) else ""
    # A file keeps its name when a pack takes the same one.
    if name == "classic" or (name and (name != source or not path.is_file())):
        if name in pack_names(language):
            if choice != Choice():
                raise InputError("input.pack_has_no_columns", pack=name)
            return pack_deck(name, language)
        if has_it := [each for each in choices() if name in pack_names(each)]:
            raise InputError("input.pack_language", pack=name, given=language, language=has_it[0])
    if not os.path.lexists(path):
        raise InputError("input.no_deck", path=repr(str(path)))
    with located(str(path)):
        return read_deck(read_bytes(path, MAX_FILE_BYTES + 1), path.name, choice)
