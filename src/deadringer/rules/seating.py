"""Taking, moving and giving up seats."""

from itertools import count

from msgspec.structs import replace

from deadringer.refusals import Cause
from deadringer.rules import drafts, ending
from deadringer.rules.model import merging, roster
from deadringer.rules.model.events import (
    ModeratorSet,
    OwnerSet,
    RealNamesForgotten,
    SeatsArranged,
    SeatSet,
    SeatsMerged,
)
from deadringer.rules.model.settings import MOST_TOGETHER, Settings
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import CREATURES, LOOKS, BotLevel, Seat, SeatId
from deadringer.rules.play import Play, require
from deadringer.text import answer_key, clean

MAX_SEATS = 64
MAX_NAME_LENGTH = 20
MAX_REAL_NAME_LENGTH = 60


def tidy_name(name: str) -> str:
    name = clean(name)
    require(name, Cause.NAME_BLANK)
    require(len(name) <= MAX_NAME_LENGTH, Cause.NAME_TOO_LONG)
    return name


def enrol(play: Play, name: str, token: str, join_id: str, *, appeal: bool) -> None:
    game = play.game
    require(join_id not in game.barred, Cause.BARRED)
    for seat in game.seats.values():
        if join_id and seat.join_id == join_id and not seat.gone:
            return play.emit(SeatSet(replace(seat, token=token, present=True)))
    require(not game.locked or game.owner is None, Cause.ROOM_LOCKED)
    seat = replace(_new_seat(game), token=token, join_id=join_id)
    if nickname := _nickname(play, seat):
        seat_as(play, replace(seat, real_name=clean(name)[:MAX_REAL_NAME_LENGTH]), nickname)
    else:
        _take_name(play, seat, name, appeal=appeal and game.owner is not None)
    return play.emit(OwnerSet(seat.id)) if game.owner is None else None


def add_bot(play: Play, level: BotLevel) -> None:
    seat = replace(_new_seat(play.game), bot=level)
    seat_as(play, seat, play.world.invent_name(play.game, seat))


def seat_the_deck(play: Play) -> SeatId:
    """Even in a full room."""
    seat = Seat(play.game.last_seat + 1, "", _free_look(play.game), bot="deck")
    seat_as(play, seat, play.world.invent_name(play.game, seat))
    return seat.id


def rename(play: Play, seat: Seat, name: str) -> None:
    require(not _nickname(play, seat), Cause.NOT_NOW)
    _take_name(play, replace(seat, real_name=""), name, appeal=False)


def set_look(play: Play, seat: Seat, wanted: int) -> None:
    taken = _looks(play.game) - {seat.look}
    colours = ((wanted + step) % LOOKS for step in range(0, LOOKS, CREATURES))
    restyled = replace(seat, look=next((look for look in colours if look not in taken), seat.look))
    is_same_creature = (restyled.look - seat.look) % CREATURES == 0
    if is_same_creature or seat.renamed or not (nickname := _nickname(play, restyled)):
        return play.emit(SeatSet(restyled))
    return seat_as(play, restyled, nickname)


def rename_guests(play: Play, before: Settings) -> None:
    """Bring the names that guests came with under the settings that have just been switched."""
    game, now = play.game, play.game.settings
    for seat in game.seats.values():
        if seat.bot or seat.id == game.owner:
            continue
        newly_barred = not before.word_filter and drafts.is_filtered(play, seat.name)
        newly_held = now.approval and not (before.approval or now.nicknames or seat.renamed)
        is_released = before.approval and not now.approval and seat.asked_name
        if now.nicknames and not before.nicknames:
            known = replace(
                seat, asked_name="", real_name=seat.real_name or seat.asked_name or seat.name
            )
            seat_as(play, known, play.world.invent_name(play.game, seat))
        elif before.nicknames and not now.nicknames and seat.real_name:
            _take_name(play, seat, seat.real_name[:MAX_NAME_LENGTH], appeal=True)
        elif newly_barred or (newly_held and seat.id != game.moderator):
            waiting = replace(seat, asked_name=seat.asked_name or seat.name)
            seat_as(play, waiting, play.world.invent_name(play.game, seat))
        elif is_released and not (seat.renamed or drafts.is_filtered(play, seat.asked_name)):
            seat_as(play, replace(seat, asked_name=""), seat.asked_name)


def set_presence(play: Play, seat_id: SeatId, present: bool) -> None:
    seat = play.game.seats.get(seat_id)
    if seat and not seat.gone and seat.present != present:
        play.emit(SeatSet(replace(seat, present=present)))


def reorder(play: Play, seat: Seat, position: int) -> None:
    order = [other for other in play.game.seats if other != seat.id]
    order.insert(position, seat.id)
    play.emit(SeatsArranged(tuple(order)))


def pass_the_room(play: Play, heir: SeatId | None) -> None:
    """Real names were given to this host, and the heir may be a pupil."""
    if heir != play.game.owner and has_real_names(play.game):
        play.emit(RealNamesForgotten())
    play.emit(OwnerSet(heir))


def vacate(play: Play, seat: Seat) -> None:
    game = play.game
    if seat.id == game.owner:
        people = [s for s in game.seats.values() if not (s.bot or s.gone or s is seat)]
        heir = max(people, key=lambda s: (s.id == game.moderator, s.present), default=None)
        pass_the_room(play, heir.id if heir else None)
        seat = play.game.seats[seat.id]
    if seat.id == game.moderator:
        play.emit(ModeratorSet(None))
    if _is_named_in(game, seat.id):
        play.emit(SeatSet(replace(seat, gone=True, present=False, token="", asked_name="")))
    else:
        play.emit(SeatsArranged(tuple(other for other in game.seats if other != seat.id)))
    ending.review_tie(play)


def move(play: Play, seat: Seat, to: Seat) -> None:
    game = play.game
    require(seat is not to and not (seat.bot or to.bot) and to.id != game.owner, Cause.BAD_SEAT)
    require(not seat.present, Cause.SEAT_IN_USE)
    require(not merging.played_side_by_side(game, seat.id, to.id), Cause.BOTH_PLAYED)
    if game.moderator in (seat.id, to.id):
        # The host may be giving the seat to a stranger who only claims to be them.
        play.emit(ModeratorSet(None))
    if _is_named_in(game, to.id) or any(to.id in cast for cast in game.votes):
        play.emit(SeatsMerged(seat.id, to.id))
    play.emit(SeatsArranged(tuple(other for other in game.seats if other != to.id)))
    play.emit(SeatSet(replace(seat, token=to.token, join_id=to.join_id, present=to.present)))
    if game.in_play and game.tiebreak and to.id in (game.hand.leader, *game.tie.tied):
        # They may know the secret, or have had turns under both names.
        ending.conclude(play)
    else:
        ending.review_tie(play)


def return_host(play: Play, owner: SeatId, token: str) -> None:
    """If the token already holds a seat, the host had first come back as a guest."""
    game = play.game
    require(owner == game.owner, Cause.WRONG_KEY)
    seat = game.seats[owner]
    require(not seat.present, Cause.SEAT_IN_USE)
    if guest := next((other for other in game.seats.values() if other.token == token), None):
        move(play, seat, guest)
    play.emit(SeatSet(replace(play.game.seats[owner], token=token, join_id=seat.secret)))


def namesake(game: Game, seat: Seat) -> SeatId | None:
    """The absent player whose name this one gave on joining, unless they are plainly two."""
    name, _, number = seat.name.rpartition(" ")
    name = seat.asked_name or seat.real_name or (name if number.isdigit() else "")
    if not (seat.present and name) or seat.bot or seat.id == game.owner:
        return None
    for other in game.seats.values():
        is_away = not (other.present or other.gone)
        is_free = is_away and answer_key(other.real_name or other.name) == answer_key(name)
        if is_free and not merging.scored_side_by_side(game, other.id, seat.id):
            return other.id
    return None


def has_real_names(game: Game) -> bool:
    return any(seat.real_name for each in (game, *game.earlier) for seat in each.seats.values())


def occupied(game: Game, seat_id: SeatId) -> Seat:
    seat = game.seats.get(seat_id)
    require(seat and not seat.gone, Cause.BAD_SEAT)
    return game.seats[seat_id]


def _is_named_in(game: Game, seat: SeatId) -> bool:
    return (
        seat in game.hand.players
        or seat in (game.finalists or ())
        or seat == game.fixed_leader
        or (game.tiebreak is not None and seat == game.tie.writer)
        or any(seat in played.sheets or seat == played.leader for played in game.rounds)
    )


def _looks(game: Game) -> set[int]:
    return {seat.look for seat in game.seats.values() if not seat.gone}


def _new_seat(game: Game) -> Seat:
    require(len(_looks(game)) < MAX_SEATS, Cause.ROOM_FULL)
    if game.in_play and game.settings.mode == "together":
        here = roster.present(game, roster.ranked(game))
        require(len(here) < MOST_TOGETHER, Cause.ROOM_FULL)
    return Seat(game.last_seat + 1, "", _free_look(game))


def _free_look(game: Game) -> int:
    looks = _looks(game)
    return next(look for look in count() if look not in looks)


def _nickname(play: Play, seat: Seat) -> str | None:
    game = play.game
    is_given = game.settings.nicknames and game.owner not in (None, seat.id)
    return play.world.invent_name(game, seat) if is_given else None


def _take_name(play: Play, seat: Seat, name: str, *, appeal: bool) -> None:
    """While it waits for a review, they keep the name that they have, or get a generated one."""
    game, name = play.game, tidy_name(name)
    is_filtered = drafts.is_filtered(play, name)
    require(appeal or not is_filtered, Cause.NAME_NOT_ALLOWED)
    is_trusted = game.owner is None or seat.id in roster.reviewers(game)
    needs_review = is_filtered or game.settings.approval or seat.renamed
    if needs_review and not is_trusted and name != seat.name:
        meanwhile = seat.name or play.world.invent_name(game, seat)
        seat_as(play, replace(seat, asked_name=name), meanwhile)
    else:
        seat_as(play, replace(seat, asked_name=""), name)


def seat_as(play: Play, seat: Seat, name: str) -> None:
    play.emit(SeatSet(replace(seat, name=free_name(play.game, seat, name))))


def free_name(game: Game, seat: Seat, name: str) -> str:
    """This name, with a number if it is taken."""
    taken = {answer_key(other.name) for other in game.seats.values() if other.id != seat.id}
    labels = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(label for label in labels if answer_key(label) not in taken)
