import asyncio
import sys

import pytest

from tests.printing import pages

PATH = "/print/dead-ringer-es-letter.pdf"


async def fetch(party):
    async with party.http.get(PATH) as reply:
        assert (reply.status, reply.content_type) == (200, "application/pdf")
        return await reply.read()


async def test_a_crowd_shares_one_box_while_the_server_goes_on_answering(party):
    crowd = asyncio.gather(*(fetch(party) for _ in range(8)))
    await party.host()
    assert not crowd.done()
    # Each making of a PDF has its own time and id, so equal bytes were made once.
    [pdf] = {*await crowd, await fetch(party)}
    made = pages.opened(pdf)
    printed = pages.opened(pages.classic_box("es", "letter"))
    assert (len(made.pages), made.pages[0].width) == (34, 612)
    assert made.pages[-2].extract_text() == printed.pages[-2].extract_text()


@pytest.mark.parametrize("name", ["fr-a4", "en-a3", "en-a4x", "--help-a4"])
async def test_there_are_no_other_boxes(party, name):
    status, _ = await party.call("GET", f"/print/dead-ringer-{name}.pdf")
    assert status == 404


async def test_a_failure_is_refused_and_not_remembered(party, monkeypatch, tmp_path):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "executable", str(tmp_path / "gone"))
        status, body = await party.call("GET", PATH)
    assert (status, body["code"]) == (503, "unavailable")
    assert (await fetch(party)).startswith(b"%PDF")


async def test_a_pack_prints_and_names_the_ringleader(party):
    async with party.http.get(PATH, params={"pack": "about-us"}) as reply:
        assert "dead-ringer-about-us-es-letter.pdf" in reply.headers["Content-Disposition"]
        cards = pages.opened(await reply.read()).pages[6].extract_text()
    assert "cabecilla" in cards and "{" not in cards
    assert (await party.call("GET", PATH, params={"pack": "uk"}))[0] == 404


async def test_a_word_list_prints_its_card_and_its_words(party):
    async with party.http.post(PATH, json={"categories": ["Comida"], "words": ["ñame"]}) as reply:
        box = pages.opened(await reply.read())
    assert "Comida" in box.pages[6].extract_text()
    assert box.pages[8].extract_text() == "Comida\nñame"


@pytest.mark.parametrize(
    ("cards", "code"),
    [({"categories": [" "]}, "empty"), ({"categories": ["a"] * 2001}, "too_slow_to_print"),
     ([1], "unknown_format")],
)  # fmt: skip
async def test_what_cannot_be_printed_is_refused(party, cards, code):
    status, body = await party.call("POST", PATH, json=cards)
    assert (status, body["note"]["code"]) == (400, code)
