"""Totals and winners, derived from the rounds shown so far."""

from collections import Counter
from collections.abc import Mapping, Sequence

from deadringer.rules.model import roster
from deadringer.rules.model.round import Round
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import SeatId, Team


def totals(rounds: Sequence[Round]) -> Counter[SeatId]:
    total: Counter[SeatId] = Counter()
    for played in rounds:
        total.update(played.points)
    if rounds and rounds[0].mode == "together":
        # A latecomer joins the one score.
        return Counter(dict.fromkeys(total, sum(each.points[each.leader] for each in rounds)))
    return total


def team_totals(rounds: Sequence[Round]) -> Counter[Team]:
    total: Counter[Team] = Counter()
    for played in rounds:
        total.update(played.team_points)
    return total


def best_in_teams(
    rounds: Sequence[Round], among: Sequence[SeatId], teams: Mapping[SeatId, Team]
) -> list[SeatId]:
    """The members of the best team that anybody is still in."""
    played = totals(rounds)
    members = [seat for seat in among if seat in played and seat in teams]
    total = dict.fromkeys((teams[seat] for seat in members), 0)
    total |= {team: points for team, points in team_totals(rounds).items() if team in total}
    top = best(total, list(total))
    return [seat for seat in members if teams[seat] in top]


def ringers(rounds: Sequence[Round]) -> Counter[SeatId]:
    return Counter([seat for played in rounds for seat in played.ringers])


def best(
    total: Mapping[SeatId, int], among: Sequence[SeatId], tiebreak_winner: SeatId | None = None
) -> list[SeatId]:
    """Who has the highest total, of those who played at least one round."""
    played = [seat for seat in among if seat in total]
    top = max((total[seat] for seat in played), default=0)
    tied = [seat for seat in played if total[seat] == top]
    return [seat for seat in tied if seat == tiebreak_winner] or tied


def winners(game: Game) -> list[SeatId]:
    if team_totals(game.rounds):
        return best_in_teams(game.rounds, roster.ranked(game), game.teams)
    decided = game.tiebreak.winner if game.tiebreak else None
    return best(totals(game.rounds), roster.ranked(game), decided)


def guessing_order(game: Game) -> tuple[SeatId, ...]:
    """Those with the highest total: most Ringers first, then by seat. Teams share a tie."""
    if game.settings.mode == "together" or team_totals(game.rounds):
        return ()
    rung = ringers(game.rounds)
    return tuple(sorted(winners(game), key=lambda seat: -rung[seat]))
