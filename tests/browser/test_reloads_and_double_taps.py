"""In every phase, a reload keeps seat, score and typing, and a double tap counts once."""

from playwright.sync_api import expect


def reload(phone):
    before = phone.position()
    phone.page.reload()
    phone.wait_for(before[0])
    assert phone.position() == before


def test_from_the_door_to_a_rematch(party):
    [ana] = party.gather("Ana")
    luis = party.phone("Luis")
    luis.page.goto(f"r/{party.code}")
    luis.role("textbox", "Your name").fill("Luis")
    luis.page.reload()
    luis.double_tap(luis.button("Join"))
    luis.wait_for("lobby")
    reload(luis)
    ana.double_tap(ana.button("+ Easy"))
    expect(ana.page.get_by_role("heading", name="3 players")).to_be_visible()
    ana.double_tap(ana.button("Remove"))
    expect(ana.page.get_by_role("heading", name="2 players")).to_be_visible()
    party.start(rounds=1, unhurried=True)

    reload(ana)
    ana.double_tap(ana.role("group", "Categories").get_by_role("button").first)
    luis.type("zeppelin pilot", "rice")
    reload(luis)
    expect(luis.box(1)).to_have_value("zeppelin pilot")
    luis.double_tap(luis.button("Done"))
    reload(luis)
    expect(luis.button("Change my answers")).to_be_visible()
    ana.type("zeppelin", "rice")
    ana.double_tap(ana.button("Done"))

    ana.wait_for("revealing")
    reload(ana)
    ana.double_tap(ana.button("Reveal"))
    expect(luis.revealed).to_have_text("zeppelin")
    ana.as_host("Add time")
    reload(luis)
    expect(luis.button("Ring")).to_be_enabled()
    luis.page.wait_for_timeout(250)
    luis.double_tap(luis.button("Ring"))
    party.wait_for("ballot")
    ana.hold()
    luis.double_tap(luis.button("No way"))
    reload(luis)
    expect(luis.button("No way")).to_have_attribute("aria-pressed", "true")
    ana.double_tap(ana.button("Close enough"))
    expect(luis.role("list", "Reaction times").get_by_role("listitem")).to_have_count(1)
    party.race(ana, "rice", [luis], settle=False)
    reload(luis)
    party.settle()

    luis.double_tap(luis.button("Continue"))
    reload(luis)
    assert luis.totals() == {"Ana": 2, "Luis": 4}
    ana.double_tap(ana.button("Continue"))

    party.wait_for("finished")
    reload(ana)
    assert ana.totals() == {"Ana": 2, "Luis": 4}
    # Start takes the place of Rematch.
    ana.double_tap(ana.button("Rematch"))
    party.wait_for("lobby")


def test_without_the_bell_and_in_the_tiebreak(party):
    ana, luis = party.gather("Ana", "Luis")
    ana.open_ways()
    ana.role("radio", "Without the bell").check()
    party.start(rounds=1, unhurried=True)
    ana.choose()
    ana.write("kite")
    luis.write("kite")
    luis.wait_for("reading")
    luis.page.reload()
    ana.wait_for("show")
    party.settle()
    assert luis.totals() == {"Ana": 1, "Luis": 1}
    party.everyone("Continue")

    party.wait_for("guessing")
    ana.role("textbox", "Your guess").fill("xylograph")
    reload(ana)
    expect(ana.role("textbox", "Your guess")).to_have_value("xylograph")
    ana.double_tap(ana.button("Guess"))
    expect(luis.role("textbox", "Your guess")).to_be_empty()
    expect(luis.page.locator(".guesses .pencil")).to_have_text(["xylograph"])
    luis.guess("quokkas")
    expect(ana.role("textbox", "Your guess")).to_be_empty()
