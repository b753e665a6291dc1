"""Finds a deck by what a person calls it: a pack's name, or the path of a file."""

import os
from pathlib import Path

from deadringer.decks.cards import Deck
from deadringer.decks.importing.decoding import read_bytes
from deadringer.decks.importing.files import read_deck
from deadringer.decks.limits import MAX_FILE_BYTES
from deadringer.decks.packs import pack_deck, pack_names
from deadringer.errors import InputError, check_language, located
from deadringer.languages import FALLBACK, Language


def load_deck(source: str | os.PathLike[str] = "classic", *, language: Language = FALLBACK) -> Deck:
    """Load a built-in pack, in `language`, or a text file or workbook."""
    check_language(language)
    path = Path(source)
    # A file keeps its name when a pack takes the same one.
    if source == "classic" or (source in pack_names(language) and not path.is_file()):
        return pack_deck(str(source), language)
    if not os.path.lexists(path):
        raise InputError("input.no_deck", path=repr(str(path)))
    with located(str(path)):
        return read_deck(read_bytes(path, MAX_FILE_BYTES + 1), path.name)
