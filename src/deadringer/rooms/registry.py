"""All the rooms of one server: opening them, waking them from the log and letting them go."""

import asyncio
import logging
from collections.abc import Coroutine, Iterable
from contextlib import suppress

from deadringer.refusals import Cause, Refusal
from deadringer.rooms import codes
from deadringer.rooms.account import Account, stored_cost
from deadringer.rooms.budgets import Budget, Budgets
from deadringer.rooms.room import Room, Services
from deadringer.rooms.saving import journal
from deadringer.rooms.saving.calendar import Calendar
from deadringer.rooms.saving.commits import Commits
from deadringer.rooms.saving.journal import Journal
from deadringer.rooms.saving.proposal import MAX_STORED_BYTES, Proposal
from deadringer.rooms.saving.weight import EMPTY_ROOM_BYTES, Weight
from deadringer.rules.actions import Action, Enrol, FromSeat, Open
from deadringer.rules.commands import AddBot, Start
from deadringer.rules.model.settings import Settings
from deadringer.storage.log import Damaged, Owner, StorageError, StoredRoom, Taken

FIRST_SEAT = 1
IDLE_MS = 120_000
_JUST_VISITED_MS = 10_000
_SMALL_ROOM_BYTES = 1 << 20

logger = logging.getLogger(__name__)


class Elsewhere(Refusal):
    """Another node runs the room."""

    def __init__(self, owner: Owner) -> None:
        super().__init__(Cause.UNAVAILABLE)
        self.owner = owner


class Registry:
    def __init__(self, services: Services, max_rooms: int, code_length: int) -> None:
        self.services = services
        self.calendar = Calendar(services.log, services.clock)
        self._commits = Commits(services.log, self.calendar.date)
        self.budgets = Budgets(max_rooms)
        self._disk_reviewed_at = services.clock.now()
        self._code_length = code_length
        self._rooms: dict[str, Room] = {}
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self._releasing: dict[str, asyncio.Task[None]] = {}
        self._heavy: dict[str, int] = {}
        """What big rooms lately took to wake, so that they are not read only to be refused."""
        self._lapses = 0
        self._closing = False

    def live(self) -> list[Room]:
        return [room for room in self._rooms.values() if not room.closed]

    async def create(
        self, settings: Settings, name: str, address: str, *, practice: bool
    ) -> tuple[str, str]:
        """Store a new room with its host seated. Returns the code and the host's token."""
        self.budgets.disk.check(address, 0)
        await self.make_space(self.budgets.rooms, address, 1)
        await self.make_space(self.budgets.memory, address, EMPTY_ROOM_BYTES)
        token, now = codes.new_token(), self.services.clock.now()
        proposal = Proposal(Journal(), self.services.new_world())
        actions: Iterable[Action] = [Open(settings), Enrol(name, codes.digest(token))]
        if practice:
            bots = (AddBot("easy"), AddBot("normal"), AddBot("normal"))
            actions = [
                *actions,
                *(FromSeat(FIRST_SEAT, action) for action in (*bots, Start(FIRST_SEAT))),
            ]
        for action in actions:
            # The word filter may still be loading.
            await asyncio.to_thread(proposal.decide, action, now)
        stored = proposal.encoded()
        try:
            # As short codes run out, new ones get longer.
            for length in sorted(2 * [*range(self._code_length, codes.LONGEST + 1)]):
                code = codes.new_code(length)
                if await self.services.log.create(code, stored, self.calendar.date()):
                    self.budgets.disk.add(address, sum(map(stored_cost, stored.entries)))
                    logger.info("Room %s opened", code)
                    return code, token
        except StorageError as error:
            logger.error("A new room could not be saved: %s", error)
            raise Refusal(Cause.NOT_SAVED) from error
        raise Refusal(Cause.SERVER_FULL)

    async def find(self, code_as_typed: str, address: str = "") -> Room:
        """If the room has to be woken, `address` pays for it."""
        code = codes.parse_code(code_as_typed)
        if code is None:
            raise Refusal(Cause.NO_SUCH_ROOM)
        room = self._rooms.get(code)
        if room is None or room.closed:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code, address))
            room = await asyncio.shield(self._loading[code])
        room.last_visited = self.services.clock.now()
        return room

    async def evict_idle(self) -> None:
        self._heavy.clear()
        for code, room in list(self._rooms.items()):
            idle = not room.has_screens and room.last_visited < self.services.clock.now() - IDLE_MS
            if (idle or room.closed) and self._rooms.get(code) is room:
                await self._unload(room)

    async def make_space(
        self, budget: Budget, address: str, more: int, *, under_way: bool = False
    ) -> None:
        """Put rooms with no screen to sleep until `address` may have `more`, or else refuse."""
        if budget.allows(address, more, under_way=under_way):
            return
        spare = []
        for room in self._spare_rooms(budget, address):
            room.close()
            spare.append(room)
            if budget.allows(address, more, under_way=under_way):
                break
        await asyncio.gather(*map(self._unload, spare))
        budget.check(address, more, under_way=under_way)

    async def review_disk(self) -> None:
        free, now = await self.services.log.free_bytes(), self.services.clock.now()
        self.budgets.review_disk(free, now - self._disk_reviewed_at)
        self._disk_reviewed_at = now

    async def delete(self, room: Room) -> None:
        """Close a room and erase it for good. If that is refused, it can be found again."""
        room.close(Cause.ROOM_DELETED)
        # A screen that came back at once may have woken it again.
        while under_way := self._loading.get(room.code) or self._releasing.get(room.code):
            await asyncio.wait([under_way])
        room = self._rooms.pop(room.code, room)
        room.close()
        await self._let_go(room.code, self._erase(room))

    def abandon_all(self) -> None:
        """The rooms may be running on another node by now, so send their screens to look again."""
        self._lapses += 1
        for room in self.live():
            room.close()

    async def close(self) -> None:
        async def finish(room: Room) -> None:
            await room.settled()
            await self._unload(room)

        self._closing = True
        await asyncio.gather(*map(finish, self._rooms.values()))

    def _spare_rooms(self, budget: Budget, address: str) -> list[Room]:
        """Those of addresses that hold more, and then its own. Games under way go last."""
        held, lately = budget.held_by(address), self.services.clock.now() - _JUST_VISITED_MS
        rooms = [
            room
            for room in self.live()
            if not room.has_screens
            # Sparing its own newest keeps an address from having big rooms read over and over.
            if budget.held_by(room.account.payer) > held
            or (room.account.payer == address and room.last_visited < lately)
        ]
        return sorted(
            rooms, key=lambda r: (r.game.in_play, -budget.held_by(r.account.payer), r.last_visited)
        )

    async def _load(self, code: str, address: str) -> Room:
        try:
            if closed := self._rooms.pop(code, None):
                await closed.settled()
            # A release that arrived after the claim would undo it.
            if releasing := self._releasing.get(code):
                await asyncio.wait([releasing])
            saved = await self._claim(code, address)
            space = max(0, MAX_STORED_BYTES - saved.stored_bytes)
            account = Account(self.budgets, address, saved.weight.total, space)
            self._rooms[code] = Room(code, saved, self.services, self._commits, account)
            return self._rooms[code]
        except Taken as taken:
            raise Elsewhere(taken.owner) from None
        except Damaged as error:
            logger.error("Room %s is damaged, and has been left as it is: %s", code, error)
            raise Refusal(Cause.ROOM_DAMAGED) from error
        except StorageError as error:
            logger.error("Room %s could not be read: %s", code, error)
            raise Refusal(Cause.UNAVAILABLE) from error
        finally:
            del self._loading[code]

    async def _claim(self, code: str, address: str) -> Journal:
        """A room that cannot run here is released, since another node may be newer or emptier."""
        if code in self._heavy:
            await self.make_space(self.budgets.memory, address, self._heavy[code])
        lapses = self._lapses
        try:
            if (stored := await self.services.log.claim(code)) is not None:
                saved = await self._replay(code, stored, address)
                if self._closing or lapses != self._lapses:
                    raise Refusal(Cause.UNAVAILABLE)
                return saved
        except (Damaged, Refusal):
            await self._release(code)
            raise
        raise Refusal(Cause.NO_SUCH_ROOM)

    async def _replay(self, code: str, stored: StoredRoom, address: str) -> Journal:
        rooms, memory = self.budgets.rooms, self.budgets.memory
        weight = (await asyncio.to_thread(Weight, stored.entries)).total
        weight += sum(map(len, stored.entries))
        # However heavy a room has grown, an address that holds little else can open it.
        weight = min(weight, memory.each * 7 // 8)
        # Only the replay will tell whether a game is under way, so a small room counts as one.
        if not (is_small := weight < _SMALL_ROOM_BYTES):
            self._heavy[code] = weight
        await self.make_space(memory, address, weight, under_way=is_small)
        with memory.hold(address, weight, under_way=is_small):
            await self.make_space(rooms, address, 1, under_way=True)
            with rooms.hold(address, 1, under_way=True):
                return await asyncio.to_thread(journal.replay, stored)

    async def _unload(self, room: Room) -> None:
        room.close()
        await room.settled()
        if self._rooms.get(code := room.code) is room:
            del self._rooms[code]
            await self._let_go(code, self._release(code))

    async def _let_go(self, code: str, work: Coroutine[None, None, None]) -> None:
        """Nobody loads the room until `work` is done."""
        self._releasing[code] = releasing = asyncio.create_task(work)
        releasing.add_done_callback(lambda _: self._releasing.pop(code))
        await asyncio.shield(releasing)

    async def _erase(self, room: Room) -> None:
        await room.settled()
        try:
            await self.services.log.erase(room.code)
        except StorageError as error:
            logger.error("Room %s could not be deleted: %s", room.code, error)
            await self._release(room.code)
            raise Refusal(Cause.NOT_SAVED) from error
        logger.info("Room %s deleted", room.code)

    async def _release(self, code: str) -> None:
        # If this fails, other nodes go on forwarding to this one, which claims the room again.
        with suppress(StorageError):
            await self.services.log.release(code)
