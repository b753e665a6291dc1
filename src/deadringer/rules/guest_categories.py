"""The categories that guests write in the lobby, and putting them on cards."""

from deadringer.refusals import Cause
from deadringer.rules import drafts
from deadringer.rules.model import roster
from deadringer.rules.model.events import CategoryStruck, CategoryWritten
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import Card, GuestCategory, SeatId, Topic
from deadringer.rules.play import Play, require
from deadringer.text import answer_key, clean

MAX_LENGTH = 80
MOST_EACH = 3
MOST_WAITING = 60


def waiting(game: Game) -> dict[str, GuestCategory]:
    return {text: each for text, each in game.guest_categories.items() if not each.is_dealt}


def is_held(game: Game, written: GuestCategory) -> bool:
    """Where words are watched, none can be slipped in just before the start."""
    return (game.settings.approval or game.settings.word_filter) and not written.is_passed


def write(play: Play, seat: SeatId, text: str) -> None:
    game, text = play.game, clean(text)
    play.during("lobby")
    require(0 < len(text) <= MAX_LENGTH, Cause.CATEGORY_LENGTH)
    require(not drafts.is_filtered(play, text), Cause.ANSWER_NOT_ALLOWED)
    require(answer_key(text) not in map(answer_key, waiting(game)), Cause.CATEGORY_TAKEN)
    authors = [each.author for each in waiting(game).values()]
    require(len(authors) < MOST_WAITING, Cause.TOO_MANY_CATEGORIES)
    is_trusted = seat in roster.reviewers(game)
    require(is_trusted or authors.count(seat) < MOST_EACH, Cause.TOO_MANY_CATEGORIES)
    play.emit(CategoryWritten(text, seat, is_passed=is_trusted))


def vet(play: Play, seat: SeatId, text: str, *, allow: bool) -> None:
    """Its author may take it back."""
    if not (written := play.game.guest_categories.get(text)):
        return
    withdraws = seat == written.author and not (allow or written.is_dealt)
    require(withdraws or seat in roster.reviewers(play.game), Cause.HOST_ONLY)
    if not allow:
        play.emit(CategoryStruck(text))
    elif not written.is_dealt:
        play.emit(CategoryWritten(text, written.author, is_passed=True))


def put_on(play: Play, card: Card) -> Card:
    """One takes a side of the card, or two do if more are waiting than rounds are left."""
    game = play.game
    ready = [text for text, each in waiting(game).items() if not is_held(game, each)]
    if not ready or game.tiebreak or game.settings.deck_leads:
        return card
    sides = 1 + (len(ready) > game.total_rounds - len(game.rounds))
    front, back = [*map(Topic, play.world.chance.sample(ready, sides)), *card.topics][:2]
    return Card(card.id, (front, back))
