"""Reloads, restarts and second tabs lose nothing."""

import json
import re
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from deadringer import score_game
from deadringer.storage.sqlite import FILE_NAME
from tests.browser.faults import asleep, cut_off, frozen, on_a_bad_line
from tests.browser.screens import Phone


def test_a_reload_keeps_seat_answers_and_points(party):
    ana, luis = party.writing("Ana", "Luis", tv=True)
    ana.write("kite", "rice")
    luis.type("rice", "kite")
    luis.page.reload()
    expect(luis.box(1)).to_have_value("rice")
    expect(luis.box(2)).to_have_value("kite")
    luis.button("Done").dblclick()
    party.race(ana, "kite", [luis])
    for screen in party.screens():
        screen.page.reload()
    expect(luis.role("list", "Your list")).to_contain_text("kite")
    party.race(ana, "rice", [luis])
    luis.page.reload()
    assert luis.totals() == {"Ana": 2, "Luis": 4}


def test_the_game_goes_on_after_the_server_is_killed(party, server):
    ana, luis = party.writing("Ana", "Luis", tv=True)

    def crash(meanwhile=lambda: None):
        server.kill()
        expect(luis.page.get_by_text("Reconnecting")).to_be_visible()
        meanwhile()
        server.start()
        for screen in party.screens():
            expect(screen.page.get_by_text("Reconnecting")).to_be_hidden()

    ana.write("kite", "rice")
    expect(party.tv.page.get_by_text("Waiting for Luis")).to_be_visible()
    luis.type("rice")
    crash(meanwhile=lambda: luis.write("rice", "kite"))
    party.race(ana, "kite", [luis])
    crash()
    party.race(ana, "rice", [luis])
    assert party.tv.totals() == {"Ana": 2, "Luis": 4}


def test_a_second_tab_takes_the_seat_and_the_first_can_take_it_back(party):
    [ana] = party.gather("Ana")
    second = Phone(ana.page.context.new_page(), "Ana", "en")
    second.page.goto(ana.page.url)
    second.wait_for("lobby")
    expect(ana.page.get_by_role("alert")).to_contain_text("another tab")
    ana.snap("replaced")
    ana.button("Play here instead").click()
    ana.wait_for("lobby")
    expect(second.button("Play here instead")).to_be_visible()


def test_a_browser_that_refuses_storage_keeps_its_seat_through_reloads(party):
    ana = party.phone("Ana")
    ana.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied') }})"
    )
    ana.open_room()
    ana.page.reload()
    expect(ana.button("Start")).to_be_visible()
    ana.page.go_back()
    ana.page.reload()
    ana.role("link", "Return to your game").click()
    expect(ana.button("Start")).to_be_visible()


def test_the_controls_pass_on_while_the_hosts_phone_is_frozen_and_come_back(party):
    ana, luis = party.gather("Ana", "Luis")
    party.start(unhurried=True)
    ana.choose()
    ana.type("kite")
    with frozen(ana):
        expect(luis.button("Host controls")).to_be_visible(timeout=45_000)
        luis.as_host("Pause")
    expect(luis.button("Host controls")).to_be_hidden()
    ana.button("Resume").click()
    expect(ana.box(1)).to_have_value("kite")
    ana.button("Done").click()
    luis.write("kite")
    party.race(ana, "kite", [luis])
    assert ana.totals() == {"Ana": 1, "Luis": 2}


def test_a_dead_phones_seat_moves_to_another_with_its_points(party):
    ana, luis = party.writing("Ana", "Luis")
    ana.write("kite")
    luis.write("kite")
    party.race(ana, "kite", [luis])
    ana.as_host("Pause")
    luis.page.close()
    borrowed = party.phone("Luis")
    borrowed.join(party.code)
    controls = ana.controls_for("Luis")
    expect(controls.get_by_role("button", name="Move the seat")).to_be_visible()
    expect(controls.get_by_role("button", name="Make host")).to_have_count(0)
    ana.confirm(controls.get_by_role("button", name="Move the seat"))
    ana.page.get_by_role("dialog").get_by_role("button", name="Resume").click()
    expect(borrowed.role("table", "Scores").locator(".mine bdi")).to_have_text("Luis")
    borrowed.page.reload()
    assert borrowed.totals() == {"Ana": 1, "Luis": 2}
    expect(borrowed.button("Continue")).to_be_enabled()


def test_while_nothing_can_be_saved_the_player_is_told_and_no_typing_is_lost(party, server):
    ana, luis = party.writing("Ana", "Luis")
    ana.write("kite", "rice")
    expect(luis.page.get_by_text("Waiting for Ana")).to_be_hidden()
    with closing(sqlite3.connect(server.data_dir / FILE_NAME)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        luis.type("kite")
        expect(luis.page.get_by_role("alert")).to_contain_text("could not save")
        luis.page.reload()
        expect(luis.box(1)).to_have_value("kite")
        luis.box(2).fill("rice")
        luis.button("Done").click()
        expect(luis.page.get_by_role("alert")).to_contain_text("could not save")
        assert ana.position()[0] == "writing"
    expect(luis.role("list", "Your list")).to_contain_text("kiterice")
    # Or it would go on saying that the answers did not count.
    assert luis.page.get_by_role("alert").count() == 0


def test_a_ringleader_who_is_cut_off_while_the_others_are_done_loses_no_answer(party):
    ana, luis = party.writing("Ana", "Luis")
    on_a_bad_line(ana)
    luis.write("kite", "rice")
    with cut_off(ana):
        ana.write("kite", "rice")
        expect(luis.button("Host controls")).to_be_visible()
        luis.page.wait_for_timeout(2000)
    party.race(ana, "kite", [luis])
    party.race(ana, "rice", [luis])
    assert luis.totals() == {"Ana": 2, "Luis": 4}


def test_the_home_page_leads_back_to_your_own_game_and_not_to_another(party):
    ana, luis = party.writing("Ana", "Luis")
    party.phone("Zoe").open_room()
    ana.page.go_back()
    luis.page.close()
    luis = Phone(luis.page.context.new_page(), "Luis", "en")
    luis.page.goto("join")
    for phone in (ana, luis):
        expect(phone.role("link", "Return to your game")).to_be_visible()
        expect(phone.button("Looking for another game?")).to_be_visible()
        expect(phone.button("Play with")).to_have_count(0)
        phone.snap("home-return")
        phone.role("link", "Return to your game").click()
        phone.wait_for("writing")
        assert phone.page.url.endswith(party.code)


def test_a_guest_on_a_new_phone_is_offered_their_seat_and_keeps_both_scores(party):
    ana, luis, mei = party.writing("Ana", "Luis", "Mei")
    for phone in party.phones:
        phone.write("kite")
    party.race(ana, "kite", [mei, luis])
    luis.page.close()
    party.phones.remove(luis)
    luis = party.phone("luis")
    luis.join(party.code)
    expect(luis.page.get_by_text("Are you the Luis who was playing?")).to_be_visible()
    luis.snap("offered")
    ana.snap("offered")
    for phone in (ana, mei):
        phone.button("Continue").click()
    mei.choose()
    for phone in party.phones:
        phone.write("rice")
    party.race(mei, "rice", [luis, ana])
    ana.confirm(ana.button("Yes, give the seat back"))
    expect(luis.role("table", "Scores").locator(".mine bdi")).to_have_text("Luis")
    assert luis.totals() == {"Ana": 2, "Luis": 3, "Mei": 3}


def test_a_teacher_whose_only_device_dies_takes_their_seat_on_another(party, server):
    teacher, luis, mei = party.gather("Diaz", "Luis", "Mei")
    teacher.page.get_by_role("radio", name="Class", exact=True).check()
    teacher.open_ways()
    expect(deck_leads := teacher.role("checkbox", "The deck leads")).to_be_checked()
    deck_leads.uncheck()
    teacher.page.get_by_text("your host key").click()
    key = teacher.page.get_by_text(re.compile("^[A-Z]{4}-[A-Z]{4}$")).inner_text()
    teacher.snap("key")
    teacher.button("Start").click()
    teacher.wait_for("choosing")
    teacher.page.close()
    expect(luis.page.get_by_role("alert")).to_contain_text("host’s device has dropped out")
    luis.snap("teacher-away")
    spare = party.phone("Diaz")
    spare.page.goto(f"r/{party.code}")
    spare.page.get_by_text("Are you Diaz, the host?").click()
    spare.button("I don’t have the key").click()
    expect(spare.page.get_by_text("now shown in the window")).to_be_visible()
    assert key in server.output.read_text("utf-8")
    spare.role("textbox", "Host key").fill(key.lower())
    spare.snap("key-form")
    spare.button("Take my seat").click()
    spare.choose()
    mei.wait_for("writing")


def test_a_server_that_sleeps_costs_nobody_time_or_text(party, server):
    ana, luis = party.writing("Ana", "Luis")
    ana.type("kite")
    before = luis.seconds_left()
    with asleep(server):
        luis.type("kite")
        luis.page.wait_for_timeout(35_000)
    expect(luis.page.get_by_text("Reconnecting")).to_be_hidden()
    expect(luis.page.get_by_role("timer")).not_to_have_text("0")
    assert luis.seconds_left() > before / 2
    party.everyone("Done")
    party.race(ana, "kite", [luis])
    assert luis.totals() == {"Ana": 1, "Luis": 2}


def test_no_stray_tap_destroys_a_result_and_a_rematch_keeps_it(party):
    ana, luis = party.gather("Ana", "Luis")
    party.start(rounds=1)
    ana.choose()
    for phone in party.phones:
        phone.write("kite")
    party.race(ana, "kite", [luis])
    luis.button("Menu").click()
    assert "kite" in luis.download("Answers and points")
    luis.close_dialog()
    luis.button("Continue").click()
    spot = ana.button("Continue").bounding_box()
    for _ in range(8):
        ana.page.touchscreen.tap(spot["x"] + spot["width"] / 2, spot["y"] + spot["height"] / 2)
        ana.page.wait_for_timeout(600)
    party.wait_for("finished")
    party.snap("finished")
    ana.button("Rematch").click()
    luis.page.get_by_text("Game 1: Luis").click()
    luis.snap("earlier-games")
    assert score_game(json.loads(luis.download("Game record"))).totals == {"Ana": 1, "Luis": 2}
    ana.button("Host controls").click()
    ana.page.get_by_text("Delete this room").click()
    ana.snap("delete")
    ana.confirm(ana.button("Delete it all"))
    expect(luis.page.get_by_role("alert")).to_contain_text("deleted this room")
