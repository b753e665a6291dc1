"""The lobby and the results. Only the host's commands end them."""

from collections.abc import Sequence

from deadringer.rules.actions import FromSeat
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import SeatId
from deadringer.rules.play import Phase, Play
from deadringer.rules.views import types
from deadringer.rules.views.finale import finale


class Lobby(Phase):
    commands = ()
    round_is_scored = True
    ends_in_judging = False

    def limit_s(self, game: Game) -> None:
        return None

    def taking_part(self, game: Game) -> Sequence[SeatId]:
        return ()

    def obey(self, play: Play, sent: FromSeat) -> None:
        raise AssertionError("it takes no moves")

    def due(self, game: Game) -> None:
        return None

    def finish(self, play: Play) -> None:
        raise AssertionError("it is never due")

    def view(self, game: Game) -> types.Stage:
        return types.Lobby()


class Finished(Lobby):
    def view(self, game: Game) -> types.Stage:
        return finale(game)
