"""The daily: the same three categories and sheets for everybody in a language on a date."""

from collections.abc import Iterable
from datetime import date
from functools import cache
from hashlib import sha256

from deadringer.decks import Category, classic_deck
from deadringer.languages import FALLBACK, Language
from deadringer.prepared.attempt import Attempt
from deadringer.prepared.entries import ChallengeMade, PreparedSheet
from deadringer.prepared.moves import PlayersMove
from deadringer.rooms.piles import topic_of

CATEGORIES = 3
DRAWN_FROM = 5
"""The house's sheet is three of so many of the most typical answers."""


def sheets_for(language: Language, day: date) -> ChallengeMade:
    pool = _pool(language) or _pool(FALLBACK)
    first = day.toordinal() * CATEGORIES
    chosen = (pool[(first + offset) % len(pool)] for offset in range(CATEGORIES))
    return ChallengeMade("", "", language, tuple(_question(category, day) for category in chosen))


def replay(made: ChallengeMade, moves: Iterable[PlayersMove]) -> Attempt:
    attempt = Attempt()
    for move in moves:
        if entry := attempt.decide(made, move):
            attempt.apply(entry)
    return attempt


@cache
def _pool(language: Language) -> list[Category]:
    every = classic_deck(language).categories
    fit = (each for each in every if len(each.answers) >= DRAWN_FROM and not each.personal)
    return sorted(fit, key=lambda each: _lot(language, each.id))


def _question(category: Category, day: date) -> PreparedSheet:
    places = sorted(range(DRAWN_FROM), key=lambda place: _lot(day, category.id, place))
    a, b, c = (category.answers[place][0] for place in sorted(places[:3]))
    return PreparedSheet(topic_of(category), (a, b, c))


def _lot(*seed: object) -> bytes:
    """Chance that is the same on every server, and in every version of Python."""
    return sha256(" ".join(map(str, seed)).encode()).digest()
