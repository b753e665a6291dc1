"""The ways to play that change the printed game's points."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from deadringer.rules.model.values import Pair, SeatId, Team
from deadringer.rules.scoring.scoring import MATCH, Line, Score, Sheets, points
from deadringer.text import answer_key

_FEWEST_GREAT_MINDS = 3


def fewest_great_minds(table: int) -> int:
    return max(_FEWEST_GREAT_MINDS, -(-table // 3))


def great_minds(leader: SeatId, sheets: Sheets, same: Collection[Pair], table: int) -> Score:
    """A point for each answer that the ringleader missed, and a third of the table wrote."""
    led = {answer_key(answer) for answer in sheets[leader]}
    taken = {key for pair in same if not led.isdisjoint(pair) for key in pair} | led | {""}
    head_of = _heads([pair for pair in same if led.isdisjoint(pair)])
    places: dict[str, dict[SeatId, int]] = defaultdict(dict)
    for seat, sheet in sheets.items():
        for own, key in enumerate(map(answer_key, sheet)):
            if key not in taken:
                places[head_of.get(key, key)].setdefault(seat, own)
    won: Score = defaultdict(list)
    for writers in places.values():
        if len(writers) >= fewest_great_minds(table):
            for seat, own in writers.items():
                won[seat].append(Line("great_minds", MATCH, own=own))
    return won


def _heads(pairs: Collection[Pair]) -> dict[str, str]:
    """One key for all the wordings of an answer, whichever order the pairs come in."""
    head_of = {key: key for pair in pairs for key in pair}
    for a, b in pairs:
        if (kept := head_of[a]) != (lost := head_of[b]):
            head_of = {key: kept if head == lost else head for key, head in head_of.items()}
    return head_of


def shared(score: Score, leader: SeatId) -> Score:
    """Together: everybody scores what the ringleader does."""

    def as_for(seat: SeatId, line: Line) -> Line:
        own = (each for each in score[seat] if each.reveal == line.reveal)
        if (earned := next(own, None)) and earned.kind == "dead_ringer":
            return earned
        return Line(line.kind, line.points, line.reveal, earned.own if earned else None)

    return {seat: [as_for(seat, line) for line in score[leader]] for seat in score}


def doubled(score: Score) -> Score:
    return {
        seat: [*lines, Line("big_finish", points(lines))] if points(lines) else lines
        for seat, lines in score.items()
    }


def team_means(won: Mapping[SeatId, int], teams: Mapping[SeatId, Team]) -> dict[Team, int]:
    """Rounded half up."""
    by_team: dict[Team, list[int]] = defaultdict(list)
    for seat, team in teams.items():
        by_team[team].append(won[seat])
    return {team: (2 * sum(each) + len(each)) // (2 * len(each)) for team, each in by_team.items()}
