"""The game as it may go on air. Every view and download is made from this one."""

from msgspec.structs import replace

from deadringer.rules.model.round import Round
from deadringer.rules.model.state import Game, Tiebreak
from deadringer.rules.model.values import Guess, Question, pair_of
from deadringer.rules.model.veil import Masks


def aired(game: Game) -> Game:
    """With a mask in place of each veiled answer. Drafts stay, as only their writers see them."""
    rounds = game.all_rounds
    if not (game.tie_veil.keys or any(played.veil.keys for played in rounds)):
        return game
    tie_masks = Masks(game.tie_veil)
    tiebreak = game.tiebreak and _tiebreak(game.tiebreak, tie_masks)
    masks = tie_masks if tiebreak or not rounds else rounds[-1].masks
    # A ballot outlasts its round, and another round's masks would not fit it.
    ballot = game.ballot if game.step.phase in ("review", "call", "ballot", "after_ballot") else ()
    return replace(
        game,
        rounds=tuple(played.aired for played in game.rounds),
        locked_round=game.locked_round and game.locked_round.aired,
        favourites={
            number: {seat: key for seat, key in liked.items() if _shows(rounds[number - 1], key)}
            for number, liked in game.favourites.items()
        },
        challenges={
            seat: pair_of(*map(masks.over, pair)) for seat, pair in game.challenges.items()
        },
        ballot=tuple(_question(asked, masks) for asked in ballot),
        tiebreak=tiebreak,
        tie_veil=tie_masks.veil,
    )


def _shows(played: Round, key: str) -> bool:
    return played.masks.over(key) == key


def _question(asked: Question, masks: Masks) -> Question:
    return replace(asked, a=masks.over(asked.a), b=masks.over(asked.b))


def _tiebreak(tie: Tiebreak, masks: Masks) -> Tiebreak:
    def guess(made: Guess) -> Guess:
        return Guess(made.seat, masks.over(made.text))

    return replace(
        tie,
        guesses=tuple(map(guess, tie.guesses)),
        voted_down=tie.voted_down and guess(tie.voted_down),
        last_secret=masks.over(tie.last_secret),
        secret=masks.over(tie.secret),
    )
