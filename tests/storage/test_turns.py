import asyncio

import pytest

from deadringer.rooms.saving.turns import Turns
from deadringer.storage.log import Append, RoomLost, StoredRoom
from deadringer.storage.sqlite import SqliteLog


class TurnTaker:
    def __init__(self, turns, code, expected, entry=b"two"):
        self.append = Append(code, expected, [entry], at=0)
        self.outcome = asyncio.get_running_loop().create_future()
        turns.join(self)

    def propose(self):
        return self.append

    def conclude(self, failure):
        self.outcome.set_result(type(failure) if failure else "saved")


@pytest.fixture
async def log(tmp_path):
    log = SqliteLog(tmp_path)
    for code in ("ONE", "TWO"):
        await log.create(code, StoredRoom(1, [b"one"]), at=0)
    yield log
    await log.close()


async def test_each_room_of_a_turn_hears_its_own_outcome(log):
    turns = Turns(log, date=lambda: 0)
    stale, fresh = TurnTaker(turns, "ONE", 0), TurnTaker(turns, "TWO", 1)
    assert (await stale.outcome, await fresh.outcome) == (RoomLost, "saved")


async def test_an_unexpected_error_reaches_its_room_and_later_turns_are_still_taken(log):
    turns = Turns(log, date=lambda: 0)
    assert await TurnTaker(turns, "ONE", 1, entry=None).outcome is TypeError
    assert await TurnTaker(turns, "ONE", 1).outcome == "saved"
    assert (await log.claim("ONE")).entries == [b"one", b"two"]
