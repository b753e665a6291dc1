"""The one way in to the rules: `decide(game, order, now, world)` gives the events that follow."""

from msgspec import Struct

from deadringer.refusals import Cause
from deadringer.rules import (
    bell,
    clock,
    commands,
    dealing,
    ending,
    flow,
    hosting,
    seating,
    voting,
    writing,
)
from deadringer.rules.bell import Link
from deadringer.rules.model import roster
from deadringer.rules.model.events import Event, Readied
from deadringer.rules.model.settings import Settings
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import Millis, OwnDeck, Phase, SeatId
from deadringer.rules.play import Play, World, require


class FromSeat(Struct, frozen=True):
    seat: SeatId
    command: commands.SeatCommand
    link: Link = Link()


class Open(Struct, frozen=True):
    settings: Settings


class Enrol(Struct, frozen=True):
    name: str
    token: str
    join_id: str = ""


class Presence(Struct, frozen=True):
    seat: SeatId
    present: bool


class HostReturns(Struct, frozen=True):
    """The owner has shown their key on another device, which now holds `token`."""

    seat: SeatId
    token: str


class LoadDeck(Struct, frozen=True):
    seat: SeatId
    deck: OwnDeck


class Restart(Struct, frozen=True):
    """The server was not running the game after `since`."""

    since: Millis


class Tick(Struct, frozen=True):
    """End the step, if it is due."""


Action = FromSeat | Open | Enrol | Presence | HostReturns | LoadDeck | Restart | Tick

_PHASES: dict[type[commands.Command], tuple[Phase, ...]] = {
    commands.Choose: ("choosing",),
    commands.Write: ("writing", "guessing"),
    commands.Reveal: ("before_reveal",),
    commands.Ring: ("race",),
    commands.Continue: ("scores", "after_ballot"),
    commands.Challenge: ("scores",),
    commands.Vote: ("ballot",),
    commands.MakeGuess: ("guessing",),
}
# What is typed, rung or voted during a pause is kept; what would move the game on must wait.
_HELD_BY_A_PAUSE = (commands.Choose, commands.Reveal, commands.MakeGuess)


def decide(game: Game, order: Action, now: Millis, world: World) -> tuple[Game, list[Event]]:
    """Return the next state and the events that lead to it, or raise `Refusal`."""
    play = Play(game, now, world)
    match order:
        case FromSeat():
            _act(play, order)
        case Tick():
            due = clock.due(game)
            if due is not None and due <= now:
                flow.finish_step(play)
        case Open():
            hosting.configure(play, order.settings)
        case Enrol():
            seating.enrol(play, order.name, order.token, order.join_id)
        case Presence():
            seating.set_presence(play, order.seat, order.present)
        case HostReturns():
            seating.return_host(play, order.seat, order.token)
        case LoadDeck():
            hosting.load_deck(play, order.seat, order.deck)
        case Restart() if game.in_play and not game.pause:
            clock.restart(play, order.since)
    after = play.game
    if after.seats is not game.seats or after.step is not game.step:
        clock.mind_attendance(play)
    return play.game, play.events


def _act(play: Play, act: FromSeat) -> None:
    game, command = play.game, act.command
    seat = game.seats.get(act.seat)
    require(seat and not seat.gone, Cause.UNKNOWN_SEAT)
    require(command.expires is None or play.now <= command.expires, Cause.TOO_LATE)
    if isinstance(command, commands.Timely):
        require(command.step == game.step.number, Cause.TOO_LATE)
    if phases := _PHASES.get(type(command)):
        require(game.step.phase in phases, Cause.NOT_NOW)
        require(act.seat in roster.taking_part(game), Cause.NOT_YOUR_TURN)
        _take_turn(play, act.seat, command, act.link)
    elif isinstance(command, commands.Leave):
        seating.vacate(play, game.seats[act.seat])
    elif isinstance(command, commands.HostCommand):
        hosting.command(play, act.seat, command)


def _take_turn(play: Play, seat: SeatId, command: commands.SeatCommand, link: Link) -> None:
    require(not (play.game.pause and isinstance(command, _HELD_BY_A_PAUSE)), Cause.PAUSED)
    match command:
        case commands.Ring():
            bell.ring(play, seat, command, link)
        case commands.Write():
            writing.write(play, seat, command)
        case commands.Continue() | commands.Reveal() if seat not in play.game.ready:
            play.emit(Readied(seat))
        case commands.Choose():
            dealing.choose(play, command.category)
        case commands.Challenge():
            voting.challenge(play, seat, command)
        case commands.Vote():
            voting.vote(play, seat, command)
        case commands.MakeGuess():
            ending.guess(play, seat, command.text)
