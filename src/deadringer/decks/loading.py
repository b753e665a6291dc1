"""Finds a deck by what a person calls it: "classic", or the path of a file."""

import os
from pathlib import Path

from deadringer.decks.cards import Deck
from deadringer.decks.classic_cards import classic_deck
from deadringer.decks.importing.decoding import read_bytes
from deadringer.decks.importing.files import read_deck
from deadringer.decks.limits import MAX_FILE_BYTES
from deadringer.errors import InputError, check_language, located
from deadringer.languages import FALLBACK, Language


def load_deck(source: str | os.PathLike[str] = "classic", *, language: Language = FALLBACK) -> Deck:
    """Load the deck that comes in the box, in `language`, or a text file or workbook."""
    check_language(language)
    if source == "classic":
        return classic_deck(language)
    path = Path(source)
    if not os.path.lexists(path):
        raise InputError("input.no_deck", path=repr(str(path)))
    with located(str(path)):
        return read_deck(read_bytes(path, MAX_FILE_BYTES + 1), path.name)
