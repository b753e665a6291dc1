from collections import Counter
from itertools import combinations, product

import pytest
from rapidfuzz import fuzz

from deadringer.decks import classic_deck
from deadringer.decks.content import (
    Entry,
    entries,
    general_names,
    joined,
    parse_names,
    plain,
    themes,
)
from deadringer.decks.packs import deal
from deadringer.judge import Judge
from deadringer.judge.grammar import grammars_of, unaccented
from deadringer.judge.phrases import parse
from deadringer.languages import tags_of

THEME_OF = {entry.id: theme for theme, listed in themes("en").items() for entry in listed}

each_language = pytest.mark.parametrize("language", ["en", "es"])
each_room = pytest.mark.parametrize("language", ["en", "es", "both"])


def cards(language="en"):
    categories = classic_deck(language).categories
    return list(zip(categories[::2], categories[1::2], strict=True))


@each_room
def test_the_box_holds_168_cards_and_each_category_is_found_by_its_text(language):
    deck = classic_deck(language)
    assert len(deck.categories) == 336
    assert [c.text for c in deck.categories if deck.find(c.text.upper()) is not c] == []


def test_a_bilingual_category_is_found_by_either_text():
    deck = classic_deck("both")
    for both, spanish in zip(deck.categories, classic_deck("es").categories, strict=True):
        assert deck.find(f" {spanish.text.replace('á', 'a').replace(' ', '  ')}") is both
    assert deck.find("No such category") is None
    assert deck.find("") is None


@each_language
def test_no_category_nearly_repeats_another(language):
    texts = [category.text.lower() for category in classic_deck(language).categories]
    assert [(a, b) for a, b in combinations(texts, 2) if fuzz.token_sort_ratio(a, b) > 93] == []


@each_language
def test_texts_fit_a_card_and_names_fit_an_answer_box(language):
    for category in classic_deck(language).categories:
        assert len(category.text) <= 60
        assert not category.text.endswith(".")
        assert [name for names in category.answers for name in names if len(name) > 40] == []


@each_language
def test_each_category_has_12_to_45_answers_with_their_own_first_names(language):
    for category in classic_deck(language).categories:
        firsts = [names[0].casefold() for names in category.answers]
        assert 12 <= len(set(firsts)) == len(firsts) <= 45, category.text


def test_blanks_are_blank_in_both_languages():
    for english, spanish in zip(entries("en").values(), entries("es").values(), strict=True):
        assert (english.id, english.kind, english.easy) == (spanish.id, spanish.kind, spanish.easy)
        assert ("___" in english.text) == ("___" in spanish.text) == (english.kind == "blank")


def test_spanish_answers_follow_their_own_order():
    for entry in entries("es").values():
        assert classic_deck("es").find(entry.text).answers == (
            *parse_names(entry.answers).values(),
        )
    first = {
        tag: [next(iter(parse_names(e.answers))) for e in entries(tag).values()]
        for tag in ("en", "es")
    }
    assert first["en"] != first["es"]


def test_the_two_languages_list_the_same_answers():
    for english, spanish in zip(entries("en").values(), entries("es").values(), strict=True):
        assert parse_names(english.answers).keys() == parse_names(spanish.answers).keys()


def test_cards_are_the_same_in_every_language():
    orders = {tuple(c.id for c in classic_deck(lang).categories) for lang in ("en", "es", "both")}
    assert len(orders) == 1


def test_cards_mix_two_themes_in_every_pairing():
    pairings = Counter(frozenset((THEME_OF[a.id], THEME_OF[b.id])) for a, b in cards())
    assert {len(pairing) for pairing in pairings} == {2}
    assert len(pairings) >= 85
    assert max(pairings.values()) <= 4


def test_easy_categories_share_cards():
    assert sum(a.easy and b.easy for a, b in cards()) * 2 >= 100
    assert sum(a.easy != b.easy for a, b in cards()) <= 1


def test_uneven_themes_are_still_dealt_in_mixed_pairs():
    by_theme = {
        theme: [Entry(theme, str(n), easy=n % 3 == 0) for n in range(size)]
        for theme, size in {"a": 9, "b": 5, "c": 4}.items()
    }
    dealt = deal(by_theme)
    assert len({(entry.text, entry.id) for entry in dealt}) == 18
    assert all(a.text != b.text for a, b in zip(dealt[::2], dealt[1::2], strict=True))


@pytest.mark.slow
@each_room
def test_the_names_of_an_answer_match(language):
    def key(name):
        return parse(name, grammars_of(tags_of(language))).words

    faults = []
    for category in classic_deck(language).categories:
        judge = Judge(language, category)
        # Each name against its line's first and last, which in a bilingual room differ in language.
        pairs = ((a, b) for names in category.answers for a in names for b in (names[0], names[-1]))
        # A name for three answers or more is a class of them, and may go to a vote instead.
        lines = Counter(key(name) for names in category.answers for name in {*names})
        for a, b in pairs:
            verdict = judge.compare(a, b).verdict
            is_class = max(lines[key(a)], lines[key(b)]) > 2
            if verdict != "match" and not (is_class and verdict == "unsure"):
                faults.append((category.id, a, b))
    assert faults == []


@each_room
def test_different_typical_answers_never_match(language):
    faults = []
    for category in classic_deck(language).categories:
        judge = Judge(language, category)
        # A broad name, which stands on several lines, rightly matches them all.
        lines = Counter(name for names in category.answers for name in names)
        for one, other in combinations(category.answers, 2):
            pairs = {(one[0], other[0])} | {
                (a, b)
                for a, b in (*product(one, other[:1]), *product(one[:1], other))
                if lines[a] == lines[b] == 1
            }
            faults += [(category.id, *p) for p in pairs if judge.compare(*p).verdict != "no"]
    assert faults == []


@pytest.mark.parametrize(
    ("language", "a", "b"), [("en", "meat", "beef"), ("es", "carne", "carne de vacuno")]
)
def test_beef_is_meat_in_every_category(language, a, b):
    for room in (language, "both"):
        for category in classic_deck(room).categories:
            assert Judge(room, category).compare(a, b).verdict == "match", category.text


@each_room
def test_every_two_general_names_of_a_thing_match(language):
    judge = Judge(language)
    listed = joined(map(general_names, tags_of(language)))
    pairs = (pair for names in listed for pair in combinations(plain(names), 2))
    for a, b in pairs:
        verdict = judge.compare(a, b).verdict
        last_words = (unaccented(name).split()[-1] for name in (a, b))
        genders = grammars_of(tags_of(language)).differ_in_gender(*last_words)
        assert verdict == "match" or (genders and verdict == "unsure"), (a, b)


@pytest.mark.parametrize(
    "line", ["dog = perro = can", "dog | = perro", "dog =", "dog | ", "cat = dog"]
)
def test_a_faulty_line_is_named(line):
    with pytest.raises(ValueError, match="dog"):
        parse_names(f"cat = gato\n{line}")
