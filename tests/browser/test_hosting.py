from playwright.sync_api import expect


def test_a_pause_stops_the_game_on_every_screen_and_keeps_what_was_typed(party):
    ana, luis = party.gather("Ana", "Luis", tv=True)
    party.start()
    ana.choose()
    ana.write("kite")
    luis.type("kite")
    ana.as_host("Pause")
    for screen in party.screens():
        expect(screen.page.get_by_role("heading", name="Paused")).to_be_visible()
    party.snap("paused")
    ana.button("Resume").click()
    expect(luis.box(1)).to_be_editable()
    ana.move_on()
    party.race(ana, "kite", [luis])
    assert luis.totals() == {"Ana": 1, "Luis": 2}


def test_a_challenge_wins_points_and_the_host_reverses_it(party):
    ana, luis = party.gather("Ana", "Luis")
    party.start()
    ana.choose()
    ana.write("zeppelin")
    luis.write("pogo", "gasbag")
    party.race(ana, "zeppelin", [luis])
    assert luis.totals() == {"Ana": 0, "Luis": -1}
    luis.button("Challenge a pair").click()
    luis.button("zeppelin").click()
    luis.button("gasbag").click()
    luis.snap("challenge")
    luis.button("Put it to the vote").click()
    party.everyone("Continue")
    party.everyone("Close enough")
    assert luis.totals() == {"Ana": 1, "Luis": 2}
    ana.hold()
    ana.button("Host controls").click()
    ana.page.get_by_text("Overrule the judge").click()
    ana.snap("host-menu")
    ana.button("Reverse").click()
    expect(luis.role("table", "Scores")).to_contain_text("−1")
    assert luis.totals() == {"Ana": 0, "Luis": -1}


def test_a_stream_hides_the_code_from_the_tv_and_its_address(party):
    [ana] = party.gather("Ana", tv=True)
    ana.role("radio", "Stream").check()
    expect(party.tv.page).to_have_url(f"{party.url}tv")
    party.tv.page.reload()
    party.tv.wait_for("lobby")
    assert party.code not in party.tv.page.content()


def test_the_host_overrules_an_earlier_round_and_is_offered_only_what_matters(party):
    ana, luis = party.writing("Ana", "Luis")
    ana.write("cake", "zeppelin")
    luis.write("cake", "gasbag")
    party.race(ana, "cake", [luis])
    ana.button("Reveal").click()
    luis.button("Not mine").click()
    ana.wait_for("show")
    party.settle()
    party.everyone("Continue")
    luis.choose()
    ana.wait_for("writing")
    ana.button("Host controls").click()
    ana.page.get_by_text("Overrule the judge").click()
    ana.button("cake").click()
    expect(ana.page.get_by_text("No pairing with this one")).to_be_visible()
    ana.button("Back").click()
    ana.button("zeppelin").click()
    expect(ana.page.locator(".choices button")).to_have_text(["gasbag Luis"])
    ana.button("gasbag").click()
    ana.button("Make it count").click()
    expect(ana.button("Reverse")).to_be_visible()
    luis.button("Menu").click()
    assert luis.totals() == {"Ana": 2, "Luis": 3}
