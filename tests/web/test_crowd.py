"""The crowd plays along from memory, and the table never waits for it."""

import pytest

from deadringer.rooms.crowd import crowd, members
from deadringer.rules import seating


async def fans(party, code, count, first=0, **options):
    greetings = ({"type": "join_crowd", "id": f"{n:016}"} for n in range(first, first + count))
    return [await party.connect(code, greeting, **options) for greeting in greetings]


async def reach(phone, kind):
    await phone.until(lambda: phone.stage["kind"] == kind)


async def play(party, table, sheets, crowd_sheets, led=("dog", "cat", "horse")):
    """A round as far as the show, with the crowd counted."""
    ana, *others = table
    for fan, sheet in crowd_sheets.items():
        await reach(fan, "writing")
        await fan.do("write", answers=sheet)
    for phone, sheet in zip((ana, *others), (led, *sheets), strict=True):
        await phone.do("write", answers=sheet, done=True)
    await party.wait(crowd.LAST_DRAFTS_MS)
    while ana.stage["kind"] != "show":
        await ana.do("move_on")
        await party.wait(1100)
    await ana.until(lambda: ana.view["crowd"]["said"])
    return ana.view["crowd"]["said"]


def commonest(screen):
    return [(each["answer"], each["count"]) for each in screen.view["crowd"]["said"]["commonest"]]


@pytest.mark.parametrize("mode", ["bell", "no-bell"])
async def test_the_crowd_is_counted_and_each_has_their_own_score(party, mode):
    ana = await party.host()
    ben, tv = await party.join(ana.code, "Ben"), await party.tv(ana.code)
    await ana.do("configure", settings={"mode": mode})
    one, two, three, idle = await fans(party, ana.code, 4)
    await ana.do("start", first=ana.seat)
    await ana.do("choose", category=0)
    sheets = {one: ["dog", "cat", "horse"], two: ["cat", "Dogs", "dog"], three: ["dog", "emu", ""]}
    said = await play(party, [ana, ben], [["dog", "", ""]], sheets)
    assert (said["writers"], said["answers"]) == (3, 8)
    assert commonest(tv)[:2] == [("dog", 3), ("cat", 2)]
    for fan, points in ((one, 6), (two, 2), (three, 1), (idle, None)):
        await fan.until(lambda fan=fan: fan.view["crowd"]["said"])
        assert fan.view["you"]["in_crowd"] == {"points": points, "total": points or 0}
    assert tv.totals == {"Ana": 1, "Ben": 1}

    await one.do("favour", key="horse")
    await party.wait(2 * crowd.NEWS_EVERY_MS)
    assert tv.view["crowd"]["favourite"] == {"answer": "horse", "count": 1}
    await one.hang_up()
    [again] = await fans(party, ana.code, 1)
    assert again.view["you"]["in_crowd"]["total"] == 6
    assert again.view["you"]["favourite"] == "horse"


async def test_a_big_finish_doubles_its_points_too(party):
    ana = await party.host()
    ben = await party.join(ana.code, "Ben")
    await ana.do("configure", settings={"big_finish": True, "rounds": 1})
    [fan] = await fans(party, ana.code, 1)
    await ana.do("start", first=ana.seat)
    await ana.do("choose", category=0)
    said = await play(party, [ana, ben], [["dog", "", ""]], {fan: ["dog", "", ""]})
    await fan.until(lambda: fan.view["crowd"]["said"])
    assert (said["points"], fan.view["you"]["in_crowd"]["total"]) == (2, 2)


async def test_it_holds_up_nothing_and_logs_one_entry_a_round(party):
    ana, ben = await party.writing("Ana", "Ben")
    [room] = party.site.rooms.live()
    length = room.journal.length
    one, two = await fans(party, ana.code, 2)
    await one.do("write", answers=["dog", "", ""])
    assert (room.journal.length, ana.view["tv"]) == (length, False)
    step = ana.view["progress"]["step"]
    for phone in (ana, ben):
        await phone.do("write", answers=["dog", "", ""], done=True)
    assert ana.stage["kind"] == "revealing"
    length = room.journal.length
    await two.do("write", step=step, answers=["dog", "", ""])
    await party.wait(crowd.LAST_DRAFTS_MS)
    assert await two.attempt("write", step=step, answers=["cat", "", ""]) == "too_late"
    await ana.do("reveal")
    await party.wait(1000)
    assert await one.attempt("ring", reaction_ms=300) == "not_your_turn"
    assert one.view["you"]["in_crowd"] == {"points": None, "total": 0}
    await ben.do("ring", reaction_ms=300)
    await ana.until(lambda: ana.view["crowd"]["said"])
    stored = await party.log.claim(ana.code)
    assert sum(b"CrowdSpoke" in entry for entry in stored.entries[length:]) == 1
    await party.restart(1000)
    assert commonest(await party.tv(ana.code)) == [("dog", 2)]


async def test_its_words_obey_the_filter_approval_and_hiding(party):
    ana, ben = await party.writing("Ana", "Ben", preset="stream")
    tv, (one, two, three) = await party.tv(ana.code), await fans(party, ana.code, 3)
    sheets = dict.fromkeys((one, two), ("bigcock", "zorg", "dog")) | {three: ["quokka", "", ""]}
    await play(party, [ana, ben], [["dog", "", ""]], sheets)
    assert commonest(tv) == [("dog", 2)]
    _, desk = await ana.ask("GET", "review")
    assert [each["text"] for each in desk["answers"] if each["state"] == "held"] == [
        "zorg",
        "quokka",
    ]
    await ana.do("review", show=["quokka"], hide=["zorg", "dog"])
    assert commonest(tv) == [("quokka", 1)]
    await three.until(lambda: three.view["crowd"]["said"] == tv.view["crowd"]["said"])
    for screen in (tv, ana, ben, three):
        assert not [text for text in screen.texts if "zorg" in text or "cock" in text]


async def test_viewers_come_in_by_a_code_that_takes_no_seat_and_opens_no_tv(party):
    ana = await party.host(preset="stream")
    troll = await party.join(ana.code, "Troll", id=f"{7:016}")
    await ana.do("remove", seat=troll.seat)
    await ana.do("lock", locked=True)
    assert (await fans(party, ana.code, 1))[0].refusals[0]["code"] == "room_locked"
    await ana.do("invite_crowd", invited=True)
    [fan], [barred] = await fans(party, ana.code, 1), await fans(party, ana.code, 1, first=7)
    assert (fan.stage["kind"], fan.token, barred.refusals[0]["code"]) == ("lobby", None, "barred")
    for stranger in (await party.join(ana.code, "Eve"), await party.tv(ana.code)):
        assert stranger.refusals[0]["code"] == "room_locked"
    await ana.do("lock", locked=False)
    assert not ana.view["room"]["crowd_invited"]


async def test_a_full_room_says_so_at_the_door(party):
    ana = await party.host()
    for _ in range(seating.MAX_SEATS - 1):
        await ana.do("add_bot")
        await party.wait(100)
    assert (await party.call("GET", f"/r/{ana.code}/door"))[1]["full"]
    assert (await fans(party, ana.code, 1))[0].view


async def test_its_reactions_reach_the_table_and_are_limited_as_one(party):
    ana = await party.host()
    watching = await fans(party, ana.code, 12)
    for fan in watching:
        await fan.socket.send_json({"type": "react", "reaction": "clap"})
    await party.settle()
    assert sum("crowd_reacted" in text for text in ana.texts) == 8
    assert not [text for fan in watching for text in fan.texts if "reacted" in text]


async def test_it_counts_against_its_address_and_gives_everything_back(party, monkeypatch):
    monkeypatch.setattr(members, "MAX_CROWD_EACH", 2)
    ana, _ = await party.writing("Ana", "Ben")
    memory = party.site.rooms.budgets.memory
    before = memory.used
    one, _, third = await fans(party, ana.code, 3)
    assert third.refusals[0]["code"] == "crowd_address_full"
    assert memory.used - before == 2 * (members.MEMBER_BYTES + members.SOCKET_BYTES)

    await one.do("write", answers=["dog", "", ""])
    await one.hang_up()
    [newcomer] = await fans(party, ana.code, 1, first=3)
    [returning] = await fans(party, ana.code, 1)
    assert newcomer.view and returning.refusals[0]["code"] == "crowd_address_full"

    monkeypatch.setattr(memory, "each", memory.used)
    assert (await fans(party, ana.code, 1, first=4))[0].refusals[0]["code"] == "memory_limit"
    await ana.ask("POST", "delete")
    assert memory.used == 0
    await newcomer.until(lambda: newcomer.closed)
    assert newcomer.refusals[0]["code"] == "room_deleted"


async def test_locking_the_room_holds_its_words_and_lets_its_members_back(party):
    ana, ben = await party.writing("Ana", "Ben")
    troll, quiet = await fans(party, ana.code, 2)
    await ana.do("lock", locked=True)
    await quiet.hang_up()
    # Nor does a server that is short of memory turn away somebody whom it knows.
    memory = party.site.rooms.budgets.memory
    memory.add("others", memory.size // 2)
    [quiet] = await fans(party, ana.code, 1, first=1)
    assert quiet.view["you"]["in_crowd"]
    await play(party, [ana, ben], [["dog", "", ""]], {troll: ["zorg", "", ""]})
    assert not any("zorg" in text for text in ben.texts)
