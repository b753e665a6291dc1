"""The one way in to the rules: `decide(game, action, now, world)` gives the events that follow."""

from deadringer.refusals import Cause
from deadringer.rules import (
    actions,
    approval,
    clock,
    commands,
    guest_categories,
    hosting,
    moderating,
    phases,
    seating,
    teams,
)
from deadringer.rules.model.events import Event
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import Millis
from deadringer.rules.play import Play, World, require


def decide(
    game: Game, action: actions.Action, now: Millis, world: World
) -> tuple[Game, list[Event]]:
    """Return the next state and the events that lead to it, or raise `Refusal`."""
    play = Play(game, now, world, phases.PHASES)
    match action:
        case actions.FromSeat():
            _obey(play, action)
        case actions.Tick() if (due := phases.due(game)) is not None and due <= now:
            play.phase.finish(play)
        case actions.Open():
            hosting.configure(play, action.settings)
        case actions.Enrol():
            seating.enrol(play, action.name, action.token, action.join_id, appeal=action.appeal)
        case actions.Presence():
            seating.set_presence(play, action.seat, action.present)
        case actions.HostReturns():
            seating.return_host(play, action.seat, action.token)
        case actions.LoadDeck():
            hosting.load_deck(play, action.seat, action.deck)
        case actions.CrowdCounted():
            approval.hear_crowd(play, action)
        case actions.Restart() if game.in_play and not game.pause:
            clock.restart(play, action.since)
    if play.game.seats is not game.seats or play.game.step is not game.step:
        clock.mind_attendance(play)
    if play.game.team_count and play.events:
        teams.seat_newcomers(play)
    return play.game, play.events


def _obey(play: Play, sent: actions.FromSeat) -> None:
    game, command = play.game, sent.command
    seat = game.seats.get(sent.seat)
    require(seat and not seat.gone, Cause.UNKNOWN_SEAT)
    require(command.expires is None or play.now <= command.expires, Cause.TOO_LATE)
    if isinstance(command, commands.Timely):
        require(command.step == game.step.number, Cause.TOO_LATE)
    if isinstance(command, commands.Move):
        require(isinstance(command, play.phase.commands), Cause.NOT_NOW)
        require(sent.seat in play.phase.taking_part(game), Cause.NOT_YOUR_TURN)
        play.phase.obey(play, sent)
    elif isinstance(command, commands.Leave):
        seating.vacate(play, game.seats[sent.seat])
    elif isinstance(command, commands.Rename):
        seating.rename(play, game.seats[sent.seat], command.name)
    elif isinstance(command, commands.SetLook):
        seating.set_look(play, game.seats[sent.seat], command.look)
    elif isinstance(command, commands.WriteCategory):
        guest_categories.write(play, sent.seat, command.text)
    elif isinstance(command, commands.VetCategory):
        guest_categories.vet(play, sent.seat, command.text, allow=command.allow)
    elif isinstance(command, commands.Moderation):
        moderating.obey(play, sent.seat, command)
    else:
        hosting.obey(play, sent.seat, command)
