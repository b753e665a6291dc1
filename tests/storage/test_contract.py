"""What every kind of log must do."""

import asyncio
from uuid import uuid4

import pytest

from deadringer.storage.log import Append, RoomLost, StoredRoom
from deadringer.storage.postgres.log import PostgresLog
from deadringer.storage.sqlite import SqliteLog
from tests.storage.appending import append

FIRST = StoredRoom(1, [b"one"])


@pytest.fixture(params=["sqlite", "postgresql"])
def open_log(request, tmp_path):
    url = request.getfixturevalue("database") if request.param == "postgresql" else None

    async def open_another():
        return await PostgresLog.open(url, f"http://{uuid4()}") if url else SqliteLog(tmp_path)

    return open_another


@pytest.fixture
async def log(open_log):
    opened = await open_log()
    assert await opened.create("ROOM", FIRST, at=100)
    await opened.claim("ROOM")
    yield opened
    await opened.close()


async def test_an_unknown_room(log):
    assert await log.claim("NONE") is None


async def test_a_code_is_taken_once(log):
    assert not await log.create("ROOM", StoredRoom(1, [b"other"]), at=100)
    assert await log.claim("ROOM") == FIRST


async def test_entries_come_back_in_order_to_whoever_opens_the_log_next(open_log):
    log = await open_log()
    await log.create("ROOM", FIRST, at=100)
    await log.claim("ROOM")
    await append(log, "ROOM", 1, [b"two", b"\x00\xff'; DROP TABLE rooms"], at=200)
    await log.close()
    later = await open_log()
    assert (await later.claim("ROOM")).entries == [b"one", b"two", b"\x00\xff'; DROP TABLE rooms"]
    await later.close()


@pytest.mark.parametrize("expected", [0, 2])
async def test_an_append_that_expects_another_length_changes_nothing(log, expected):
    with pytest.raises(RoomLost):
        await append(log, "ROOM", expected, [b"x", b"y"], at=200)
    assert await log.claim("ROOM") == FIRST


async def test_one_rooms_conflict_does_not_fail_those_saved_with_it(log):
    codes = [f"R{number}" for number in range(20)]
    for code in codes:
        await log.create(code, FIRST, at=100)
        await log.claim(code)
    appends = [Append(code, 1 if code != "R7" else 5, [code.encode()], 200) for code in codes]
    assert list(await log.append(appends)) == ["R7"]
    assert (await log.claim("R8")).entries == [b"one", b"R8"]


async def test_of_two_appends_at_one_length_only_one_is_saved(log):
    appends = [log.append([Append("ROOM", 1, [data], at=200)]) for data in (b"first", b"second")]
    first, second = await asyncio.gather(*appends)
    assert (first, type(second["ROOM"])) == ({}, RoomLost)
    assert (await log.claim("ROOM")).entries == [b"one", b"first"]


async def test_only_rooms_left_untouched_are_deleted(log):
    await log.create("USED", FIRST, at=100)
    await log.claim("USED")
    await append(log, "USED", 1, [b"two"], at=900)
    await log.release("ROOM")
    await log.release("USED")
    assert await log.untouched(since=500) == ["ROOM"]
    assert [await log.delete_untouched(code, 500) for code in ("ROOM", "USED")] == [True, False]
    assert await log.claim("ROOM") is None
    assert len((await log.claim("USED")).entries) == 2
    assert await log.create("ROOM", FIRST, at=1000)


async def test_a_room_that_is_being_run_is_not_deleted(log):
    assert not await log.delete_untouched("ROOM", since=500)
    await append(log, "ROOM", 1, [b"two"], at=900)


async def test_an_erased_room_is_gone_and_its_neighbour_is_not(log):
    await log.create("NEXT", FIRST, at=100)
    await log.erase("ROOM")
    await log.erase("ROOM")
    assert (await log.read("ROOM"), await log.read("NEXT")) == (None, FIRST)


async def test_only_rooms_of_the_given_dates_are_redated_and_never_past_the_limit(log):
    hour = 3_600_000
    for hours in (2, 4, 7):
        await log.create(f"R{hours}", FIRST, at=hours * hour)
    await log.redate(first=hour, last=5 * hour, by=10 * hour, limit=13 * hour)
    assert sorted(await log.times_touched()) == [100, 7 * hour, 12 * hour, 13 * hour]


async def test_a_format_rises_with_its_entries_or_not_at_all(log):
    await log.create("ROOM", StoredRoom(1, [b"one"]), at=0)
    await log.claim("ROOM")
    assert await log.append([Append("ROOM", 5, [b"two"], at=0, format=3)])
    assert (await log.claim("ROOM")).format == 1
    assert not await log.append([Append("ROOM", 1, [b"two"], at=0, format=2)])
    assert not await log.append([Append("ROOM", 2, [b"three"], at=0)])
    assert (await log.claim("ROOM")).format == 2
