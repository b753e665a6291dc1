"""What gets between a player and their turn: a bad line, an old tab, a menu, an eager thumb."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.faults import cut_off, on_a_bad_line, out_of_range
from tests.browser.screens import Phone


def test_enter_on_the_home_page_joins_the_party(party):
    party.gather("Ana")
    luis = party.phone("Luis")
    luis.page.goto("./")
    expect(luis.button("Play with Ana")).to_be_visible()
    luis.role("textbox", "Your name").fill("Luis")
    luis.page.keyboard.press("Enter")
    luis.wait_for("lobby")
    assert luis.page.url.endswith(party.code)
    assert party.phone("Mei").open_room() != party.code


def test_a_tab_that_was_out_of_touch_leaves_the_seat_to_a_newer_one(party):
    ana, old = party.writing("Ana", "Luis")
    on_a_bad_line(old)
    old.page.evaluate("cut()")
    new = Phone(old.page.context.new_page(), "Luis", "en")
    new.page.goto(old.page.url)
    new.write("kite")
    old.page.evaluate("isDown = false")
    expect(old.button("Play here instead")).to_be_visible()
    ana.write("kite")
    expect(new.role("list", "Your list")).to_contain_text("kite")


def test_a_stalled_socket_is_replaced_once_a_command_goes_unanswered(party):
    ana, luis = party.writing("Ana", "Luis")
    luis.page.clock.install()
    on_a_bad_line(luis)
    ana.write("kite")
    luis.page.clock.pause_at(luis.page.evaluate("Date.now() / 1000 + 0.5"))
    luis.page.evaluate("stall()")
    luis.box(1).fill("kite")
    luis.button("Done").dispatch_event("click")
    # Less than the patience that a quiet socket gets.
    luis.page.clock.run_for(2500)
    ana.wait_for("revealing")


def test_a_player_is_told_of_answers_that_came_too_late(party):
    ana, luis = party.writing("Ana", "Luis")
    on_a_bad_line(luis)
    luis.page.evaluate("cut()")
    luis.write("kite")
    ana.write("kite")
    ana.move_on()
    luis.page.evaluate("isDown = false")
    expect(luis.page.get_by_role("alert")).to_contain_text("arrived too late")


def test_slapping_the_bell_presses_nothing_that_takes_its_place(party):
    ana, luis = party.writing("Ana", "Luis")
    ana.write("kite")
    luis.write("pogo", "ladder", "moon")
    ana.button("Reveal").click()
    expect(luis.revealed).to_have_text("kite")
    luis.page.wait_for_timeout(250)
    bell = luis.button("Ring").bounding_box()
    x, y = bell["x"] + bell["width"] / 2, bell["y"] + bell["height"] * 0.15
    luis.slap(x, y, times=5)
    assert luis.page.evaluate(f"!!document.elementFromPoint({x}, {y}).closest('.naming .button')")
    assert luis.position()[0] == "naming"


def test_the_menu_gives_way_and_a_pause_keeps_the_caret(party):
    ana, luis = party.gather("Ana", "Luis")
    luis.button("Menu").click()
    party.start()
    ana.choose()
    expect(luis.box(1)).to_be_focused()
    luis.page.keyboard.type("toma")
    ana.as_host("Pause")
    expect(luis.box(1)).not_to_be_editable()
    ana.button("Resume").press("Enter")
    expect(luis.box(1)).to_be_focused()
    luis.page.keyboard.type("tes")
    expect(luis.box(1)).to_have_value("tomates")


def test_a_menu_gives_way_to_a_choice_a_vote_and_a_guess(party):
    ana, luis, mei = party.gather("Ana", "Luis", "Mei")
    ana.order("configure", settings={"rounds": 1, "bell_s": 10, "gentle": True})
    luis.button("Menu").click()
    ana.order("start", first=2)
    luis.choose()
    for phone, answer in ((luis, "zeppelin"), (ana, "zeppelin pilot"), (mei, "moon")):
        phone.write(answer)
    luis.button("Reveal").click()
    expect(ana.revealed).to_have_text("zeppelin")
    luis.button("Menu").click()
    ana.ring()
    mei.button("Not mine").click()
    for phone in (luis, mei):
        phone.button("No way").click()
    party.wait_for("show")
    party.settle()
    for phone in (luis, mei):
        phone.button("Continue").click()
        phone.button("Menu").click()
    ana.button("Continue").click()
    ana.choose()
    ana.write("lime")
    luis.guess("lime")
    expect(ana.headline).to_have_text("Luis wins!")


def test_a_skipped_player_is_done(party):
    ana, luis = party.writing("Ana", "Luis")
    ana.controls_for("Luis").get_by_role("button", name="Skip").click()
    expect(luis.button("Change my answers")).to_be_visible()


def test_a_ring_made_while_cut_off_is_not_said_to_count(party):
    ana, luis = party.writing("Ana", "Luis")
    on_a_bad_line(luis)
    ana.write("kite")
    luis.write("kite")
    ana.button("Reveal").click()
    expect(luis.revealed).to_have_text("kite")
    with cut_off(luis):
        luis.page.wait_for_timeout(300)
        luis.ring()
        expect(luis.page.get_by_text("counts only if it gets through")).to_be_visible()
        luis.snap("ring-cut-off")
        ana.move_on()
    expect(luis.page.get_by_role("alert")).to_contain_text("after the bell had closed")
    party.settle()
    assert luis.totals() == {"Ana": 1, "Luis": 1}


@pytest.mark.parametrize(
    ("fault", "told"), [(cut_off, "isn’t answering"), (out_of_range, "nothing was done")]
)
def test_a_host_command_tapped_offline_never_fires_later(party, fault, told):
    ana, luis = party.writing("Ana", "Luis")
    on_a_bad_line(ana)
    with fault(ana):
        ana.as_host("Pause")
        ana.page.wait_for_timeout(4500 if fault is out_of_range else 0)
    expect(ana.page.get_by_role("alert")).to_contain_text(told)
    ana.write("kite")
    luis.write("kite")
    party.wait_for("revealing")


def test_a_pause_in_a_race_is_not_reaction_time(party):
    ana, luis, mei = party.writing("Ana", "Luis", "Mei")
    for phone in party.phones:
        phone.write("kite")
    ana.button("Reveal").click()
    expect(luis.revealed).to_have_text("kite")
    ana.as_host("Pause")
    expect(luis.button("Ring")).to_be_disabled()
    luis.page.wait_for_timeout(11_000)
    ana.button("Resume").click()
    for phone in (luis, mei):
        expect(phone.button("Ring")).to_be_enabled()
        phone.ring()
    party.wait_for("show")
    times = re.findall(r"(\d+\.\d\d) s", ana.page.locator("main").inner_text())
    assert len(times) == 2 and all(float(seconds) < 10 for seconds in times)


def test_a_tiebreak_guess_that_is_typed_but_not_sent_counts(party):
    ana, luis, mei = party.gather("Ana", "Luis", "Mei")
    party.start(rounds=1)
    ana.choose()
    ana.write("kite")
    luis.write("kite")
    mei.write("rice")
    ana.button("Reveal").click()
    expect(luis.revealed).to_have_text("kite")
    ana.move_on()
    party.settle()
    party.everyone("Continue")
    mei.choose()
    mei.write("lime")
    ana.role("textbox", "Your guess").fill("lime")
    expect(mei.headline).to_have_text("Ana wins!", timeout=30_000)
