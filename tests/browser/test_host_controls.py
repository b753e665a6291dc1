"""Who sits where, who runs the game, and who gets in."""

from contextlib import closing
from datetime import date, timedelta

from playwright.sync_api import expect

from benchmarks.harness.server import Server
from tests.browser.party import Party


def test_seat_order_lock_and_handing_over(party):
    ana, luis = party.gather("Ana", "Luis")
    ana.button("Move Luis up").click()
    expect(luis.page.locator(".seats bdi")).to_have_text(["Luis", "Ana"])
    ana.button("Host controls").click()
    ana.role("checkbox", "Lock the room").check()
    ana.close_dialog()
    mia = party.phone("Mia")
    mia.knock(party.code)
    expect(mia.page.get_by_role("alert")).to_contain_text("locked this room")
    ana.confirm(ana.controls_for("Luis").get_by_role("button", name="Make host"))
    expect(ana.button("Host controls")).to_be_hidden()
    luis.button("Host controls").click()
    luis.role("checkbox", "Lock the room").uncheck()
    mia.join(party.code)


def test_adding_time_skipping_removing_and_leaving(party):
    ana, luis, mia, sam = party.writing("Ana", "Luis", "Mia", "Sam")
    before = luis.seconds_left()
    ana.button("Host controls").click()
    ana.double_tap(ana.button("Add time"))
    assert before < luis.seconds_left() <= before + 15
    ana.write("kite")
    ana.confirm(ana.controls_for("Mia").get_by_role("button", name="Remove"))
    expect(mia.page.get_by_role("alert")).to_contain_text("no longer in this room")
    ana.close_dialog()
    sam.button("Menu").click()
    sam.confirm(sam.button("Leave the game"))
    expect(sam.frame).to_be_hidden()
    luis.type("kite")
    expect(ana.page.locator(".waiting")).to_have_text("Waiting for Luis")
    ana.controls_for("Luis").get_by_role("button", name="Skip").click()
    expect(luis.role("list", "Your list")).to_contain_text("kite")


def test_a_host_who_does_not_play_and_the_next_birthday_leads(party):
    [ana] = party.gather("Ana")
    ana.open_more()
    ana.role("checkbox", "playing too").uncheck()
    for name, days in (("Luis", 200), ("Mia", 20)):
        guest, birthday = party.phone(name), date.today() + timedelta(days)
        guest.page.goto(f"r/{party.code}")
        guest.role("textbox", "Your name").fill(name)
        guest.page.get_by_text("Birthday (optional)").click()
        guest.role("combobox", "Day").select_option(str(birthday.day))
        guest.role("combobox", "Month").select_option(str(birthday.month))
        guest.button("Join").click()
        guest.wait_for("lobby")
    expect(ana.page.get_by_role("heading", name="2 players")).to_be_visible()
    ana.button("Start").click()
    expect(ana.headline).to_have_text("Mia is picking a category")
    guest.choose()
    expect(ana.headline).to_have_text("Everyone is writing")
    expect(ana.page.get_by_role("textbox")).to_have_count(0)


def test_a_password_is_asked_of_the_host_and_not_of_guests(browser, tmp_path):
    server = Server(tmp_path / "data", "--password", "ábrete sésamo")
    with server, closing(Party(browser, server.port)) as party:
        ana = party.phone("Ana")
        ana.page.goto("./")
        ana.role("textbox", "Your name").fill("Ana")
        ana.page.get_by_label("Server password").fill("open up")
        ana.button("New game").click()
        expect(ana.page.get_by_role("alert")).to_contain_text("password")
        ana.page.get_by_label("Server password").fill("ábrete sésamo")
        ana.button("New game").click()
        ana.wait_for("lobby")
        party.phone("Luis").join(ana.page.url.rpartition("/r/")[2])
    assert party.faults == []


def test_a_guest_picks_an_avatar_changes_their_name_and_reacts(party):
    ana, luis = party.gather("Ana", "Luis", tv=True)
    drawing = party.tv.page.locator(".guests .avatar").last
    before = drawing.inner_html()
    luis.role("radio", "Owl").check()
    luis.page.get_by_text("Change my name").click()
    luis.role("textbox", "New name").fill("Lucho")
    luis.button("Save").click()
    expect(party.tv.page.locator(".guests bdi")).to_have_text(["Ana", "Lucho"])
    assert drawing.inner_html() != before
    luis.button("Applause").click()
    for screen in (ana, party.tv):
        expect(screen.page.locator(".reactions")).to_contain_text("👏")
