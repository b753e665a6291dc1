import json

import pytest
from playwright.sync_api import expect

from deadringer import load_deck, score_game
from tests.browser.faults import cut_off, on_a_bad_line
from tests.browser.inspection import faults_of
from tests.browser.screens import Phone
from tests.decks.samples import FOLDER, GOOD
from tests.printing import pages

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
    ana.role("radio", "Built-in").click()
    expect(ana.role("radio", "Built-in")).to_be_checked()

    party.phone("Luis").join(ana.open_room())
    ana.role("group", "Your decks").get_by_role("button", name="My list").click()
    expect(ana.role("radio", "Your own")).to_be_checked()
    party.start()
    expect(ana.role("group", "Categories")).to_contain_text("<kbd>Jobs</kbd>")


def column(host, number, role):
    return host.role("group", f"Column {number}").get_by_role("radio", name=role)


def from_the_shelf(host, name):
    host.button("Bring your own deck").click()
    dialog = host.page.get_by_role("dialog")
    dialog.get_by_role("button", name=name).click()
    return dialog


def test_a_misread_sheet_is_put_right_kept_edited_printed_and_played_the_next_day(party):
    [ana] = party.gather("Ana")
    ana.page.emulate_media(reduced_motion="reduce")
    sheet = b"Svar,Rubrik\ndog,Pets\napple,Fruit\nred,Colours\n"
    ana.button("Bring your own deck").click()
    picker = ana.page.get_by_label("Upload a file")
    picker.set_input_files({"name": "sheet.csv", "mimeType": "text/csv", "buffer": sheet})
    expect(column(ana, 1, "Category")).to_be_checked()
    ana.role("checkbox", "The first row is headings").click()
    expect(ana.role("heading", "sheet: 3 categories")).to_be_visible()
    column(ana, 2, "Category").click()
    rows = ana.role("region", "How it was read").get_by_role("listitem")
    expect(rows).to_have_text(["Petsdog", "Fruitapple", "Coloursred"])
    ana.snap("columns")
    assert faults_of(ana, "deck-columns") == []
    ana.role("textbox", "Name").fill("Monday")
    ana.button("Save").click()
    expect(ana.page.get_by_text("keeps it for next time")).to_be_visible()

    ana.page.reload()
    from_the_shelf(ana, "Monday")
    ana.button("Edit").click()
    ana.role("group", "3").get_by_role("button", name="Delete").click()
    ana.role("textbox", "Category 2").fill("Red fruit")
    ana.role("textbox", "Answers").first.fill("dog | hound\ncat")
    ana.snap("edit")
    ana.button("Save").click()
    expect(rows).to_have_text(["Petsdog = houndcat", "Red fruitapple"])
    ana.button("Print").click()
    with ana.page.expect_download() as download:
        ana.button("Download the PDF").click()
    assert download.value.suggested_filename == "Monday.pdf"
    [(front, _)] = pages.sheets_of_cards(pages.opened(download.value.path().read_bytes()))
    assert pages.categories(front) == ["Pets", "Redfruit"]

    yesterday, ana.page = ana.page, ana.page.context.new_page()
    yesterday.close()
    party.phones[0] = ana = Phone(ana.page, "Ana", "en")
    luis = party.phone("Luis")
    luis.join(ana.open_room())
    ana.button("Monday").click()
    expect(ana.page.get_by_text("Only one card for 9 rounds")).to_be_visible()
    ana.snap("short")
    party.start()
    expect(ana.role("group", "Categories")).to_contain_text("Red fruit")
    ana.role("group", "Categories").get_by_role("button", name="Pets").click()
    party.wait_for("writing")
    ana.write("dog")
    luis.write("hound")
    party.race(ana, "dog", [luis])
    assert luis.totals() == {"Ana": 1, "Luis": 2}


def test_a_rematch_warns_that_the_deck_is_running_out(party):
    ana, _ = party.gather("Ana", "Luis")
    ana.button("Bring your own deck").click()
    ana.role("textbox", "One category on each line").fill("\n".join(f"Pet {n}" for n in range(18)))
    ana.button("Read the list").click()
    ana.button("Play this deck").click()
    expect(ana.role("radio", "Your own")).to_be_checked()
    warning = ana.page.get_by_text("will repeat")
    expect(warning).to_have_count(0)
    party.start()
    ana.order("end_game")
    ana.button("Rematch").click()
    expect(warning).to_have_text("This room has played 1 of the 9 cards: some will repeat.")


@pytest.mark.parametrize("device", ["phone", "laptop"])
def test_in_spanish_a_wide_sheet_fits_and_a_word_list_prints_from_the_home_page(party, device):
    ana = getattr(party, device)(device, "es")
    ana.page.emulate_media(reduced_motion="reduce")
    ana.open_room()
    dialog = ana.page.get_by_role("dialog")

    def named(role, code):
        return ana.page.get_by_role(role, name=ana.says(code), exact=True)

    named("button", "deck.title").click()
    dialog.get_by_label(ana.says("deck.file")).set_input_files(FOLDER / "wild/quiz-template.xlsx")
    expect(named("button", "deck.play")).to_be_in_viewport()
    ana.snap("wide")
    named("button", "deck.edit").click()
    expect(named("button", "deck.save")).to_be_in_viewport()
    ana.snap("edit")
    named("button", "deck.edit.cancel").click()
    for words in ("bread - el pan\nmilk - la leche", "red - rojo\nblue - azul\npink - rosa"):
        named("button", "deck.another").click()
        named("textbox", "deck.paste").fill(words)
        named("button", "deck.read").click()
        expect(named("button", "deck.play")).to_be_visible()
        named("radio", "deck.kind.words").click()
        expect(dialog.get_by_role("heading", name="palabras")).to_be_visible()
        ana.snap("words")
        named("button", "deck.save").click()
        expect(dialog).to_contain_text(ana.says("deck.kept"))
    ana.page.reload()
    named("button", "deck.title").scroll_into_view_if_needed()
    expect(named("group", "deck.shelf").get_by_role("button")).to_have_count(2)
    ana.snap("shelf")

    ana.page.goto("./")
    named("button", "print.title").click()
    dialog.get_by_role("combobox").select_option(label="Mi lista (red, +2)")
    ana.snap("print")
    with ana.page.expect_download() as download:
        named("button", "print.download").click()
    last = pages.opened(download.value.path().read_bytes()).pages[-1]
    assert last.extract_text() == "Mi lista\nred blue pink"


def test_an_unclear_sheet_is_settled_and_one_of_two_decks_is_deleted(party):
    [ana] = party.gather("Ana")
    for text in ("Pets\nFruit", "question\tquestion\nJobs\tTools"):
        ana.button("Bring your own deck").click()
        ana.role("textbox", "One category on each line").fill(text)
        ana.button("Read the list").click()
        if "Jobs" in text:
            expect(ana.page.get_by_role("alert")).to_contain_text("Choose one")
            ana.snap("unclear")
            column(ana, 2, "Category").click()
            ana.role("textbox", "Name").fill("Tools")
        ana.button("Play this deck").click()
        expect(ana.page.get_by_role("dialog")).to_be_hidden()
    shelf = ana.role("group", "Your decks").get_by_role("button")
    expect(shelf).to_have_text(["My list", "Tools"])
    from_the_shelf(ana, "My list")
    ana.confirm(ana.button("Delete"))
    expect(ana.button("Read the list")).to_be_visible()
    ana.page.reload()
    expect(shelf).to_have_text(["Tools"])


def test_a_teacher_pastes_a_word_list_and_finds_it_on_the_shelf(party):
    [ana] = party.gather("Ana")
    ana.page.get_by_role("radio", name="Class", exact=True).check()
    ana.button("Use a word list").click()
    ana.role("textbox", "One word on each line").fill("el pan - bread\nla sal - salt\nel té - tea")
    ana.button("Read the list").click()
    expect(ana.page.get_by_role("alert")).to_have_text("Give the list a title.")
    ana.role("textbox", "Title").fill("Unit 3: food")
    ana.snap("words-form")
    ana.button("Read the list").click()
    expect(ana.role("heading", "Unit 3: food: 3 words")).to_be_visible()
    ana.snap("words")
    ana.button("Play this deck").click()
    expect(ana.page.get_by_text("Word list: Unit 3: food")).to_be_visible()
    ana.snap("words-lobby")

    ana.open_room()
    ana.button("Unit 3: food").click()
    expect(ana.page.get_by_text("Word list: Unit 3: food")).to_be_visible()
    expect(ana.role("radio", "Your own")).to_be_checked()
    expect(ana.page.get_by_text("will repeat")).to_have_count(0)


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
