"""The daily and challenges. Totals are worked out by hand from the rules."""

import asyncio
import io
import json
import sqlite3
from contextlib import AsyncExitStack, closing
from pathlib import Path

import pytest
from openpyxl import load_workbook

from deadringer.prepared import challenge
from deadringer.rooms.saving.calendar import DAY_MS
from deadringer.storage.log import Append, StoredRoom
from deadringer.web.app import delete_old_rooms
from deadringer.web.config import WRONG_CODE_RATE
from tests.cluster.nodes import Node

ALL = "/internal/challenges"
SHEETS = [["cheese", "milk", "eggs"], ["dog", "cat", "goldfish"], ["007", "red wine", "tea"]]
TEXTS = ["In {leader}'s fridge", "Pets", "Favourites"]
CARDS = [{"text": text, "answers": sheet} for text, sheet in zip(TEXTS, SHEETS, strict=True)]
NO_RINGS = (None, None, None)
# The fake clock's.
TODAY = "2027-01-15"
FORMAT_1 = Path(__file__).parents[1] / "fixtures/challenge-format-1.jsonl"


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
async def open_either(request, open_party):
    if request.param == "sqlite":
        yield open_party
        return
    database = request.getfixturevalue("database")
    async with AsyncExitStack() as stack:

        async def start(**config):
            node = await Node(database, **config).start()
            stack.push_async_callback(node.stop)
            return node

        yield start


@pytest.fixture
async def party(open_either):
    return await open_either()


class Visitor:
    def __init__(self, party, code, token):
        self.party, self.code, self.token = party, code, token
        self.headers = {"Authorization": f"Bearer {token}"}

    async def ask(self, method="GET", tail="", **options):
        path = f"{ALL}/{self.code}{tail}"
        return (await self.party.call(method, path, headers=self.headers, **options))[1]

    async def do(self, kind, **fields):
        return await self.ask("POST", json={"move": {"type": kind, **fields}})

    async def play(self, index, answers, rings=NO_RINGS):
        view = await self.do("lock", round=index, answers=answers)
        for reveal, reaction in enumerate(rings):
            view = await self.do("race", round=index, reveal=reveal, reaction_ms=reaction)
        return view

    async def guest(self, name, party=None):
        guest = Visitor(party or self.party, self.code, name.ljust(16, "x"))
        assert (await guest.do("join", name=name))["play"]
        return guest

    async def table(self):
        return [(row["place"], row["name"], row["total"]) for row in (await self.ask())["table"]]


async def try_making(party, **more):
    wanted = {"name": "Ana", "language": "en", "cards": CARDS, **more}
    return (await party.call("POST", ALL, json=wanted))[1]


async def make(party, **more):
    return Visitor(party, **await try_making(party, **more))


async def test_no_answer_is_sent_before_its_sheet_is_locked(party):
    ana = await make(party)
    luis, eva = await ana.guest("Luis"), await ana.guest("Eva")
    await eva.play(0, ["ham", "", ""])

    def told(view):
        words = [*(word for sheet in SHEETS for word in sheet), "ham", "Pets"]
        return [word for word in words if f'"{word}"' in json.dumps(view)]

    assert told(await Visitor(party, ana.code, "").ask()) == []
    assert told(view := await luis.ask()) == []
    assert view["play"]["next"]["text"] == "In Ana's fridge"
    assert (await luis.do("lock", round=1, answers=["", "", ""]))["code"] == "not_now"
    assert (await luis.do("race", round=0, reveal=0, reaction_ms=None))["code"] == "not_now"
    assert told(await luis.do("lock", round=0, answers=["a", "b", "c"])) == ["cheese"]
    again = await luis.do("lock", round=0, answers=SHEETS[0])
    assert again["play"]["rounds"][0]["own"] == ["a", "b", "c"]
    for tail, method in (("/report.xlsx", "GET"), ("/delete", "POST")):
        assert (await luis.ask(method, tail))["code"] == "maker_only"
    assert (await luis.do("overrule", round=0, answer="a", counts_as=0))["code"] == "maker_only"


async def test_points_ties_and_the_makers_last_word(party):
    ana = await make(party)
    luis, eva = await ana.guest("Luis"), await ana.guest("Eva")
    # Ringer, Match, Ringer and a Dead Ringer; then a Ringer, a false ring and a ring too soon.
    assert (await luis.play(0, SHEETS[0], (900, None, 900)))["play"]["total"] == 8
    assert (await luis.play(1, ["dogs", "nemo", ""], (900, 900, 100)))["play"]["total"] == 9
    await eva.play(0, SHEETS[0], (300, 300, 300))
    assert await ana.table() == [(1, "Eva", 9), (2, "Luis", 9)]
    assert await luis.table() == []
    await ana.do("overrule", round=1, answer="Nemo", counts_as=1)
    await party.restart(after_ms=1000)
    await luis.play(2, ["", "", ""])
    assert await luis.table() == [(1, "Luis", 12), (2, "Eva", 9)]
    await ana.do("terms", closes_at=None, hide_table=True)
    assert await luis.table() == [(1, "Luis", 12)]
    await ana.do("remove", player=1)
    assert await ana.table() == [(1, "Eva", 9)]
    assert (await luis.do("join", name="Luis"))["code"] == "challenge_barred"


async def test_a_doubtful_answer_counts_only_if_rung_for(party):
    cards = [{"text": "Odd things", "answers": ["garden gnome", "b1", "c2"]}] * 3
    luis = await (await make(party, cards=cards)).guest("Luis")
    await luis.play(0, ["garden", "", ""])
    view = await luis.play(1, ["garden", "", ""], (500, None, None))
    assert [played["points"] for played in view["play"]["rounds"]] == [0, 2]


async def test_closing_stops_new_sheets_but_not_the_races_of_a_locked_one(party):
    ana = await make(party, closes_at=party.clock.time + 1000)
    luis = await ana.guest("Luis")
    await luis.do("lock", round=0, answers=SHEETS[0])
    party.clock.time += 1000
    assert (await luis.play(0, SHEETS[0]))["table"][0]["total"] == 6
    assert (await luis.do("lock", round=1, answers=SHEETS[1]))["code"] == "challenge_closed"
    late = Visitor(party, ana.code, "e" * 16)
    assert (await late.do("join", name="Eva"))["code"] == "challenge_closed"
    await ana.do("terms", closes_at=None, hide_table=False)
    assert (await late.do("join", name="luis"))["code"] == "name_has_played"
    assert (await late.do("join", name="Eva"))["you"] == 2


async def test_homework_from_a_word_list_gives_a_teachers_report(party):
    text = "Spanish\tEnglish\nmanzana\tapple\nhuevos\teggs\n\nzanahoria\tcarrot\n007\nManzana"
    ana = await make(party, language="es", cards={"title": "Unit 3", "text": text})
    luis = await ana.guest("Luis Alberto Fernandez Ruiz")
    view = await luis.play(0, ["mansana", "007", "coche"])
    assert view["play"]["rounds"][0]["corrections"] == [
        {"answer": "mansana", "spelling": "manzana"},
        {"answer": "coche", "spelling": ""},
    ]
    report = (await ana.ask())["desk"]["report"]
    assert report["pupils"][0]["name"] == "Luis Alberto Fernandez Ruiz"
    assert report["unused"] == ["huevos", "zanahoria"]
    assert [use["word"] for use in report["words"] if use["off_list"]] == ["coche"]
    async with party.http.get(f"{ALL}/{ana.code}/report.xlsx", headers=ana.headers) as reply:
        book = load_workbook(io.BytesIO(await reply.read()))
    assert [row[3] for row in book.worksheets[1].values][1:] == ["mansana", "007", "coche"]


@pytest.mark.parametrize("language", ["en", "es", "both"])
async def test_homework_is_judged_in_its_words_language_and_takes_no_meaning(open_party, language):
    cards = {"title": "Unit 3", "text": "la manzana\nlos huevos\nel queso"}
    luis = await (await make(await open_party(), language=language, cards=cards)).guest("Luis")
    assert (await luis.play(0, ["apple", "eggs", "cheese"]))["play"]["total"] == 0
    assert (await luis.play(1, ["mansana", "huevo", ""]))["play"]["total"] == 2


@pytest.mark.parametrize("text", ["", "pan\nleche", f"pan\nleche\nsal\n{'a' * 61}"])
async def test_a_word_list_is_refused_rather_than_cut(open_party, text):
    refused = await try_making(await open_party(), cards={"title": "Unit 3", "text": text})
    assert refused["code"] == "word_list_length"


async def test_a_challenge_stored_in_format_1_keeps_its_table(party):
    entries = FORMAT_1.read_bytes().splitlines()
    await party.log.create("c:BCDFHJKL", StoredRoom(1, entries), party.clock.time)
    ana = Visitor(party, "bcdfhjkl", "the maker's token")
    # A misspelt Ringer, an overruled Match and a false ring; the other player was removed.
    assert await ana.table() == [(1, "Luis", 2)]
    view = await ana.ask()
    assert (view["closes_at"], view["hide_table"]) == (1_900_000_000_000, True)
    assert view["desk"]["report"]["pupils"][0]["sheets"][0]["answers"][0]["spelling"] == "manzana"
    await party.log.extend(Append("c:BCDFHJKL", len(entries), [b'{"type":"?"}'], 1))
    assert (await ana.ask())["code"] == "challenge_unreadable"


@pytest.mark.parametrize(
    ("config", "headers", "base", "reach"),
    [
        ({}, {}, "http://127.0.0.1:", "computer"),
        ({}, {"Host": "192.168.1.20:8000"}, "", "network"),
        (
            {"public_url": "https://example.org/ringer"},
            {},
            "https://example.org/ringer",
            "anywhere",
        ),
    ],
)
async def test_a_maker_is_told_how_far_the_link_reaches(open_party, config, headers, base, reach):
    _, home = await (await open_party(**config)).call("GET", ALL, headers=headers)
    assert (home["base"].rstrip("0123456789"), home["reach"]) == (base, reach)


async def test_what_a_server_refuses_to_make_or_hold(open_either, monkeypatch):
    party = await open_either(password="sesame")
    repeated = [{"text": "Pets", "answers": ["dog", "Dog", "cat"]}] * 3
    for cause, wanted in {
        "wrong_password": {"password": "open"},
        "malformed": {"cards": CARDS[:2]},
        "sheet_incomplete": {"cards": repeated},
        "category_length": {"cards": [{**CARDS[0], "text": " "}] * 3},
        "closing_date_past": {"closes_at": 5},
        "name_blank": {"name": " "},
    }.items():
        assert (await try_making(party, **{"password": "sesame", **wanted}))["code"] == cause
    monkeypatch.setattr(challenge, "MAX_PLAYERS", 1)
    ana = await make(party, password="sesame")
    luis = await ana.guest("Luis")
    eva = Visitor(party, ana.code, "e" * 16)
    assert (await eva.do("join", name="Eva"))["code"] == "challenge_full"
    for _ in range(WRONG_CODE_RATE.burst):
        await Visitor(party, "BCBCBCBC", "").ask()
    assert (await eva.ask())["code"] == "too_fast"
    assert (await luis.ask())["you"] == 1
    party.site.rooms.budgets.disk.each = 0
    assert (await luis.do("lock", round=0, answers=SHEETS[0]))["code"] == "disk_limit"


@pytest.mark.parametrize(
    ("keep_days", "left"), [(None, [False, True, True, False, True]), (7, [False] * 5)]
)
async def test_challenges_are_kept_as_rooms_are(open_either, keep_days, left):
    party = await open_either(keep_days=keep_days)
    _, played, newer = made = [await make(party) for _ in range(3)]
    made += [await make(party, closes_at=party.clock.time + days * DAY_MS) for days in (30, 60)]
    await (await played.guest("Luis")).play(0, SHEETS[0])
    await party.log.extend(Append(f"c:{newer.code}", 2, [b"{}"], party.clock.time, format=2))
    assert (await newer.ask())["code"] == "challenge_unreadable"
    assert (await party.call("GET", f"/r/c:{played.code}/door"))[1]["code"] == "no_such_room"
    party.clock.time += 31 * DAY_MS
    await delete_old_rooms(party.site)
    assert [(await each.ask()).get("code") != "no_such_challenge" for each in made] == left


async def test_a_move_that_cannot_be_saved_shows_nothing_and_can_be_made_again(open_party):
    party = await open_party()
    luis = await (await make(party)).guest("Luis")
    with closing(sqlite3.connect(party.folder / "games.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        assert (await luis.do("lock", round=0, answers=SHEETS[0]))["code"] == "not_saved"
        assert (await luis.ask())["play"]["rounds"] == []
    assert (await luis.play(0, SHEETS[0]))["play"]["total"] == 6


async def test_two_nodes_share_a_challenge(database):
    one, other = await Node(database).start(), await Node(database).start()
    try:
        ana = await make(one)
        guests = await asyncio.gather(*(ana.guest(f"P{n}", (one, other)[n % 2]) for n in range(6)))
        await asyncio.gather(*(each.play(0, SHEETS[0], (400, None, None)) for each in guests))
        assert sorted(await ana.table()) == [(1, f"P{n}", 7) for n in range(6)]
        await Visitor(other, ana.code, ana.token).ask("POST", "/delete")
        assert (await ana.ask())["code"] == "no_such_challenge"
    finally:
        await one.stop()
        await other.stop()


async def test_a_log_grows_only_from_the_length_that_was_read(party):
    key = f"c:{(await make(party)).code}"
    tries = [(key, 1), (key, 3), ("c:GONE", 2), (key, 2), (key, 2)]
    added = [await party.log.extend(Append(code, length, [b"{}"], 1)) for code, length in tries]
    assert added == [False, False, False, True, False]


@pytest.mark.parametrize("language", ["en", "es"])
async def test_the_daily_is_the_same_for_all_and_changes_by_the_day(open_party, language):
    party = await open_party()

    async def ask(moves, day=TODAY):
        asked = {"language": language, "day": day, "moves": moves}
        return (await party.call("POST", "/internal/daily", json=asked))[1]

    def moves(sheets, reaction):
        return [
            move
            for index, sheet in enumerate(sheets)
            for move in (
                {"type": "lock", "round": index, "answers": sheet},
                *(
                    {"type": "race", "round": index, "reveal": reveal, "reaction_ms": reaction}
                    for reveal in range(3)
                ),
            )
        ]

    start = await ask([])
    assert (start["play"]["rounds"], start["boards"]) == ([], [])
    assert (await ask([], "2027-01-14"))["play"]["next"] != start["play"]["next"]
    assert (await ask([], "2027-01-16"))["code"] == "daily_not_yet"
    blank = await ask(moves([["", "", ""]] * 3, 500))
    assert blank["play"]["total"] == -9
    house = [played["revealed"] for played in blank["play"]["rounds"]]
    perfect = await ask(moves(house, 500))
    assert perfect["play"]["total"] == 27
    own = [[each["text"] for each in board if each["is_own"]] for board in perfect["boards"]]
    assert own == house
