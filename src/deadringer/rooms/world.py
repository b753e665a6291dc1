"""Gives the rules their cards, their judge and their chance."""

import gc
from collections import Counter
from collections.abc import Callable, Sequence
from random import Random, SystemRandom

from deadringer import languages
from deadringer.decks import Category, built_in_category, classic_deck
from deadringer.decks.packs import load_packs
from deadringer.judge import (
    Judge,
    Marker,
    WordListJudge,
    is_non_answer,
    is_rude,
    plain_forms,
    warm_up,
)
from deadringer.languages import FALLBACK, Language, choices, tags_of
from deadringer.rooms import names, pacing, piles
from deadringer.rules.commands import Configure, SeatCommand
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import CREATURES, Card, Opinion, Pair, Seat, Topic, WordMark
from deadringer.text import answer_key

LANGUAGES = choices()
_NEAR_MISSES = ("different_words", "typo", "sounds_alike", "accent")
_loaded: set[Language] = set()


def load_words(*languages: Language) -> None:
    """Read the cards and the judge's word lists. It takes seconds, so call it in a thread."""
    for language in languages:
        for spoken in (language, *tags_of(language)):
            load_packs(spoken)
        warm_up(language)
        if language not in _loaded:
            gc.freeze()  # Or every full collection would walk the lists, stalling all rooms.
        _loaded.add(language)


def missing_words(game: Game, coming: Callable[[], Sequence[SeatCommand]]) -> Sequence[Language]:
    """Just after a start, a room that judges on the event loop must not stall it by loading."""
    if len(_loaded) == len(LANGUAGES):
        return ()
    # Turning the filter on reads the guests' names in that very turn.
    asked = (each.settings for each in coming() if isinstance(each, Configure))
    if game.settings.word_filter or game.word_list or any(each.word_filter for each in asked):
        return LANGUAGES
    judges_on_loop = (
        game.tiebreak or game.is_marked or any(seat.bot for seat in game.seats.values())
    )
    language = game.settings.language
    return (language,) if judges_on_loop and language not in _loaded else ()


class LiveWorld:
    def __init__(self, chance: Random | None = None) -> None:
        self.chance = chance or SystemRandom()
        self._own = piles.OwnCards(None)
        self._typical: tuple[object, frozenset[str]] = (None, frozenset())

    def cards(self, game: Game) -> Sequence[Card]:
        """A short pile would be lost among a long one's cards, so each is as likely as another."""
        settings, own = game.settings, self._own_deck(game)
        own_pile = own.for_the_deck if settings.deck_leads else own.cards
        if settings.cards == "own":
            return own_pile
        packs = piles.built_in(settings)
        # Half the draws of a mixed game are the host's own.
        every = [*packs, *[own_pile] * len(packs)] if settings.cards == "mixed" else packs
        fresh = [[card for card in pile if card.id not in game.used_cards] for pile in every]
        if len(left := list(filter(None, fresh))) > 1:
            return self.chance.choice(left)
        return [card for pile in every[: len(packs) + 1] for card in pile]

    def category(self, game: Game, topic: Topic) -> Category | None:
        """The typical answers behind a topic, the host's own before the built-in ones."""
        if _plays_own(game) and (own := self._own_deck(game).answered.get(topic.text)):
            return Category(own.text, own.answers)
        return built_in_category(topic.text, game.settings.language)

    def has_answers(self, game: Game, card: Card) -> bool:
        categories = (self.category(game, topic) for topic in card.topics)
        return any(category and category.answers for category in categories)

    def category_for_bot(self, game: Game, topic: Topic) -> Category | None:
        """On a card in several languages, a bot thinks in one of them."""
        category = self.category(game, topic)
        if category and self._is_word_list(game, topic):
            return Category(category.text, self._next_words(game, category))
        spoken = self.chance.choice(tags_of(game.settings.language)) if topic.translation else ""
        return (spoken and built_in_category(topic.text, spoken)) or category

    def _next_words(self, game: Game, category: Category) -> tuple[tuple[str, ...], ...]:
        """Any three of the whole list, of those that have been led least."""
        led = Counter(a for played in game.rounds for a in played.sheets.get(played.leader, ()))
        shuffled = self.chance.sample(category.answers, len(category.answers))
        return tuple(sorted(shuffled, key=lambda names: led[names[0]])[:3])

    def _is_word_list(self, game: Game, topic: Topic) -> bool:
        return game.word_list is not None and topic.text in self._own_deck(game).answered

    def marks(self, game: Game, keys: Sequence[str], right: Sequence[str]) -> tuple[WordMark, ...]:
        topic = game.hand.topic
        category = self.category(game, topic) or Category(topic.text)
        is_word_list = self._is_word_list(game, topic)
        language = game.settings.language
        marker = (
            WordListJudge(language, category).marker
            if is_word_list
            else Marker(language, category, right)
        )
        found = []
        for key in keys:
            pacing.give_way()
            found.append(WordMark(key, *marker.mark(key)))
        return tuple(mark for mark in found if mark.word or is_word_list)

    def judge(self, game: Game) -> Callable[[Pair], Opinion | None]:
        settings, topic = game.settings, game.hand.topic
        # Even with no list of answers, the category's own words tell the judge something.
        category = self.category(game, topic) or Category(topic.text)
        kind = WordListJudge if self._is_word_list(game, topic) else Judge
        judge = kind(settings.language, category, strict_spelling=settings.strict_spelling)

        def call(pair: Pair) -> Opinion | None:
            pacing.give_way()
            judged = judge.compare(*pair)
            if judged.verdict == "no" and judged.reason not in _NEAR_MISSES:
                return None
            return Opinion(pair, judged.verdict, judged.reason)

        return call

    def house_answer(self, game: Game) -> tuple[Topic, str]:
        if _plays_own(game) and (cards := self._own_deck(game).for_the_deck):
            own = self._own_deck(game).answered[
                self.chance.choice(self.chance.choice(cards).topics).text
            ]
            category = Category(own.text, own.answers)
        else:
            classic = _answered(game.settings.language) or _answered(FALLBACK)
            classic = [c for c in classic if not c.personal] or classic
            easy = [c for c in classic if c.easy and game.settings.for_children]
            category = self.chance.choice(easy or classic)
        return piles.topic_of(category), self.chance.choice(category.answers[:6])[0]

    def is_rude(self, text: str) -> bool:
        return is_rude(text)

    def is_non_answer(self, text: str) -> bool:
        return is_non_answer(text)

    def is_typical(self, game: Game, answer: str) -> bool:
        asked = (game.hand.topic, game.settings.language, self._own_deck(game))
        # Read once, since a crowd is counted in another thread.
        if asked != (known := self._typical)[0]:
            category = self.category(game, game.hand.topic)
            listed = (name for names in (category.answers if category else ()) for name in names)
            self._typical = known = asked, plain_forms(listed, game.settings.language)
        return answer_key(answer) in known[1]

    def invent_name(self, game: Game, seat: Seat) -> str:
        if seat.bot == "deck":
            return languages.text(tags_of(game.settings.language)[0], "room.deck_name")
        taken = {other.name for other in game.seats.values()}
        creature = None if seat.bot else seat.look % CREATURES
        return names.invent(self.chance, game.settings.language, taken, creature)

    def _own_deck(self, game: Game) -> piles.OwnCards:
        if game.own_deck is not self._own.source:
            self._own = piles.OwnCards(game.own_deck)
        return self._own


def _plays_own(game: Game) -> bool:
    return game.settings.cards in ("own", "mixed")


def _answered(language: Language) -> list[Category]:
    return [category for category in classic_deck(language).categories if category.answers]
