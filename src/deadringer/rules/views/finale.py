"""The winners, and the stories of the game."""

from deadringer.rules.model import roster
from deadringer.rules.model.state import Game
from deadringer.rules.scoring import standings
from deadringer.rules.views import feats
from deadringer.rules.views.awards import awards
from deadringer.rules.views.types import Finished, History, Kindred

_MOST_FAVOURITES = 3


def finale(game: Game) -> Finished:
    winners = standings.winners(game)
    tie = game.tiebreak
    after = [standings.totals(game.rounds[: count + 1]) for count in range(len(game.rounds))]
    history = [History(seat, [total[seat] for total in after]) for seat in roster.ranked(game)]
    in_common, favourites = feats.answers_in_common(game), feats.favourites(game)
    return Finished(
        winners=winners,
        tiebreak_answer=tie.secret if tie and winners == [tie.winner] else "",
        history=history,
        kindred=next((Kindred(*most) for most in in_common.most_common(1)), None),
        fastest=next(iter(feats.ringers_by_speed(game)), None),
        awards=awards(game, in_common, favourites),
        favourites=favourites[:_MOST_FAVOURITES],
    )
