"""A room's turn: decide what has been waiting, save it, and only then answer and show."""

import asyncio
import logging
import time
from functools import partial
from typing import TYPE_CHECKING

from msgspec import Struct

from deadringer.refusals import Cause, Refusal
from deadringer.rooms import pacing
from deadringer.rooms.saving.proposal import Proposal
from deadringer.rooms.screens.screens import Screen
from deadringer.rooms.world import load_words, missing_words
from deadringer.rules import phases
from deadringer.rules.actions import Action, FromSeat, Restart
from deadringer.rules.model.values import Millis
from deadringer.storage.log import Append, RoomLost, StorageError

if TYPE_CHECKING:
    from deadringer.rooms.room import Room

_NOTICEABLE_MS = 500
_LONGEST_RUN_S = 0.0007

logger = logging.getLogger(__name__)


class Waiting(Struct):
    """An action that waits for the room's turn, and whoever waits to hear how it went."""

    action: Action
    at: Millis
    sender: Screen | None = None
    outcome: asyncio.Future[Refusal | None] | None = None
    address: str | None = None
    """Of whoever sent it. None for what the room does by itself."""
    refusal: Refusal | None = None

    def settle(self, refusal: Refusal | None) -> None:
        if self.outcome and not self.outcome.done():
            self.outcome.set_result(refusal)


async def take_turn(room: "Room") -> None:
    if languages := missing_words(room.game, room.coming_commands):
        await asyncio.to_thread(load_words, *languages)
    await room.commits.next_one()
    if room.closed:
        return
    now, before = room.clock.now(), room.game
    waiting = room.collect(now)

    proposal = Proposal(room.journal, room.world)
    if (since := room.downtime.began(now)) is not None:
        proposal.decide(Restart(since), now)
    senders = await _decide(room, proposal, waiting)
    await _end_due_steps(room, proposal, now)

    stored = proposal.encoded()
    raised_to = stored.format if stored.format > room.journal.format else 0
    try:
        if stored.entries:
            append = Append(room.code, room.journal.length, stored.entries, now, raised_to)
            await room.commits.save(append)
    except RoomLost:
        raise
    except StorageError as error:
        _refuse_all(room, waiting, error, now)
        return
    proposal.accept(stored)
    for number, entry in enumerate(stored.entries):
        room.account.note_stored(entry, senders.get(number))
    room.account.reweigh(room.journal.weight.total)
    room.downtime.end()
    room.counts.saved += len(stored.entries)

    acknowledged, game = _answer(room, waiting), room.game
    if game.seats is not before.seats:
        room.screens.follow_tokens(game)
    if game.seats is not before.seats or game.step is not before.step:
        room.review_attendance(now)
    room.screens.show_changes(game, proposal.events, acknowledged)
    room.bots.review(game, now)


async def _decide(
    room: "Room", proposal: Proposal, waiting: list[Waiting]
) -> dict[int, str | None]:
    """Returns the sender of each new entry, by its number."""
    senders: dict[int, str | None] = {}
    run_began = time.perf_counter()
    for each in waiting:
        if time.perf_counter() - run_began > _LONGEST_RUN_S:
            # A flood of commands misses this commit, so that the other rooms need not.
            await asyncio.sleep(0)
            run_began = time.perf_counter()
        await _end_due_steps(room, proposal, each.at)
        number = len(proposal.entries)
        try:
            if not proposal.repeats(each.action):
                room.account.admit(each.action, each.address, proposal.game)
                proposal.decide(each.action, each.at)
        except Refusal as refusal:
            each.refusal = refusal
        if len(proposal.entries) > number:
            senders[number] = each.address
    return senders


async def _end_due_steps(room: "Room", proposal: Proposal, now: Millis) -> None:
    while proposal.is_due(now):
        if not phases.of(proposal.game).ends_in_judging:
            proposal.end_step(now)
            continue
        # There may be thousands of pairs, so the other rooms go on meanwhile.
        began = room.clock.now()
        await pacing.beside_the_loop(partial(proposal.end_step, now))
        if room.clock.now() - began > _NOTICEABLE_MS:
            # The wait must not come out of the step that follows.
            proposal.decide(Restart(began), room.downtime.given_back())


def _refuse_all(room: "Room", waiting: list[Waiting], error: StorageError, now: Millis) -> None:
    if not room.downtime.retry_at:
        logger.error("Room %s cannot be saved, and waits: %s", room.code, error)
    room.downtime.failed_to_save(now)
    room.counts.failed_saves += 1
    # Even another refusal might rest on a change that has now not happened.
    for each in waiting:
        each.refusal = Refusal(Cause.NOT_SAVED)
    _answer(room, waiting)
    room.screens.show_changes(room.game, (), ())
    room.bots.forget()
    room.bots.review(room.game, now)


def _answer(room: "Room", waiting: list[Waiting]) -> list[Screen]:
    """Tell the senders how it went. Returns the screens that now hold an acknowledgement."""
    acknowledged = []
    for each in waiting:
        if not each.sender or type(each.action) is not FromSeat:
            each.settle(each.refusal)
        elif each.refusal:
            room.counts.refused += 1
            each.sender.refuse(each.refusal, each.action.command.id)
        else:
            each.sender.acknowledge(each.action.command.id)
            acknowledged.append(each.sender)
    return acknowledged
