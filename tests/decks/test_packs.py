"""The built-in packs other than the classic one."""

import re
from collections import Counter
from itertools import combinations
from statistics import mean

import pytest

from deadringer.decks import category_named, classic_deck
from deadringer.decks.content import CLASSIC, entries, themes
from deadringer.decks.packs import GROWN_UPS, pack_deck, pack_names
from deadringer.judge import Judge
from deadringer.text import LEADER

LOCAL = {"uk", "usa", "mexico", "southern-cone", "spain"}

each_language = pytest.mark.parametrize("language", ["en", "es"])
each_room = pytest.mark.parametrize("language", ["en", "es", "both"])


def packs(language):
    names = (name for name in pack_names(language) if name != CLASSIC)
    return {name: pack_deck(name, language).categories for name in names}


def categories(language):
    return [category for pack in packs(language).values() for category in pack]


@each_language
def test_there_are_300_categories_and_60_are_about_the_ringleader(language):
    texts = {category.text for category in categories(language)}
    assert len(texts) >= 300
    assert sum(LEADER in text for text in texts) >= 60


@each_language
def test_each_category_has_ten_answers(language):
    assert [c.text for c in categories(language) if len(c.answers) < 10] == []


@each_language
def test_categories_know_about_as_many_names_as_the_classic_ones(language):
    # With a third fewer, the judge accepted answers clearly less often than on classic cards.
    def names_each(listed):
        return mean(sum(map(len, category.answers)) for category in listed)

    classic = names_each(classic_deck(language).categories)
    assert names_each(categories(language)) >= 0.95 * classic
    assert [
        name for name, pack in packs(language).items() if names_each(pack) < 0.8 * classic
    ] == []


@pytest.mark.parametrize(
    ("language", "text", "a", "b", "verdict"),
    [
        ("en", "No chimney? How does Santa get in?", "picks the lock", "breaks in", "match"),
        ("en", "Shh! The baby is sleeping. Don't ___!", "be noisy", "make a sound", "match"),
        ("en", "The reindeer are on strike. Who pulls the sleigh?", "lions", "tigers", "no"),
        ("es", "La maleta no cierra. ¿Qué haces?", "hacer fuerza", "apretar", "match"),
        ("es", "Toca lavar los platos. ¿Qué excusa pone Ana?", "al rato", "luego lo hago", "match"),
        ("es", "El relleno más triste para una piñata", "cebollas", "ajos", "no"),
    ],
)
def test_a_line_joins_the_wordings_of_one_answer_only(language, text, a, b, verdict):
    assert Judge(language, category_named(text, language)).compare(a, b).verdict == verdict


@each_language
def test_easy_categories_list_no_alcohol(language):
    # Children play these cards, and bots answer from the lists.
    drink = re.compile(r"\b(beer|wine|vodka|whiske?y|booze|cerveza|vino|tequila|alcohol)s?\b", re.I)
    easy = (category for category in categories(language) if category.easy)
    assert [
        (c.text, n) for c in easy for names in c.answers for n in names if drink.search(n)
    ] == []


@each_language
def test_texts_fit_a_card_and_names_fit_an_answer_box(language):
    for category in categories(language):
        assert len(category.text) <= 60, category.text
        assert [name for names in category.answers for name in names if len(name) > 40] == []


def test_subtitles_fit_a_card():
    # A translation cannot be as freely worded as its original, so it may run a little longer.
    texts = (text for c in categories("both") for text in (c.text, c.translation))
    assert [text for text in texts if len(text) > 70] == []


@each_room
def test_each_pack_makes_whole_cards(language):
    assert [name for name, pack in packs(language).items() if not pack or len(pack) % 2] == []


@each_language
def test_no_category_is_written_twice(language):
    for name, pack in packs(language).items():
        assert len(pack) == sum(map(len, themes(language, name).values())), name
    for category in categories(language):
        assert category_named(category.text, language) == category


@pytest.mark.parametrize(
    ("language", "listed"),
    [("en", categories), ("es", categories), ("es", lambda tag: classic_deck(tag).categories)],
    ids=["en", "es", "es-classic"],
)
def test_no_word_opens_more_than_a_fifth(language, listed):
    openings = Counter(re.findall(r"\w+", c.text.casefold())[0] for c in listed(language))
    assert {word: n for word, n in openings.items() if n * 5 > openings.total()} == {}


@each_room
def test_cards_for_grown_ups_are_personal_and_never_easy(language):
    assert [c.text for c in packs(language)[GROWN_UPS] if c.easy or not c.personal] == []


def test_a_bilingual_room_has_subtitles_outside_the_local_packs():
    shared = [c for name, pack in packs("both").items() if name not in LOCAL for c in pack]
    assert shared
    assert [c.text for c in shared if not c.translation] == []
    assert [c.text for c in shared if (LEADER in c.text) != (LEADER in c.translation)] == []


@each_room
def test_a_reworded_classic_category_is_found_by_its_former_text(language):
    reworded = [e for tag in ("en", "es") for e in entries(tag).values() if e.formerly]
    assert reworded
    by_id = {category.id: category for category in classic_deck(language).categories}
    for entry in reworded:
        assert category_named(entry.formerly, language) is by_id[entry.id], entry.formerly


@pytest.mark.slow
def test_the_first_names_of_different_answers_never_match():
    faults = []
    for language in ("en", "es", "both"):
        for category in categories(language):
            judge = Judge(language, category)
            pairs = combinations((names[0] for names in category.answers), 2)
            faults += [
                (language, category.id, a, b)
                for a, b in pairs
                if judge.compare(a, b).verdict == "match"
            ]
    assert faults == []
