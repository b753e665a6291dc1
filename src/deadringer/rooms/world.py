"""Gives the rules their cards, their judge and their chance."""

import gc
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from random import Random, SystemRandom
from typing import TypeVar

from deadringer.decks import Category, classic_category, classic_deck
from deadringer.judge import Judge, is_rude, plain_forms, warm_up
from deadringer.languages import FALLBACK, Language, choices, tags_of
from deadringer.rooms import names, pacing
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import CREATURES, Card, Opinion, OwnDeck, Pair, Seat, Topic
from deadringer.text import answer_key

LANGUAGES = choices()
_NEAR_MISSES = ("different_words", "typo", "sounds_alike", "accent")
_loaded: set[Language] = set()
_Side = TypeVar("_Side")


def load_words(*languages: Language) -> None:
    """Read the cards and the judge's word lists. It takes seconds, so call it in a thread."""
    for language in languages:
        for spoken in (language, *tags_of(language)):
            classic_deck(spoken)
        warm_up(language)
        if language not in _loaded:
            gc.freeze()  # Or every full collection would walk the lists, stalling all rooms.
        _loaded.add(language)


def missing_words(game: Game) -> Sequence[Language]:
    """Just after a start, a room that judges on the event loop must not stall it by loading."""
    if len(_loaded) == len(LANGUAGES):
        return ()
    if game.settings.word_filter:
        return LANGUAGES
    judges_on_loop = game.tiebreak or any(seat.bot for seat in game.seats.values())
    language = game.settings.language
    return (language,) if judges_on_loop and language not in _loaded else ()


class LiveWorld:
    def __init__(self, chance: Random | None = None) -> None:
        self.chance = chance or SystemRandom()
        self._own = _OwnCards(None)
        self._typical: tuple[object, frozenset[str]] = (None, frozenset())

    def cards(self, game: Game) -> Sequence[Card]:
        choice = game.settings.cards
        classic = _classic_cards(game.settings.language, game.settings.for_children)
        own = self._own_deck(game).cards
        if choice != "mixed":
            return own if choice == "own" else classic
        # A short list would be lost among 168 cards, so half the draws come from each.
        fresh = [
            [card for card in deck if card.id not in game.used_cards] for deck in (own, classic)
        ]
        return self.chance.choice(fresh) if all(fresh) else [*own, *classic]

    def category(self, game: Game, topic: Topic) -> Category | None:
        """The typical answers behind a topic, the host's own before the classic ones."""
        if _plays_own(game) and (own := self._own_deck(game).answered.get(topic.text)):
            return Category(own.text, own.answers)
        return classic_deck(game.settings.language).find(topic.text)

    def has_answers(self, game: Game, card: Card) -> bool:
        categories = (self.category(game, topic) for topic in card.topics)
        return any(category and category.answers for category in categories)

    def category_for_bot(self, game: Game, topic: Topic) -> Category | None:
        """On a card in several languages, a bot thinks in one of them."""
        if not topic.translation:
            return self.category(game, topic)
        return classic_category(topic.text, self.chance.choice(tags_of(game.settings.language)))

    def judge(self, game: Game) -> Callable[[Pair], Opinion | None]:
        settings, topic = game.settings, game.hand.topic
        # Even with no list of answers, the category's own words tell the judge something.
        category = self.category(game, topic) or Category(topic.text)
        judge = Judge(settings.language, category, strict_spelling=settings.strict_spelling)

        def call(pair: Pair) -> Opinion | None:
            pacing.give_way()
            judged = judge.compare(*pair)
            if judged.verdict == "no" and judged.reason not in _NEAR_MISSES:
                return None
            return Opinion(pair, judged.verdict, judged.reason)

        return call

    def house_answer(self, game: Game) -> tuple[Topic, str]:
        if _plays_own(game) and (answered := self._own_deck(game).answered):
            own = self.chance.choice(list(answered.values()))
            category = Category(own.text, own.answers)
        else:
            classic = _answered(game.settings.language) or _answered(FALLBACK)
            easy = [c for c in classic if c.easy and game.settings.for_children]
            category = self.chance.choice(easy or classic)
        return _topic(category), self.chance.choice(category.answers[:6])[0]

    def is_rude(self, text: str) -> bool:
        return is_rude(text)

    def is_typical(self, game: Game, answer: str) -> bool:
        asked = (game.hand.topic, game.settings.language, self._own_deck(game))
        # Read once, since a crowd is counted in another thread.
        if asked != (known := self._typical)[0]:
            category = self.category(game, game.hand.topic)
            listed = (name for names in (category.answers if category else ()) for name in names)
            self._typical = known = asked, plain_forms(listed, game.settings.language)
        return answer_key(answer) in known[1]

    def invent_name(self, game: Game, seat: Seat) -> str:
        taken = {other.name for other in game.seats.values()}
        creature = None if seat.bot else seat.look % CREATURES
        return names.invent(self.chance, game.settings.language, taken, creature)

    def _own_deck(self, game: Game) -> "_OwnCards":
        if game.own_deck is not self._own.source:
            self._own = _OwnCards(game.own_deck)
        return self._own


class _OwnCards:
    """Worked out once for each deck, because it may hold thousands of categories."""

    def __init__(self, source: OwnDeck | None) -> None:
        self.source = source
        categories = source.categories if source else ()
        self.answered = {own.text: own for own in categories if own.has_answers}
        self.cards = [
            Card(f"own:{front.text.casefold()}", (Topic(front.text), Topic(back.text)))
            for front, back in _pairs(categories)
        ]


def _plays_own(game: Game) -> bool:
    return game.settings.cards in ("own", "mixed")


def _answered(language: Language) -> list[Category]:
    return [category for category in classic_deck(language).categories if category.answers]


@cache
def _classic_cards(language: Language, easy_only: bool) -> list[Card]:
    """A language with no easy card gives children all it has."""
    pairs = list(_pairs(classic_deck(language).categories))
    easy = [(front, back) for front, back in pairs if easy_only and front.easy and back.easy]
    return [Card(front.id, (_topic(front), _topic(back))) for front, back in easy or pairs]


def _pairs(categories: Sequence[_Side]) -> Iterator[tuple[_Side, _Side]]:
    """An odd one out is paired with the first."""
    return zip(categories[::2], [*categories[1::2], *categories[:1]], strict=False)


def _topic(category: Category) -> Topic:
    return Topic(category.text, category.translation)
