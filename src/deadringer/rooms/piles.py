"""The piles of cards that a room deals from: its own deck, and the packs that it has chosen."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import TypeVar

from deadringer.decks import Category
from deadringer.decks.content import CLASSIC
from deadringer.decks.packs import GROWN_UPS, WORK, pack_deck, pack_names
from deadringer.languages import Language
from deadringer.rules.model.settings import Settings
from deadringer.rules.model.values import Card, OwnDeck, Topic, own_card_id
from deadringer.text import LEADER

_AMONG_COLLEAGUES = ("remote", "class", "stream")
_Side = TypeVar("_Side")


def built_in(settings: Settings) -> list[list[Card]]:
    """A pile for each chosen pack that has a card to offer, or else the classic one."""
    chosen = [name for name in pack_names(settings.language) if name in settings.packs]
    is_discreet = settings.preset in _AMONG_COLLEAGUES or WORK in chosen

    def pile(name: str, *, easy: bool = settings.for_children) -> list[Card]:
        discreet = is_discreet and name != GROWN_UPS
        return _pile(name, settings.language, easy, discreet, settings.deck_leads)

    # A language with no easy card gives children all it has.
    return list(filter(None, map(pile, chosen))) or [pile(CLASSIC) or pile(CLASSIC, easy=False)]


@cache
def _pile(
    name: str, language: Language, easy: bool, discreet: bool, impersonal: bool
) -> list[Card]:
    def suits(category: Category) -> bool:
        is_barred = (discreet and category.personal) or (impersonal and LEADER in category.text)
        return (category.easy or not easy) and not is_barred

    return [
        Card(front.id, (topic_of(front), topic_of(back)))
        for front, back in _pairs(pack_deck(name, language).categories)
        if suits(front) and suits(back)
    ]


class OwnCards:
    """Worked out once for each deck, because it may hold thousands of categories."""

    def __init__(self, source: OwnDeck | None) -> None:
        self.source = source
        categories = source.categories if source else ()
        self.answered = {own.text: own for own in categories if own.has_answers}
        self.cards = _own_cards([own.text for own in categories])
        self.for_the_deck = _own_cards([text for text in self.answered if LEADER not in text])


def _own_cards(texts: Sequence[str]) -> list[Card]:
    return [Card(own_card_id(a), (Topic(a), Topic(b))) for a, b in _pairs(texts)]


def _pairs(categories: Sequence[_Side]) -> Iterator[tuple[_Side, _Side]]:
    """An odd one out is paired with the first."""
    return zip(categories[::2], [*categories[1::2], *categories[:1]], strict=False)


def topic_of(category: Category) -> Topic:
    return Topic(category.text, category.translation)
