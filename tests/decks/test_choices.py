"""Overruling the guess about a table's columns."""

import pytest

from deadringer.decks.importing.choices import Choice, GridError
from deadringer.decks.importing.files import read
from deadringer.decks.notes import DeckError

BACKWARDS = "dog\tPets\napple\tFruit\nred\tColours\n"
UNCLEAR = "Food\tFruit\tapple\nFood\tDrinks\ttea\nFood\tCakes\tsponge\nHome\tRooms\thall\n"


def reading(text, columns="", header=None, name=""):
    deck, table = read(text.encode(), name, Choice.parse(columns, header))
    return [(each.text, *(names[0] for names in each.answers)) for each in deck.categories], table


def test_the_table_shows_the_guess_and_a_choice_overrules_it():
    guessed, table = reading(BACKWARDS)
    assert (guessed[0], table.columns) == (("dog", "Pets"), ["category", "answers"])
    chosen, table = reading(BACKWARDS, "answers,category")
    assert (chosen[0], table.columns) == (("Pets", "dog"), ["answers", "category"])


@pytest.mark.parametrize(
    ("columns", "expected"),
    [("skip,category,answers", ("b", "c", "d")), ("skip, Category", ("b",))],
)
def test_only_a_last_answers_covers_the_rest(columns, expected):
    assert reading("a\tb\tc\td\ne\tf\tg\th", columns)[0][0] == expected


@pytest.mark.parametrize(
    ("text", "code", "columns", "first"),
    [
        (UNCLEAR, "unclear_columns", "skip,category,answers", ("Fruit", "apple")),
        ("question,question\nPets,Fruit", "two_columns", "skip,category", ("Fruit",)),
        ("Hot, dry, places,desert\nPets,dog\nFruit,fig", "unclear_commas", "category", ("Hot",)),
    ],
)
def test_a_refusal_shows_the_table_and_a_choice_settles_it(text, code, columns, first):
    with pytest.raises(GridError) as raised:
        reading(text, name="deck.csv")
    assert raised.value.note.code == code
    assert raised.value.table.rows and "category" not in raised.value.table.columns
    assert reading(text, columns, name="deck.csv")[0][0] == first


def test_a_header_can_be_declared_or_denied():
    found, table = reading("Rubrik\tSvar\nPets\tdog", header=True)
    assert (found, table.header) == ([("Pets", "dog")], ["Rubrik", "Svar"])
    assert reading("Question\tAnswer\nPets\tdog", header=False)[0][0] == ("Question", "Answer")


@pytest.mark.parametrize(
    ("columns", "code"),
    [("answers", "one_category"), ("category,category", "one_category"),
     ("skip,skip,category", "one_category"), ("title", "unknown_role")],
)  # fmt: skip
def test_a_choice_that_makes_no_deck_is_refused(columns, code):
    with pytest.raises(DeckError) as raised:
        reading(BACKWARDS, columns)
    assert raised.value.note.code == code
