"""Rooms that the release was running when it was stopped. make.py says how each came about."""

import csv
import json
import sqlite3
from contextlib import closing

import pytest

from deadringer import score_game
from tests.releases.comparing import unsaid
from tests.releases.outside import RELEASE, saved


@pytest.fixture(params=["sqlite", "postgres"])
def store(request):
    return request.param


@pytest.fixture(params=list(saved("rooms-sqlite.json")))
def room(request, store):
    """What the release gave, and what today's server gives."""
    now = request.getfixturevalue(f"seen_in_{store}")[request.param]
    if isinstance(now, BaseException):
        raise now
    return saved(f"rooms-{store}.json")[request.param], now


def test_it_opens_as_it_was_left(room):
    then, now = room
    assert list(unsaid(then["views"], now["views"])) == []
    if "left_ms" in then:
        # The time between the last action and the stop may be given back too.
        duration_ms = then["views"]["Ana"]["progress"]["duration_ms"]
        assert then["left_ms"] - 5000 < now["left_ms"] < duration_ms + 1000
    if "record" in then:
        assert list(unsaid(then["record"], now["record"])) == []
        rows = [list(csv.DictReader(each["csv"].splitlines())) for each in room]
        assert list(unsaid(*rows)) == []


def test_it_plays_on_to_the_same_end(room):
    then, now = room
    assert list(unsaid(then["ending"], now["ending"])) == []
    assert score_game(now["last_record"]).totals.items() <= then["ending"]["totals"].items()


def test_the_own_deck_is_the_one_that_is_dealt(request, store):
    seen = request.getfixturevalue(f"seen_in_{store}")
    for name in ("lobby_with_own_deck", "finished"):
        stages = [message["stage"] for message in seen[name]["heard"] if message.get("stage")]
        cards = [stage["card"] for stage in stages if stage["kind"] == "choosing"]
        dealt = {topic["text"] for card in cards for topic in card}
        assert dealt == {"Frutas del año", "Grandma’s <b>pets</b>"}


def test_the_stored_rooms_hold_all_29_kinds_of_event():
    with closing(sqlite3.connect(f"{RELEASE.as_uri()}/games.sqlite3?immutable=1", uri=True)) as db:
        entries = [json.loads(data) for (data,) in db.execute("SELECT data FROM entries")]
    assert len({event["e"] for entry in entries for event in entry["events"]}) == 29


def test_a_loss_is_noticed_and_an_addition_is_not():
    then = {"seats": [{"total": 1, "gone": False}], "deadline": 5}
    assert not list(unsaid(then, {"seats": [{"total": 1, "gone": False, "new": 0}], "deadline": 9}))
    assert len(list(unsaid(then, {"seats": [{"total": 2}], "deadline": None}))) == 3
    assert len(list(unsaid(then, {"seats": [], "deadline": 5}))) == 1
