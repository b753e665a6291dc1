"""The ringleader, or the tiebreak's writer, picks one of the card's categories."""

from collections.abc import Sequence

from deadringer.refusals import Cause
from deadringer.rules import dealing, ending, flow
from deadringer.rules.actions import FromSeat
from deadringer.rules.commands import Choose
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import SeatId
from deadringer.rules.play import Phase, Play, require
from deadringer.rules.views import parts, types


class Choosing(Phase):
    commands = (Choose,)
    round_is_scored = False
    ends_in_judging = False

    def limit_s(self, game: Game) -> int:
        return game.settings.paced(20)

    def taking_part(self, game: Game) -> Sequence[SeatId]:
        return (game.hand.leader,)

    def obey(self, play: Play, sent: FromSeat) -> None:
        assert isinstance(sent.command, Choose)
        require(not play.game.pause, Cause.PAUSED)
        dealing.choose(play, sent.command.category)

    def finish(self, play: Play) -> None:
        if self.waiting_for(play.game):
            dealing.choose(play, play.world.chance.randrange(2))
        elif play.game.tiebreak:
            ending.find_writer(play)
        else:
            flow.redeal(play, "skipped", play.game.hand.blank_leads)

    def view(self, game: Game) -> types.Stage:
        hand = game.hand
        front, back = (parts.side(game, topic, hand.leader) for topic in hand.card.topics)
        redeal = types.Redealt(hand.redeal, hand.last_leader) if hand.redeal else None
        return types.Choosing(
            hand.leader,
            (front, back),
            parts.tied(game),
            hand.redealt,
            redeal,
            parts.last_card(game),
            hand.card.checksum,
        )
