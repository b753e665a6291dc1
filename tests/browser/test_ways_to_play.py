"""Each way to play, in both languages, with totals worked out from the rules."""

import json

import pytest
from playwright.sync_api import expect

import deadringer

pytestmark = pytest.mark.parametrize("language", ["en", "es"])

WORDS = {
    "en": ("cheese", "onion", "rice", "tomato", "Tomatoes"),
    "es": ("queso", "cebolla", "arroz", "tomate", "los tomates"),
}


def turn_on(host, *ways):
    host.open_ways()
    for way in ways:
        host.page.get_by_role("checkbox", name=host.says(f"settings.{way}")).check()


def press(phone, code, **parts):
    phone.page.get_by_role("button", name=phone.says(code, **parts), exact=True).click()


def recorded_totals(phone):
    record = phone.page.evaluate(
        """async () => {
          const token = JSON.parse(
            Object.entries(localStorage).find(([key]) => key.includes("token:"))[1]);
          const headers = {Authorization: `Bearer ${token}`};
          return (await fetch(`${location.pathname}/record.json`, {headers})).text();
        }"""
    )
    return deadringer.score_game(json.loads(record)).totals


def team_scores(screen):
    return screen.page.locator("main .team-scores li")


def test_great_minds_in_teams_with_a_big_finish(party, language):
    cheese, _, _, tomato, tomatoes = WORDS[language]
    ana, luis, mia, sam = party.gather("Ana", "Luis", "Mia", "Sam", language=language, tv=True)
    turn_on(ana, "big_finish", "great_minds")
    ana.page.get_by_role("radio", name="2", exact=True).check()
    for phone, team in zip(party.phones, "1122", strict=True):
        ana.page.get_by_label(ana.says("teams.of", name=phone.name)).select_option(team)
    party.snap("teams-lobby")
    party.start(rounds=2)

    ana.choose()
    ana.write(cheese)
    luis.write(cheese, tomato)
    mia.write(tomatoes)
    sam.write(tomato)
    party.race(ana, cheese, [luis])
    assert mia.totals() == {"Ana": 1, "Luis": 2 + 1, "Mia": 1, "Sam": 1}
    expect(team_scores(party.tv).locator("b")).to_have_text(["2", "1"])
    party.snap("great-minds")
    party.everyone("Continue")

    luis.choose()
    expect(party.tv.page.locator(".doubled")).to_be_visible()
    luis.write(cheese)
    ana.write(tomato)
    mia.write(cheese)
    sam.write(cheese)
    party.race(luis, cheese, [mia, ana])
    totals = {"Ana": 1 + 2 * -1, "Luis": 3 + 2 * 1, "Mia": 1 + 2 * 2, "Sam": 1 + 2 * 1}
    assert mia.totals() == totals
    party.snap("big-finish")
    party.everyone("Continue")
    # Red gains the mean of -2 and 2, and Blue that of 4 and 2.
    party.wait_for("finished")
    expect(team_scores(sam).locator("b")).to_have_text(["4", "2"])
    won = sam.says("now.finished.team", count=1, names=sam.says("team.2"))
    expect(party.tv.headline).to_have_text(won)
    party.snap("teams-finished")
    assert recorded_totals(ana) == totals


def test_two_are_offered_together_and_their_best_is_kept(party, language):
    cheese, onion, rice, tomato, tomatoes = WORDS[language]
    ana, luis = party.gather("Ana", "Luis", language=language, tv=True)
    press(ana, "settings.try-together")
    ana.open_more()
    ana.role("combobox", "First ringleader").select_option(label="Ana")
    ana.role("combobox", "Rounds").select_option("1")

    def play(guessed, total):
        ana.button("Start").click()
        ana.choose()
        ana.write(cheese, onion, tomato)
        luis.write(*guessed)
        for number in range(3):
            _, step = ana.position()
            ana.button("Reveal").click()
            party.tv.wait_past(step)
            expect(luis.button("Ring")).to_have_count(0)
            party.snap(f"together-reveal-{number}")
        party.settle()
        expect(luis.page.locator(".shared-score > p > b")).to_have_text(str(total))
        party.snap("together-scores")
        party.everyone("Continue")
        party.wait_for("finished")

    play((tomatoes, rice, cheese), 2)
    expect(luis.page.get_by_text(luis.says("together.best", count=2))).to_be_visible()
    ana.button("Rematch").click()
    play((cheese, onion, tomatoes), 3 + 3)
    expect(luis.page.get_by_text(luis.says("together.record"))).to_be_visible()
    expect(party.tv.headline).to_have_text(luis.says("together.rating.4"))
    party.snap("together-finished")
    assert recorded_totals(ana) == {"Ana": 6, "Luis": 6}


def test_the_deck_leads(party, language):
    cheese, onion, rice, tomato, _ = WORDS[language]
    ana, luis = party.gather("Ana", "Luis", language=language, tv=True)
    press(ana, "deck.title")
    ana.page.get_by_label(ana.says("deck.paste")).fill(f"Taco\t{cheese}\t{onion}\t{rice}")
    press(ana, "deck.read")
    press(ana, "deck.play")
    turn_on(ana, "deck_leads")
    ana.open_more()
    ana.role("combobox", "Time to ring").select_option("10")
    ana.role("combobox", "Rounds").select_option("1")
    ana.button("Start").click()
    ana.write(cheese, onion)
    luis.write(cheese, tomato)
    for _ in range(3):
        expect(luis.button("Not mine")).to_be_enabled(timeout=20_000)
        _, step = luis.position()
        is_cheese = luis.revealed.inner_text() == cheese
        ana.button("Not mine").click()
        party.snap("deck-leads")
        luis.ring() if is_cheese else luis.button("Not mine").click()
        luis.wait_past(step)
    party.settle()
    assert luis.totals() == {"Ana": 1 + 1, "Luis": 2}
    party.snap("deck-scores")
    assert recorded_totals(ana) == {"Ana": 2, "Luis": 2, ana.says("room.deck_name"): 2}


def test_a_guests_category_and_a_card_about_the_ringleader(party, language):
    ana, luis = party.gather("Ana", "Luis", language=language, tv=True)
    ana.page.get_by_role("radio", name=ana.says("preset.remote"), exact=True).check()
    ana.page.get_by_role("checkbox", name=ana.says("pack.classic")).uncheck()
    luis.unfold(luis.says("categories.title"))
    for text in ("<b>{leader}</b> & Co", "Dull"):
        luis.page.get_by_label(luis.says("categories.label")).fill(text)
        press(luis, "categories.add")
        expect(luis.page.get_by_label(luis.says("categories.label"))).to_be_empty()
    ana.unfold(ana.says("categories.written", count=2))
    press(ana, "categories.strike", text="Dull")
    party.snap("guest-categories")
    party.start(rounds=3)
    guests, packs = ana.role("group", "Categories").get_by_role("button").all()
    expect(guests).to_contain_text(f"<b>Ana</b> & Co {ana.says('categories.by', name='Luis')}")
    expect(packs).to_contain_text("Ana")
    party.snap("about-us")
    assert len(json.loads(ana.page.evaluate(PLAYED_CARDS))["checksums"]) == 1


PLAYED_CARDS = "Object.entries(localStorage).find(([key]) => key.includes('played-cards'))[1]"
