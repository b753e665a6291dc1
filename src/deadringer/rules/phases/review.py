"""The table waits a moment while the host or the moderator passes the answers that are held."""

from collections.abc import Sequence

from deadringer.rules import approval
from deadringer.rules.actions import FromSeat
from deadringer.rules.model import roster
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import SeatId
from deadringer.rules.phases.before_reveal import reveal_from
from deadringer.rules.play import Phase, Play
from deadringer.rules.views import parts, types


class Review(Phase):
    commands = ()
    round_is_scored = False
    ends_in_judging = False

    def limit_s(self, game: Game) -> int:
        return game.settings.paced(min(40, 15 + len(approval.awaited(game)) // 2))

    def taking_part(self, game: Game) -> Sequence[SeatId]:
        return roster.reviewers(game)

    def waiting_for(self, game: Game) -> list[SeatId]:
        return super().waiting_for(game) if approval.awaited(game) else []

    def obey(self, play: Play, sent: FromSeat) -> None:
        raise AssertionError("`review` is taken in every phase")

    def finish(self, play: Play) -> None:
        if play.game.tiebreak:
            play.begin("ballot")
        else:
            open_sheets(play)

    def view(self, game: Game) -> types.Stage:
        return types.Reviewing(parts.topic(game), parts.tied(game))


def open_sheets(play: Play) -> None:
    if play.game.settings.mode != "no-bell":
        reveal_from(play, 0)
    else:
        play.begin("reading")
