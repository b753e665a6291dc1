"""The cards: what a deck is, the classic one that comes in the box, and people's own."""

from deadringer.decks.cards import Category, Deck
from deadringer.decks.classic_cards import category_named, classic_category, classic_deck
from deadringer.decks.importing.files import read_deck

__all__ = ["Category", "Deck", "category_named", "classic_category", "classic_deck", "read_deck"]
