"""Room codes, generated names and the next birthday."""

from datetime import date
from itertools import product
from random import Random

import pytest

from deadringer.judge import is_rude
from deadringer.refusals import Cause
from deadringer.rooms import birthdays, codes, names
from deadringer.rules.model.values import LOOKS
from deadringer.rules.seating import MAX_NAME_LENGTH, MAX_SEATS
from tests.rules.table import refused


@pytest.mark.parametrize("length", [4, 5])
def test_codes_vary_have_no_vowels_and_are_read_back_in_any_case(length):
    made = [codes.new_code(length) for _ in range(500)]
    assert len(set(made)) > 400
    for code in made:
        assert len(code) == length and set(code).isdisjoint("AEIOUY")
        assert codes.is_decent(code)
        assert codes.parse_code(code.lower()) == code


@pytest.mark.parametrize(
    "code",
    [
        "FCKR",
        "BFKR",
        "SHTS",
        "DCKS",
        "BTCH",
        "SLTS",
        "PRCK",
        "KKKB",
        "BDSM",
        "XXXL",
        "PTMR",
        "HDPT",
        "MRDS",
        "CTMR",
        "JDRS",
        "CLRS",
        "KLRS",
        "MRKS",
        "CRJS",
        "HJPT",
        "TRDS",
    ],
)
def test_what_is_left_of_a_rude_word_is_no_code(code):
    assert not codes.is_decent(code)


def test_there_are_enough_short_codes():
    every = map("".join, product(codes.LETTERS, repeat=codes.SHORTEST))
    assert sum(map(codes.is_decent, every)) > 20_000


@pytest.mark.parametrize("text", ["", "BCD", "BCDFHJKLM", "ABCD", "BCD1", "BCDF\n", "../x"])
def test_other_text_is_no_code(text):
    assert codes.parse_code(text) is None


@pytest.mark.parametrize("language", ["en", "es", "both"])
def test_a_full_class_gets_distinct_decent_nicknames(language):
    taken, chance = set(), Random(0)
    for look in range(LOOKS):
        taken.add(names.invent(chance, language, taken, look % 8))
    assert len(taken) == LOOKS > MAX_SEATS
    assert all(len(name) <= MAX_NAME_LENGTH and not is_rude(name) for name in taken)


def test_bots_repeat_a_name_only_when_none_is_left():
    taken, chance = [], Random(0)
    for _ in range(MAX_SEATS):
        taken.append(names.invent(chance, "en", taken, None))
    assert set(taken[: len(set(taken))]) == set(taken)


@pytest.mark.parametrize(
    ("today", "days", "first"),
    [
        (date(2027, 6, 15), [(6, 14), (12, 1), (6, 16)], (6, 16)),
        (date(2027, 6, 15), [(6, 16), (6, 15)], (6, 15)),
        (date(2027, 12, 30), [(12, 29), (1, 2), (12, 31)], (12, 31)),
        (date(2027, 12, 31), [(12, 30), (3, 1), (1, 1)], (1, 1)),
        (date(2027, 2, 28), [(3, 1), (2, 29)], (2, 29)),
        (date(2028, 2, 29), [(2, 28), (3, 1), (2, 29)], (2, 29)),
        (date(2028, 3, 1), [(2, 29), (2, 28)], (2, 28)),
    ],
)
def test_the_next_birthday_leads_first(today, days, first):
    known = dict(enumerate(birthdays.checked(*day) for day in days))
    assert known[birthdays.next_up(known, known, today)] == first


def test_only_those_at_the_table_who_gave_a_birthday_count():
    known, today = {1: (1, 2), 2: (9, 9)}, date(2027, 1, 1)
    assert birthdays.next_up(known, [2, 3], today) == 2
    assert birthdays.next_up(known, [3], today) is None


@pytest.mark.parametrize("day", [(2, 30), (4, 31), (13, 1), (0, 1), (1, 0), (1, 10**30)])
def test_a_day_that_does_not_exist_is_refused(day):
    with refused(Cause.BAD_BIRTHDAY):
        birthdays.checked(*day)
