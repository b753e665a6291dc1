"""Viewers play along in the crowd, from their own phones."""

from playwright.sync_api import expect

from tests.browser.inspection import faults_of


def test_a_streamers_viewers_join_by_the_code_on_the_tv_and_play_along(party):
    ana, ben = party.gather("Ana", "Ben", tv=True)
    tv, code = party.tv, party.code
    ana.role("radio", "Stream").check()
    expect(tv.frame).not_to_contain_text(code)
    ana.role("checkbox", "Invite a crowd on the TV").check()
    expect(tv.page.locator(".room-code")).to_have_text(code)
    fan, hincha = party.phone("fan"), party.phone("hincha", "es", (320, 568))
    for screen in party.screens():
        screen.page.emulate_media(reduced_motion="reduce")
    for phone, button in ((fan, "Join the crowd"), (hincha, "Únete al público")):
        phone.page.goto(f"r/{code}")
        expect(phone.page.get_by_role("button", name=button)).to_be_visible()
        phone.snap("crowd-door")
        phone.page.get_by_role("button", name=button).click()
        phone.wait_for("lobby")
    expect(tv.frame).to_contain_text("2 in the crowd")
    party.snap("crowd-lobby")
    ana.open_more()
    ana.role("combobox", "Rounds").select_option("1")
    ana.role("checkbox", "Twice the time").check()
    ana.button("Start").click()
    ana.choose()
    ana.hold()

    fan.write("pizza", "quokka", "tacos")
    ben.write("pizza", "soup")
    expect(tv.frame).to_contain_text(f"/r/{code}")
    party.snap("crowd-writing")
    ana.type("pizza", "soup", "tacos")
    # The table is done while this one is still typing, and is not kept waiting.
    hincha.type("pizzas", "quokka", "zorg")
    ana.button("Done").click()
    party.wait_for("revealing")
    expect(fan.button("Ring")).to_have_count(0)
    party.snap("crowd-reveal")
    while ana.position()[0] != "show":
        ana.hurry()
    ana.hold()
    ana.hold()
    said = tv.page.locator(".crowd-said")
    expect(said).to_contain_text("pizza 100%", timeout=15_000)
    expect(said).not_to_contain_text("quokka")
    ana.button("3 to review").click()
    ana.button("This screen is off air").click()
    ana.button("zorg").click()
    assert faults_of(ana, "crowd-review") == []
    ana.button("Pass 2, hide 1").click()
    expect(said).to_contain_text("quokka 100%")
    fan.button("soup").click()
    expect(said).to_contain_text("Its favourite: soup")
    fan.page.locator(".react button").first.click()
    expect(tv.page.locator(".reactions span")).to_have_count(1)
    party.snap("crowd-show")
    ana.hurry()
    ana.hold()
    fan.page.reload()
    expect(fan.frame).to_contain_text("+2 · 2 in all")
    expect(hincha.frame).to_contain_text("+1 · 1 en total")
    assert list(tv.totals().values()) == [2]
    assert faults_of(tv, "crowd-scores") + faults_of(hincha, "crowd-scores") == []
    ana.hurry()
    expect(fan.frame).to_contain_text("The crowd scored 2 points. You scored 2 points.")
    expect(tv.frame).not_to_contain_text("zorg")
    party.snap("crowd-finished")


def test_whoever_finds_the_room_full_or_chooses_to_is_in_the_crowd(party):
    [ana] = party.gather("Ana")
    chooser, late = party.phone("chooser"), party.phone("Late")
    chooser.page.goto(f"r/{party.code}")
    expect(chooser.button("Join")).to_be_visible()
    chooser.snap("crowd-choice")
    chooser.button("Just play along").click()
    # This one has the form open, and hears no more of the door, as the last seat goes.
    late.page.goto(f"r/{party.code}")
    late.role("textbox", "Your name").fill("Late")
    late.page.route("**/door", lambda route: route.abort())
    for _ in range(63):
        ana.order("add_bot")
        ana.page.wait_for_timeout(60)
    expect(ana.frame).to_contain_text("64 players")
    late.button("Join").click()
    for phone in (chooser, late):
        expect(phone.frame).to_contain_text("You’re in the crowd.")
    expect(ana.frame).to_contain_text("2 in the crowd")
    chooser.button("Menu").click()
    chooser.button("Leave the crowd").click()
    expect(chooser.button("Join the crowd")).to_be_visible()
    expect(ana.frame).to_contain_text("1 in the crowd")
