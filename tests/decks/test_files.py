"""Decks as people type and save them."""

import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deadringer.decks import limits, read_deck
from deadringer.decks.importing.files import as_csv
from deadringer.decks.notes import DeckError

TABLE = [("Frutas ácidas", [["limón", "lima"], ["piña"]]), ("Red, round", [["ball"]]), ("Pets", [])]
LIST = [(text, []) for text, _ in TABLE]
BODY = 'Frutas ácidas,limón|lima,piña\n"Red, round",ball\nPets\n'
TABBED = "Frutas ácidas\tlimón|lima\tpiña\nRed, round\tball\t\nPets\t\t\n"


def read(text, name="deck.csv"):
    deck = read_deck(text if isinstance(text, bytes) else text.encode(), name)
    categories = [(c.text, [list(names) for names in c.answers]) for c in deck.categories]
    return categories, [(note.code, note.row) for note in deck.notes]


def refusal(text, name="deck.csv"):
    with pytest.raises(DeckError) as caught:
        read(text, name)
    return caught.value.note.code, caught.value.note.row


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252", "mac-roman", "cp850"]
)
def test_encodings_and_line_ends(encoding, end):
    assert read(BODY.replace("\n", end).encode(encoding)) == (TABLE, [])


@pytest.mark.parametrize(
    "text",
    ["Grandma’s kitchen", "COSAS DEL BAÑO", "“Scary” films", "Gifts under 5 €", "Wait for it…",
     "Años 80 – 90", "Árboles", "¿Qué llevas?", "Pingüinos", "Café drinks", "Cosas de 1º"],
)  # fmt: skip
def test_a_short_windows_file(text):
    assert read(f"Pets\r\n{text}\r\n".encode("cp1252")) == ([("Pets", []), (text, [])], [])


def test_an_accent_far_down_a_windows_file():
    text = "".join(f"Things in drawer number {n}\n" for n in range(12_000)) + "Cosas del baño"
    assert read(text.encode("cp1252"))[0][-1] == ("Cosas del baño", [])


@pytest.mark.parametrize("encoding", ["mac-roman", "cp850"])
@pytest.mark.parametrize("text", ["COSAS DEL BAÑO", "FRUTAS MÁS RICAS", "Piñata fillings"])
def test_old_text_with_too_few_accents_to_go_by_is_right_or_noted(text, encoding):
    categories, notes = read(text.encode(encoding))
    assert categories == [(text, [])] or notes == [("garbled", 1)]


def test_two_encodings_in_one_file_are_noted():
    assert read("Piñas\n".encode() + "Años\n".encode("cp1252"))[1] == [("garbled", 1)]


@pytest.mark.parametrize(
    ("text", "name", "notes"),
    [
        (TABBED, "", []),
        (TABBED, "unicode.txt", []),
        (TABBED, "deck.csv", []),
        (BODY, "deck.tsv", []),
        ("Category,Answers\n" + BODY, "", []),
        ("CATEGORÍAS:,Respuestas típicas\n" + BODY, "d.txt", []),
        ("Theme,Answer 1,Answer 2\n" + BODY, "d.csv", []),
        ("```csv\n" + BODY + "```", "d.csv", []),
        ("sep=;\nFrutas ácidas;limón|lima;piña\nRed, round;ball\nPets", "d.csv", []),
        ("Frutas ácidas;limón|lima;piña\nRed, round;ball\nPets", "d.csv", []),
        ("Class 3,2026\nBy Ana\nprompt,answers\n" + BODY, "", [("skipped", 1), ("skipped", 2)]),
        ("Class 3\nBy Ana\n\n" + BODY, "d.csv", [("skipped", 1), ("skipped", 2)]),
        ("# made on Monday\n" + BODY, "d.csv", [("skipped", 1)]),
        (BODY.replace('"', ""), "d.csv", [("comma_kept", 2)]),
        ('1,Frutas ácidas,limón|lima,piña\n2,"Red, round",ball\n3,Pets', "d.csv", []),
        (',Frutas ácidas,limón|lima,piña\n,"Red, round",ball\n,Pets', "d.csv", []),
        (
            "answer 2,id,category,answer 1,notes\npiña,7,Frutas ácidas,limón|lima,hard\n"
            ',9,"Red, round",ball\n,3,Pets',
            "d.csv",
            [("column_skipped", 1)] * 2,
        ),
    ],
)
def test_spellings_of_a_table(text, name, notes):
    assert read(text, name) == (TABLE, notes)


def test_a_space_after_every_separator():
    text = 'Frutas ácidas, limón|lima, piña\n"Red, round", ball, \nPets, , '
    assert read(text) == (TABLE, [("comma_split", 1)])
    assert read("category, answers\n" + text) == (TABLE, [])


@pytest.mark.parametrize(
    "marker",
    ["", "- ", "* ", "•", "•\t", "\t– ", "-", "{}. ", "{}.", "{}) ", "({}) ", "{}.- ", "{} - ",
     "{}.\t", "a) ", "- [ ] "],
)  # fmt: skip
def test_bullets_and_numbering(marker):
    text = "".join(f"{marker.format(n)}{text}\n" for n, (text, _) in enumerate(LIST, 1))
    assert read(text, "") == (LIST, [])


def test_a_title_above_a_list():
    for text in (
        "Ours\n- Frutas ácidas\n- Red, round\n- Pets",
        "Ours\n\nFrutas ácidas\nRed, round\nPets",
    ):
        assert read(text, "") == (LIST, [("skipped", 1)])


@pytest.mark.parametrize(
    "text",
    ["3 things in a bag", "-ing words", "1.5 litres of ___", "___ cake", "#1 hits", "Topics",
     '"Friends" characters', "A. Lincoln's hats", "1984", "=1+1", "Uses of the <b> tag", "2*3*4",
     "<script>alert(1)</script>", "<img src=x onerror=alert(1)>", "___ and ___", "c_t and d_g",
     "R&B songs", "Songs [live](ish)", "Gifts for {leader}"],
)  # fmt: skip
@pytest.mark.parametrize("name", ["", "d.csv"])
def test_a_category_that_only_resembles_markup_is_kept_whole(text, name):
    assert read(f"Pets\n{text}\nJobs", name) == ([("Pets", []), (text, []), ("Jobs", [])], [])


def test_a_single_column_keeps_its_commas():
    text = "Frutas ácidas\nRed, round\nPets"
    assert read(text) == (LIST, [("comma_kept", 2)])
    assert read("Categoría\n" + text) == (LIST, [])


def test_repeats_are_dropped_but_not_their_answers():
    assert read("Pets,dog\nJobs\n PETS. ,cat,Dog\nWords with ñ\nWords with n") == (
        [("Pets", [["dog"], ["cat"]]), ("Jobs", []), ("Words with ñ", []), ("Words with n", [])],
        [("repeat", 3)],
    )


def test_a_flood_of_notes_is_counted():
    notes = read_deck(b"Pets\n" * 1000).notes
    assert (len(notes), notes[-1].code, notes[-1].number) == (11, "more", 989)


@pytest.mark.parametrize(
    ("text", "name", "note"),
    [
        ("Pets,dog\nJobs,vet", "", ("whole_lines", 0)),
        ("Jobs\tvet\nPets\tdog, cat, fish", "", ("answer_list", 2)),
        ('Pets,"dog\ncat"', "d.csv", ("line_break", 1)),
        ("Ours\nPets,dog\nJobs,vet", "d.csv", ("maybe_title", 1)),
        ("Topics\nPets", "", ("skipped", 1)),
        ("Pets\nGifts under 1,000 pesos", "d.csv", ("comma_split", 2)),
        ("Pets\nCumpleaÃ±os", "", ("garbled", 2)),
        ("category,favourite\nPets,dog", "", ("column_read", 1)),
    ],
)
def test_a_doubtful_reading_gets_a_note(text, name, note):
    assert read(text, name)[1] == [note]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", ("empty", 0)),
        ("Pets,dog\n\n,cat", ("no_category", 3)),
        ('Pets,dog\n"Red, round,ball\nJobs,vet', ("open_quote", 2)),
        ("Pets,dog\nJobs,vet\nRed, round, small", ("unclear_commas", 3)),
        ("Category 1,Category 2\nPets,Jobs", ("two_columns", 1)),
        ("\n" + "x" * 121, ("long_category", 2)),
        ("%PDF-1.7", ("unknown_format", 0)),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\x00\x00" + b"x" * 50, ("unknown_format", 0)),
        (b"PK\x03\x04 cut short", ("damaged", 0)),
        ("Pets" + ",dog" * 200, ("too_many_columns", 1)),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_fault_names_its_row(text, fault):
    assert refusal(text) == fault


def test_what_is_too_long_is_left_out_and_the_rest_is_read():
    assert read(f"Pets,dog|{'x' * 61},cat\n{'x' * 121},y\nJobs") == (
        [("Pets", [["dog"], ["cat"]]), ("Jobs", [])],
        [("long_answer", 1), ("long_category", 2)],
    )


def test_a_download_keeps_what_would_be_formatting_in_another_file():
    kept = '\ufeff"category","answers"\r\n"<b>Bold</b> *words*","a, b"\r\n"\'-ar verbs"\r\n'
    assert read(kept)[0] == [("<b>Bold</b> *words*", [["a, b"]]), ("-ar verbs", [])]


def test_limits():
    def numbered(count):
        return "".join(f"Category {n} of ours\n" for n in range(count))

    assert len(read(numbered(limits.MAX_CATEGORIES))[0]) == limits.MAX_CATEGORIES
    assert refusal(numbered(limits.MAX_CATEGORIES + 1))[0] == "too_many_categories"
    assert refusal("Pets\n" * (limits.MAX_ROWS + 1))[0] == "too_many_rows"
    assert refusal(b"x" * (limits.MAX_FILE_BYTES + 1))[0] == "file_too_big"
    assert refusal("a, " * (limits.MAX_ROWS + 1), "")[0] == "too_many_categories"
    assert refusal("Pets," + "x|" * (limits.MAX_NAMES + 1))[0] == "too_many_answers"


def test_text_is_cleaned():
    assert read("Pe\u202ets\x07,d\u200bog")[0] == [("Pets", [["dog"]])]


PIECES = [*"=+-@'\",;|#.) •1añ", "//", "```", "category", "answers", "- ", "1. ", "sep=",
          "*", "<b>", "</b>", "&amp;", "question", "#html:", "-ar", "(required)"]  # fmt: skip
cells = st.lists(st.sampled_from(PIECES), max_size=5).map("".join)


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.lists(st.lists(cells, min_size=1, max_size=3), min_size=1, max_size=4))
def test_a_download_reads_back_the_same_and_holds_no_formula(rows):
    source = io.StringIO()
    csv.writer(source).writerows(rows)
    try:
        deck = read_deck(source.getvalue().encode(), "d.csv")
    except DeckError:
        return
    download = as_csv(deck)
    assert read_deck(download.encode(), "d.csv").categories == deck.categories
    for separator in ",;\t":
        for row in csv.reader(io.StringIO(download), delimiter=separator):
            assert not [cell for cell in row if cell.lstrip().startswith(tuple("=+-@"))]


def test_a_quotation_mark_is_never_taken_for_the_declared_separator():
    # From Python 3.13 the csv module raises on one.
    deck = read_deck(b'sep="\nPets,cat\nFruit,pear\n', "deck.csv")
    assert deck.find("Pets").answers == (("cat",),)
