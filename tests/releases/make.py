"""Made the files in 7114e0c/ by playing that release, installed with its `postgresql` extra:

python -m tests.releases.make PATH/TO/ITS/deadringer
"""

import asyncio
import json
import shutil
import subprocess
import sys
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path

from benchmarks.harness.postgres import Postgres
from tests.programs import required
from tests.releases import in_browser
from tests.releases.in_browser import button, press
from tests.releases.outside import (
    RELEASE,
    client_of,
    new_room,
    reopen_all,
    server_on,
    snapshot,
    totals_in,
    until,
)

DECK = "Category,Answers\nFrutas del año,mango,plátano|banana\nGrandma’s <b>pets</b>,cat\n"
SETTINGS = {"rounds": 2, "writing_s": 60, "bell_s": 10, "gentle": True}
NEAR = {"Ana": ["car", "tiger", "volcano"], "Ben": ["truck", "tiger", "moon"]}
TWIN = ["piano", "tiger", "volcano"]


async def load_deck(room):
    seat = {"Authorization": f"Bearer {room.host.token}"}
    path = f"/r/{room.code}/deck?name=Año.csv"
    await room.http.post(path, data=DECK.encode(), headers=seat, raise_for_status=True)


async def lobby_with_own_deck(room):
    await load_deck(room)
    await room.host.do("add_bot", level="easy")
    await room.host.do("reorder", seat=room.phones["Íñigo"].seat, position=1)
    await room.host.do("lock", locked=True)
    await room.host.do("hand_over", seat=room.phones["Ben"].seat)
    await room.phones["Ben"].do("hand_over", seat=room.host.seat)


async def mid_writing(room):
    await room.play_to("scores")
    await room.play_to("writing")
    await room.host.act("write", answers=["tiger", "moon", "año"], done=True)
    await room.phones["Ben"].act("write", answers=["año", "half-typ", ""])


async def paused_with_a_bot(room):
    await room.host.do("add_bot", level="hard")
    await room.play_to("writing")
    await until(lambda: len(room.host.view["progress"]["waiting_for"]) == 3)
    await room.host.do("pause", paused=True)
    await room.host.do("pause", paused=False)
    await room.host.do("pause", paused=True)


async def mid_race(room):
    await room.play_to("scores")
    await room.play_to("revealing")
    await room.play_to("revealing")
    await room.host.act("ring", reaction_ms=-100)
    await room.ring(room.phones["Íñigo"], 160)


async def mid_ballot(room):
    await room.play_to("scores", **NEAR)
    await room.phones["Ben"].act("challenge", a="car", b="truck")
    await room.play_to("ballot")
    await room.phones["Ben"].act("vote", pair=0, match=True)


async def remembered_vote(room):
    await mid_ballot(room)
    await room.play_to("choosing")
    await room.play_to("scores", **NEAR)
    assert "remembered" in [pair["reason"] for pair in room.stage["pairs"]]


async def overruled(room):
    await room.play_to("scores", **NEAR)
    await room.play_to("choosing")
    await room.host.do("overrule", round=1, a="car", b="truck", match=True)


async def tiebreak(room):
    await room.play_to("guessing", Ben=TWIN)
    [guesser] = [phone for phone in room.phones.values() if phone.to_move]
    await guesser.act("guess", text="umbrella")


async def no_bell(room):
    await room.play_to("scores")
    await room.play_to("reading")


async def finished(room):
    await load_deck(room)
    await room.play_to("finished", Ben=TWIN)
    assert room.stage["tiebreak_answer"]


async def lobby_after_rematch(room):
    await room.play_to("finished")
    await room.host.do("rematch")


async def game_after_rematch(room):
    await lobby_after_rematch(room)
    await room.play_to("scores", **NEAR)


async def moved_seat(room):
    await room.play_to("scores")
    old = room.phones.pop("Ben")
    await old.hang_up()
    await until(lambda: not all(seat["present"] for seat in room.host.view["room"]["seats"]))
    new = await room.seat("Ben", {"type": "join", "name": "Ben again"})
    await room.play_to("scores")
    assert totals_in(room.host.view)["Ben again"]
    await room.host.do("move_seat", seat=old.seat, to=new.seat)
    await new.hang_up()
    await room.resume({"Ben": new.token})


MOMENTS = {
    lobby_with_own_deck: {"language": "both", "rounds": 1},
    mid_writing: {},
    paused_with_a_bot: {"rounds": 1, "writing_s": 30},
    mid_race: {},
    mid_ballot: {},
    remembered_vote: {"rounds": 3},
    overruled: {},
    tiebreak: {"mode": "no-bell", "rounds": 1},
    no_bell: {"mode": "no-bell", "language": "es"},
    finished: {"mode": "no-bell", "rounds": 1},
    lobby_after_rematch: {"rounds": 1, "penalty": False},
    game_after_rematch: {},
    moved_seat: {"rounds": 3},
}


async def play_and_stop(server):
    async with client_of(server) as http, AsyncExitStack() as open_rooms:
        rooms = {}

        async def play(moment, settings):
            opening = new_room(http, "Ben", "Íñigo", **SETTINGS | settings)
            rooms[moment.__name__] = room = await open_rooms.enter_async_context(opening)
            await moment(room)
            progress = room.host.view["progress"]
            if progress["deadline"] and not progress["paused"]:
                # So that the moment outlasts the other rooms' games, and a slow test machine.
                for _ in range(8):
                    await room.host.act("add_time")

        await asyncio.gather(*(play(*each) for each in MOMENTS.items()))
        stored = {}
        for name, room in sorted(rooms.items()):
            tokens = {player: phone.token for player, phone in room.phones.items()}
            stored[name] = {"code": room.code, "tokens": tokens, **await snapshot(room)}
        await asyncio.to_thread(server.stop)
        return stored


def make_rooms(store, server, keep):
    with server:
        rooms = asyncio.run(play_and_stop(server))
    keep()
    with server:
        for name, seen in asyncio.run(reopen_all(server, rooms)).items():
            if isinstance(seen, BaseException):
                raise seen
            rooms[name]["ending"] = seen["ending"]
    # A line for each room.
    lines = (f'"{name}": {json.dumps(room, ensure_ascii=False)}' for name, room in rooms.items())
    (RELEASE / f"rooms-{store}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


def dump(url):
    pg_dump = Path(required("pg_ctl")).resolve().with_name("pg_dump")
    lines = subprocess.check_output([pg_dump, "--no-owner", url], text=True).splitlines()
    # Without what only this version of PostgreSQL understands.
    skipped = ("--", "SET ", "\\restrict", "\\unrestrict")
    kept = [line for line in lines if line and not line.startswith(skipped)]
    (RELEASE / "postgres.sql").write_text("\n".join(kept) + "\n", "utf-8")


def use_browser(page):
    def storage():
        [origin] = page.context.storage_state(indexed_db=True)["origins"]
        return {**origin, "origin": ""}

    def mark(**marks):
        press(page, "Ring")
        for player, name in marks.items():
            button(page.get_by_role("group", name=player), name).click()

    in_browser.open_room(page)
    file = {"name": "Año.csv", "mimeType": "text/csv", "buffer": DECK.encode()}
    page.get_by_label("Upload a file").set_input_files(file)
    kept = {"deck_csv": in_browser.downloaded(page, button(page, "Download"))}
    button(page, "Play this deck").click()
    page.get_by_role("dialog").wait_for(state="detached")
    kept["code"] = page.url.rpartition("/")[2]

    page.goto("/table")
    for box, name in enumerate(["Ana", "Luis", "Mei", "Sam"]):
        page.get_by_role("textbox").nth(box).fill(name)
    page.get_by_role("combobox").select_option(label="Ana")
    button(page, "Start").click()
    in_browser.start_round(page)
    for marks in (
        {"Sam": "First", "Mei": "Had it"},
        {"Sam": "First"},
        {"Luis": "First", "Mei": "Had it", "Sam": "Had it"},
    ):
        mark(**marks)
        press(page, "Continue")
    press(page, "Yes, same order!", "Continue")
    in_browser.start_round(page)
    mark(Ana="First", Mei="False ring")
    kept["mid_game"] = storage()
    press(page, "Continue")
    in_browser.finish_table_game(page)
    kept["finished"] = storage()
    record = in_browser.downloaded(page, page.get_by_role("link", name="Game record"))
    (RELEASE / "table-record.json").write_text(record, "utf-8")
    (RELEASE / "browser.json").write_text(json.dumps(kept, ensure_ascii=False, indent=1), "utf-8")


def main(command):
    with tempfile.TemporaryDirectory() as scratch, Postgres() as postgres:
        data = Path(scratch, "data")
        server = server_on(data, command=command)
        with server, in_browser.page_at(server) as page:
            use_browser(page)
        make_rooms("sqlite", server, lambda: shutil.copy(data / "games.sqlite3", RELEASE))
        server = server_on(data, "--database", postgres.url(), command=command)
        make_rooms("postgres", server, lambda: dump(postgres.url()))


if __name__ == "__main__":
    main(*sys.argv[1:])
