"""The examples in the docs are run as they are printed."""

import asyncio
import doctest
import json
import re
from pathlib import Path
from typing import get_args

from deadringer import score_game
from deadringer.web import protocol
from scripts import protocol_docs

DOCS = Path(__file__).parents[2] / "docs"


def example(page, language):
    return re.search(f"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)[1]


async def test_the_player_in_the_protocol_page_finishes_a_game(party):
    player = {"__name__": "player"}
    exec(example("protocol.md", "python"), player)
    host = await party.host()
    await host.do("set_playing", playing=False)
    await host.do("configure", settings={"rounds": 2})
    await host.do("add_bot")
    parrot = asyncio.create_task(player["play"](str(party.server.make_url("")), host.code))
    await host.until(lambda: "Parrot" in host.totals)
    await host.do("start")
    for _ in range(600):
        if host.stage["kind"] != "finished":
            await party.wait(1000)
    assert await parrot == host.stage["winners"]
    _, sheet = await host.ask("GET", "scores.csv")
    assert sheet.count('"Parrot","cat","dog","fish"') == 2


def test_the_protocol_page_names_every_message():
    page = (DOCS / "protocol.md").read_text("utf-8")
    for message in get_args(protocol.ClientMessage | protocol.ServerMessage):
        assert re.search(f'[`"]{message.__struct_config__.tag}[`"]', page), message


def test_the_protocol_reference_is_up_to_date():
    page = protocol_docs.TARGET.read_text("utf-8")
    assert page == protocol_docs.generate(), "Run `python -m scripts.protocol_docs`."


async def test_leaving_ends_in_a_final_refusal(party):
    host = await party.host()
    guest = await party.join(host.code, "Luis")
    await guest.attempt("leave")
    await guest.until(lambda: guest.closed)
    assert [(r["code"], r["final"]) for r in guest.refusals] == [("removed", True)]
    await host.until(lambda: "Luis" not in host.totals)


async def test_a_reaction_with_a_fraction_is_malformed(party):
    host = await party.host()
    assert await host.attempt("ring", reaction_ms=250.5) == "malformed"
    assert await host.attempt("ring", reaction_ms=250) == "not_now"


def test_the_record_in_the_records_page_scores_as_the_page_says():
    result = score_game(json.loads(example("records.md", "json")))
    assert json.dumps(result.totals) in (DOCS / "records.md").read_text("utf-8")


def test_the_python_page_runs_as_printed():
    outcome = doctest.testfile(str(DOCS / "python.md"), module_relative=False, encoding="utf-8")
    assert outcome.attempted and not outcome.failed


def test_every_link_between_pages_leads_somewhere():
    for page in (DOCS.parent / "README.md", *DOCS.glob("*.md")):
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


def test_every_link_to_a_heading_finds_it():
    for page in (DOCS.parent / "README.md", *DOCS.glob("*.md")):
        for target, anchor in re.findall(r"\]\(([\w./-]*)#([^)]+)\)", page.read_text("utf-8")):
            text = (page.parent / (target or page.name)).read_text("utf-8").lower()
            headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]
            assert anchor in anchors, f"{page.name}: {target}#{anchor}"
