"""Prints somebody's own deck in a process of its own, under the same limits as reading one."""

import sys

import msgspec
from msgspec import Struct

from deadringer.decks import Category, Deck, limits
from deadringer.decks.notes import DeckError
from deadringer.paper_sizes import Paper
from deadringer.text import MAX_ANSWER_LENGTH, clean
from deadringer.web.workers import deck_reader


class Cards(Struct, frozen=True):
    """What the browser sends: only what goes on paper."""

    categories: list[str]
    words: list[str] = []


class Job(Struct, frozen=True):
    cards: bytes
    language: str
    paper: Paper


def run(job: Job) -> bytes:
    """Blocks until the PDF is made, so call it in a thread. Raises `DeckError`."""
    return deck_reader.run_apart(__name__, job, too_slow="too_slow_to_print")


def _result(given: bytes) -> bytes:
    from deadringer.printing import make_box  # ReportLab stays out of the server's memory.

    job = msgspec.msgpack.decode(given, type=Job)
    try:
        cards = msgspec.json.decode(job.cards, type=Cards)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise DeckError("unknown_format") from error
    if len(cards.categories) > limits.MAX_PRINTED_ON_SITE or len(cards.words) > limits.MAX_WORDS:
        raise DeckError("too_slow_to_print")
    texts = [clean(text[: limits.MAX_CATEGORY_LENGTH]) for text in cards.categories]
    if not any(texts):
        raise DeckError("empty")
    words = [clean(word[:MAX_ANSWER_LENGTH]) for word in cards.words]
    return make_box(Deck(tuple(map(Category, filter(None, texts)))), job.language, job.paper, words)


if __name__ == "__main__":
    sys.exit(deck_reader.work(_result))
