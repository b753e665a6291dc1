import asyncio

import pytest

from deadringer.rooms.saving.commits import Commits
from deadringer.storage.log import Append, RoomLost, StoredRoom
from deadringer.storage.sqlite import SqliteLog


async def turn(commits, code, expected, entry=b"two"):
    await commits.next_one()
    try:
        await commits.save(Append(code, expected, [entry], at=0))
    except Exception as failure:
        return type(failure)
    return "saved"


@pytest.fixture
async def log(tmp_path):
    log = SqliteLog(tmp_path)
    for code in ("ONE", "TWO"):
        await log.create(code, StoredRoom(1, [b"one"]), at=0)
    yield log
    await log.close()


async def test_rooms_share_a_commit_and_each_hears_its_own_outcome(log):
    dates = []
    commits = Commits(log, date=lambda: dates.append(0) or 0)
    outcomes = await asyncio.gather(turn(commits, "ONE", 0), turn(commits, "TWO", 1))
    assert (outcomes, len(dates)) == ([RoomLost, "saved"], 1)


async def test_an_unexpected_error_reaches_its_room_and_later_commits_are_still_made(log):
    commits = Commits(log, date=lambda: 0)
    assert await turn(commits, "ONE", 1, entry=None) is TypeError
    assert await turn(commits, "ONE", 1) == "saved"
    assert (await log.claim("ONE")).entries == [b"one", b"two"]
