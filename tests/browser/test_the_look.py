"""Whole games of 2, 8 and 60 on a small phone, a laptop and a TV. No word or name may be cut.

With DEADRINGER_SCREENSHOTS=FOLDER, it leaves a picture of every screen.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.crowd import Crowd
from tests.browser.inspection import LAYOUT, WORDS

FIRST = ["Alexandra", "Guadalupe", "Maximiliano", "Jo", "Christopher", "María José"]
LAST = ["Montemayor", "Montenegro", "W.", "Hernández", "Li", "Smith", "Ochoa", "B", "Roy", "Paz"]
NAMES = [f"{first} {last}"[:20] for last in LAST for first in FIRST]
NAMES.insert(1, NAMES.pop(len(FIRST)))
TALK = {
    "en": {
        "led": ["watermelon", "zeppelin", "supermarket"],
        "own": ["watermelons", "airship thing", "my neighbour’s trampoline"],
        "common": ["toast", "toasts", "marshmallows", "pancakes"],
        "doubts": ["pilot", "ticket", "hangar", "captain", "museum", "factory"],
        "odd": "a suspiciously {} {}",
        "words": ("warm quiet large damp polite heavy", "sock goose accordion uncle grapefruit"),
    },
    "es": {
        "led": ["hamburguesa", "zepelín", "electrodomésticos"],
        "own": ["hamburguesas", "el cacharro ese", "la suegra de mi vecino"],
        "common": ["tostada", "tostadas", "malvaviscos", "panqueques"],
        "doubts": ["piloto de", "boleto de", "hangar de", "capitán de", "museo de", "fábrica de"],
        "odd": "un {1} demasiado {0}",
        "words": (
            "tibio callado grande húmedo amable pesado",
            "calcetín ganso acordeón tío pomelo",
        ),
    },
}
UNCOVER = "document.styleSheets[0].insertRule('.pause { display: none !important }')"
FINISH = "document.getAnimations().forEach((each) => each.finish())"


def sheets(talk, count):
    traits, things = (words.split() for words in talk["words"])
    led = talk["led"]
    for number, name in enumerate(NAMES[2:count]):
        doubt = talk["doubts"][number % 6]
        near = f"{doubt} {led[1]}" if " " in doubt else f"{led[1]} {doubt}"
        odd = talk["odd"].format(traits[number // 5 % 6], things[number % 5])
        first = led[0] if number % 6 == 0 else near if number < 7 else f"{led[2]}"
        yield name, [first, talk["common"][number % 7 % 4], odd if number < 20 else ""]


class Evening:
    def __init__(self, party, language, count):
        self.party, self.count, self.faults = party, count, []
        self.laptop = party.laptop(NAMES[0], language)
        self.phone = party.phone(NAMES[1], language, size=(320, 568))
        party.code = self.laptop.open_room()
        self.phone.join(party.code)
        size = (1280, 720) if language == "en" else (1920, 1080)
        party.television(language, size).page.goto(f"r/{party.code}/tv")
        party.wait_for("lobby")
        for screen, name in zip(party.screens(), ("laptop", "phone", "tv"), strict=True):
            screen.name = name
            screen.page.evaluate(UNCOVER)

    def look(self, stage, moment=None):
        """The clock stands still meanwhile."""
        self.party.wait_for(stage)
        is_running = stage not in ("lobby", "finished")
        if is_running:
            self.laptop.order("pause", paused=True)
        for screen in self.party.screens():
            expect(screen.page.locator(".splash, .ringer-splash")).to_be_hidden()
            screen.page.evaluate(FINISH)
            found = screen.page.evaluate(LAYOUT) + screen.page.evaluate(WORDS)
            self.faults += [f"{moment or stage}, {screen.name}: {fault}" for fault in found]
            screen.snap(f"{self.count}-{moment or stage}")
        if is_running:
            self.laptop.order("pause", paused=False)
            expect(self.laptop.page.locator(".pause")).to_have_count(0)

    def reveal(self, answer):
        self.laptop.button("Reveal").click()
        expect(self.phone.revealed).to_have_text(answer)
        self.phone.page.wait_for_timeout(200)


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("count", [2, 8, 60])
def test_a_whole_game(party, language, count):
    evening, talk = Evening(party, language, count), TALK[language]
    laptop, phone, tv = party.screens()
    crowd, others = Crowd(party, votes=False), range(count - 2)
    crowd.seat(dict(sheets(talk, count)))
    evening.look("lobby")
    laptop.order("configure", settings={"rounds": 1, "bell_s": 10, "language": language})
    laptop.order("start", first=1)
    evening.look("choosing")
    laptop.choose()
    laptop.type(*talk["led"])
    phone.type(*talk["own"])
    evening.look("writing")
    party.everyone("Done")

    evening.reveal(talk["led"][0])
    phone.ring()
    crowd.all_ring(others[::6])
    if count > 2:
        evening.look("revealing", "race")
        laptop.hurry()
    expect(tv.page.locator(".ringer-splash")).to_be_visible()
    evening.look("revealing", "race-result")

    evening.reveal(talk["led"][1])
    phone.ring()
    crowd.all_ring(number for number in others[:7] if number % 6)
    if count > 2:
        laptop.hurry()
    evening.look("naming")
    phone.page.get_by_role("button", name=talk["own"][1]).click()
    evening.look("ballot")
    expect(tv.page.locator(".ballot > li")).to_have_count(1 if count == 2 else 6)
    for pair in range(tv.page.locator(".ballot > li").count()):
        crowd.send(others, "vote", pair=pair, match=pair % 2 == 0)
    if count == 2:
        party.everyone("Close enough")
    laptop.wait_for("revealing")

    evening.reveal(talk["led"][2])
    phone.button("Not mine").click()
    crowd.send(others, "pass")
    evening.look("show", "last-race")
    laptop.page.locator("button.note").last.click()
    phone.page.locator("button.note").first.click()
    evening.look("show", "groups")
    expect(tv.page.locator(".lone")).to_be_visible()
    evening.look("show", "lone")
    laptop.hurry()
    evening.look("scores")
    assert len(tv.totals()) == min(count, 32)
    laptop.order("end_game")
    evening.look("finished")
    expect(phone.page.locator(".awards li")).to_have_count(count)
    assert evening.faults == [], "\n".join(evening.faults)


def test_the_check_notices_a_broken_word_and_a_name_cut_short(party):
    [ana] = party.gather("Alexandra Montemayor")
    assert ana.page.evaluate(WORDS) == []
    name = ana.page.locator(".seats bdi")
    name.evaluate("name => name.style.cssText = 'width: 3em; overflow: hidden'")
    assert ana.page.evaluate(WORDS) == ['"Alexandra Montemayor" is cut short']
    name.evaluate("name => name.style.overflowWrap = 'anywhere'")
    assert ana.page.evaluate(WORDS) == ['"Alexandra" is broken', '"Montemayor" is broken']
