"""One of the tied players guesses at the tiebreak's secret answer."""

from collections.abc import Sequence

from deadringer.refusals import Cause
from deadringer.rules import drafts, ending
from deadringer.rules.actions import FromSeat
from deadringer.rules.commands import MakeGuess, Write
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import SeatId, pair_of
from deadringer.rules.play import Phase, Play, require
from deadringer.rules.views import parts, types


class Guessing(Phase):
    commands = (MakeGuess, Write)
    round_is_scored = True
    ends_in_judging = True
    grace_ms = 1000

    def limit_s(self, game: Game) -> int:
        return game.settings.paced(15)

    def taking_part(self, game: Game) -> Sequence[SeatId]:
        return (game.tie.guesser,)

    def waiting_for(self, game: Game) -> list[SeatId]:
        return drafts.still_typing(game, self.taking_part(game))

    def obey(self, play: Play, sent: FromSeat) -> None:
        if isinstance(sent.command, Write):
            return drafts.write(play, sent.seat, sent.command)
        assert isinstance(sent.command, MakeGuess)
        require(not play.game.pause, Cause.PAUSED)
        text = drafts.tidy(sent.command.text)
        # A person can always think of something. A bot may know no answers, and passes.
        require(text or play.game.seats[sent.seat].bot, Cause.ANSWER_BLANK)
        require(not drafts.filtered_among(play.game, play.world, [text]), Cause.ANSWER_NOT_ALLOWED)
        return _guess(play, text)

    def finish(self, play: Play) -> None:
        _guess(play, drafts.sheet_of(play.game, play.game.tie.guesser)[0])

    def view(self, game: Game) -> types.Stage:
        tie, topic = game.tie, parts.topic(game)
        guesses = [types.Guess(guess.seat, guess.text) for guess in tie.guesses]
        return types.Guessing(
            topic,
            tie.writer,
            list(tie.tied),
            tie.guesser,
            guesses,
            tie.card,
            tie.last_secret,
            parts.last_card(game),
        )


def _guess(play: Play, text: str) -> None:
    opinions = play.opinions_on([pair_of(play.game.tie.secret, text)]) if text else ()
    ending.guess(play, text, next(iter(opinions), None))
