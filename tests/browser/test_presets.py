"""What each kind of host is promised, played through to the winner."""

import re

from playwright.sync_api import expect

from tests.browser.crowd import Crowd


def pick(host, preset, promise):
    host.page.get_by_role("radio", name=preset, exact=True).check()
    expect(host.page.get_by_text(promise)).to_be_visible()


def one_answer_round(party, leader, winner):
    leader.choose()
    for phone in party.phones:
        phone.write("kite")
    party.race(leader, "kite", [winner])
    party.wait_for("scores")


def test_family_is_gentle_and_large_and_a_false_ring_is_free(party):
    ana, luis = party.gather("Ana", "Luis")
    text_size = "parseFloat(getComputedStyle(document.body).fontSize)"
    usual = luis.page.evaluate(text_size)
    pick(ana, "Family", "more time, large text")
    party.start(rounds=2)
    assert luis.page.evaluate(text_size) >= 1.14 * usual
    assert luis.seconds_left() > 20
    ana.choose()
    party.wait_for("writing")
    assert luis.seconds_left() > 45
    ana.write("kite")
    luis.write("drum")
    party.race(ana, "kite", [luis])
    assert luis.totals() == {"Ana": 0, "Luis": 0}
    party.everyone("Continue")
    one_answer_round(party, luis, ana)
    party.everyone("Continue")
    expect(luis.headline).to_have_text("Ana wins!")


def test_remote_needs_only_the_copied_link(party):
    [ana] = party.gather("Ana")
    pick(ana, "Remote", "Send the link")
    link = copied_link(ana)
    assert link.endswith(f"/r/{party.code}")
    luis = party.phone("Luis")
    luis.join(link.rpartition("/r/")[2])
    party.start(rounds=1)
    one_answer_round(party, ana, luis)
    expect(luis.page.get_by_role("article")).to_contain_text("Ringer")
    party.everyone("Continue")
    expect(ana.headline).to_have_text("Luis wins!")


def copied_link(phone):
    phone.page.evaluate("addEventListener('copy', () => window.copied = `${getSelection()}`)")
    phone.button("Copy link").click()
    expect(phone.button("Copied!")).to_be_visible()
    return phone.page.evaluate("copied")


def test_a_class_of_sixty(party):
    [teacher] = party.gather("Ms Vega", tv=True)
    tv = party.tv
    teacher.role("radio", "Spanish").check()
    pick(teacher, "Class", "you referee")
    teacher.open_ways()
    expect(deck_leads := teacher.role("checkbox", "The deck leads")).to_be_checked()
    deck_leads.uncheck()
    teacher.open_more()
    teacher.role("checkbox", "Spelling counts").check()
    teacher.role("combobox", "Rounds").select_option("2")
    teacher.role("combobox", "Time to ring").select_option("10")
    teacher.role("checkbox", "Twice the time").check()
    pupil = party.phone("pupil")
    pupil.page.goto(f"r/{party.code}")
    expect(pupil.page.get_by_text("surprise nickname")).to_be_visible()
    pupil.role("textbox", "Your name").fill("Typed by hand")
    pupil.button("Join").click()
    nickname = pupil.page.locator(".mine bdi").inner_text()
    Crowd(party).seat({f"Typed {n}": [f"{n}", "", ""] for n in range(59)})
    expect(tv.page.locator(".guests li")).to_have_count(61)
    expect(tv.frame).not_to_contain_text("Typed")
    teacher.button("Start").click()

    def play(answer):
        teacher.write("murciélago")
        pupil.write(answer)
        party.race(teacher, "murciélago", [pupil], settle=False)

    teacher.choose()
    pupil.type("nio")
    pupil.box(1).press("ArrowLeft")
    pupil.button("ñ").tap()
    expect(pupil.box(1)).to_be_focused()
    pupil.page.keyboard.type("it")
    expect(pupil.box(1)).to_have_value("niñito")
    play("murcielago")
    pupil.button("murcielago").click()
    expect(pupil.headline).to_have_text("Close enough? The host decides.")
    expect(teacher.page.get_by_text("Spelling counts, accents too.")).to_be_visible()
    expect(pupil.button("No way")).to_have_count(0)
    teacher.button("Close enough").click()
    teacher.wait_for("show")
    party.settle()
    assert len(tv.totals()) == 5
    assert len(pupil.totals()) == 60
    assert "Ms Vega" not in pupil.totals()
    teacher.move_on()

    teacher.choose()
    play("murciélago")
    party.settle()
    party.everyone("Continue")
    expect(tv.headline).to_have_text(f"{nickname} wins!")
    assert pupil.totals()[nickname] == 4
    assert len(tv.totals()) == 5


def assert_code_unseen(screen, code):
    page = screen.page
    expect(page).not_to_have_url(re.compile(code))
    expect(screen.role("img", "QR code")).to_be_hidden()
    links = page.get_by_role("link").evaluate_all("links => links.map(link => link.href)")
    painted = page.evaluate("""() => {
      const offScreen = [...document.querySelectorAll(".unseen")].map((it) => it.innerText);
      return offScreen.reduce((text, part) => text.replace(part, ""), document.body.innerText);
    }""")
    assert code not in " ".join([page.title(), painted, *links])


def test_a_stream_shows_no_code_and_no_rude_word(party):
    [ana] = party.gather("Ana", tv=True)
    code, tv = party.code, party.tv
    pick(ana, "Stream", "The code stays off screen")
    for screen in (ana, tv):
        assert_code_unseen(screen, code)
        screen.page.reload()
        screen.wait_for("lobby")
        assert_code_unseen(screen, code)
    assert copied_link(ana).endswith(code)
    with ana.page.expect_popup() as opened:
        ana.role("link", "Open the TV page").click()
    expect(opened.value.get_by_text("by invitation")).to_be_visible()
    assert code not in opened.value.url
    opened.value.close()
    ana.page.get_by_text("Show the secret code").click()
    expect(ana.page.locator(".room-code")).to_have_text(code)

    guest = party.phone("mierda")
    guest.knock(code)
    expect(guest.page.get_by_role("alert")).to_contain_text("name")
    guest.name = "Scunthorpe"
    guest.join(code)
    ana.button("This screen is off air").click()
    ana.button("Pass them all").click()
    ana.open_more()
    ana.role("combobox", "Rounds").select_option("1")
    ana.role("combobox", "Time to ring").select_option("10")
    ana.button("Start").click()
    ana.choose()
    ana.write("cocktail")
    guest.type("cocktail", "shit")
    expect(guest.page.locator(".warning").nth(1)).not_to_be_empty()
    guest.button("Done").click()
    party.race(ana, "cocktail", [guest])
    for screen in (ana, tv):
        expect(screen.role("table", "Scores")).to_be_visible()
        expect(screen.frame).not_to_contain_text("shit")
        assert_code_unseen(screen, code)
    party.everyone("Continue")
    expect(tv.headline).to_have_text("Scunthorpe wins!")
    assert_code_unseen(tv, code)


def test_a_host_who_does_not_play_runs_it_all_from_the_tv(party):
    host, luis, mia = party.gather("Ana", "Luis", "Mia")
    party.phones.remove(host)
    party.host = host
    host.page.set_viewport_size({"width": 1280, "height": 720})
    host.open_more()
    host.role("checkbox", "playing too").uncheck()
    host.button("Make this screen the TV").click()
    expect(host.headline).to_have_text("Grab your phone and join in")
    host.page.reload()
    host.button("Set up").click()
    host.open_more()
    host.role("combobox", "Rounds").select_option("1")
    host.role("combobox", "Time to ring").select_option("10")
    host.role("checkbox", "The host decides").check()
    host.role("checkbox", "Hide the room code").check()
    host.role("combobox", "First ringleader").select_option(label="Luis")
    host.snap("set-up")
    host.close_dialog()
    host.button("Start").click()
    luis.choose()
    host.page.reload()
    host.as_host("Pause")
    host.snap("paused")
    host.button("Resume").click()
    expect(host.page.get_by_text("Paused")).to_be_hidden()
    assert_code_unseen(host, party.code)
    luis.write("kite", "drum")
    mia.write("glider")
    party.race(luis, "kite", [mia])
    luis.button("Reveal").click()
    expect(host.revealed).to_have_text("drum")
    host.controls_for("Mia").get_by_role("button", name="Skip").click()
    host.wait_for("show")
    host.close_dialog()
    host.button("Skip ahead").click()
    mia.button("Challenge a pair").click()
    mia.button("kite").click()
    expect(mia.button("glider")).to_have_attribute("aria-pressed", "false")
    expect(mia.button("Put it to the vote")).to_have_count(0)
    mia.button("glider").click()
    mia.button("Put it to the vote").click()
    expect(mia.page.get_by_text("Goes to a vote").first).to_be_visible()
    host.button("Continue").click()
    host.wait_for("ballot")
    host.snap("ballot")
    host.button("Close enough").click()
    assert host.totals() == {"Mia": 2, "Luis": 1}
    host.button("Continue").click()
    expect(host.headline).to_have_text("Mia wins!")
    host.snap("finished")
    host.button("Rematch").click()
    mia.wait_for("lobby")


def test_the_tv_rings_for_a_ring_and_not_for_a_skip(party):
    ana, luis, _, _ = phones = party.writing("Ana", "Luis", "Mia", "Sam", tv=True)
    for phone in phones:
        phone.write("kite")
    ana.button("Reveal").click()
    expect(luis.revealed).to_have_text("kite")
    skip = ana.controls_for("Mia").get_by_role("button", name="Skip")
    skip.click()
    expect(skip).to_be_hidden()
    luis.ring()
    expect(luis.page.get_by_text("You rang")).to_be_visible()
    party.tv.page.wait_for_timeout(300)
    assert party.tv.page.locator(".tv-bell .avatar").count() == 1


def test_an_occasion_leaves_what_the_host_has_set(party):
    [ana] = party.gather("Ana")
    expect(ana.page.get_by_text("Length: about 12 min")).to_be_visible()
    ana.role("radio", "Quick").check()
    ana.open_more()
    ana.role("radio", "45 s").check()
    pick(ana, "Remote", "Send the link")
    pick(ana, "Family", "What you set yourself stays")
    for kept in ("Quick", "45 s"):
        expect(ana.role("radio", kept)).to_be_checked()
    expect(ana.role("checkbox", "Large text")).to_be_checked()
    ana.page.reload()
    pick(ana, "Classic", "Just as it comes")
    ana.open_more()
    expect(ana.role("radio", "45 s")).to_be_checked()
    expect(ana.role("checkbox", "Large text")).not_to_be_checked()
