"""Everybody's answers, gathered by who wrote the same. Each player may pick a favourite."""

from collections import Counter
from collections.abc import Sequence

from deadringer.refusals import Cause, Refusal
from deadringer.rules.actions import FromSeat
from deadringer.rules.commands import Favour
from deadringer.rules.model import roster
from deadringer.rules.model.events import Favoured
from deadringer.rules.model.gathering import Gathering
from deadringer.rules.model.round import Round
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import Millis, SeatId
from deadringer.rules.play import Phase, Play
from deadringer.rules.views import parts, sizes, types

_LAST_RACE_S = 3


class Show(Phase):
    commands = (Favour,)
    round_is_scored = True
    ends_in_judging = False

    def limit_s(self, game: Game) -> int:
        played = game.rounds[-1]
        to_read = min(15, 7 + len(played.on_show) * 2 // 3)
        return game.settings.paced(to_read) + _LAST_RACE_S * (played.mode != "no-bell")

    def taking_part(self, game: Game) -> Sequence[SeatId]:
        return roster.people(game, roster.players(game))

    def waiting_for(self, game: Game) -> list[SeatId]:
        return []

    def due(self, game: Game) -> Millis | None:
        return game.step.deadline

    def obey(self, play: Play, sent: FromSeat) -> None:
        assert isinstance(sent.command, Favour)
        key, shown = sent.command.key, play.game.rounds[-1].aired.on_show
        if not any(key == each.keys[0] and sent.seat not in each.seats for each in shown):
            raise Refusal(Cause.MALFORMED, "key is that of somebody else's answer on show")
        play.emit(Favoured(sent.seat, key))

    def finish(self, play: Play) -> None:
        play.begin("scores")

    def view(self, game: Game) -> types.Stage:
        played = game.rounds[-1]
        topic, results = parts.topic(game), parts.results(played)
        shared = [each for each in played.on_show if len(each.seats) > 1]
        written = (parts.written(played, each) for each in (*shared, *_lone(played)))
        shown = sizes.fitting(written, sizes.SHOW - sizes.size((topic, results)))
        return types.Show(played.leader, topic, results, shown[: len(shared)], shown[len(shared) :])


def _lone(played: Round) -> list[Gathering]:
    """One of everybody's before a second of anybody's, since a TV has room for only so many."""
    seen = Counter([played.leader] * 3 if played.mode != "no-bell" else [])
    turns = []
    # The joke is seldom the shortest answer.
    for each in sorted(played.on_show, key=lambda each: -len(each.keys[0])):
        if len(each.seats) == 1:
            seen.update(each.seats)
            turns.append((seen[each.seats[0]], each))
    return [each for _, each in sorted(turns, key=lambda turn: turn[0])]
