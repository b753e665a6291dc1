"""Categories and decks."""

import unicodedata
from functools import cached_property

import msgspec

from deadringer.decks.notes import Note
from deadringer.text import answer_key


class Category(msgspec.Struct, frozen=True):
    """One side of a card.

    `answers` runs from most to least typical; each is one answer under all its names, the
    commonest first. A bilingual category has its first language in `text` and its second in
    `translation`. `id` is the same in every language.
    """

    text: str
    answers: tuple[tuple[str, ...], ...] = ()
    translation: str = ""
    id: str = ""
    easy: bool = False
    personal: bool = False
    """Awkward among colleagues."""


class Deck(msgspec.Struct, frozen=True, dict=True):
    """Categories in order: each two in a row make a card. `notes` say how its file was read."""

    categories: tuple[Category, ...]
    notes: tuple[Note, ...] = ()

    def find(self, text: str) -> Category | None:
        """The category with this text or translation, whatever its case, accents and spacing."""
        return self._by_text.get(search_key(text))

    @cached_property
    def _by_text(self) -> dict[str, Category]:
        return {
            key: category
            for category in reversed(self.categories)
            for text in (category.translation, category.text)
            if (key := search_key(text))
        }


def search_key(text: str) -> str:
    # Punctuation goes too, so that neither "¿" nor the length of a blank matters.
    letters = unicodedata.normalize("NFD", answer_key(text))
    return "".join(letter for letter in letters if unicodedata.category(letter)[0] in "LNS")
