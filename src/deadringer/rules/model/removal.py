"""Taking a removed player's words and honours out of a game."""

from collections.abc import Collection

from msgspec.structs import replace

from deadringer.rules.model.round import Round
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import SeatId
from deadringer.text import answer_key


def without(game: Game, seat: SeatId, spared: Collection[str] = ()) -> Game:
    """Their sheets stay under the veil, since other people's points rest on them."""
    removed, tie = game.removed | {seat}, game.tiebreak
    written = [text for text, each in game.guest_categories.items() if each.author == seat]
    game = without_categories(game, written)
    return replace(
        game,
        removed=removed,
        earlier=tuple(without(each, seat) for each in game.earlier),
        rounds=tuple(erased(played, removed) for played in game.rounds),
        locked_round=game.locked_round and erased(game.locked_round, removed, spared),
        tie_veil=game.tie_veil.erasing(
            answer_key(text) for writer, text in (tie.texts if tie else ()) if writer == seat
        ),
        tiebreak=None if tie and tie.winner == seat else tie,
        finalists=game.finalists and tuple(each for each in game.finalists if each != seat),
    )


def without_categories(game: Game, texts: Collection[str]) -> Game:
    """One that has been dealt is kept, so that it can be masked wherever it was played."""
    kept = {
        text: replace(each, is_struck=True) if text in texts else each
        for text, each in game.guest_categories.items()
        if each.is_dealt or text not in texts
    }
    earlier = tuple(without_categories(each, texts) for each in game.earlier)
    return replace(game, guest_categories=kept, earlier=earlier)


def erased(played: Round, removed: frozenset[SeatId], spared: Collection[str] = ()) -> Round:
    """What somebody else wrote too is theirs as well, and stays."""
    own = {key for key, seats in played.writers.items() if removed.issuperset(seats)}
    return replace(played, veil=played.veil.erasing(own.difference(spared))) if own else played
