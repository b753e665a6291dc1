"""Sound, vibration and celebrations, with the browser's own AudioContext and autoplay policy."""

import csv
import json
import re

from PIL import Image
from playwright.sync_api import expect

# Watches the real objects and changes nothing that they do.
LISTEN = """
window.heard = {contexts: [], notes: 0, buzzes: 0, peak: 0};
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (to) {
  if (this instanceof OscillatorNode) heard.notes++;
  if (to instanceof AudioDestinationNode) {
    heard.contexts.push(to.context);
    const meter = connect.call(this, new AnalyserNode(to.context, {fftSize: 16384}));
    const samples = new Float32Array(meter.fftSize);
    setInterval(() => {
      meter.getFloatTimeDomainData(samples);
      heard.peak = Math.max(heard.peak, ...samples);
    }, 100);
  }
  return connect.call(this, to);
};
const vibrate = navigator.vibrate.bind(navigator);
navigator.vibrate = (pattern) => (heard.buzzes++, vibrate(pattern));
"""

# Winds each splash to its height as it appears, since a slow machine could miss it otherwise.
WATCH_SPLASHES = """
window.splashes = [];
new MutationObserver(() => {
  const splash = document.querySelector(".splash");
  if (!splash || splash.seen) return;
  splash.seen = true;
  const totals = [...document.querySelectorAll(".total")].map((cell) => cell.textContent);
  for (const animation of document.getAnimations()) animation.currentTime = 1500;
  const {x, y, width, height} = document.querySelector(".dock button").getBoundingClientRect();
  splashes.push({
    covers: splash.contains(document.elementFromPoint(innerWidth / 2, innerHeight / 2)),
    underThumb: document.elementFromPoint(x + width / 2, y + height / 2).textContent,
    totals,
    tableHidden: Boolean(document.querySelector("table").closest("[aria-hidden], [inert]")),
  });
}).observe(document, {childList: true, subtree: true});
"""


def listening(screen):
    screen.page.add_init_script(LISTEN)
    return screen


def heard(screen, what):
    return screen.page.evaluate(f"heard.{what}")


def wait_until(screen, condition):
    screen.page.wait_for_function(f"() => {condition}")


def untouched(screen, path, condition):
    """Opens a page and waits. Playwright's own ways of looking would count as a tap."""
    devtools = screen.page.context.new_cdp_session(screen.page)

    def look(expression):
        reply = devtools.send("Runtime.evaluate", {"expression": expression, "returnByValue": True})
        return reply["result"].get("value")

    screen.page.goto(path)
    for _ in range(200):
        if look(condition):
            return look
        screen.page.wait_for_timeout(100)
    raise AssertionError(f"never true: {condition}")


def test_a_tv_is_silent_until_tapped_and_says_so(party):
    (ana,) = party.gather("Ana")
    tv = listening(party.television())
    look = untouched(tv, f"r/{party.code}/tv", "!!document.querySelector('.sound-button')")
    ana.button("Easy").click()
    expect(ana.page.get_by_text("2 players")).to_be_visible()
    assert look("heard.contexts.map(context => context.state)") == ["suspended"]
    assert look("heard.notes") == 0
    assert look("document.querySelector('.sound-button').innerText") == "Turn on sound"

    tv.page.evaluate("localStorage['deadringer:tv-music'] = false")
    tv.button("Turn on sound").click()
    expect(tv.button("Mute")).to_be_visible()
    party.phone("Luis").join(party.code)
    wait_until(tv, "heard.peak > 0.05")
    expect(tv.page.get_by_text("Luis")).to_be_visible()


def test_a_phone_sounds_after_its_first_tap_and_remembers_a_mute(party):
    ana = listening(party.phone("Ana"))
    look = untouched(ana, "./", "!!document.querySelector('input')")
    assert look("heard.contexts.length") == 0
    ana.open_room()
    ana.button("Easy").click()
    wait_until(ana, "heard.peak > 0.05")

    ana.button("Mute").click()
    ana.page.reload()
    expect(ana.button("Turn on sound")).to_be_visible()
    party.start()
    wait_until(ana, "heard.buzzes > 0 && heard.contexts[0].state == 'running'")
    assert heard(ana, "notes") == 0


def test_a_tv_carries_the_sound_unless_a_phone_asks_for_its_own(party):
    ana, luis = (listening(party.phone(name)) for name in ("Ana", "Luis"))
    party.code = ana.open_room()
    luis.join(party.code)
    tv = listening(party.television())
    tv.page.goto(f"r/{party.code}/tv")
    tv.wait_for("lobby")
    tv.page.keyboard.press("ArrowDown")
    expect(tv.button("Mute")).to_be_visible()
    expect(luis.button("Turn on sound")).to_be_visible()
    ana.button("Menu").click()
    ana.role("checkbox", "Sound").check()
    ana.role("checkbox", "Vibration").uncheck()
    ana.button("Close").click()
    notes = heard(ana, "notes")

    party.start()
    ana.choose()
    wait_until(tv, "heard.peak > 0.05")
    wait_until(ana, f"heard.notes > {notes}")
    wait_until(luis, "heard.buzzes > 0")
    assert (heard(luis, "notes"), heard(ana, "buzzes")) == (0, 0)


def test_a_dead_ringer_is_cheered_once_and_the_end_has_a_chart_and_downloads(party):
    ana, luis = party.phone("Ana"), party.phone("Luis")
    luis.page.add_init_script(WATCH_SPLASHES)
    luis.join(ana.open_room())
    answers = ["zeppelin", "tomato", "rice"]
    party.start()
    ana.choose()
    ana.write(*answers)
    luis.write(*answers)
    for answer in answers[:2]:
        party.race(ana, answer, [luis])
    ana.button("Reveal").click()
    expect(luis.revealed).to_have_text("rice")
    luis.page.wait_for_timeout(250)
    luis.ring()
    expect(ana.page.locator(".ringer-splash")).to_contain_text("Luis")
    party.settle()

    wait_until(luis, "splashes.length > 0")
    assert luis.page.evaluate("splashes") == [
        {"covers": True, "underThumb": "Continue", "totals": ["9", "6"], "tableHidden": False}
    ]
    luis.page.reload()
    expect(luis.page.get_by_text("Dead Ringer! Luis")).to_be_visible()
    assert luis.page.evaluate("splashes") == []

    ana.as_host("End the game now")
    ana.button("Sure? Tap again").click()
    luis.page.get_by_text("Scores by round").first.click()
    chart = luis.role("figure", "Scores by round")
    expect(chart.get_by_role("listitem")).to_have_text(
        [re.compile("Luis.*: 9"), re.compile("Ana.*: 6")]
    )
    dashes = chart.locator(".line").evaluate_all(
        "lines => lines.map(line => getComputedStyle(line).strokeDasharray)"
    )
    assert len(set(dashes)) == 2
    expect(luis.page.locator(".awards .mine")).to_contain_text("All three, in the same order")
    with luis.page.expect_download() as picture:
        luis.button("Keep a picture").click()
    assert Image.open(picture.value.path()).width == 1080

    assert json.loads(luis.download("Game record"))["rounds"][0]["answers"]["Luis"] == answers
    rows = csv.reader(luis.download("Answers and points").splitlines())
    assert any({"Luis", "zeppelin"} <= set(row) for row in rows)


# Chromium on a test machine has no voices, so one that only takes notes is installed.
VOICES = """
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [
  {name: "far", lang: "en-US", localService: false},
  {name: "near", lang: "en-GB", localService: true},
];
speechSynthesis.speak = ({text, voice}) => said.push([text, voice.name]);
"""


def test_music_and_the_voice_come_from_one_phone_and_each_has_its_switch(party):
    ana, luis = (listening(party.phone(name)) for name in ("Ana", "Luis"))
    for phone in party.phones:
        phone.page.add_init_script(VOICES)
    luis.join(ana.open_room())
    wait_until(ana, "heard.notes > 20")
    assert heard(luis, "notes") == 0
    ana.button("Menu").click()
    ana.page.get_by_role("checkbox", name="Music", exact=True).uncheck()
    ana.close_dialog()
    ana.page.wait_for_timeout(500)
    notes = heard(ana, "notes")
    ana.page.wait_for_timeout(1500)
    assert heard(ana, "notes") == notes

    party.start()
    ana.choose()
    wait_until(ana, "said.length > 0")
    category = re.sub("_+", "…", ana.page.locator(".category").inner_text())
    assert (ana.page.evaluate("said"), luis.page.evaluate("said")) == ([[category, "near"]], [])
    ana.button("Menu").click()
    ana.role("checkbox", "Read the category").uncheck()
    ana.close_dialog()
    ana.as_host("Another card")
    ana.choose()
    party.wait_for("writing")
    ana.page.wait_for_timeout(300)
    assert ana.page.evaluate("said.length") == 1
