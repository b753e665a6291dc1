import json

from playwright.sync_api import expect

from deadringer import load_deck, score_game
from tests.browser.faults import cut_off, on_a_bad_line
from tests.browser.inspection import faults_of
from tests.decks.samples import FOLDER, GOOD

SHOWN = """rows => rows.map(row => ({
    text: row.firstChild.textContent,
    answers: [...row.querySelectorAll('span bdi')].map(names => names.textContent.split(' = ')),
}))"""


def test_every_sample_file_is_shown_as_it_was_read(party, tmp_path):
    [ana] = party.gather("Ana")
    ana.button("Bring your own deck").click()
    picker = ana.page.get_by_label("Upload a file")
    picker.set_input_files(FOLDER / "header-only.csv")
    expect(ana.page.get_by_role("alert")).to_contain_text("It holds no categories")
    for name, categories in GOOD.items():
        picker.set_input_files(FOLDER / name)
        expect(ana.role("heading", (FOLDER / name).stem)).to_be_visible()
        rows = ana.role("region", "How it was read").get_by_role("listitem")
        assert rows.evaluate_all(SHOWN) == categories
        with ana.page.expect_download() as download:
            ana.button("Download").click()
        download.value.save_as(saved := tmp_path / download.value.suggested_filename)
        assert load_deck(saved).categories == load_deck(FOLDER / name).categories
        ana.button("Another deck").click()


def test_a_pasted_list_is_kept_for_the_next_room_and_played(party):
    [ana] = party.gather("Ana")
    ana.button("Bring your own deck").click()
    ana.role("textbox", "One category on each line").fill("- Pets\n- <kbd>Jobs</kbd>\n- pets")
    ana.button("Read the list").click()
    expect(ana.role("list", "Notes")).to_contain_text("Row 3 repeats row 1")
    expect(ana.page.get_by_role("dialog")).to_contain_text("bots write nothing")
    ana.button("Mix with the classic deck").click()
    expect(ana.role("radio", "Mixed")).to_be_checked()
    ana.role("radio", "Full deck").click()
    expect(ana.role("radio", "Full deck")).to_be_checked()

    party.phone("Luis").join(ana.open_room())
    ana.button("Bring your own deck").click()
    ana.button("Play this deck").click()
    expect(ana.role("radio", "Your own")).to_be_checked()
    party.start()
    expect(ana.role("group", "Categories")).to_contain_text("<kbd>Jobs</kbd>")


def bring(host, name, text):
    file = {"name": f"{name}.txt", "mimeType": "text/plain", "buffer": text.encode()}
    host.page.get_by_label("Upload a file").set_input_files(file)
    expect(host.role("heading", f"{name}:")).to_be_visible()
    host.button("Play this deck").click()


def open_kept_deck(host):
    host.page.reload()
    host.button("Bring your own deck").click()
    return host.page.get_by_role("dialog")


def test_the_kept_deck_is_replaced_or_forgotten_only_when_the_host_says_so(party):
    [ana] = party.gather("Ana")
    ana.page.emulate_media(reduced_motion="reduce")
    ana.button("Bring your own deck").click()
    bring(ana, "Monday", "Pets\nFruit")
    expect(ana.role("radio", "Your own")).to_be_checked()

    open_kept_deck(ana)
    ana.button("Another deck").click()
    bring(ana, "Tuesday", "Jobs\nTools\nBirds")
    expect(ana.page.get_by_role("dialog")).to_contain_text("now has “Monday: 2 categories”")
    assert faults_of(ana, "which-deck") == []
    ana.button("Keep the old one").click()
    expect(ana.page.get_by_text("Tuesday: 3 categories")).to_be_visible()
    expect(open_kept_deck(ana)).to_contain_text("Monday: 2 categories")

    ana.button("Another deck").click()
    bring(ana, "Friday", "Songs\nFilms")
    ana.confirm(ana.button("Replace it"))
    expect(ana.page.get_by_text("Friday: 2 categories")).to_be_visible()
    expect(ana.page.get_by_role("dialog")).to_be_hidden()
    expect(open_kept_deck(ana)).to_contain_text("Friday: 2 categories")

    ana.double_tap(ana.button("Forget it"))
    expect(ana.button("Sure? Tap again")).to_be_visible()
    ana.snap("forget-asked")
    expect(open_kept_deck(ana)).to_contain_text("Friday: 2 categories")
    ana.confirm(ana.button("Forget it"))
    expect(ana.button("Read the list")).to_be_visible()
    expect(open_kept_deck(ana)).to_contain_text("One category on each line")


def test_a_game_on_a_published_deck_with_a_dropout_downloads_after_a_rematch(party):
    ana, luis = party.gather("Ana", "Luis", tv=True)
    on_a_bad_line(luis)
    deck = FOLDER / "wild" / "quiz-template.xlsx"
    ana.button("Bring your own deck").click()
    ana.page.get_by_label("Upload a file").set_input_files(deck)
    ana.button("Play this deck").click()
    party.start(rounds=3)
    for leader, ringer, dropout_ms in ((ana, luis, 8000), (luis, ana, 8000), (ana, luis, 0)):
        leader.choose()
        party.wait_for("writing")
        ana.write("kite")
        with cut_off(luis):
            luis.write("kite")
            luis.page.wait_for_timeout(dropout_ms)
        party.race(leader, "kite", [ringer])
        party.everyone("Continue")
    expect(party.tv.headline).to_have_text("Luis wins!")
    ana.button("Rematch").click()
    luis.page.get_by_text("Game 1: Luis").click()
    record = json.loads(luis.download("Game record"))
    assert score_game(record).totals == {"Ana": 4, "Luis": 5}
    cards = {category.text for category in load_deck(deck).categories}
    assert {played["category"] for played in record["rounds"]} <= cards
