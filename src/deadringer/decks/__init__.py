"""The cards: what a deck is, the built-in packs, and people's own."""

from deadringer.decks.cards import Category, Deck
from deadringer.decks.importing.files import read_deck
from deadringer.decks.packs import built_in_category, category_named, classic_deck

__all__ = ["Category", "Deck", "built_in_category", "category_named", "classic_deck", "read_deck"]
