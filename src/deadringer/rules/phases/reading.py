"""Without the bell: the sheets are read out, one to a step, or shown as one tally."""

from collections.abc import Sequence

from deadringer.rules import flow
from deadringer.rules.actions import FromSeat
from deadringer.rules.model.round import Round
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import Millis, SeatId
from deadringer.rules.play import Phase, Play
from deadringer.rules.views import parts, types
from deadringer.text import answer_key

_MOST_READ_IN_TURN = 8


class Reading(Phase):
    commands = ()
    round_is_scored = False
    ends_in_judging = False

    def limit_s(self, game: Game) -> int:
        return game.settings.paced(3 if _reads_in_turn(game) else 5)

    def taking_part(self, game: Game) -> Sequence[SeatId]:
        return ()

    def obey(self, play: Play, sent: FromSeat) -> None:
        raise AssertionError("it takes no moves")

    def due(self, game: Game) -> Millis | None:
        return game.step.deadline

    def finish(self, play: Play) -> None:
        following = play.game.step.position + 1
        if _reads_in_turn(play.game) and following < len(play.game.revealing.sheets):
            play.begin("reading", following)
        else:
            flow.show_sheets(play)

    def view(self, game: Game) -> types.Stage:
        locked, topic = game.revealing, parts.topic(game)
        if not _reads_in_turn(game):
            return types.Reading(topic, [], _tally(locked))
        seats = list(locked.sheets)
        first = seats.index(locked.leader) if locked.leader in seats else 0
        read = (seats[first:] + seats[:first])[: game.step.position + 1]
        return types.Reading(topic, [parts.sheet(locked, seat) for seat in read], [])


def _reads_in_turn(game: Game) -> bool:
    return len(game.revealing.sheets) <= _MOST_READ_IN_TURN


def _tally(locked: Round) -> list[types.Tally]:
    ticked = {
        answer_key(locked.sheets[seat][line.own])
        for seat, lines in locked.score.items()
        for line in lines
        if line.own is not None
    }
    tally = [
        types.Tally(locked.spelling(key), len(seats), key in ticked)
        for key, seats in locked.writers.items()
        if not locked.veil.covers(key)
    ]
    return sorted(tally, key=lambda each: (not each.ticked, -each.writers))
