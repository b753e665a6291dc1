"""Uploading a deck, and playing it."""

import io
import json
import sys

import pytest

from deadringer.decks.limits import MAX_FILE_BYTES
from deadringer.web import config
from deadringer.web.workers import deck_reader
from tests.decks.samples import FOLDER, GOOD


async def upload(phone, data, name="", route="deck", token=None, **asked):
    return await phone.party.call(
        "POST",
        f"/r/{phone.code}/{route}",
        data=data,
        params={"name": name, **asked},
        headers={"Authorization": f"Bearer {phone.token if token is None else token}"},
    )


async def refusal(*arguments, **options):
    status, reply = await upload(*arguments, **options)
    assert status >= 400
    return reply.get("note", reply)["code"]


@pytest.mark.parametrize(
    "name",
    ["bom-and-blank-rows.csv", "excel-spain.csv", "three-only.txt", "wild/anki-export.txt",
     "wild/windows-apostrophe.csv", "libreoffice/class.xls"],
)  # fmt: skip
async def test_an_untidy_or_tiny_deck_loads_and_plays(party, name):
    ana = await party.host()
    luis = await party.join(ana.code, "Luis")
    assert (await upload(ana, (FOLDER / name).read_bytes(), name))[0] == 200
    await ana.do("start", first=ana.seat)
    assert {topic["text"] for topic in luis.stage["card"]} < {c["text"] for c in GOOD[name]}
    await ana.do("choose", category=0)
    for phone in (ana, luis):
        await phone.do("write", answers=["globo", "", ""], done=True)
    await party.wait(1500)
    await party.race(ana, luis)
    await party.wait(3000)
    assert luis.totals == {"Ana": 1, "Luis": 2}


async def test_no_card_repeats_across_rematches_and_a_restart_until_the_deck_runs_out(party):
    ana = await party.host()
    await ana.do("add_bot", level="easy")
    await upload(ana, "\n".join(f"Ours {n}" for n in range(12)))
    seen = []
    for game in range(7):
        if game == 3:
            await party.restart(1000)
            ana = await party.resume(ana)
        await ana.do("start", first=ana.seat)
        seen += [topic["text"] for topic in ana.stage["card"]]
        await ana.do("end_game")
        await ana.do("rematch")
        assert ana.view["room"]["own_deck"]["dealt"] == game % 6 + 1
    assert len(set(seen[:12])) == len(set(seen)) == 12


async def test_a_preview_changes_nothing_and_a_fault_names_its_row(party):
    ana = await party.host()
    _, reading = await upload(ana, "Pets\tdog\npets", route="deck/preview")
    assert reading["categories"] == [{"text": "Pets", "answers": [["dog"]]}]
    assert reading["notes"] == [{"code": "repeat", "row": 2, "text": "pets", "number": 1}]
    status, reply = await upload(ana, "Pets,dog\n,cat", "d.csv")
    assert (status, reply["code"], reply["note"]["row"]) == (400, "bad_deck", 2)
    await party.settle()
    assert ana.view["room"]["own_deck"] is None


@pytest.mark.parametrize("route", ["deck", "deck/preview"])
async def test_only_the_host_uploads_and_only_in_the_lobby(party, route):
    ana = await party.host()
    luis = await party.join(ana.code, "Luis")
    assert await refusal(luis, "Pets", route=route) == "host_only"
    for token in ("", "ñ"):
        assert await refusal(ana, "Pets", route=route, token=token) == "unknown_seat"
    await ana.do("start")
    assert await refusal(ana, "Pets", route=route) == "not_now"


async def test_a_file_past_the_limit_is_refused_whether_or_not_it_states_its_size(party):
    async def stream():
        yield b"x" * (MAX_FILE_BYTES + 1000)

    ana = await party.host()
    assert await refusal(ana, stream()) == "file_too_big"
    assert await refusal(ana, io.BytesIO(b"x" * (MAX_FILE_BYTES + 1))) == "file_too_big"


async def test_a_reader_that_takes_too_long_is_stopped(party, monkeypatch):
    monkeypatch.setattr(deck_reader, "TIME_LIMIT_S", 0.001)
    assert await refusal(await party.host(), "Pets") == "too_slow"


async def test_uploads_are_rate_limited_by_size(party, monkeypatch):
    monkeypatch.setattr(config, "BYTES_PER_UPLOAD", 1)
    ana = await party.host()
    over_half = "Pets".ljust(config.UPLOAD_RATE.burst // 2 + 1, "\n")
    assert (await upload(ana, over_half))[0] == 200
    assert await refusal(ana, over_half) == "too_fast"
    assert (await upload(ana, "Pets"))[0] == 200


async def test_a_room_cannot_pile_up_decks_even_across_a_restart(party, monkeypatch):
    monkeypatch.setattr(config, "MAX_ROOM_BYTES_WITH_DECKS", 15_000)
    ana = await party.host()
    deck = "\n".join(f"Category number {n}" for n in range(350))
    assert (await upload(ana, deck))[0] == 200
    assert await refusal(ana, deck + "!") == "too_many_decks"
    await party.restart(1000)
    assert await refusal(await party.resume(ana), deck + "!") == "too_many_decks"


async def test_a_reader_that_cannot_start_is_a_refusal(party, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    assert await refusal(await party.host(), "Pets") == "unavailable"


async def test_a_word_list_loads_under_its_title(party):
    ana = await party.host()
    asked = {"word_list": "true", "title": "Unit 1/2. Food"}
    assert (await upload(ana, "\n".join(f"w{n}x - m" for n in range(500)), **asked))[0] == 200
    await party.settle()
    assert ana.view["room"]["own_deck"] == {
        "name": "Unit 1/2. Food", "categories": 1, "with_answers": 1, "word_list": True, "dealt": 0
    }  # fmt: skip


async def test_an_edit_is_kept_as_typed_and_held_to_the_limits(party):
    ana, asked = await party.host(), {"route": "deck/preview", "edited": "true"}
    edit = [{"text": "1. =Pets", "answers": [["dog | hound"], ["x" * 61], ["a, b"]]}]
    _, reading = await upload(ana, json.dumps(edit), **asked)
    assert reading["categories"] == [{"text": "1. =Pets", "answers": [["dog", "hound"], ["a, b"]]}]
    assert [note["code"] for note in reading["notes"]] == ["long_answer"]
    assert await refusal(ana, "not JSON", **asked) == "unknown_format"
