"""A challenge and the daily, played on phones. Totals are worked out by hand from the rules."""

import io
from contextlib import closing
from datetime import date, datetime, timedelta

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from benchmarks.harness.nginx import Nginx
from benchmarks.harness.server import Server, free_port
from deadringer.prepared.daily import sheets_for
from tests.browser.inspection import faults_of
from tests.browser.party import Party
from tests.programs import required

SHEETS = [["cheese", "milk", "eggs"], ["dog", "cat", "goldfish"], ["tea", "coffee", "cocoa"]]
HIDE = """async (value) => {
  Object.defineProperty(document, "hidden", {value, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
  for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
}"""


def write(phone, answers):
    phone.wait_for("writing")
    phone.write(*answers)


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
            expect(ana.box(1)).to_be_focused()
            ana.snap("next-card")
            ana.button("Write my own").click()
            ana.role("textbox", "Your category").fill(f"<b>{{leader}}</b> {number}")
        ana.type(*sheet)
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
    eva.type("cats", "nemo")
    expect(eva.button("Mute")).to_be_visible()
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
    expect(eva.page.get_by_text("You had 5 of")).to_be_visible()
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


@pytest.mark.parametrize(
    ("language", "streak"), [("en", "Streak: 5 days"), ("es", "Racha: 5 días")]
)
def test_the_daily_ends_with_a_board_a_streak_and_a_grid(party, language, streak):
    phone = party.phone("Ana", language)
    first, _, third = (each.sheet for each in sheets_for(language, date.today()).questions)
    phone.page.goto("./")
    phone.page.get_by_role("link", name=phone.says("home.daily")).click()
    expect(phone.button("Start")).to_be_visible()
    yesterday = str(date.today() - timedelta(days=1))
    phone.page.evaluate(
        "value => localStorage['deadringer:prepared:streak'] = JSON.stringify({format: 1, value})",
        {"last": yesterday, "count": 4},
    )
    phone.snap("daily")
    phone.button("Start").click()
    for answers, pattern in (
        (first, "RR-"),  # 2 + 2 + 1 + 3
        (["", "", ""], "R-R"),  # -1 - 1
        (["", "", third[0]], "---"),  # 1
    ):
        write(phone, answers)
        races({phone: pattern})
        phone.button("Continue").click()
    phone.page.reload()
    expect(phone.role("table", "Scores").locator("td")).to_have_text("7")
    assert phone.page.locator(".grid").inner_text() == "🔔🔔🟩⭐\n🟥⬜🟥\n🟩⬜⬜"
    expect(phone.page.get_by_text(streak)).to_be_visible()
    expect(phone.page.locator(".board .led")).to_have_count(9)
    expect(phone.page.locator(".board .led .tag")).to_have_count(4)
    expect(phone.page.get_by_text(phone.says("daily.model"))).to_be_visible()
    phone.snap("daily-end")
    phone.page.locator(".board").first.scroll_into_view_if_needed()
    phone.snap("daily-board")
    # The same tab, looked at again tomorrow.
    for is_hidden in (True, False):
        phone.page.evaluate(HIDE, is_hidden)
        phone.page.clock.set_fixed_time(datetime.now() + timedelta(days=1))
    expect(phone.button("Start")).to_be_visible()


def test_homework_ends_in_a_report_that_only_the_teacher_sees(party):
    teacher, pupil = party.laptop("Sra. Díaz", "es"), party.phone("María Fernanda Rodríguez Paz")
    page = teacher.page
    page.goto("c")
    teacher.role("textbox", "Your name").fill(teacher.name)
    page.get_by_role("radio", name="Una lista").check()
    page.get_by_label("Categoría").fill("La comida")
    page.get_by_label("Palabras, una").fill("manzana\tapple\nhuevos\teggs")
    page.get_by_role("button", name="Obtener").click()
    expect(page.get_by_role("alert")).to_contain_text("de 3 a 500")
    page.get_by_label("Palabras, una").fill("manzana\tapple\nhuevos\teggs\npan\nleche\n007")
    expect(page.get_by_role("checkbox", name="Ocultar")).to_be_checked()
    teacher.snap("homework")
    page.get_by_role("button", name="Obtener").click()
    expect(page.get_by_text("Solo funciona en esta red")).to_be_visible()
    expect(page.get_by_text("manzana · huevos · pan · leche · 007")).to_be_visible()

    pupil.page.goto(page.locator(".address").inner_text())
    pupil.role("textbox", "Your name").fill(pupil.name)
    pupil.button("Start").click()
    pupil.wait_for("writing")
    pupil.snap("homework-writing")
    pupil.write("mansana", "007", "coche")
    races({pupil: "---"})
    expect(pupil.page.locator(".correction")).to_contain_text(["manzana", "isn’t on the list"])
    pupil.snap("homework-result")

    page.reload()
    uncover = page.get_by_role("button", name=teacher.says("report.uncover"))
    expect(uncover).to_be_visible()
    assert pupil.name not in page.content()
    teacher.snap("homework-desk")
    uncover.click()
    page.get_by_role("button", name="Informe").click()
    page.get_by_role("dialog").get_by_text(pupil.name).click()
    teacher.snap("homework-report")
    with page.expect_download() as download:
        page.get_by_role("button", name="XLSX").click()
    book = load_workbook(io.BytesIO(download.value.path().read_bytes()))
    rows = [(row[0], row[3]) for row in book.worksheets[1].values][1:]
    assert rows == [(pupil.name, answer) for answer in ("mansana", "007", "coche")]
    page.locator(".report").get_by_role("button").click()
    expect(page.get_by_label("Palabras, una")).to_have_value("huevos\npan\nleche")


@pytest.fixture
def under_a_sub_path(browser, tmp_path):
    port = free_port()
    nginx = Nginx(tmp_path / "nginx", "sub-path.conf", {8000: port}, program=required("nginx"))
    party = Party(browser, nginx.https_port, scheme="https", path="/ringer/")
    options = ("--public-url", party.url, "--trusted-proxy", "127.0.0.1")
    with Server(tmp_path / "data", *options, port=port), nginx, closing(party):
        yield party
    assert party.faults == []


def test_a_game_leads_to_a_challenge_whose_screens_are_accessible(under_a_sub_path):
    party, faults = under_a_sub_path, []
    ana, luis = party.gather("Ana", "Luis", language="es")
    party.start(rounds=1)
    ana.choose()
    for phone in party.phones:
        phone.page.emulate_media(reduced_motion="reduce")
        phone.write("cometa")
    party.race(ana, "cometa", [luis])
    party.everyone("Continue")

    def inspect(phone, moment, sign):
        expect(sign).to_be_visible()
        faults.extend(faults_of(phone, moment))

    ana.page.get_by_role("link", name=ana.says("winner.challenge")).click()
    ana.role("textbox", "Your name").fill("Ana")
    inspect(ana, "making", ana.box(1))
    for number, sheet in enumerate(SHEETS, 1):
        expect(ana.page.get_by_text(ana.says("maker.number", number=number))).to_be_visible()
        ana.type(*sheet)
        ana.button("Done").press("Enter")
    inspect(ana, "made", create := ana.page.get_by_role("button", name=ana.says("maker.create")))
    create.click()
    link = ana.page.locator(".address").inner_text()
    assert link.startswith(f"{party.url}c/")

    luis.page.goto(link)
    luis.role("textbox", "Your name").fill("Wenceslao Montemayor")
    inspect(luis, "door", luis.button("Start"))
    luis.button("Start").click()
    inspect(luis, "writing", luis.box(1))
    for _ in SHEETS:
        write(luis, ["cheese", "jam", ""])
        races({luis: "R--"})
        luis.button("Continue").click()
    inspect(
        luis,
        "end",
        offer := luis.page.get_by_role("link", name=luis.says("prepared.challenge.own")),
    )
    offer.click()
    expect(luis.headline).to_have_text(luis.says("home.challenge"))

    # The private link opens the maker's page in another browser.
    kept = f"localStorage['deadringer:prepared:keys:{link[-8:]}']"
    luis.page.goto(f"{link}#key=" + ana.page.evaluate(f"JSON.parse({kept}).value.made.token"))
    inspect(luis, "desk", luis.page.locator(".address"))
    expect_table(luis, {"Wenceslao Montemayor": 0})  # 2 - 1 - 1
    assert luis.page.url == link
    for title in ("maker.overrule", "report.title", "maker.manage"):
        luis.page.get_by_role("button", name=luis.says(title)).press("Enter")
        inspect(luis, title, luis.page.get_by_role("dialog"))
        luis.page.keyboard.press("Escape")
    luis.page.goto("daily")
    inspect(luis, "daily", luis.button("Start"))
    assert faults == []
