"""The end of a game, and the tiebreak that may come first."""

from deadringer.rules import approval, dealing
from deadringer.rules.model import roster
from deadringer.rules.model.events import (
    BallotOpened,
    GameEnded,
    Guessed,
    SecretWritten,
    TieCardBegan,
    TopicChosen,
)
from deadringer.rules.model.values import Guess, Opinion, Question, SeatId
from deadringer.rules.play import Play
from deadringer.rules.scoring import standings


def end(play: Play, tiebreak_winner: SeatId | None = None) -> None:
    play.emit(GameEnded(tuple(roster.ranked(play.game)), tiebreak_winner))
    play.begin("finished")


def conclude(play: Play) -> None:
    tied = standings.guessing_order(play.game)
    if len(tied) < 2:
        return end(play)
    play.emit(TieCardBegan(tied, card=1))
    return find_writer(play)


def review_tie(play: Play) -> None:
    """A departure or a reversed ruling can change who is tied."""
    game = play.game
    if game.in_play and game.tiebreak and set(game.tie.tied) != set(standings.winners(game)):
        conclude(play)


def find_writer(play: Play) -> None:
    game = play.game
    free = [
        seat for seat in roster.present(game, roster.players(game)) if seat not in game.tie.tied
    ]
    fixed = roster.fixed_leader(game)
    writer = fixed if fixed in free else roster.to_the_left(game, game.hand.leader, free)
    if writer is None:
        house_writes(play)
    else:
        dealing.deal(play, writer)


def house_writes(play: Play) -> None:
    topic, secret = play.world.house_answer(play.game)
    play.emit(TopicChosen(topic))
    begin_guessing(play, None, secret)


def begin_guessing(play: Play, writer: SeatId | None, secret: str) -> None:
    play.emit(SecretWritten(writer, secret))
    approval.hold_in_tiebreak(play, writer, secret)
    play.begin("guessing")


def guess(play: Play, text: str, opinion: Opinion | None) -> None:
    """An empty text passes, or stands for a guess that was made aloud."""
    tie = play.game.tie
    play.emit(Guessed(Guess(tie.guesser, text)))
    approval.hold_in_tiebreak(play, tie.guesser, text)
    if opinion is None or opinion.verdict == "no":
        _next_turn(play)
    elif opinion.verdict == "match":
        end(play, tie.guesser)
    else:
        asked = Question(tie.secret, text, opinion.verdict, opinion.reason, (tie.guesser,))
        play.emit(BallotOpened((asked,)))
        play.begin("review" if approval.is_worth_a_wait(play.game) else "ballot")


def settle_guess(play: Play, hit: bool) -> None:
    if hit:
        end(play, play.game.tie.guesses[-1].seat)
    else:
        # The vote showed everybody the secret, so this card is spent.
        _next_card(play)


def _next_turn(play: Play) -> None:
    if play.game.tie.is_out_of_guesses:
        _next_card(play)
    else:
        play.begin("guessing")


def _next_card(play: Play) -> None:
    tie = play.game.tie
    if tie.is_last_card:
        return end(play)
    play.emit(TieCardBegan(tie.tied, tie.card + 1, last_secret=tie.secret))
    return find_writer(play)
