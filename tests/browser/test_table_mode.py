"""One device in the middle of a table that writes on paper."""

import json
import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from deadringer import score_game
from tests.browser.inspection import faults_of
from tests.browser.screens import Screen
from tests.releases.outside import stored_table_game

STORED = stored_table_game("mid_game")
FINISHED = stored_table_game("finished")
KEY = "deadringer:table"


class Device(Screen):
    """Controls are asked for by their exact names, in the device's own language."""

    def __init__(self, party, language="en", *, is_laptop=False):
        name, opened = ("laptop", party.laptop) if is_laptop else ("table", party.phone)
        super().__init__(opened(name, language).page, name, language)

    def tap(self, name, player=None):
        within = self.page.get_by_role("group", name=player) if player else self.page
        within.get_by_role("button", name=name, exact=True).click()

    def move(self, *names):
        for name in names:
            _, step = self.position()
            self.tap(name)
            self.wait_past(step)

    def seat(self, *names):
        for number, name in enumerate(names):
            self.page.get_by_role("textbox").nth(number).fill(name)
        self.page.get_by_role("combobox").first.select_option(label=names[0])

    def choose(self):
        self.role("group", "Categories").get_by_role("button").first.click()
        self.wait_for("writing")

    def race(self, **marks):
        self.move("Ring")
        for player, mark in marks.items():
            self.tap(mark, player)
        self.move("Continue")

    def totals(self):
        return {name.strip(): total for name, total in super().totals().items()}

    def press(self, *codes):
        """Moves, by their buttons' codes in the catalogue."""
        self.move(*map(self.says, codes))

    def record_file(self, place):
        with self.page.expect_download() as download:
            place.get_by_role("link", name=self.says("winner.record")).click()
        return download.value.path()

    def record_in(self, place):
        return score_game(self.record_file(place))

    def earlier_games(self):
        self.page.get_by_text("Earlier games").click()
        return self.page.locator(".earlier li").all()

    def store(self, text):
        self.page.goto("rules")
        self.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])
        self.page.goto("table")


def test_the_printed_example_then_nine_rounds_and_a_tiebreak(party):
    device = Device(party)
    page = device.page
    page.goto("./")
    page.get_by_role("link", name="One device and paper").click()
    device.seat("Ana", "Luis", "Mei", "Sam")
    device.tap("Start")
    device.choose()
    device.move("Done")
    device.race(Sam="First", Mei="Had it")
    device.race(Sam="First")
    device.race(Luis="First", Mei="Had it", Sam="Had it")
    expect(device.headline).to_have_text("Sam had all three! In the same order as Ana?")
    device.move("Yes, same order!")
    expect(page.get_by_role("status").filter(has_text="Dead Ringer")).to_contain_text("Sam")
    assert device.totals() == {"Ana": 6, "Luis": 2, "Mei": 2, "Sam": 8}
    expect(page.get_by_role("article").filter(has_text="Luis")).to_contain_text(
        "Ringer: first to ring for answer 3 +2"
    )
    device.move("Continue")

    # Luis leads. A slip is put right from the next round, after a reload.
    device.choose()
    device.move("Done", "Left blank", "Nobody had it")
    device.race(Mei="First")
    device.move("Continue")
    page.reload()
    expect(device.headline).to_contain_text("Mei, you lead")
    device.move("Undo", "Undo")
    device.tap("False ring", "Mei")
    device.tap("First", "Ana")
    device.move("Continue")
    assert device.totals() == {"Ana": 8, "Luis": 3, "Mei": 1, "Sam": 8}
    for _ in range(7):
        device.move("Continue")
        device.choose()
        device.move("Done", *["Nobody had it"] * 3)
    expect(page.get_by_text("Round 9 of 9")).to_be_visible()
    device.move("Continue")

    expect(device.headline).to_have_text("Luis, pick a category")
    device.choose()
    device.move("Done")
    expect(device.headline).to_have_text("Sam, guess the secret answer")
    device.move("Missed", "Got it!")
    expect(device.headline).to_have_text("Ana wins!")
    result = device.record_in(page)
    assert (result.totals, result.winners) == (device.totals(), ["Ana"])


def test_a_latecomer_a_leaver_and_a_corrected_mark_then_an_early_end(party):
    device = Device(party)
    page, dialog = device.page, device.page.get_by_role("dialog")
    page.emulate_media(reduced_motion="reduce")
    page.clock.install()
    page.goto("table")
    device.seat("Ana", "Luis", "Mei")
    page.get_by_role("checkbox", name="About us").check()
    page.get_by_role("checkbox", name="The box").uncheck()
    page.get_by_text("House rules").click()
    page.get_by_role("radio", name="60 s").check()
    assert faults_of(device, "table-house-rules") == []
    device.tap("Start")
    expect(device.role("group", "Categories")).to_contain_text("Ana")
    device.choose()
    page.clock.fast_forward(20_000)
    device.move("Done")
    page.clock.fast_forward(60_000)
    device.move("Undo")
    assert 25 < int(page.get_by_role("timer").inner_text()) <= 40
    device.move("Done", "Left blank", "Undo")
    page.keyboard.press("Space")
    expect(device.headline).to_have_text("Who had Ana’s answer 1?")
    device.tap("First", "Luis")

    # Sam comes in the middle of the marking, which keeps its taps and leaves him out.
    device.tap("Menu")
    page.get_by_text("Somebody comes or goes").click()
    page.get_by_role("textbox", name="New player’s name").fill("luis")
    device.tap("Add player")
    expect(dialog.get_by_role("alert")).to_contain_text("same name")
    page.get_by_role("textbox", name="New player’s name").fill("Sam")
    page.get_by_role("combobox", name="Sits to the left of").select_option(label="Ana")
    device.move("Add player")
    assert faults_of(device, "table-comings") == []
    device.tap("Close")
    expect(page.get_by_role("group", name="Sam")).to_have_count(0)
    device.move("Continue")
    device.race(Mei="First", Luis="Had it")
    device.race(Mei="False ring")
    assert device.totals() == {"Ana": 2, "Luis": 3, "Mei": 1, "Sam": 0}

    device.move("Continue")
    expect(device.headline).to_contain_text("Sam, you lead")
    device.choose()
    device.move("Done")
    device.race(Luis="First", Ana="Had it")
    device.race(Mei="First")
    device.move("Nobody had it")
    assert device.totals() == {"Ana": 3, "Luis": 5, "Mei": 3, "Sam": 2}

    # In the first round it was Mei who rang first, and the other two answers stay as they were.
    device.move("Change a mark")
    page.get_by_role("combobox", name="Round").select_option(index=0)
    first = page.get_by_role("region", name="Answer 1").get_by_role("group", name="Mei")
    first.get_by_role("button", name="First").click()
    page.reload()
    expect(device.headline).to_have_text("Change the marks of round 1")
    assert faults_of(device, "table-correction") == []
    device.move("Save")
    assert device.totals() == {"Ana": 3, "Luis": 4, "Mei": 5, "Sam": 2}
    device.snap("table-corrected")

    device.move("Continue")
    device.tap("Menu")
    page.get_by_text("Somebody comes or goes").click()
    dialog.get_by_role("listitem").filter(has_text="Luis").get_by_role("button").click()
    expect(device.button("Comes back")).to_be_visible()
    device.tap("Close")
    expect(device.headline).to_contain_text("Mei, you lead")
    device.choose()
    device.move("Done")
    device.race(Sam="First")
    device.move("Nobody had it", "Nobody had it", "Continue", "Another card")
    device.tap("Menu")
    device.tap("End the game now")
    device.move("Sure? Tap again")
    expect(device.headline).to_have_text("Mei wins!")
    assert device.totals() == {"Ana": 3, "Mei": 6, "Sam": 4}
    expect(page.get_by_text("Left early")).to_contain_text("Luis (4 points)")
    assert faults_of(device, "table-ended-early") == []
    result = device.record_in(page)
    assert (result.totals, result.winners) == ({"Ana": 3, "Luis": 4, "Mei": 6, "Sam": 4}, ["Mei"])


@pytest.mark.parametrize("language", ["en", "es"])
def test_great_minds_on_a_laptop_with_a_deck_saved_in_a_lobby(party, language):
    device = Device(party, language, is_laptop=True)
    page, says = device.page, device.says
    page.emulate_media(reduced_motion="reduce")
    party.phones[0].open_room()
    device.tap(says("deck.title"))
    page.get_by_role("textbox", name=says("deck.paste")).fill("{leader} 1\n{leader} 2")
    device.tap(says("deck.read"))
    page.get_by_role("textbox", name=says("deck.name")).fill("Ours")
    device.tap(says("deck.save"))
    expect(page.get_by_text(says("deck.kept"))).to_be_visible()

    page.goto("table")
    device.seat("Ana", "Luis", "Mei", "Sam")
    page.get_by_role("combobox", name=says("table.deck")).select_option(label="Ours")
    expect(page.get_by_text(says("table.deck.short", count=1))).to_be_visible()
    page.get_by_text(says("table.house-rules")).click()
    for rule in ("great_minds", "equal_turns"):
        page.get_by_role("checkbox", name=says(f"settings.{rule}")).check()
    device.snap("table-form")
    device.tap(says("lobby.start"))
    expect(device.role("group", "Categories").get_by_role("button")).to_have_text(
        ["Ana 1", "Ana 2"]
    )
    expect(page.locator(".bar")).to_contain_text(re.compile(r"1 \w+ 8"))
    device.snap("table-card")
    device.choose()
    timer, dock = (page.locator(part).bounding_box() for part in (".sand", ".dock"))
    assert timer["y"] + timer["height"] <= dock["y"]
    device.snap("table-writing")
    device.press("writing.done", "table.nobody", "table.undo", "table.undo")
    device.snap("table-bell")
    # Nothing that was clicked on the bar keeps the space bar from the bell.
    device.tap(says("menu.title"))
    device.snap("table-menu")
    device.tap(says("close"))
    page.keyboard.press("Space")
    device.tap(says("table.mark.ringer"), "Luis")
    device.snap("table-marks")
    device.press("scores.continue", "table.nobody", "table.nobody")

    device.wait_for("minds")
    luis = page.get_by_role("group", name="Luis")
    expect(luis.get_by_role("button", disabled=True)).to_have_text("3")
    device.tap("2", "Luis")
    device.tap("2", "Mei")
    device.tap(says("scores.continue"))
    expect(page.get_by_role("alert")).to_have_text(says("refusal.too_few_minds"))
    device.tap("2", "Sam")
    device.snap("table-minds")
    device.press("scores.continue")
    assert device.totals() == {"Ana": 1, "Luis": 4, "Mei": 2, "Sam": 2}
    device.snap("table-scores")

    # Luis had the second answer too, which leaves him one for Great minds.
    device.press("table.correct")
    second = page.get_by_role("region", name=says("writing.answer", number=2))
    second.get_by_role("group", name="Luis").get_by_role("button").nth(1).click()
    device.tap(says("table.correct.save"))
    expect(page.get_by_role("alert")).to_have_text(says("refusal.too_few_minds"))
    device.tap("1", "Mei")
    device.tap("1", "Sam")
    device.snap("table-correction")
    device.press("table.correct.save")
    totals = {"Ana": 2, "Luis": 4, "Mei": 1, "Sam": 1}
    assert device.totals() == totals
    device.tap(says("menu.title"))
    device.tap(says("table.end"))
    device.press("confirm")
    device.snap("table-end")

    command = [sys.executable, "-m", "deadringer", "score", device.record_file(page)]
    sheet = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert re.findall(r"^  (\w+) +(\d+)$", sheet, re.M) == [(n, str(x)) for n, x in totals.items()]
    assert sheet.count("Great minds: many wrote one of their answers") == 3
    device.press("table.undo", "table.undo", "table.undo")
    assert faults_of(device, "table-minds") == []


SHELVE = """deck => new Promise(done => {
    const opening = indexedDB.open("deadringer-decks", 2);
    opening.onupgradeneeded = () => opening.result.createObjectStore("decks");
    opening.onsuccess = () => {
        const writing = opening.result.transaction("decks", "readwrite");
        writing.objectStore("decks").put(deck, deck.id);
        writing.oncomplete = () => done(opening.result.close());
    };
})"""


def test_together_and_untimed_in_spanish_with_a_big_deck_from_the_shelf(party):
    device = Device(party, "es")
    page = device.page
    page.emulate_media(reduced_motion="reduce")
    answers = [[f"respuesta larga {n}"] for n in range(20)]
    categories = [{"text": f"Tema {n} de {{leader}}", "answers": answers} for n in range(500)]
    page.goto("rules")
    page.evaluate(SHELVE, {"id": "1", "name": "Grande", "categories": categories})
    page.goto("table")
    device.seat("Ana", "Íñigo")
    page.get_by_role("radio", name="Todos a una").check()
    page.get_by_role("combobox", name="Mazo").select_option(label="Grande")
    page.get_by_text("Reglas de la casa").click()
    page.get_by_role("combobox", name="Rondas").select_option("1")
    page.get_by_role("radio", name="Sin límite").check()
    page.get_by_role("checkbox", name="Gran final").check()
    assert faults_of(device, "table-own-deck") == []
    device.tap("Empezar")
    expect(device.role("group", "Categories")).to_contain_text(re.compile(r"Tema \d+ de Ana"))
    device.choose()
    assert faults_of(device, "table-untimed") == []
    device.move("Listo")
    for _ in range(3):
        device.tap("La tenía", "Íñigo")
        expect(page.get_by_role("group", name="Íñigo").get_by_role("button")).to_have_count(1)
        device.snap("table-together-marks")
        device.move("Continuar")
    device.move("¡Sí, en el mismo orden!")
    page.locator(".splash").click()
    expect(page.locator(".shared-score b")).to_have_text("12")
    assert faults_of(device, "table-together-scores") == []
    device.move("Continuar")
    expect(page.get_by_text("Récord de esta mesa: 12")).to_be_visible()
    device.move("Corregir una marca")
    device.tap("Mismo orden", "Íñigo")
    device.move("Guardar")
    expect(page.locator(".shared-score b")).to_have_text("6")
    expect(page.get_by_text("Récord de esta mesa: 6")).to_be_visible()
    assert faults_of(device, "table-together-end") == []

    def game():
        return json.loads(page.evaluate("key => localStorage.getItem(key)", KEY))["game"]

    before = game()
    assert len(json.dumps(before["deck"])) < 16_000
    device.tap("Revancha")
    device.move("¿Seguro? Toca otra vez")
    texts, old = ({each["text"] for each in g["deck"]["categories"]} for g in (game(), before))
    assert texts != old
    assert texts.isdisjoint(topic["text"] for topic in before["entries"][0]["topics"])
    device.choose()
    device.press("writing.done", *["table.nobody"] * 3, "scores.continue")
    expect(page.locator(".shared-score b")).to_have_text("0")
    expect(page.get_by_text("Récord de esta mesa: 6")).to_be_visible()


def test_a_rematch_asks_first_and_the_game_before_stays_downloadable(party):
    device = Device(party)
    page = device.page
    page.emulate_media(reduced_motion="reduce")
    device.store(FINISHED)
    result = device.record_in(page)
    device.tap("Rematch")
    expect(device.button("Sure? Tap again")).to_be_visible()
    device.snap("table-rematch-asked")
    page.reload()
    expect(device.headline).to_have_text("Ana wins!")
    device.tap("Rematch")
    device.move("Sure? Tap again")
    expect(page.get_by_text("Round 1 of 9")).to_be_visible()
    page.reload()
    device.tap("Menu")
    [game] = device.earlier_games()
    expect(game).to_contain_text("Ana 8 WonSam 8 Luis 3 Mei 1")
    assert device.record_in(game) == result
    assert (result.totals, result.winners) == ({"Ana": 8, "Luis": 3, "Mei": 1, "Sam": 8}, ["Ana"])
    assert faults_of(device, "table-earlier-games") == []


def test_a_game_under_way_downloads_and_is_kept_when_a_new_one_starts(party):
    device = Device(party)
    page = device.page
    page.emulate_media(reduced_motion="reduce")
    device.store(STORED)
    device.tap("Menu")
    so_far = device.record_in(page.get_by_role("dialog"))
    assert so_far.totals == {"Ana": 6, "Luis": 2, "Mei": 2, "Sam": 8}
    device.tap("New game")
    # The form is back after a reload before the server has read the old game.
    page.route("**/internal/table", lambda route: route.abort())
    page.reload()
    device.tap("Start")
    page.unroute("**/internal/table")
    # The second new game replaces one with no scored round, which is not worth keeping.
    for name in ("Menu", "New game", "Start", "Menu", "New game"):
        device.tap(name)
    [game] = device.earlier_games()
    assert device.record_in(game) == so_far
    assert faults_of(device, "table-setup-earlier-games") == []


def test_without_the_bell_in_spanish_with_a_reload_mid_timer(party):
    device = Device(party, "es")
    page = device.page
    page.clock.install()
    page.goto("table")
    device.seat("Ana", "Íñigo", "ana")
    page.get_by_role("radio", name="Sin timbre").check()
    device.tap("Empezar")
    expect(page.get_by_role("alert")).to_contain_text("Hay dos nombres iguales")
    page.reload()
    page.get_by_role("textbox", name="Nombre 3").fill("Sol")
    device.tap("Empezar")
    device.choose()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 10)
    seconds = page.get_by_role("timer")
    device.tap("Pausar")
    left = seconds.inner_text()
    assert 5 < int(left) <= 20
    page.clock.fast_forward(60_000)
    device.tap("Reanudar")
    page.reload()
    expect(seconds).to_have_text(left)
    page.clock.run_for(20_000)
    expect(page.get_by_role("alert")).to_contain_text("¡Tiempo!")
    page.clock.resume()
    device.move("Continuar")
    device.tap("3", "Ana")
    device.tap("Continuar")
    expect(page.get_by_role("alert")).to_contain_text("hacen falta dos")
    device.tap("3", "Íñigo")
    device.tap("1", "Sol")
    device.move("Continuar", "¡Sí, en el mismo orden!")
    assert device.totals() == {"Ana": 6, "Íñigo": 6, "Sol": 1}


def test_a_stored_game_opens_takes_keys_and_outlasts_the_server(party, server):
    device = Device(party)
    page = device.page
    device.store(STORED)
    expect(device.headline).to_be_focused()
    expect(page.get_by_role("button", pressed=True)).to_have_text(["First", "False ring"])
    server.kill()
    page.get_by_role("button", name="Continue").press("Enter")
    expect(page.get_by_text("Waiting for the server")).to_be_visible()
    page.goto("about:blank")
    server.start()
    page.goto("table")
    expect(device.headline).to_have_text("Luis, read out answer 2")
    page.keyboard.press("Space")
    expect(device.headline).to_have_text("Who had Luis’s answer 2?")
    device.move("Nobody had it", "Nobody had it")
    assert device.totals() == {"Ana": 8, "Luis": 3, "Mei": 1, "Sam": 8}


def test_two_tied_players_type_their_guesses_at_the_houses_secret(party):
    kept = json.loads(STORED)
    card, *to_the_bell = kept["game"]["entries"][:3]
    nobody = [{"type": "raced", "outcome": {}}] * 3
    secret = {"type": "secret", "topic": {"text": "Pets"}, "secret": "hamster"}
    entries = [card, *to_the_bell, *nobody, {"type": "continued"}] * 9 + [secret]
    game = {**kept["game"], "players": ["Ana", "<b>Luis"], "entries": entries}
    device = Device(party)
    device.page.emulate_media(reduced_motion="reduce")
    device.store(json.dumps({**kept, "game": game, "draft": None}))
    for name, guess in [("Ana", "goldfish"), ("<b>Luis", "hamster cage")]:
        expect(device.headline).to_have_text(f"{name}, guess the secret answer")
        expect(device.frame).not_to_contain_text("hamster")
        assert faults_of(device, "table-house-secret") == []
        device.page.keyboard.type(f"{guess}\n")
    expect(device.button("Close enough")).to_be_visible()
    assert faults_of(device, "table-vote") == []
    device.move("Close enough")
    expect(device.headline).to_have_text("<b>Luis wins!")
    expect(device.frame).to_contain_text("The secret answer was “hamster”")


def test_a_newer_or_broken_game_is_refused_and_left_as_it_is(party):
    device = Device(party)
    kept = json.loads(STORED)
    for stored, words in [
        ({**kept, "format": 3}, "A newer Dead Ringer"),
        ({**kept, "game": {"format": 3}, "move": {"type": "new"}}, "A newer Dead Ringer"),
        ({**kept, "game": {"format": 1}}, "cannot be read"),
    ]:
        device.store(json.dumps(stored))
        expect(device.page.get_by_role("alert")).to_contain_text(words)
        assert device.page.evaluate("key => localStorage.getItem(key)", KEY) == json.dumps(stored)
    device.tap("Delete the saved game")
    assert device.page.evaluate("key => localStorage.getItem(key)", KEY) == json.dumps(stored)
    device.tap("Sure? Tap again")
    expect(device.page.get_by_role("textbox", name="Name 1")).to_be_visible()
