"""A lesson on one projected screen, from a pasted word list to the report."""

import io
import os

from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.browser.crowd import Crowd

TERMS = """los huevos - eggs, la leche - milk, el pan - bread, el queso - cheese, el jamón - ham,
la manzana - apple, la naranja - orange, el pollo - chicken, el arroz - rice, la sopa - soup,
el pescado - fish, la zanahoria - carrot, la cebolla - onion, el azúcar - sugar, la fresa -
strawberry, el helado - ice cream, la mantequilla - butter, las uvas - grapes, el aceite - oil,
la lechuga - lettuce"""
LINES = [" ".join(line.split()) for line in TERMS.split(",")]
WORDS = [line.partition(" - ")[0] for line in LINES]
PUPILS = [f"Realname {number:02}" for number in range(28)]
# The others are bare sockets.
WITH_PHONES = int(os.environ.get("DEADRINGER_TEST_PHONES", "2"))
WATCH_FOR_NAMES = """new MutationObserver(() => {
  if (document.documentElement.outerHTML.includes("Realname")) sessionStorage.leaked = 1;
}).observe(document, {subtree: true, childList: true, characterData: true, attributes: true})"""


def test_from_a_word_list_to_a_report_with_no_real_name_on_the_screen(party):
    teacher = party.host = party.laptop("Sra. Diaz")
    teacher.page.add_init_script(WATCH_FOR_NAMES)
    party.code = teacher.open_room()
    teacher.page.get_by_role("radio", name="Class", exact=True).check()
    teacher.button("Use a word list").click()
    teacher.role("textbox", "Title").fill("Unit 3: food")
    teacher.role("textbox", "One word on each line").fill("\n".join(LINES))
    teacher.button("Read the list").click()
    expect(teacher.page.get_by_text("Unit 3: food: 20 words")).to_be_visible()
    teacher.snap("class-list")
    teacher.button("Play this deck").click()
    teacher.open_more()
    teacher.role("combobox", "Rounds").select_option("1")
    teacher.role("radio", "Untimed").check()
    teacher.snap("class-lobby")
    teacher.button("Make this screen the TV").click()

    # The last two words are nobody's.
    sheets = {name: [WORDS[(3 * n + i) % 18] for i in range(3)] for n, name in enumerate(PUPILS)}
    phones = [party.phone(name) for name in PUPILS[:WITH_PHONES]]
    for phone in phones:
        phone.join(party.code)
    Crowd(party).seat({name: sheets[name] for name in PUPILS[WITH_PHONES:]})
    teacher.button("Set up").click()
    teacher.page.get_by_role("radio", name="4", exact=True).check()
    teacher.snap("class-set-up")
    teacher.close_dialog()
    expect(teacher.page.locator(".rosters .player")).to_have_count(28)
    party.snap("class-teams")
    teacher.button("Start").click()

    phones[0].wait_for("writing")
    phones[0].type("uevos", "idk", "pizza")
    expect(phones[0].page.get_by_text("That counts as a blank")).to_be_visible()
    party.snap("class-writing")
    phones[0].button("Done").click()
    sheets[PUPILS[0]] = ["los huevos", "", ""]
    for phone in phones[1:]:
        phone.write(*sheets[phone.name])
    led = []
    while len(led) < 3:
        expect(teacher.revealed).not_to_have_text(["", *led][-1], timeout=30_000)
        led += [word for word in [teacher.revealed.inner_text()] if word in WORDS]
    teacher.snap("class-reveal")
    expect(teacher.frame).to_have_attribute("data-stage", "show", timeout=30_000)
    teacher.snap("class-show")
    party.settle()
    corrections = phones[0].page.locator(".corrections li")
    expect(corrections).to_have_text(
        ["“uevos” is spelled “los huevos”.", "“pizza” isn’t on the list."]
    )
    party.snap("class-scores")
    teacher.button("Continue").click()
    party.wait_for("finished")
    party.snap("class-finished")

    teacher.button("Report").click()
    expect(teacher.page.get_by_role("dialog")).to_contain_text("el aceite · la lechuga")
    teacher.snap("class-report")
    with teacher.page.expect_download() as download:
        teacher.button("Download the report").click()
    book = load_workbook(io.BytesIO(download.value.path().read_bytes()))
    rows = list(book["Pupils"].values)[1:]
    assert {name: points for name, _, _, points in rows} == {
        name: len({*sheet} & {*led}) + 3 * (sheet == led) for name, sheet in sheets.items()
    }
    assert sorted(team for _, _, team, _ in rows) == sorted(["Red", "Blue", "Green", "Yellow"] * 7)

    teacher.button("Play these again").click()
    party.wait_for("lobby")
    # Neither another occasion nor one stray tap puts their names on the screen.
    teacher.button("Set up").click()
    teacher.page.get_by_role("radio", name="Family", exact=True).check()
    teacher.page.get_by_text("Game 1: ").click()
    expect(teacher.page.locator("details[open] .rows").last).to_contain_text("Yellow")
    teacher.open_more()
    teacher.button("Show everybody’s real name").click()
    teacher.snap("class-again")
    assert teacher.page.evaluate("sessionStorage.leaked") is None
    teacher.button("Sure? Tap again").click()
    expect(teacher.page.locator(".rosters")).to_contain_text(PUPILS[0])


def test_sixty_in_eight_teams_fit_the_projected_screen(party):
    teacher, pupil = party.gather("Diaz", "Ana", language="es", tv=True)
    teacher.page.get_by_role("radio", name="En clase", exact=True).check()
    expect(teacher.page.get_by_text("tú arbitras")).to_be_visible()
    Crowd(party).seat({f"Pupil {number}": ["pan", "sal", "té"] for number in range(59)})
    teacher.page.get_by_role("radio", name="8", exact=True).check()
    expect(party.tv.page.locator(".rosters .player")).to_have_count(60)

    def fits(selector, moment):
        party.tv.snap(moment)
        for row in party.tv.page.locator(selector).all():
            expect(row).to_be_in_viewport(ratio=0.99)

    fits(".rosters li", "sixty-lobby")
    teacher.open_more()
    teacher.role("combobox", "Rounds").select_option("1")
    teacher.button("Start").click()
    pupil.write("pan")
    expect(teacher.frame).to_have_attribute("data-stage", "show", timeout=45_000)
    party.settle()
    party.tv.wait_for("scores")
    fits("main .team-scores li, main tbody tr", "sixty-scores")
    teacher.hurry()
    party.tv.wait_for("finished")
    fits(".team-scores li", "sixty-finished")
