"""What other devices do to a page, brought about in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.browser.faults import killed

# As Chrome's translator does: now, and to whatever text comes later. Its language is capitals.
TRANSLATE = """(swap) => {
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const holder = text.parentElement;
      if (!text.data.trim() || holder.closest("font, option") || !holder.translate) continue;
      const font = document.createElement("font");
      font.append(text.data.toUpperCase());
      font.original = text;
      if (swap) text.replaceWith(font);
      else text.before(font), text.remove();
    }
  };
  translate();
  window.translator = setInterval(translate, 50);
}"""
SHOW_ORIGINAL = """() => {
  clearInterval(translator);
  for (const font of document.querySelectorAll("font")) font.replaceWith(font.original);
}"""
# Safari's rule.
LOCK_ONLY_ON_A_TAP = """
window.locks = [];
Object.defineProperty(navigator, "wakeLock", {value: {async request() {
  if (!window.event?.isTrusted || !/click|touchend|keydown/.test(window.event.type)) throw Error();
  locks.push({released: false, release() { this.released = true }});
  return locks.at(-1);
}}});"""
IPHONE = "delete Navigator.prototype.vibrate; navigator.audioSession = {type: 'auto'}"
NOTE_FLASHES = """() => new MutationObserver(() => {
  window.flashed ||= getComputedStyle(document.body, "::after").boxShadow != "none";
}).observe(document.documentElement, {attributes: true})"""


def with_script(screen, script):
    screen.page.add_init_script(script)
    screen.page.reload()
    screen.frame.wait_for()


def test_the_game_still_moves_when_the_browser_translates_the_page(party):
    ana, luis = party.gather("Ana", "Luis", tv=True)
    luis.page.evaluate(TRANSLATE, False)
    party.tv.page.evaluate(TRANSLATE, True)
    expect(party.tv.headline).to_have_text("GRAB YOUR PHONE AND JOIN IN")
    expect(party.tv.page.locator(".room-code font")).to_have_count(0)
    party.start(rounds=1)
    expect(party.tv.headline).to_have_text("ANA IS PICKING A CATEGORY")
    ana.choose()
    expect(party.tv.headline).to_have_text("WHAT WILL ANA WRITE?")
    timer = luis.page.get_by_role("timer")
    expect(timer).not_to_have_text(timer.inner_text())
    luis.write("kite")
    expect(party.tv.page.locator(".waiting")).to_have_text("WAITING FOR ANA")
    expect(luis.page.locator(".stage > .button")).to_have_text("CHANGE MY ANSWERS")
    ana.write("kite")
    party.race(ana, "kite", [luis])
    assert party.tv.totals() == ana.totals() == {"Ana": 1, "Luis": 2}
    expect(party.tv.headline).to_have_text("HOW THE ROUND WENT")
    party.tv.page.evaluate(SHOW_ORIGINAL)
    expect(party.tv.headline).to_have_text("How the round went")


@pytest.mark.parametrize(("language", "words"), [("en", "too old"), ("es", "demasiado antiguo")])
def test_a_browser_that_is_too_old_is_told_so(party, language, words):
    page = party.television(language).page
    page.goto("tv")
    expect(page.get_by_role("textbox")).to_be_visible()
    expect(page.get_by_text(words)).to_be_hidden()
    page.add_init_script("delete window.HTMLDialogElement")
    for path in ("r/BCDF/tv", "table"):
        page.goto(path)
        [shown] = page.locator("body").inner_text().strip().splitlines()
        assert words in shown


def test_no_socket_is_tried_while_the_server_is_down(party, server):
    [ana] = party.gather("Ana")
    sockets = []
    ana.page.on("websocket", lambda socket: sockets.append(socket))
    with killed(server):
        for _ in range(3):
            ana.page.wait_for_event("requestfailed", lambda asked: asked.url.endswith("/healthz"))
        assert sockets == []
        expect(ana.page.get_by_text("try another browser")).to_be_visible()
    expect(ana.page.get_by_text("Reconnecting")).to_be_hidden()
    expect(ana.page.get_by_text("try another browser")).to_be_hidden()
    assert len(sockets) == 1


def test_a_socket_that_never_opens_brings_advice(party):
    party.gather("Ana")
    luis, tv = party.phone("Luis", "es"), party.television()
    for screen in (luis, tv):
        screen.page.add_init_script("window.WebSocket = class { static OPEN = 1; close() {} }")
    tv.page.goto(f"r/{party.code}/tv")
    luis.knock(party.code)
    expect(luis.page.get_by_role("alert")).to_contain_text("prueba otro navegador")
    expect(tv.page.get_by_role("alert")).to_contain_text("try another browser")


def test_the_wake_lock_is_asked_for_again_at_a_tap(party):
    [ana] = party.gather("Ana")
    with_script(ana, LOCK_ONLY_ON_A_TAP)
    held = "locks.filter((lock) => !lock.released).length"
    assert ana.page.evaluate(held) == 0
    for _ in range(2):
        ana.headline.click()
        assert ana.page.evaluate(held) == 1
    ana.page.evaluate("locks[0].release()")
    ana.headline.click()
    assert ana.page.evaluate(held) == 1


def test_wrong_time_stamps_do_not_spoil_the_bell(party):
    stamps = {"kite": "0", "pear": "performance.now() - 90_000", "sock": "Date.now()"}
    ana, luis = party.writing("Ana", "Luis")
    ana.write(*stamps)
    luis.write(*stamps)
    for answer, stamp in stamps.items():
        luis.page.evaluate(
            f"void Object.defineProperty(Event.prototype, 'timeStamp', {{get: () => {stamp}}})"
        )
        party.race(ana, answer, [luis], settle=False)
        times = ana.role("list", "Reaction times")
        expect(times).to_contain_text("Ringer")
        [reaction] = times.locator(".time").all_inner_texts()
        assert 0.15 <= float(reaction.split()[0]) < 15


def test_an_iphone_is_cued_by_sight(party):
    ana, luis = party.gather("Ana", "Luis")
    with_script(luis, IPHONE)
    for phone in party.phones:
        phone.page.evaluate(NOTE_FLASHES)
    party.start()
    assert not luis.page.evaluate("window.flashed")
    ana.choose()
    luis.page.wait_for_function("() => window.flashed")
    expect(luis.box(1)).to_have_attribute("placeholder", "Tap here to write")
    luis.snap("tap-to-write")
    luis.box(1).tap()
    expect(luis.page.get_by_placeholder("Tap here to write")).to_have_count(0)
    assert not ana.page.evaluate("window.flashed")


def test_an_iphone_sounds_on_silent_only_when_asked(party):
    [ana] = party.gather("Ana")
    with_script(ana, IPHONE)
    ana.button("Mute").click()
    assert ana.page.evaluate("navigator.audioSession.type") == "auto"
    ana.page.wait_for_timeout(400)
    ana.button("Turn on sound").click()
    assert ana.page.evaluate("navigator.audioSession.type") == "playback"


def test_names_and_codes_are_not_corrected(party):
    page = party.phone("Ana").page
    for path in ("./", "tv", "table"):
        page.goto(path)
        expect(page.get_by_role("textbox").first).to_be_visible()
        for box in page.get_by_role("textbox").all():
            expect(box).to_have_attribute("autocorrect", "off")
