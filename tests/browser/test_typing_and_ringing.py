import re

from playwright.sync_api import expect


def test_enter_moves_between_boxes_and_space_rings(party):
    ana, luis = party.writing("Ana", "Luis")
    luis.page.keyboard.type("kite\nri")
    ana.write("kite")
    expect(luis.page.get_by_text("Waiting for Ana")).to_be_hidden()
    luis.page.keyboard.type("ce\nlime\n")
    expect(luis.role("list", "Your list").get_by_role("listitem")).to_have_text(
        ["kite", "rice", "lime"]
    )
    ana.button("Reveal").click()
    expect(luis.button("Ring")).to_be_enabled()
    luis.page.wait_for_timeout(250)
    luis.page.keyboard.press("Space")
    ana.wait_for("show")
    party.settle()
    assert luis.totals() == {"Ana": 1, "Luis": 2}


def test_text_still_being_composed_counts_when_time_runs_out(party):
    ana, luis = party.writing("Ana", "Luis")
    ana.write("kite")
    keyboard = luis.page.context.new_cdp_session(luis.page)
    expect(luis.page.get_by_role("timer")).to_have_text(re.compile(r"^\D*[1-3]$"), timeout=35_000)
    keyboard.send(
        "Input.imeSetComposition", {"text": "kite", "selectionStart": 4, "selectionEnd": 4}
    )
    keyboard.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter"})
    expect(luis.box(1)).to_be_focused()
    # With the focus goes the on-screen keyboard, which would cover the bell.
    expect(luis.button("Ring")).to_be_visible()
    expect(luis.page.locator("input:focus")).to_have_count(0)
    party.race(ana, "kite", [luis])
    assert luis.totals() == {"Ana": 1, "Luis": 2}


def test_the_category_timer_and_box_stay_in_view_above_the_keyboard(party):
    _, luis = party.writing("Ana", "Luis")
    luis.page.set_viewport_size({"width": 320, "height": 250})
    luis.box(3).click()
    for part in (luis.page.locator(".category"), luis.page.get_by_role("timer"), luis.box(3)):
        expect(part).to_be_in_viewport(ratio=0.95)
    # iOS zooms in on any box whose letters are smaller.
    assert luis.box(3).evaluate("box => parseFloat(getComputedStyle(box).fontSize)") >= 16
    assert luis.page.evaluate("visualViewport.scale") == 1
    luis.snap("keyboard")


def test_mashing_is_a_false_start_and_the_answer_waits_for_its_instant(party):
    ana, luis = party.writing("Ana", "Luis")
    ana.write("kite")
    luis.write("kite")
    expect(luis.button("Ring")).to_be_disabled()
    luis.snap("before-reveal")
    # The drum roll is too short to aim at from outside the page.
    luis.page.evaluate(
        """() => new MutationObserver((_, observer) => {
            if (!document.querySelector('.rolling')) return;
            observer.disconnect();
            window.duringRoll = document.querySelector('.plate').textContent;
            for (let i = 0; i < 5; i++) {
                document.querySelector('.bell').dispatchEvent(new PointerEvent('pointerdown'));
            }
        }).observe(document.body, {subtree: true, attributes: true})"""
    )
    ana.button("Reveal").click()
    expect(luis.page.get_by_text("Too soon!")).to_be_visible()
    expect(luis.revealed).to_have_text("kite")
    assert luis.page.evaluate("duringRoll") == "Answer 1 of 3"
    party.snap("false-start")
    luis.page.wait_for_timeout(250)
    luis.ring()
    expect(luis.role("list", "Reaction times")).to_contain_text(re.compile("Ringer.*false start"))


def test_a_phone_five_minutes_off_shows_the_right_countdown(party):
    ana, luis = party.writing("Ana", "Luis")
    luis.page.add_init_script("{ const now = Date.now; Date.now = () => now() + 300_000 }")
    luis.page.reload()
    luis.wait_for("writing")
    before, skewed, after = (phone.seconds_left() for phone in (ana, luis, ana))
    assert before + 1 >= skewed >= after - 1


def test_other_players_never_move_the_caret_and_a_reveal_is_announced(party):
    ana, luis = party.writing("Ana", "Luis")
    luis.box(2).press_sequentially("kte")
    for _ in range(2):
        luis.page.keyboard.press("ArrowLeft")
    party.phone("Mia").join(party.code)
    ana.as_host("Add time")
    ana.write("kite")
    expect(luis.page.get_by_text("Waiting for Ana")).to_be_hidden()
    luis.page.keyboard.type("i")
    expect(luis.box(2)).to_have_value("kite")
    luis.button("Done").click()
    # A screen reader announces only a change to a live region that was there already.
    expect(luis.revealed).to_have_attribute("aria-live", "assertive")
    region = luis.revealed.element_handle()
    ana.button("Reveal").click()
    expect(luis.revealed).to_have_text("kite")
    assert region.evaluate("region => region.isConnected && region.textContent") == "kite"
