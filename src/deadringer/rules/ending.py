"""The end of a game, and the tiebreak that may come first."""

from deadringer.refusals import Cause
from deadringer.rules import clock, dealing, voting, writing
from deadringer.rules.model import roster
from deadringer.rules.model.events import (
    GameEnded,
    Guessed,
    SecretWritten,
    TieCardBegan,
    TopicChosen,
)
from deadringer.rules.model.values import Guess, Question, SeatId, pair_of
from deadringer.rules.play import Play, require
from deadringer.rules.scoring import standings


def end(play: Play, tiebreak_winner: SeatId | None = None) -> None:
    play.emit(GameEnded(tuple(roster.ranked(play.game)), tiebreak_winner))
    clock.begin(play, "finished")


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
    play.emit(SecretWritten(None, secret))
    clock.begin(play, "guessing")


def lock_secret(play: Play) -> None:
    writer = play.game.hand.leader
    if not (secret := writing.sheet_of(play.game, writer)[0]):
        return house_writes(play)
    play.emit(SecretWritten(writer, secret))
    return clock.begin(play, "guessing")


def guess(play: Play, seat: SeatId, text: str) -> None:
    text = writing.tidy(text)
    if not text:
        # A person can always think of something. A bot may know no answers, and passes.
        require(play.game.seats[seat].bot, Cause.ANSWER_BLANK)
        _pass_turn(play)
        return
    require(not writing.is_filtered(play, text), Cause.ANSWER_NOT_ALLOWED)
    play.emit(Guessed(Guess(seat, text)))
    secret = play.game.tie.secret
    call = next(iter(play.opinions_on([pair_of(secret, text)])), None)
    if call is None or call.verdict == "no":
        _next_turn(play)
    elif call.verdict == "match":
        end(play, seat)
    else:
        voting.open_ballot(play, [Question(secret, text, call.verdict, call.reason, (seat,))])


def guess_what_is_typed(play: Play) -> None:
    guesser = play.game.tie.guesser
    if typed := writing.sheet_of(play.game, guesser)[0]:
        guess(play, guesser, typed)
    else:
        _pass_turn(play)


def _pass_turn(play: Play) -> None:
    play.emit(Guessed(Guess(play.game.tie.guesser, "")))
    _next_turn(play)


def settle_guess(play: Play) -> None:
    if any(voting.outcome(play.game).values()):
        end(play, play.game.tie.guesses[-1].seat)
    else:
        # The vote showed everybody the secret, so this card is spent.
        _next_card(play)


def _next_turn(play: Play) -> None:
    if play.game.tie.is_out_of_guesses:
        _next_card(play)
    else:
        clock.begin(play, "guessing")


def _next_card(play: Play) -> None:
    tie = play.game.tie
    if tie.is_last_card:
        return end(play)
    play.emit(TieCardBegan(tie.tied, tie.card + 1, last_secret=tie.secret))
    return find_writer(play)
