"""Games in Firefox and WebKit, and a TV of 2020. The host is in today's Chromium."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser import windows
from tests.browser.crowd import Crowd

ANSWERS = ["kite", "zeppelin", "supermarket"]
NAMES = ["Alexandra", "Guadalupe", "Maximiliano", "Christopher", "María José", "Montserrat"]

# What an old browser gets wrong when it drops a style.
FLAWS = """(() => {
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((element) => !element.closest(".unseen"));
  const box = (element) => element.getBoundingClientRect();
  const isOff = ({left, right, bottom}) => left < -1 || right > innerWidth + 1
    || bottom > innerHeight + 1;
  const touches = (item) => box(item).left - box(item.previousElementSibling).right < 1;
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const say = (flaw) => (element) => `"${element.textContent}" ${flaw}`;
  return [
    ...all(".fitted").filter((text) => text.scrollWidth > text.clientWidth + 1).map(say("is cut")),
    ...all(".stage, .lineup li, .headline").filter((part) => isOff(box(part))).map(say("is off")),
    ...all(".lineup li + li, .lineup bdi, .bar > * + *").filter(touches)
      .map(say("touches its neighbour")),
    ...all(".tv").filter(() => Math.abs(rem - Math.min(innerWidth / 60, innerHeight / 33.8)) > 1)
      .map(() => "the text does not grow with the screen"),
  ];
})()"""


def look_at(tv, stage, picture):
    tv.wait_for(stage)
    # A screen comes in with a flourish, and then settles.
    give_up = time.monotonic() + windows.PATIENCE_S
    while flaws := tv.run(FLAWS):
        assert time.monotonic() < give_up, flaws
        time.sleep(0.2)
    tv.snap(picture)


@pytest.mark.parametrize("window", [windows.firefox, windows.webkit])
def test_a_guest_and_a_tv_play_a_game(party, server, window):
    with window() as tv, window() as luis:
        [ana] = party.gather("Ana")
        tv.open(f"{server.url}/r/{party.code}/tv")
        luis.open(f"{server.url}/r/{party.code}")
        luis.type("input[type=text]", "Luis")
        luis.press("[type=submit]")
        tv.sees(".guests", "Luis")
        underline = "getComputedStyle(document.querySelector('.mine bdi')).textDecorationLine"
        luis.wait_until(f"document.querySelector('.mine') && {underline} == 'underline'")
        look_at(tv, "lobby", f"{window.__name__}-lobby")

        party.start(rounds=1, unhurried=True)
        ana.choose()
        for number, answer in enumerate(ANSWERS, 1):
            luis.type(f"[aria-label='Answer {number}']", answer)
        look_at(tv, "writing", f"{window.__name__}-writing")
        luis.snap(f"{window.__name__}-writing-phone")
        luis.press(".stage > .primary")
        ana.write(*ANSWERS)

        for answer in ANSWERS:
            ana.button("Reveal").click()
            tv.sees(".plate.shown", answer)
            luis.sees(".plate.shown", answer)
            _, step = ana.position()
            # Longer than a false start.
            time.sleep(0.3)
            luis.press(".bell")
            ana.wait_past(step)
        party.settle()
        totals = ana.totals()
        assert totals["Luis"] > totals["Ana"] > 0
        look_at(tv, "scores", f"{window.__name__}-scores")
        assert tv.texts("tbody bdi") == ["Luis", "Ana"]
        ana.button("Continue").click()
        luis.press(".dock .primary")
        look_at(tv, "finished", f"{window.__name__}-finished")
        tv.sees(".headline", "Luis")
        luis.wait_for("finished")
        assert tv.errors() + luis.errors() == []


def test_a_tv_of_2020_shows_a_whole_game(party, server):
    with windows.old_chromium() as tv:
        ana, luis = party.gather("Ana", "Luis")
        crowd = Crowd(party, votes=False)
        crowd.seat({name: ["kite", "toast", f"{name}’s sock"] for name in NAMES})
        tv.open(f"{server.url}/r/{party.code}/tv")
        assert "Chrome/69." in tv.run("navigator.userAgent")
        look_at(tv, "lobby", "old-lobby")
        assert tv.texts(".guests bdi") == ["Ana", "Luis", *NAMES]

        party.start(rounds=1, unhurried=True)
        look_at(tv, "choosing", "old-choosing")
        ana.choose()
        look_at(tv, "writing", "old-writing")
        tv.sees(".waiting", "Ana & Luis")
        ana.write(*ANSWERS)
        luis.write("pear", "airship thing")

        ana.button("Reveal").click()
        tv.sees(".plate.shown", "kite")
        crowd.all_ring(range(len(NAMES)))
        ana.hurry()
        tv.sees(".race-times", "Ringer")
        look_at(tv, "revealing", "old-race")

        ana.button("Reveal").click()
        expect(luis.revealed).to_have_text("zeppelin")
        luis.page.wait_for_timeout(300)
        luis.ring()
        expect(luis.page.get_by_text("You rang")).to_be_visible()
        ana.hurry()
        ana.hold()
        look_at(tv, "naming", "old-naming")
        luis.page.get_by_role("button", name="airship thing").click()
        ana.wait_for("ballot")
        ana.hold()
        look_at(tv, "ballot", "old-ballot")
        ana.hurry()

        ana.button("Reveal").click()
        tv.sees(".plate.shown", "supermarket")
        ana.hurry()
        look_at(tv, "show", "old-show")
        party.settle()
        look_at(tv, "scores", "old-scores")
        assert tv.texts("tbody bdi") == list(ana.totals())
        ana.order("end_game")
        look_at(tv, "finished", "old-finished")

        # Only `:has()` makes this page wider than the other front pages.
        tv.open(f"{server.url}/rules")
        tv.sees(".rules")
        tv.wait_until("document.querySelector('.front').offsetWidth == 640")
        assert tv.errors() == []
