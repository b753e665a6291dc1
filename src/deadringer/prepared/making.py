"""Making a challenge: from somebody's own answers, or from a list of words."""

import re
from itertools import cycle
from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from deadringer.decks import built_in_category
from deadringer.decks.content import CLASSIC
from deadringer.decks.limits import MAX_CATEGORY_LENGTH
from deadringer.decks.packs import pack_deck, pack_names
from deadringer.languages import Language
from deadringer.prepared.entries import Made, Question, Words
from deadringer.prepared.moves import Instant
from deadringer.refusals import Cause
from deadringer.rooms.piles import topic_of
from deadringer.rules.drafts import tidy
from deadringer.rules.model.values import Sheet, Topic, without_repeats
from deadringer.rules.play import require
from deadringer.rules.seating import tidy_name
from deadringer.text import MAX_ANSWER_LENGTH, answer_key, clean

FEWEST, MOST = 3, 5
MAX_WORDS = 300
_SUGGESTIONS = 60
_LONGEST_OWN_CATEGORY = 80
_BULLET = re.compile(r"^\s*(\d+[.)]|[-*•])\s+")
_COMMA = re.compile("[,;]")
_BEFORE_MEANING = re.compile(r"\t|=|:\s|\s[-\u2013\u2014]\s")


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


def make(wanted: NewChallenge, token: str, chance: Random) -> Made:
    name, language, cards = tidy_name(wanted.name), wanted.language, wanted.cards
    if isinstance(cards, PastedWords):
        words = read_words(cards.text)
        return Made(name, token, language, _drawn(_own_topic(cards.title), words, chance), words)
    questions = (Question(_topic(each.text, language), _sheet(each.answers)) for each in cards)
    return Made(name, token, language, tuple(questions))


def read_words(pasted: str) -> Words:
    """A word a line, less any meaning beside it; or one line of them, with commas between."""
    lines = [line for line in pasted.splitlines() if line.strip()]
    if len(lines) == 1:
        lines = _COMMA.split(lines[0])
    elif all(len(_COMMA.findall(line)) == 1 for line in lines):
        lines = [_COMMA.split(line)[0] for line in lines]
    found: dict[str, tuple[str, ...]] = {}
    for line in lines:
        term = _BEFORE_MEANING.split(_BULLET.sub("", line).strip())[0]
        if names := tuple(filter(None, map(clean, term.split("|")))):
            require(max(map(len, names)) <= MAX_ANSWER_LENGTH, Cause.WORD_LIST_LENGTH)
            found.setdefault(answer_key(names[0]), names)
    require(FEWEST <= len(found) <= MAX_WORDS, Cause.WORD_LIST_LENGTH)
    return tuple(found.values())


def _drawn(topic: Topic, words: Words, chance: Random) -> tuple[Question, ...]:
    """No word comes again until all have come."""
    pile = cycle(names[0] for names in chance.sample(words, len(words)))
    count = min(max(len(words) // 3, FEWEST), MOST)
    drawn = (chance.sample([next(pile), next(pile), next(pile)], 3) for _ in range(count))
    return tuple(Question(topic, (a, b, c)) for a, b, c in drawn)


def _topic(text: str, language: Language) -> Topic:
    known = built_in_category(text[:MAX_CATEGORY_LENGTH], language)
    return topic_of(known) if known and known.text == text else _own_topic(text)


def _own_topic(text: str) -> Topic:
    require(0 < len(text := clean(text)) <= _LONGEST_OWN_CATEGORY, Cause.CATEGORY_LENGTH)
    return Topic(text)


def _sheet(answers: Sheet) -> Sheet:
    a, b, c = map(tidy, answers)
    require(all(without_repeats((a, b, c))), Cause.SHEET_INCOMPLETE)
    return a, b, c
