"""Dealing players into teams, and keeping everybody in one."""

from collections import Counter

from deadringer.refusals import Cause
from deadringer.rules import seating
from deadringer.rules.model import roster
from deadringer.rules.model.events import TeamsSet
from deadringer.rules.model.values import SeatId, Team
from deadringer.rules.play import Play, require


def deal(play: Play, count: int) -> None:
    seats = list(roster.ranked(play.game)) if count else []
    play.world.chance.shuffle(seats)
    play.emit(TeamsSet(count, {seat: 1 + place % count for place, seat in enumerate(seats)}))


def move(play: Play, seat: SeatId, team: Team) -> None:
    """Rounds that have been played stay with the team that they were played for."""
    game = play.game
    require(seat in game.teams and seat in game.seats and team <= game.team_count, Cause.BAD_SEAT)
    require(game.step.phase != "finished", Cause.NOT_NOW)
    play.emit(TeamsSet(game.team_count, game.teams | {seat: team}))


def seat_newcomers(play: Play) -> None:
    """Each goes to the smallest team, unless they seem to be a member on a new phone."""
    game = play.game
    ranked = roster.ranked(game)
    teams = {seat: team for seat, team in game.teams.items() if seat in game.seats}
    for newcomer in (seat for seat in ranked if seat not in teams):
        sizes = Counter(teams.get(seat) for seat in ranked)
        smallest = min(range(1, game.team_count + 1), key=sizes.__getitem__)
        teams[newcomer] = teams.get(seating.namesake(game, game.seats[newcomer]) or 0, smallest)
    if teams != game.teams:
        play.emit(TeamsSet(game.team_count, teams))
