"""What the release's pages stored in a browser, put back into one."""

import json

import pytest
from playwright.sync_api import expect

from tests.releases import in_browser
from tests.releases.comparing import unsaid
from tests.releases.in_browser import button, downloaded, page_at, press
from tests.releases.outside import saved, stored_table_game

KEPT = saved("browser.json")


def record_on(page):
    return json.loads(downloaded(page, page.get_by_role("link", name="Game record")))


def without_categories(record):
    return {**record, "rounds": [{**each, "category": ""} for each in record["rounds"]]}


@pytest.mark.slow
def test_a_table_game_opens_between_two_taps_and_plays_to_the_same_end(server):
    with page_at(server, KEPT["mid_game"]) as page:
        page.goto("/table")
        expect(page.get_by_role("heading", level=1)).to_have_text("Who had Luis’s answer 1?")
        expect(page.get_by_role("button", pressed=True)).to_have_text(["First", "False ring"])
        press(page, "Continue")
        in_browser.finish_table_game(page)
        then, now = saved("table-record.json"), record_on(page)
    assert list(unsaid(then["rounds"][:2], now["rounds"][:2])) == []
    # The later cards are dealt afresh.
    assert list(unsaid(without_categories(then), without_categories(now))) == []


def test_a_table_game_in_mid_round_is_stored_anew_with_all_that_it_had(server):
    old = json.loads(stored_table_game("mid_game"))
    with page_at(server, KEPT["mid_game"]) as page:
        page.goto("/table")
        expect(page.get_by_role("button", pressed=True)).to_have_text(["First", "False ring"])
        press(page, "Continue")
        expect(page.get_by_role("heading", level=1)).to_have_text("Luis, read out answer 2")
        new = json.loads(page.evaluate("localStorage.getItem('deadringer:table')"))
    assert (new["format"], new["game"]["format"]) == (2, 2)
    played_on = {"format": 2, "entries": [*old["game"]["entries"], old["draft"]]}
    assert {key: new["game"][key] for key in old["game"]} == old["game"] | played_on


@pytest.mark.slow
def test_a_table_game_stored_while_writing_keeps_its_timer(server):
    old = json.loads(stored_table_game("mid_game"))
    game = {**old["game"], "entries": old["game"]["entries"][:-1]}
    paused = {**old, "game": game, "draft": None, "timer": {"spent_ms": 12_000, "since": None}}
    with page_at(server, KEPT["mid_game"]) as page:
        page.goto("/rules")
        page.evaluate("text => localStorage.setItem('deadringer:table', text)", json.dumps(paused))
        page.goto("/table")
        expect(page.get_by_role("timer")).to_have_text("18")
        press(page, "Done", "Undo")
        expect(page.get_by_role("timer")).to_have_text("18")


def test_a_table_form_that_was_left_open_starts_the_printed_game(server):
    old = json.loads(stored_table_game("mid_game"))
    setup = {key: old["game"][key] for key in ("players", "mode", "language", "cards", "first")}
    with page_at(server, KEPT["mid_game"]) as page:
        page.goto("/rules")
        stored = json.dumps({**old, "setup": setup})
        page.evaluate("text => localStorage.setItem('deadringer:table', text)", stored)
        page.goto("/table")
        button(page, "Start").click()
        expect(page.get_by_text("Round 1 of 9")).to_be_visible()


def test_a_finished_table_game_opens_with_its_record(server):
    with page_at(server, KEPT["finished"]) as page:
        page.goto("/table")
        expect(page.get_by_role("heading", level=1)).to_have_text("Ana wins!")
        assert list(unsaid(saved("table-record.json"), record_on(page))) == []


def test_the_seat_is_still_held_and_the_kept_deck_goes_to_a_new_room(server):
    with page_at(server, KEPT["mid_game"]) as page:
        page.goto(f"/r/{KEPT['code']}")
        expect(page.get_by_role("radio", name="Your own")).to_be_checked()
        in_browser.open_room(page)
        assert KEPT["code"] not in page.url
        page.get_by_role("dialog").get_by_role("button", name="Año").click()
        reading = page.get_by_role("region", name="How it was read").get_by_role("listitem")
        expect(reading).to_contain_text(["Frutas del año", "Grandma’s <b>pets</b>"])
        expect(reading.first).to_contain_text("plátano = banana")
        assert downloaded(page, button(page, "Download")) == KEPT["deck_csv"]
        button(page, "Play this deck").click()
        expect(page.get_by_text("Año: 2 categories")).to_have_count(1)
        expect(page.get_by_role("radio", name="Your own")).to_be_checked()
