"""What the host and the moderator do about other people's words."""

from msgspec.structs import replace

from deadringer.refusals import Cause
from deadringer.rules import commands, seating
from deadringer.rules.model import roster
from deadringer.rules.model.events import Removed, Renamed, Reviewed, SeatSet
from deadringer.rules.model.values import SeatId
from deadringer.rules.model.veil import MASK
from deadringer.rules.play import Play, require
from deadringer.text import answer_key


def obey(play: Play, seat: SeatId, command: commands.Moderation) -> None:
    require(seat in roster.reviewers(play.game), Cause.HOST_ONLY)
    if isinstance(command, commands.Review):
        return _review(play, command)
    require(command.seat != play.game.owner, Cause.BAD_SEAT)
    named = play.game.seats.get(command.seat)
    require(not (named and named.bot == "deck"), Cause.BAD_SEAT)
    if isinstance(command, commands.Remove):
        return _remove(play, command.seat)
    return _rename(play, command.seat, command.name)


def _review(play: Play, command: commands.Review) -> None:
    game = play.game
    # Only what somebody wrote is kept, so that a review cannot fill the room with text.
    rounds = game.all_rounds
    in_tiebreak = {answer_key(text) for _, text in (game.tie.texts if game.tiebreak else ())}
    shown, hidden = (
        tuple(
            key
            for key in map(answer_key, texts)
            if key and (key in in_tiebreak or any(played.holds(key) for played in rounds))
        )
        for texts in (command.show, command.hide)
    )
    if shown or hidden:
        play.emit(Reviewed(shown, hidden))
    for verdict in command.names:
        # They may have asked for another name since the reviewer looked.
        if (seat := play.game.seats.get(verdict.seat)) and seat.asked_name == verdict.name != "":
            name = verdict.name if verdict.allow else seat.name
            seating.seat_as(play, replace(seat, asked_name=""), name)


def _rename(play: Play, seat_id: SeatId, name: str) -> None:
    """The filter has no say, so this also lets in a name that it is wrong about."""
    seat = seating.occupied(play.game, seat_id)
    name = seating.free_name(play.game, seat, seating.tidy_name(name))
    real_name = seat.real_name if play.game.settings.nicknames else ""
    play.emit(SeatSet(replace(seat, asked_name="", real_name=real_name, renamed=True)))
    play.emit(Renamed(seat.id, name))


def _remove(play: Play, seat_id: SeatId) -> None:
    """Somebody who has already left can be removed too, or leaving would keep their words up."""
    game = play.game
    require(seat_id in game.seats and seat_id not in game.removed, Cause.BAD_SEAT)
    seat = game.seats[seat_id]
    if seat.bot:
        return seating.vacate(play, seating.occupied(game, seat_id))
    play.emit(Renamed(seat_id, seating.free_name(game, seat, MASK)))
    play.emit(Removed(seat_id, seat.join_id, _still_to_reveal(play, seat_id)))
    return seating.vacate(play, play.game.seats[seat_id])


def _still_to_reveal(play: Play, seat: SeatId) -> tuple[str, ...]:
    """A round hangs on its ringleader's answers, so it plays out unless one of them was bad."""
    locked, step = play.game.locked_round, play.game.step
    if not locked or locked.leader not in {seat, *play.game.removed} or locked.mode == "no-bell":
        return ()
    keys = [answer_key(answer) for answer in locked.sheets[locked.leader]]
    if any(key in locked.veil.hidden or play.world.is_rude(key) for key in keys):
        return ()
    return tuple(keys[step.position + (step.phase in ("naming", "call")) :])
