"""Games over real sockets."""

import csv
import io
import json

from deadringer import score_game


async def play_printed_example(party):
    leader, p1, p2, p3 = phones = await party.writing("L", "P1", "P2", "P3", language="es")
    sheets = (
        ["carne", "tomates", "queso"],
        ["lechuga", "queso", "cebolla"],
        ["queso", "carne de vacuno", "arroz"],
        ["carne", "tomates", "queso"],
    )
    for phone, answers in zip(phones, sheets, strict=True):
        await phone.do("write", answers=answers, done=True)
    await party.race(leader, p3, p2)
    await party.race(leader, p3)
    await party.race(leader, p1, p2, p3)
    return phones


async def test_the_printed_example_scores_6_2_2_8_live_and_as_a_download(party):
    leader, *_ = await play_printed_example(party)
    printed = {"L": 6, "P1": 2, "P2": 2, "P3": 8}
    assert leader.totals == printed
    _, record = await leader.ask("GET", "record.json")
    assert score_game(record).totals == printed
    assert {"answers": ["carne", "arroz"], "match": False} in record["rounds"][0]["rulings"]


async def test_no_cell_of_the_csv_can_act_as_a_formula(party):
    host, guest = await party.writing("=Ana", "@Luis")
    await host.do("write", answers=["=1+1", "", ""], done=True)
    await guest.do("write", answers=["-2", "a;=A1", '+x, "=B2"'], done=True)
    await party.race(host, guest)
    _, text = await host.ask("GET", "scores.csv")
    rows = list(csv.reader(io.StringIO(text)))
    assert rows[2][2:] == ["'=Ana", "'@Luis", "'-2", "a;'=A1", "'+x, \"'=B2\"", "-1", "-1"]


async def test_no_socket_hears_an_answer_before_its_reveal(party):
    host, guest = await party.writing("Ana", "Luis")
    tv = await party.tv(host.code)
    await host.do("write", answers=["aardvark", "bassoon", "cactus"], done=True)
    await guest.do("write", answers=["dulcimer", "aardvark", "eggnog"], done=True)

    def heard(phone):
        words = ("aardvark", "bassoon", "cactus", "dulcimer", "eggnog")
        return [word for word in words if word in "".join(phone.texts)]

    assert heard(tv) == []
    await party.race(host, guest)
    assert heard(tv) == ["aardvark"]
    assert heard(guest) == ["aardvark", "dulcimer", "eggnog"]
    assert heard(host) == ["aardvark", "bassoon", "cactus"]
    _, record = await host.ask("GET", "record.json")
    assert record["rounds"] == []
    await party.race(host)
    await party.race(host)
    assert len(heard(tv)) == 5


async def test_typing_sends_nothing_to_anybody_else(party):
    host, guest = await party.writing("Ana", "Luis")
    before = len(guest.texts)
    await host.do("write", answers=["che", "", ""])
    assert guest.texts[before:] == []


async def test_a_view_leaves_out_the_sections_that_did_not_change(party):
    host, guest = await party.writing("Ana", "Luis")
    await host.do("write", answers=["cheese", "", ""], done=True)
    assert set(json.loads(guest.texts[-1])) == {"type", "progress"}


async def test_rooms_do_not_mix(party):
    ana, _ = await party.writing("Ana", "Luis")
    eva = await party.host("Eva")
    assert eva.code != ana.code
    assert (ana.stage["kind"], eva.stage["kind"]) == ("writing", "lobby")
    stranger = await party.connect(eva.code, {"type": "resume", "token": ana.token})
    assert stranger.refusals[-1]["code"] == "unknown_seat"


async def test_a_practice_game_plays_itself_to_the_end(party):
    me = await party.host("", practice=True)
    assert [seat["bot"] is not None for seat in me.view["room"]["seats"]] == [0, 1, 1, 1]
    for _ in range(40):
        await party.wait(60_000)
        if me.stage["kind"] == "finished":
            break
    assert me.stage["winners"]
    assert me.view["progress"]["round"] == 3


async def test_the_next_birthday_leads_and_is_never_stored_or_shown(party):
    host = await party.host("Ana")
    guest = await party.join(host.code, "Luis", birthday={"month": 2, "day": 29})
    await host.do("start")
    assert host.stage["leader"] == guest.seat
    stored = await party.log.claim(host.code)
    everything = b"".join(stored.entries).decode() + "".join(host.texts)
    assert not any(word in everything for word in ("birthday", "month", "[2,29]"))


async def test_reactions_reach_every_screen_but_never_in_a_race_or_a_flood(party):
    ana, luis = await party.writing("Ana", "Luis")
    tv = await party.tv(ana.code)
    saved = len((await party.log.read(ana.code)).entries)

    async def seen_after(reactions):
        for _ in range(reactions):
            await luis.socket.send_json({"type": "react", "reaction": "wow"})
        await party.settle()
        return [text for text in tv.texts if '"reacted"' in text]

    assert await seen_after(20) == [f'{{"type":"reacted","seat":{luis.seat},"reaction":"wow"}}'] * 4
    assert len((await party.log.read(ana.code)).entries) == saved
    await party.wait(5000)
    for phone in (ana, luis):
        await phone.do("write", answers=["kite", "", ""], done=True)
    await ana.do("reveal")
    assert len(await seen_after(1)) == 4


async def test_pairings_need_a_seat_and_a_round_that_has_been_shown(party):
    ana, luis = await party.writing("Ana", "Luis")
    await ana.do("write", answers=["kite", "", ""], done=True)
    await luis.do("write", answers=["moon", "", ""], done=True)
    assert (await luis.ask("GET", "pairings?round=1"))[1]["code"] == "not_now"
    await party.race(ana)
    _, offered = await luis.ask("GET", "pairings?round=1&answer=KITE")
    assert [each["answer"] for each in offered["choices"]] == ["moon"]
    assert (await party.call("GET", f"/r/{ana.code}/pairings?round=1"))[1]["code"] == "unknown_seat"
