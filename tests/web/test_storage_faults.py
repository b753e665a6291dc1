"""When the database fails: refuse clearly, show nothing unsaved, and keep the other rooms going."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager

import pytest

from deadringer.rules.actions import FromSeat
from deadringer.rules.commands import AnotherCard, Write
from deadringer.storage import sqlite, sqlite_file
from deadringer.web.app import delete_old_rooms
from tests.storage.appending import append


def database(party):
    return closing(sqlite3.connect(party.folder / sqlite.FILE_NAME, isolation_level=None))


@contextmanager
def locked(party):
    with database(party) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full(party):
    """SQLite's own quota gives the same error as a full disk."""
    connection = party.log._db
    connection.execute("PRAGMA max_page_count = 1")
    connection.execute(
        "CREATE TEMP TRIGGER needs_a_page AFTER INSERT ON entries "
        "BEGIN INSERT INTO rooms VALUES (zeroblob(99999), 0); END"
    )
    yield
    connection.execute("DROP TRIGGER needs_a_page")
    connection.execute("PRAGMA max_page_count = 1000000")


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(sqlite_file, "BUSY_TIMEOUT_S", 0.01)


@pytest.mark.parametrize(("fault", "logged"), [(locked, "locked"), (full, "disk is full")])
async def test_what_cannot_be_saved_is_refused_and_never_shown(party, caplog, fault, logged):
    host, guest = await party.writing("Ana", "Luis")
    before = dict(host.view)
    with fault(party):
        assert await guest.attempt("write", answers=["a", "", ""], done=True, id="w") == "not_saved"
        assert (await party.join(host.code, "Eva")).refusals[-1]["code"] == "not_saved"
        status, body = await party.call("POST", "/rooms", json={"name": "Max"})
        assert (status, body["code"]) == (503, "not_saved")
        await party.wait(40_000)
        assert host.view == before
        assert (await party.tv(host.code)).stage["kind"] == "writing"
    assert logged in caplog.text
    await party.wait(1000)
    assert (host.stage["kind"], host.time_left >= 29_000) == ("writing", True)
    await guest.do("write", answers=["a", "", ""], done=True, id="w")
    await host.until(lambda: host.view["progress"]["waiting_for"] == [host.seat])


@pytest.mark.parametrize(
    ("damage", "code"),
    [
        ("UPDATE entries SET data = 'x{' WHERE room = ? AND seq = 2", "room_damaged"),
        ("UPDATE entries SET data = replace(data, 'Luis', 'Lois') WHERE room = ?", "room_damaged"),
        ("DELETE FROM entries WHERE room = ? AND seq = 2", "room_damaged"),
        ("DELETE FROM entries WHERE room = ?", "room_damaged"),
        ("UPDATE rooms SET format = 99 WHERE code = ?", "room_too_new"),
    ],
)
async def test_a_room_that_cannot_be_read_is_left_alone_and_harms_no_other(party, damage, code):
    ana, _ = await party.writing("Ana", "Luis")
    eva, _ = await party.writing("Eva", "Max")
    with database(party) as db:
        db.execute(damage, [ana.code])
        before = db.execute("SELECT * FROM entries WHERE room = ?", [ana.code]).fetchall()
        await party.restart(after_ms=1000)
        [refusal] = (await party.resume(ana)).refusals
        assert (refusal["code"], refusal["final"]) == (code, True)
        await (await party.resume(eva)).do("write", answers=["fine", "", ""])
        assert db.execute("SELECT * FROM entries WHERE room = ?", [ana.code]).fetchall() == before


async def test_a_room_that_somebody_else_wrote_to_is_read_again(party):
    host = await party.host()
    length = len((await party.log.claim(host.code)).entries)
    entry = b'{"at": 0, "events": [{"e": "DoorSet", "locked": true, "address": 0}]}'
    await append(party.log, host.code, length, [entry], party.clock.time)
    assert await host.attempt("add_bot") == "closed"
    host = await party.resume(host)
    assert (host.view["room"]["locked"], len(host.totals)) == (True, 1)


async def test_old_games_are_deleted_after_the_configured_time(open_party):
    party = await open_party(keep_days=2)
    old = await party.host()
    await party.restart(after_ms=86_400_000)
    recent = await party.host()
    await party.restart(after_ms=86_400_001)
    await delete_old_rooms(party.site)
    assert (await party.resume(old)).refusals[-1]["code"] == "no_such_room"
    assert (await party.resume(recent)).seat


async def test_no_refusal_rests_on_a_change_that_was_not_saved(party):
    host, _ = await party.writing("Ana", "Luis")
    [room], step = party.site.rooms.live(), host.view["progress"]["step"]
    orders = [AnotherCard(step=step), Write(step=step, answers=("a", "", ""))]
    with full(party):
        asked = [room.ask(FromSeat(host.seat, order)) for order in orders]
        refusals = await asyncio.gather(*asked, return_exceptions=True)
    assert [refusal.cause for refusal in refusals] == ["not_saved"] * 2
