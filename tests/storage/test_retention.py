"""Which rooms are deleted, in either database, and whatever the computer's clock does."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from deadringer.refusals import Refusal
from deadringer.rooms.saving.calendar import DAY_MS
from deadringer.storage.log import StorageError, StoredRoom
from deadringer.storage.sqlite import FILE_NAME
from deadringer.web.app import check_storage, delete_old_rooms
from tests.cluster.nodes import Node
from tests.web.party import Party

FORMAT_1 = Path(__file__).parent.parent / "releases" / "7114e0c" / "games.sqlite3"


@pytest.fixture(params=["sqlite", "postgresql"])
def kind(request, tmp_path):
    if request.param == "sqlite":
        return Party, tmp_path
    return Node, request.getfixturevalue("database")


@pytest.fixture
async def start(kind):
    started = []

    async def start_one(**config):
        started.append(await kind[0](kind[1], **config).start())
        return started[0]

    yield start_one
    await started[0].stop()


async def lobby(party):
    return (await party.call("POST", "/rooms", json={"name": "Ana"}))[1]["code"]


async def left_after(party, days_off=0, days_on=0):
    """The stored rooms, after a rest and then a time of running."""
    await party.restart(after_ms=days_off * DAY_MS)
    party.clock.time += days_on * DAY_MS
    await delete_old_rooms(party.site)
    return set(await party.log.untouched(since=2**62))


async def scored_and_rematched(party):
    host, guest = await party.writing("Ana", "Luis")
    for phone in (host, guest):
        await phone.do("write", answers=["lime", "", ""], done=True)
    for _ in range(120):
        if party.site.rooms.live()[0].game.rounds:
            break
        await party.wait(1000)
    await host.do("end_game")
    await host.do("rematch")
    await host.do("start")
    assert not party.site.rooms.live()[0].game.rounds
    return host.code


async def test_by_default_only_a_room_that_surely_never_scored_is_deleted(start):
    party = await start()
    scored, unscored = await scored_and_rematched(party), await lobby(party)
    await party.log.create("NEWER", StoredRoom(99, [b"{}"]), party.clock.time)
    await party.log.create("GARBLED", StoredRoom(1, [b"x{"]), party.clock.time)
    assert await left_after(party, days_on=29) == {scored, unscored, "NEWER", "GARBLED"}
    assert await left_after(party, days_on=31) == {scored, "NEWER", "GARBLED"}


async def test_the_scored_rooms_of_the_first_format_stay(tmp_path):
    shutil.copyfile(FORMAT_1, tmp_path / FILE_NAME)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        rows = db.execute("SELECT room, data FROM entries").fetchall()
    scored = {room for room, data in rows if b"SheetsShown" in data}
    assert set() < scored < {room for room, _ in rows}
    party = await Party(tmp_path).start()
    assert await left_after(party, days_on=4000) == scored
    await party.stop()


@pytest.mark.parametrize(("keep_days", "stays"), [(0, True), (90, True), (40, False)])
async def test_an_operators_period_holds_for_every_room(start, keep_days, stays):
    party = await start(keep_days=keep_days)
    codes = {await scored_and_rematched(party), await lobby(party)}
    assert await left_after(party, days_on=41) == (codes if stays else set())


@pytest.mark.parametrize("keep_days", [None, 1, 30])
@pytest.mark.parametrize("leap_days", [40, 4000])
async def test_a_clock_that_leaps_between_two_starts_deletes_nothing(start, keep_days, leap_days):
    party = await start(keep_days=keep_days)
    first = await lobby(party)
    assert await left_after(party, days_off=leap_days) == {first}
    second = await lobby(party)
    assert await left_after(party) == {first, second}
    assert await left_after(party, days_off=-leap_days) == {first, second}


@pytest.mark.parametrize(
    ("keep_days", "days_on", "stays"), [(30, 2, 0), (None, 29, 1), (None, 31, 0)]
)
async def test_a_long_rest_is_believed_in_the_end(start, keep_days, days_on, stays):
    party = await start(keep_days=keep_days)
    await lobby(party)
    assert len(await left_after(party, days_off=40, days_on=days_on)) == stays


async def test_rooms_saved_by_a_clock_that_was_behind_get_their_whole_period(start):
    party = await start(keep_days=30)
    before, playing = await lobby(party), await party.host()
    party.site.rooms.calendar.wall = lambda: party.clock.time + 40 * DAY_MS
    await check_storage(party.site)
    await playing.do("add_bot")
    codes = {before, playing.code, await lobby(party)}
    assert await left_after(party, days_off=40, days_on=29) == codes
    assert await left_after(party, days_on=2) == set()


async def test_a_clock_that_falls_behind_on_a_server_in_daily_use(start):
    party = await start(keep_days=30)
    for days in range(45):
        await party.log.create(f"R{days}", StoredRoom(1, [b"{}"]), party.clock.time - days * DAY_MS)
    await party.restart(after_ms=-40 * DAY_MS)
    young = await lobby(party)
    assert await left_after(party, days_off=40) == {young, *(f"R{days}" for days in range(31))}


async def test_a_clock_that_leaps_ahead_under_a_running_server_deletes_nothing(start):
    party = await start(keep_days=30)
    code = await lobby(party)
    await party.restart(after_ms=DAY_MS)
    later = await lobby(party)
    party.clock.time += 5 * DAY_MS
    party.site.rooms.calendar.wall = lambda: party.clock.time + 400 * DAY_MS
    await asyncio.gather(check_storage(party.site), check_storage(party.site))
    await delete_old_rooms(party.site)
    assert set(await party.log.untouched(since=2**62)) == {code, later}


async def test_a_deleted_room_stays_deleted_though_its_screens_come_straight_back(start):
    party = await start()
    (host, _), other = await party.writing("Ana", "Luis"), await party.host("Eva")
    rooms = party.site.rooms
    room = await rooms.find(host.code)
    room.close()
    asked = [rooms.find(host.code), rooms.delete(room), rooms.delete(room), rooms.find(host.code)]
    await asyncio.gather(*asked, return_exceptions=True)
    assert [each.code for each in rooms.live()] == [other.code]
    assert (await party.resume(host)).refusals[-1]["code"] == "no_such_room"
    await other.do("add_bot")
    assert await left_after(party) == {other.code}


async def test_a_room_that_could_not_be_deleted_goes_on(start):
    async def fail(code):
        raise StorageError("the disk is full")

    party = await start()
    host, party.log.erase = await party.host(), fail
    with pytest.raises(Refusal) as refused:
        await party.site.rooms.delete(await party.site.rooms.find(host.code))
    assert refused.value.cause == "not_saved"
    await (await party.resume(host)).do("add_bot")
