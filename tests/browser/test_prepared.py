"""A challenge and the daily, played on phones. Totals are worked out by hand from the rules."""

from datetime import date, timedelta

from playwright.sync_api import expect

SHEETS = [["cheese", "milk", "eggs"], ["dog", "cat", "goldfish"], ["tea", "coffee", "cocoa"]]


def fill(phone, answers):
    for box, answer in enumerate(answers, 1):
        phone.page.get_by_role("textbox", name=f"{phone.words('Answer')} {box}").fill(answer)


def write(phone, answers):
    phone.wait_for("writing")
    fill(phone, answers)
    phone.button("Done").click()


def race(rings):
    """By phone, whether it rings."""
    for phone, does_ring in rings.items():
        expect(phone.button("Ring")).to_have_attribute("aria-disabled", "false")
        _, step = phone.position()
        phone.page.wait_for_timeout(200)
        phone.button("Ring" if does_ring else "Not mine").click(force=True)
        phone.wait_past(step)


def races(patterns):
    for reveal in range(3):
        race({phone: pattern[reveal] == "R" for phone, pattern in patterns.items()})


def expect_table(phone, totals):
    table = phone.role("table", "Scores")
    expect(table.locator("tbody bdi")).to_have_text(list(totals))
    expect(table.locator("tbody td:last-child")).to_have_text([str(n) for n in totals.values()])


def test_a_challenge_is_played_on_two_phones_across_a_restart(party, server):
    ana, luis, eva = party.phone("Ana"), party.phone("Luis", "es"), party.phone("Eva")
    ana.page.goto("./")
    ana.snap("home")
    ana.page.get_by_role("link", name="Make a challenge").click()
    ana.role("textbox", "Your name").fill("Ana")
    expect(ana.page.locator(".category")).to_contain_text("Ana")
    ana.snap("making")
    for number, sheet in enumerate(SHEETS, 1):
        expect(ana.page.get_by_text(f"Category {number}")).to_be_visible()
        if number > 1:
            ana.button("Write my own").click()
            ana.role("textbox", "Your category").fill(f"<b>{{leader}}</b> {number}")
        fill(ana, sheet)
        ana.button("Done").press("Enter")
    ana.page.reload()
    ana.page.get_by_label("Last day to play").fill(str(date.today() + timedelta(days=2)))
    ana.snap("made")
    ana.button("Get the link").click()
    link = ana.page.locator(".address").inner_text()

    for phone in (luis, eva):
        phone.page.goto(link)
        phone.role("textbox", "Your name").fill(phone.name)
        phone.snap("door")
        phone.button("Start").click()
    write(luis, SHEETS[0])
    write(eva, ["eggs", "ham", "jam"])
    races({luis: "RRR", eva: "R-R"})  # 2 + 2 + 2 + 3, and -1 + 2
    luis.snap("result")
    for phone in (luis, eva):
        phone.button("Continue").click()

    expect(eva.role("heading", "<b>Ana</b> 2")).to_be_visible()
    fill(eva, ["cats", "nemo", ""])
    eva.snap("writing")
    server.kill()
    write(luis, ["horse", "", ""])
    expect(luis.page.get_by_role("alert")).to_be_visible()
    server.start()
    luis.wait_for("revealing")
    races({luis: "---"})
    eva.page.reload()
    expect(eva.role("textbox", "Answer 2")).to_have_value("nemo")
    eva.button("Done").click()
    race({eva: False})
    eva.snap("between")
    expect(eva.revealed).to_have_text("cat")
    eva.snap("race")
    eva.page.reload()
    race({eva: True})
    race({eva: True})  # 2 - 1
    eva.button("Continue").click()
    if luis.position()[0] == "scores":
        luis.button("Continue").click()

    write(luis, ["coffee", "", ""])
    write(eva, SHEETS[2])
    races({luis: "---", eva: "R--"})  # 1, and 2 + 1 + 1 + 3
    for phone in (luis, eva):
        phone.button("Continue").click()
    expect_table(eva, {"Luis": 10, "Eva": 9})
    eva.snap("end")

    ana.page.reload()
    expect_table(ana, {"Luis": 10, "Eva": 9})
    ana.snap("desk")
    ana.button("What they wrote").click()
    ana.role("combobox", "nemo").select_option(label="Counts as “goldfish”")
    ana.snap("rulings")
    ana.page.keyboard.press("Escape")
    expect_table(ana, {"Eva": 12, "Luis": 10})
    luis.page.reload()
    expect_table(luis, {"Eva": 12, "Luis": 10})
    ana.button("Closing date").click()
    ana.snap("managing")
    ana.button("Delete this challenge").press("Enter")
    ana.button("Sure?").press("Enter")
    expect(ana.headline).to_have_text("Make a challenge")
    eva.page.reload()
    expect(eva.page.get_by_role("alert")).to_contain_text("No challenge")


def test_the_daily_ends_with_a_board_a_streak_and_a_grid(party):
    phone = party.phone("Ana", "es")
    phone.page.goto("daily")
    yesterday = str(date.today() - timedelta(days=1))
    phone.page.evaluate(
        "value => localStorage['deadringer:prepared:streak'] = JSON.stringify({format: 1, value})",
        {"last": yesterday, "count": 4},
    )
    phone.snap("daily")
    phone.button("Start").click()
    for pattern in ("R--", "---", "--R"):
        write(phone, ["", "", ""])
        races({phone: pattern})
        phone.button("Continue").click()
    phone.page.reload()
    expect(phone.role("table", "Scores").locator("td")).to_have_text("-2")
    assert phone.page.locator(".grid").inner_text() == "🟥⬜⬜\n⬜⬜⬜\n⬜⬜🟥"
    expect(phone.page.get_by_text("Racha: 5 días")).to_be_visible()
    expect(phone.page.locator(".board .led")).to_have_count(9)
    phone.snap("daily-end")
    phone.page.locator(".board").first.scroll_into_view_if_needed()
    phone.snap("daily-board")
