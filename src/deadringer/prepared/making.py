"""Making a challenge: from somebody's own answers, or from a list of words."""

from itertools import cycle
from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from deadringer.decks import built_in_category
from deadringer.decks.content import CLASSIC
from deadringer.decks.limits import MAX_CATEGORY_LENGTH
from deadringer.decks.packs import pack_deck, pack_names
from deadringer.languages import Language
from deadringer.prepared.entries import ChallengeMade, PreparedSheet, Words
from deadringer.prepared.moves import Instant
from deadringer.refusals import Cause
from deadringer.rooms.piles import topic_of
from deadringer.rules.drafts import tidy
from deadringer.rules.model.values import Sheet, Topic, without_repeats
from deadringer.rules.play import require
from deadringer.rules.seating import tidy_name
from deadringer.text import clean

FEWEST, MOST = 3, 5
_SUGGESTIONS = 60
_LONGEST_OWN_CATEGORY = 80


class AnsweredCategory(Struct, frozen=True, forbid_unknown_fields=True):
    text: str
    answers: Sheet


class PastedWords(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    text: str


class NewChallenge(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    language: Language
    cards: Annotated[list[AnsweredCategory], Meta(min_length=FEWEST, max_length=MOST)] | PastedWords
    closes_at: Instant | None = None
    hide_table: bool = False
    password: str = ""


def suggestions(language: Language, packs: list[str], chance: Random) -> list[Topic]:
    chosen = [name for name in pack_names(language) if name in packs] or [CLASSIC]
    every = [each for name in chosen for each in pack_deck(name, language).categories]
    return [topic_of(each) for each in chance.sample(every, min(_SUGGESTIONS, len(every)))]


def from_answers(wanted: NewChallenge, cards: list[AnsweredCategory], token: str) -> ChallengeMade:
    language = wanted.language
    questions = (PreparedSheet(_topic(each.text, language), _sheet(each.answers)) for each in cards)
    return ChallengeMade(tidy_name(wanted.name), token, language, tuple(questions))


def from_words(
    wanted: NewChallenge, topic: Topic, words: Words, token: str, chance: Random
) -> ChallengeMade:
    require(len(words) >= FEWEST, Cause.WORD_LIST_LENGTH)
    questions = _drawn(topic, words, chance)
    return ChallengeMade(tidy_name(wanted.name), token, wanted.language, questions, words)


def _drawn(topic: Topic, words: Words, chance: Random) -> tuple[PreparedSheet, ...]:
    """No word comes again until all have come."""
    pile = cycle(names[0] for names in chance.sample(words, len(words)))
    count = min(max(len(words) // 3, FEWEST), MOST)
    drawn = (chance.sample([next(pile), next(pile), next(pile)], 3) for _ in range(count))
    return tuple(PreparedSheet(topic, (a, b, c)) for a, b, c in drawn)


def _topic(text: str, language: Language) -> Topic:
    known = built_in_category(text[:MAX_CATEGORY_LENGTH], language)
    return topic_of(known) if known and known.text == text else own_topic(text)


def own_topic(text: str) -> Topic:
    require(0 < len(text := clean(text)) <= _LONGEST_OWN_CATEGORY, Cause.CATEGORY_LENGTH)
    return Topic(text)


def _sheet(answers: Sheet) -> Sheet:
    a, b, c = map(tidy, answers)
    require(all(without_repeats((a, b, c))), Cause.SHEET_INCOMPLETE)
    return a, b, c
