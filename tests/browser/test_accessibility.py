"""One tour of every screen, by keyboard alone, with every check at each stop."""

import pytest
from playwright.sync_api import expect

from deadringer import languages
from tests.browser.crowd import Crowd
from tests.browser.inspection import faults_of

HOST, GUEST = "Maximiliana Williams", "Wenceslao Montemayor"
ANSWERS = ["supercalifragilisticexpialidocious", "ice cream", "a very long answer " * 3 + "end"]
MOST_TABS = 200

# Notes what a screen reader would say unasked: changes inside a live region that was there before.
LISTEN = """
window.spoken = [];
new MutationObserver((changes) => {
  for (const {target} of changes) {
    const element = target instanceof Element ? target : target.parentElement;
    const region = element?.closest("[aria-live], [role=status], [role=alert]");
    if (region) spoken.push(region.textContent);
  }
}).observe(document, {childList: true, characterData: true, subtree: true});
"""


class Tour:
    """Controls are asked for by the keys of their texts, so it runs in any language."""

    def __init__(self, party, language):
        self.party = party
        self.language = language
        self.faults = []
        self._texts = languages.messages(language)

    def phone(self, name):
        phone = self.party.phone(name, self.language)
        phone.page.emulate_media(reduced_motion="reduce")
        phone.page.add_init_script(LISTEN)
        return phone

    def text(self, key, **values):
        return self._texts[key].format(**values)

    def find(self, screen, role, key, **values):
        return screen.page.get_by_role(role, name=self.text(key, **values), exact=True).last

    def reach(self, screen, control):
        expect(control).to_be_enabled()
        element = control.element_handle()
        for _ in range(MOST_TABS):
            if element.evaluate("control => control == document.activeElement"):
                return
            screen.page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {control}")

    def press(self, screen, key, role="button"):
        self.reach(screen, self.find(screen, role, key))
        screen.page.keyboard.press("Enter")

    def enter(self, screen, box, *lines):
        self.reach(screen, box)
        for line in lines:
            screen.page.keyboard.insert_text(line)
            screen.page.keyboard.press("Enter")

    def pick_category(self, screen):
        self.reach(screen, screen.role("group", "Categories").get_by_role("button").first)
        screen.page.keyboard.press("Enter")

    def stop(self, moment, *screens):
        for screen in screens:
            expect(screen.page.locator(".splash, .ringer-splash")).to_be_hidden()
            self.faults += faults_of(screen, moment)

    def stage(self, stage, moment, *screens):
        """Every phone must have kept the focus and announced the step."""
        host = self.party.phones[0]
        self.party.wait_for(stage)
        host.hold()
        for phone in self.party.phones:
            expect(phone.page.locator(":focus")).to_have_count(1)
            self.heard(phone, phone.headline.text_content())
        self.stop(moment, *screens)

    def heard(self, phone, words):
        phone.page.wait_for_function("words => spoken.some(s => s.includes(words))", arg=words)

    def dialog(self, screen, key):
        self.press(screen, key)
        dialog = screen.page.get_by_role("dialog")
        dialog.evaluate("it => it.querySelectorAll('details').forEach(d => d.open = true)")
        self.stop(f"{screen.page.evaluate('spoken.length')}-{key}", screen)
        screen.page.keyboard.press("Escape")
        expect(self.find(screen, "button", key)).to_be_focused()


@pytest.fixture
def tour(party):
    # Spanish has the longer texts.
    tour = Tour(party, "es")
    yield tour
    assert tour.faults == [], "\n".join(tour.faults)


def test_the_pages_outside_a_room(tour):
    phone = tour.phone(HOST)
    for path, sign in [
        ("r/ZZZZ", "[role=alert]"),
        ("join", "h2"),
        ("tv", "input"),
        ("rules", "h3"),
    ]:
        phone.page.goto(path)
        expect(phone.page.locator(sign).first).to_be_visible()
        tour.stop(path.replace("/", "-"), phone)
    tour.press(phone, "home.link", "link")
    tour.press(phone, "join")
    expect(phone.page.get_by_role("alert")).to_be_visible()
    tour.stop("home", phone)
    tour.dialog(phone, "print.title")
    tour.dialog(phone, "home.practice")


def set_table(tour, mode):
    device = tour.phone("table")
    device.page.goto("table")
    for number, name in enumerate([HOST, GUEST, "Sol"], 1):
        tour.reach(device, tour.find(device, "textbox", "table.name", number=number))
        device.page.keyboard.insert_text(name)
    if mode == "no-bell":
        tour.reach(device, tour.find(device, "radio", "settings.mode.bell"))
        device.page.keyboard.press("ArrowRight")
    else:
        tour.stop("table-setup", device)
    tour.press(device, "lobby.start")
    device.wait_for("choosing")
    return device


def table_moves(tour, device, *keys, stopping=True):
    """No key picks a category."""
    for key in keys:
        stage, step = device.position()
        if stopping:
            tour.stop(f"table-{stage}-{key}", device)
        if key:
            tour.press(device, key)
        else:
            tour.pick_category(device)
        device.wait_past(step)


def test_table_mode_with_the_bell(tour):
    device = set_table(tour, "bell")
    tour.dialog(device, "menu.title")
    table_moves(tour, device, None, "writing.done", "bell.ring")
    tour.press(device, "table.mark.ringer")
    table_moves(tour, device, "scores.continue")
    table_moves(tour, device, "table.nobody", "table.nobody", stopping=False)
    table_moves(tour, device, "scores.continue")


def test_table_mode_without_the_bell_to_a_tiebreak(tour):
    device = set_table(tour, "no-bell")
    writing = (None, "writing.done")
    table_moves(tour, device, *writing, stopping=False)
    for name in (HOST, GUEST):
        three = device.page.get_by_role("group", name=name).get_by_role("button", name="3")
        tour.reach(device, three)
        device.page.keyboard.press("Enter")
    table_moves(tour, device, "scores.continue", "table.order.yes")
    blank_round = ("scores.continue", *writing, "scores.continue")
    table_moves(tour, device, *blank_round * 8, "scores.continue", *writing, stopping=False)
    table_moves(tour, device, "table.guess.hit")
    tour.press(device, "winner.rematch")
    table_moves(tour, device, "confirm")


def test_the_tv_with_the_hosts_controls(tour):
    host = tour.phone("tv")
    host.page.set_viewport_size({"width": 1920, "height": 1080})
    code = host.open_room()
    host.order("set_playing", playing=False)
    for level in ("easy", "hard"):
        host.order("add_bot", level=level)
    expect(host.page.locator(".seats li")).to_have_count(3)
    host.page.goto(f"r/{code}/tv")
    tour.press(host, "tv.take-controls")
    tour.dialog(host, "tv.set-up")
    tour.stop("hosted-lobby", host)
    tour.press(host, "lobby.start")
    expect(host.frame).not_to_have_attribute("data-stage", "lobby")
    tour.press(host, "host.title")
    tour.press(host, "host.end")
    tour.press(host, "confirm")
    host.wait_for("finished")
    tour.stop("hosted-finished", host)
    tour.dialog(host, "winner.downloads")


def test_a_referee_at_the_tv_and_the_writer_of_a_tiebreak(tour):
    party = tour.party
    host, guest = tour.phone("tv"), tour.phone(GUEST)
    host.page.set_viewport_size({"width": 1920, "height": 1080})
    party.code = host.open_room()
    guest.join(party.code)
    Crowd(party).seat({HOST: ANSWERS, "Rival": ANSWERS})
    rules = {"rounds": 1, "mode": "no-bell", "referee": True, "gentle": True, "writing_s": None}
    host.order("set_playing", playing=False)
    host.order("configure", settings=rules)
    expect(guest.page.get_by_text(tour.text("settings.mode.no-bell"))).to_be_visible()
    host.page.goto(f"r/{party.code}/tv")
    tour.press(host, "tv.take-controls")
    tour.press(host, "lobby.start")
    guest.page.locator("[data-stage]:not([data-stage=lobby])").wait_for()
    if guest.headline.text_content() == tour.text("now.choosing.you"):
        tour.pick_category(guest)
    guest.wait_for("writing")
    tour.enter(guest, guest.box(1), "kite", "sorbet", "rain")
    guest.wait_for("reading")
    host.order("add_time", step=int(guest.position()[1]))
    tour.stop("sheet-by-sheet", guest, host)
    while host.position()[0] != "scores":
        host.hurry()
    guest.wait_for("scores")
    guest.order("challenge", a="sorbet", b="ice cream", step=int(guest.position()[1]))
    tour.press(guest, "scores.continue")
    host.wait_for("ballot")
    host.hold()
    tour.stop("refereed", host, guest)
    tour.press(host, "ballot.no")
    tour.press(guest, "scores.continue")
    guest.wait_for("choosing")
    tour.stop("tiebreak-choosing", guest, host)
    tour.pick_category(guest)
    guest.wait_for("writing")
    tour.stop("tiebreak-writing", guest, host)


def test_a_whole_game(tour, onlookers=8):
    party = tour.party
    host, guest = tour.phone(HOST), tour.phone(GUEST)
    host.page.goto("./")
    tour.enter(host, host.role("textbox", "Your name"), HOST)
    host.wait_for("lobby")
    party.code = host.page.url.rpartition("/r/")[2]
    guest.page.goto(f"r/{party.code}")
    expect(guest.button("Join")).to_be_visible()
    tour.stop("join", guest)
    tour.enter(guest, guest.role("textbox", "Your name"), GUEST)
    guest.wait_for("lobby")
    tv = party.television(tour.language)
    tv.page.emulate_media(reduced_motion="reduce")
    tv.page.goto(f"r/{party.code}/tv")
    crowd = Crowd(party, votes=False)
    crowd.seat({"Rival": ANSWERS, "Writer": ["secret", "cream", ""]})
    crowd.seat({f"Guadalupe Moreno {n:03}": ["kite", f"{n}", ""] for n in range(onlookers)})
    rules = {"rounds": 1, "bell_s": 10, "gentle": True, "accent_keys": True, "writing_s": 60}
    rules["language"] = "both"
    host.order("configure", settings=rules)
    host.page.get_by_text(tour.text("settings.more")).press("Enter")
    tour.stop("lobby", host, guest, tv)
    tour.dialog(guest, "rules.title")
    visit_own_deck(tour, host)
    tour.reach(host, host.role("combobox", "First ringleader"))
    host.page.keyboard.press("ArrowDown")
    tour.press(host, "lobby.start")

    tour.stage("choosing", "choosing", host, guest, tv)
    tour.pick_category(host)
    tour.stage("writing", "writing", guest, tv)
    tour.heard(guest, guest.page.locator(".category span").text_content())
    for phone in (host, guest):
        tour.enter(phone, phone.box(1), *ANSWERS)
    run_races(tour, crowd)

    party.wait_for("show")
    host.hold()
    tour.heard(guest, tour.text("show.said", count=onlookers, answer="kite"))
    tour.reach(guest, guest.page.locator("button.note").first)
    guest.page.keyboard.press("Enter")
    expect(tv.page.get_by_role("img", name="1 corazón")).to_be_visible()
    tour.press(guest, "react.laugh")
    tour.stage("show", "show", guest, tv)
    tour.press(host, "show.skip")
    tour.stage("scores", "scores", guest, tv)
    tour.heard(guest, tour.text("heard.score", points="+7", total=7, place=1))
    tour.dialog(guest, "challenge.title")
    guest.order("challenge", a=ANSWERS[0], b="kite", step=int(guest.position()[1]))
    host.order("pause", paused=True)
    expect(guest.page.get_by_role("alert")).to_be_visible()
    tour.stop("paused", host, tv)
    tour.dialog(host, "host.title")
    tour.dialog(guest, "menu.title")
    tour.press(host, "host.resume")
    for phone in party.phones:
        tour.press(phone, "scores.continue")
    vote_no(tour, "ballot")
    tour.stage("scores", "voted", guest, tv)
    for phone in party.phones:
        tour.press(phone, "scores.continue")
    tour.stage("guessing", "guessing", guest, tv)
    tour.enter(guest, guest.role("textbox", "Your guess"), "secret")
    party.wait_for("finished")
    tour.heard(host, GUEST)
    tour.stop("finished", host, tv)

    tour.press(host, "winner.rematch")
    party.wait_for("lobby")
    host.order("configure", settings={**rules, "mode": "no-bell"})
    tour.press(host, "lobby.start")
    host.page.locator("[data-stage]:not([data-stage=lobby])").wait_for()
    if (position := host.position())[0] == "choosing":
        host.order("move_on", step=int(position[1]))
    party.wait_for("writing")
    for phone in party.phones:
        tour.enter(phone, phone.box(1), *ANSWERS)
    tour.stage("reading", "reading", guest, tv)


def test_naming_an_answer_with_hints(tour):
    party = tour.party
    host, guest = tour.phone(HOST), tour.phone(GUEST)
    guest.join(host.open_room())
    host.order("configure", settings={"hints": True, "gentle": True, "bell_s": 10})
    host.order("start", first=1)
    host.choose()
    host.write(ANSWERS[0])
    guest.write("kite", *ANSWERS[1:])
    tour.stage("revealing", "hinted", guest)
    party.race(host, ANSWERS[0], [guest], settle=False)
    tour.stage("naming", "naming", host, guest)
    tour.reach(guest, guest.page.get_by_role("button", name="kite"))
    guest.page.keyboard.press("Enter")
    guest.wait_for("ballot")


def visit_own_deck(tour, host):
    tour.press(host, "deck.title")
    tour.reach(host, tour.find(host, "textbox", "deck.paste"))
    host.page.keyboard.insert_text("Things in a kitchen\nExcuses\nExcuses")
    tour.stop("own-deck", host)
    tour.press(host, "deck.read")
    expect(tour.find(host, "button", "deck.play")).to_be_visible()
    tour.stop("own-deck-read", host)
    host.page.keyboard.press("Escape")


def vote_no(tour, moment):
    host, guest = tour.party.phones
    tour.stage("ballot", moment, guest, tour.party.tv)
    tour.press(guest, "ballot.no")
    expect(tour.find(guest, "button", "ballot.no")).to_have_attribute("aria-pressed", "true")
    host.hurry()


def run_races(tour, crowd):
    """The guest and the rival win a race each, and the writer's doubtful ring is called."""
    (host, guest), tv = tour.party.phones, tour.party.tv
    tour.stage("revealing", "before-reveal", host)
    for number, answer in enumerate(ANSWERS):
        tour.press(host, "race.reveal")
        tour.heard(guest, answer)
        step = host.position()[1]
        if number == 0:
            guest.page.wait_for_timeout(250)
            guest.page.keyboard.press("Space")
            tour.heard(guest, tour.text("bell.rung"))
            tour.stage("revealing", "race", guest, tv)
            crowd.ring(2)
        elif number == 1:
            crowd.ring(0)
            crowd.ring(1)
        host.order("move_on", step=int(step))
        host.wait_past(step)
        if number == 1:
            vote_no(tour, "call")
        if number == 0:
            tour.party.wait_for("revealing")
            tour.heard(guest, GUEST)
            tour.stage("revealing", "race-result", guest, tv)
