"""Things that happen on a game night. Those that need a browser are in tests/browser."""

import asyncio
import sqlite3
import unicodedata
from contextlib import closing

import pytest

from deadringer.storage.sqlite import FILE_NAME


async def write(phone, *answers):
    await phone.do("write", answers=[*answers, "", ""][:3], done=True)


async def play_round(party, phones):
    """From the choice of a category to the next card. Everybody matches, in this order."""
    [leader] = [phone for phone in phones if phone.seat == phone.stage["leader"]]
    if leader.stage["kind"] == "choosing":
        await leader.do("choose", category=0)
    for phone in phones:
        await write(phone, "kite")
    await party.race(leader, *(phone for phone in phones if phone is not leader))
    for phone in phones:
        await phone.do("continue")


async def test_play_goes_on_while_the_hosts_phone_is_locked_for_two_minutes(party):
    ana, luis, mia = await party.writing("Ana", "Luis", "Mia")
    for phone in (ana, luis, mia):
        await phone.do("write", answers=["kite", "", ""])
    await ana.hang_up()
    await party.wait(10_000)
    assert mia.view["room"]["host"] == luis.seat
    await luis.do("add_time")
    await party.wait(110_000)
    assert (mia.view["progress"]["round"], mia.view["progress"]["paused"]) == (2, None)
    ana = await party.resume(ana)
    await party.wait(1)
    assert mia.view["room"]["host"] == ana.seat
    assert ana.totals["Ana"] == 1
    assert await luis.attempt("pause", paused=True) == "host_only"
    await ana.do("pause", paused=True)


async def test_a_ringleader_who_leaves_still_has_their_answers_revealed(party):
    ana, luis, mia = await party.writing("Ana", "Luis", "Mia")
    for phone in (ana, luis, mia):
        await write(phone, "kite")
    await ana.attempt("leave")
    async with asyncio.timeout(20):
        while not luis.stage["race"]:
            await party.wait(250)
    assert luis.stage["race"]["answer"] == "kite"


async def test_a_ballot_does_not_wait_for_a_voter_who_is_removed(party):
    ana, luis, mia = phones = await party.writing("Ana", "Luis", "Mia")
    for phone, answer in zip(phones, ["zeppelin", "zeppelin pilot", "kite"], strict=True):
        await write(phone, answer)
    await party.race(ana, luis)
    await ana.do("vote", pair=0, match=False)
    await luis.do("vote", pair=0, match=True)
    await ana.until(lambda: ana.view["progress"]["waiting_for"] == [mia.seat])
    await ana.do("remove", seat=mia.seat)
    assert (ana.stage["kind"], ana.totals["Luis"]) == ("show", 2)


async def test_somebody_who_arrives_in_round_four_plays_from_round_five(party):
    phones = await party.writing("Ana", "Luis")
    for _ in range(3):
        await play_round(party, phones)
    await phones[1].do("choose", category=0)
    mia = await party.join(phones[0].code, "Mia")
    assert (mia.view["progress"]["round"], mia.view["you"]["in_round"]) == (4, False)
    assert await mia.attempt("write", answers=["kite", "", ""]) == "not_your_turn"
    await play_round(party, phones)
    assert (mia.view["progress"]["round"], mia.view["you"]["in_round"]) == (5, True)
    assert mia.totals["Mia"] == 0
    await play_round(party, [*phones, mia])
    assert mia.totals["Mia"] == 1


async def test_two_people_called_ana_are_told_apart_and_keep_their_own_seats(party):
    first, second = await party.writing("Ana", "Ana")
    assert list(first.totals) == ["Ana", "Ana 2"]
    await write(first, "kite")
    await first.hang_up()
    third = await party.join(first.code, "ana")
    second = await party.resume(second)
    first = await party.resume(first)
    assert len({first.seat, second.seat, third.seat}) == 3
    assert [phone.view["you"]["answers"][0] for phone in (first, second, third)] == ["kite", "", ""]


async def test_fifty_people_join_at_once_from_one_address_and_play(party):
    host = await party.host()

    async def arrive(name):
        for page in ("door", "invitation"):
            assert (await party.call("GET", f"/r/{host.code}/{page}"))[0] == 200
        return await party.join(host.code, name)

    guests = await asyncio.gather(*(arrive(f"Guest {number}") for number in range(49)))
    await host.do("start", first=host.seat)
    await host.do("choose", category=0)
    for guest in guests:
        await guest.until(lambda guest=guest: guest.stage["kind"] == "writing")
    await asyncio.gather(*(write(phone, "kite") for phone in (host, *guests)))
    await host.until(lambda: host.stage["kind"] == "revealing")
    assert len(host.totals) == 50
    assert not [phone.refusals for phone in party.phones if phone.refusals]


@pytest.mark.parametrize("form", ["NFC", "NFD"])
async def test_an_accent_does_not_matter_but_the_letter_enye_does(party, form):
    ana, luis = await party.writing("Ana", "Luis", language="es")
    await write(ana, *(unicodedata.normalize(form, word) for word in ("Limón ", "año")))
    await write(luis, "limon", "ano")
    for _ in range(2):
        await party.race(ana, luis)
    entries = [result["entries"][0] for result in luis.stage["results"]]
    assert [entry["kind"] for entry in entries] == ["ringer", "false_ring"]


async def test_rematches_deal_new_cards_even_after_a_restart(party):
    ana = await party.host()
    await ana.do("add_bot")
    seen = []
    for _ in range(3):
        await ana.do("start", first=ana.seat)
        for _ in range(9):
            seen += [half["text"] for half in ana.stage["card"]]
            await ana.do("another_card")
        await ana.do("end_game")
        await ana.do("rematch")
        # Chance starts again from the same seed, so only the log can prevent a repeat.
        await party.restart(after_ms=1000)
        ana = await party.resume(ana)
    assert len(set(seen)) == len(seen) == 54


async def test_answers_refused_by_a_locked_database_still_count_after_the_deadline(party):
    ana, luis = await party.writing("Ana", "Luis")
    await write(ana, "kite")
    await party.wait(luis.time_left - 500)
    with closing(sqlite3.connect(party.folder / FILE_NAME)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        assert await luis.attempt("write", answers=["kite", "", ""]) == "not_saved"
        await party.wait(2500)
    await luis.do("write", answers=["kite", "", ""])
    await party.wait(luis.time_left + 1000)
    assert (ana.stage["kind"], luis.view["you"]["answers"][0]) == ("revealing", "kite")
