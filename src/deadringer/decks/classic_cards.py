"""Deals the themes' categories into the cards of the classic deck."""

from collections import Counter, deque
from functools import cache

from deadringer.decks.cards import Category, Deck
from deadringer.decks.content import Entry, entries, joined, parse_names, themes
from deadringer.languages import FALLBACK, Language, Tag, installed, tags_of


@cache
def classic_deck(language: Language) -> Deck:
    """The deck in the box. A language with no cards of its own borrows the fallback's."""
    return Deck(classic_categories(tags_of(language)) or classic_categories((FALLBACK,)))


@cache
def classic_categories(tags: tuple[Tag, ...]) -> tuple[Category, ...]:
    """Those that exist in all these languages, so that everybody can read them."""
    by_language = [entries(tag) for tag in tags]
    shared = {
        theme: [entry for entry in listed if all(entry.id in known for known in by_language)]
        for theme, listed in themes(tags[0]).items()
    }
    return tuple(_category([known[entry.id] for known in by_language]) for entry in deal(shared))


def deal(by_theme: dict[str, list[Entry]]) -> list[Entry]:
    """Orders categories so that each two differ in theme, the easy cards first."""
    pairings: Counter[frozenset[str]] = Counter()
    piles = {theme: deque(e for e in listed if e.easy) for theme, listed in by_theme.items()}
    dealt = _draw_cards(piles, pairings)
    for theme, listed in by_theme.items():
        piles[theme].extend(entry for entry in listed if not entry.easy)
    dealt += _draw_cards(piles, pairings)
    return dealt + [entry for pile in piles.values() for entry in pile]


def _draw_cards(piles: dict[str, deque[Entry]], pairings: Counter[frozenset[str]]) -> list[Entry]:
    drawn: list[Entry] = []
    while len(left := [theme for theme, pile in piles.items() if pile]) > 1:
        # Always drawing from the tallest pile means that no theme is left to pair with itself.
        tallest, *others = sorted(left, key=lambda theme: -len(piles[theme]))
        partner = min(others, key=lambda theme: pairings[frozenset((tallest, theme))])
        pairings[frozenset((tallest, partner))] += 1
        drawn += piles[tallest].popleft(), piles[partner].popleft()
    return drawn


def _category(versions: list[Entry]) -> Category:
    return Category(
        text=versions[0].text,
        answers=tuple(joined(parse_names(entry.answers) for entry in versions)),
        translation=" / ".join(entry.text for entry in versions[1:]),
        id=versions[0].id,
        easy=all(entry.easy for entry in versions),
    )


def category_named(text: str, language: Language) -> Category:
    """The classic category with this text, or else one that has the text and no answers."""
    return classic_category(text, language) or Category(text)


def classic_category(text: str, language: Language) -> Category | None:
    """The classic category that `text` names in any language, as it reads in `language`."""
    for written_in in (language, *installed()):
        if found := classic_deck(written_in).find(text):
            return next((c for c in classic_deck(language).categories if c.id == found.id), None)
    return None
