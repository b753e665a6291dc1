"""The host's controls."""

from msgspec.structs import asdict, replace

from deadringer.refusals import Cause
from deadringer.rules import clock, commands, dealing, ending, flow, seating, teams
from deadringer.rules.model import roster
from deadringer.rules.model.events import (
    CardsRecalled,
    Configured,
    DeadlineSet,
    DeckLoaded,
    DoorSet,
    ModeratorSet,
    Readied,
    Readmitted,
    Ruled,
    SeatSet,
)
from deadringer.rules.model.settings import Settings
from deadringer.rules.model.values import OwnDeck, SeatId, pair_of
from deadringer.rules.play import Play, require

EXTRA_TIME_MS = 15_000
MAX_STEP_MS = 600_000


def obey(play: Play, seat: SeatId, command: commands.HostCommand) -> None:
    sits_out = isinstance(command, commands.SetPlaying) and seat == play.game.moderator
    require(seat == roster.host(play.game) or sits_out, Cause.HOST_ONLY)
    match command:
        case (
            commands.Configure()
            | commands.SetPlaying()
            | commands.Reorder()
            | commands.DealTeams()
            | commands.Start()
        ):
            play.during("lobby")
            _set_up(play, seat, command)
        case (
            commands.Pause()
            | commands.AddTime()
            | commands.AnotherCard()
            | commands.Skip()
            | commands.MoveOn()
            | commands.EndGame()
        ):
            require(play.game.in_play, Cause.NOT_NOW)
            _steer(play, command)
        case commands.SetTeam():
            teams.move(play, command.seat, command.team)
        case _:
            _mind_room(play, seat, command)


def load_deck(play: Play, seat: SeatId, deck: OwnDeck) -> None:
    require(seat == roster.host(play.game), Cause.HOST_ONLY)
    play.during("lobby")
    require(deck.categories, Cause.NO_OWN_DECK)
    if deck != play.game.own_deck:
        play.emit(DeckLoaded(deck))
    if play.game.settings.cards != "mixed":
        play.emit(Configured(replace(play.game.settings, cards="own")))


def configure(play: Play, settings: Settings) -> None:
    require(settings.cards not in ("own", "mixed") or play.game.own_deck, Cause.NO_OWN_DECK)
    before = play.game.settings
    play.emit(Configured(settings))
    seating.rename_guests(play, before)


def _set_up(play: Play, seat: SeatId, command: commands.HostCommand) -> None:
    match command:
        case commands.Configure():
            game = play.game
            unmasks = game.settings.nicknames and not command.settings.nicknames
            require(
                seat == game.owner or not (unmasks and seating.has_real_names(game)),
                Cause.HOST_ONLY,
            )
            configure(play, Settings(**asdict(command.settings)))
        case commands.SetPlaying():
            play.emit(SeatSet(replace(play.game.seats[seat], playing=command.playing)))
        case commands.Reorder():
            seating.reorder(play, seating.occupied(play.game, command.seat), command.position)
        case commands.DealTeams():
            teams.deal(play, command.count)
        case commands.Start():
            if command.played != play.game.played_elsewhere:
                play.emit(CardsRecalled(command.played))
            flow.start(play, command.first)


def _steer(play: Play, command: commands.HostCommand) -> None:
    game, step = play.game, play.game.step
    match command:
        case commands.Pause(paused=True):
            clock.pause(play, "host")
        case commands.Pause():
            clock.resume(play)
        case commands.AddTime() if step.deadline is not None:
            extra = EXTRA_TIME_MS
            require(step.duration_ms + extra <= MAX_STEP_MS, Cause.NOT_NOW)
            play.emit(DeadlineSet(step.deadline + extra, step.duration_ms + extra, step.held_ms))
        case commands.AnotherCard():
            play.during("choosing", "writing")
            require(not game.seats[game.hand.leader].gone, Cause.NOT_NOW)
            dealing.deal(play, game.hand.leader, "another_card", game.hand.blank_leads)
        case commands.Skip():
            require(command.seat in play.phase.taking_part(game), Cause.BAD_SEAT)
            play.emit(Readied(command.seat))
        case commands.MoveOn():
            # The step then ends as at its limit, so the phones' last drafts still arrive.
            clock.resume(play)
            step = play.game.step
            deadline = play.now if step.deadline is None else min(play.now, step.deadline)
            play.emit(DeadlineSet(deadline, step.duration_ms, step.held_ms))
        case commands.EndGame():
            ending.end(play)


def _mind_room(play: Play, seat: SeatId, command: commands.HostCommand) -> None:
    game = play.game
    match command:
        case commands.AddBot():
            seating.add_bot(play, command.level)
        case commands.ShowAddress():
            play.emit(DoorSet(game.locked, command.index, game.crowd_invited))
        case commands.Lock():
            play.emit(DoorSet(command.locked, game.address, game.crowd_invited and command.locked))
        case commands.InviteCrowd():
            play.emit(DoorSet(game.locked or command.invited, game.address, command.invited))
        case commands.SetModerator():
            require(seat == game.owner, Cause.HOST_ONLY)
            _appoint(play, command.seat)
        case commands.Readmit():
            play.emit(Readmitted())
        case commands.MoveSeat():
            # The owner's seat is the room itself, and only the host's key moves it.
            require(command.seat != game.owner and command.to != seat, Cause.BAD_SEAT)
            seating.move(
                play, seating.occupied(game, command.seat), seating.occupied(game, command.to)
            )
        case commands.HandOver():
            require(seat == game.owner, Cause.HOST_ONLY)
            heir = seating.occupied(game, command.seat)
            require(heir.present and not heir.bot, Cause.BAD_SEAT)
            seating.pass_the_room(play, command.seat)
        case commands.Overrule():
            _overrule(play, command)
            ending.review_tie(play)
        case commands.Rematch():
            play.during("finished")
            flow.reopen_lobby(play)


def _appoint(play: Play, seat: SeatId | None) -> None:
    game = play.game
    if seat is not None:
        require(not seating.occupied(game, seat).bot and seat != game.owner, Cause.BAD_SEAT)
    # Only a host or a moderator can choose to play again.
    if (last := game.seats.get(game.moderator or 0)) and last.id not in (seat, game.owner):
        play.emit(SeatSet(replace(last, playing=True)))
    play.emit(ModeratorSet(seat))


def _overrule(play: Play, command: commands.Overrule) -> None:
    game, pair = play.game, pair_of(command.a, command.b)
    require(1 <= command.round <= len(game.rounds), Cause.NOT_NOW)
    being_voted = game.step.phase == "ballot" and not game.tiebreak
    require(not (being_voted and command.round == len(game.rounds)), Cause.NOT_NOW)
    played = game.rounds[command.round - 1]
    is_pairing = pair in played.rulings or pair in played.opinions
    require(is_pairing or (played.has(pair) and played.affected_by(pair)), Cause.CHANGES_NOTHING)
    play.emit(Ruled(command.round, pair, command.match))
