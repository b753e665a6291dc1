"""A round told by its outcomes scores as the same round does with its answers typed."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from deadringer import InputError, score_game

PLAYERS = ["Ana", "Luis", "Mei", "Sam"]
WORDS = ["one", "two", "three", "four", "five"]
ALL_ONE = dict.fromkeys(PLAYERS, 1)


def record(mode, **played):
    rounds = [{"ringleader": "Ana", **played}]
    return {"format": 1, "mode": mode, "language": "en", "players": PLAYERS, "rounds": rounds}


def typed(mode, answers, **more):
    different = [{"answers": [a, b], "match": False} for a in WORDS for b in WORDS if a < b]
    return score_game(record(mode, answers=answers, rulings=different, **more))


def random_sheets(chance):
    words = WORDS[: chance.randint(3, 5)]
    return {
        name: [word if chance.random() < 0.9 else "" for word in chance.sample(words, 3)]
        for name in PLAYERS
    }


def test_with_the_bell_every_line_is_the_same():
    chance, kinds = Random(1), set()
    for _ in range(300):
        answers = random_sheets(chance)
        led = answers["Ana"]
        rings = [chance.sample(PLAYERS[1:], chance.randint(0, 3)) for _ in led]
        reveals = []
        for answer, rang in zip(led, rings, strict=True):
            had = [name for name in PLAYERS[1:] if answer in answers[name]]
            ringer = next((name for name in rang if name in had), None)
            told = {
                "ringer": ringer,
                "matches": [name for name in had if name != ringer],
                "false_rings": [name for name in rang if name not in had],
            }
            reveals.append(told if answer else None)
        in_order = [name for name in PLAYERS[1:] if answers[name] == led and all(led)]
        paper = score_game(record("bell", paper={"reveals": reveals, "in_order": in_order}))
        assert [(p.player, p.kind, p.points, p.position) for p in paper.points] == [
            (p.player, p.kind, p.points, p.position)
            for p in typed("bell", answers, rings=rings).points
        ]
        assert not any(point.answer or point.revealed for point in paper.points)
        kinds |= {point.kind for point in paper.points}
    assert kinds >= {"ringer", "match", "false_ring", "dead_ringer", "was_dead_ringed"}


def test_without_the_bell_the_totals_are_the_same():
    chance, totals = Random(2), set()
    for _ in range(300):
        answers = random_sheets(chance)
        ticks, in_order = {}, []
        for name, sheet in answers.items():
            others = [theirs for other, theirs in answers.items() if other != name]
            ticks[name] = sum(any(word in o for o in others) for word in sheet if word)
            in_order += [name] * (all(sheet) and sheet in others)
        paper = score_game(record("no-bell", paper={"ticks": ticks, "in_order": in_order}))
        assert paper.totals == typed("no-bell", answers).totals
        totals |= set(paper.totals.values())
    assert totals >= {1, 2, 3, 6}


@pytest.mark.parametrize(("table", "fewest"), [(4, 3), (7, 3), (10, 4), (12, 4)])
def test_great_minds_score_as_they_do_when_typed(table, fewest):
    chance, names, counts = Random(3), ["Ana", *"bcdefghijkl"][:table], set()
    words = [*WORDS, "six", "seven"]
    different = [{"answers": [*pair], "match": False} for pair in combinations(words, 2)]
    game = {"players": names, "house_rules": {"great_minds": True}}
    for _ in range(40):
        answers = {name: chance.sample(words, 3) for name in names}
        led, written = answers["Ana"], Counter(w for sheet in answers.values() for w in sheet)
        minds = {n: sum(w not in led and written[w] >= fewest for w in answers[n]) for n in names}
        paper = {
            "reveals": [{"matches": [n for n in names[1:] if w in answers[n]]} for w in led],
            "in_order": [name for name in names[1:] if answers[name] == led],
            "great_minds": minds,
        }
        on_paper = score_game(record("bell", paper=paper) | game)
        on_phones = score_game(record("bell", answers=answers, rings=[], rulings=different) | game)
        assert on_paper.totals == on_phones.totals
        assert all(p.position is None for p in on_paper.points if p.kind == "great_minds")
        counts |= set(minds.values())
    assert counts >= {0, 1}


def test_whoever_was_always_absent_cannot_win():
    paper = {"reveals": [{"false_rings": ["Luis"]}, {}, {}], "absent": ["Mei", "Sam"]}
    assert score_game(record("bell", paper=paper)).winners == ["Ana"]


@pytest.mark.parametrize(
    ("mode", "played", "words"),
    [
        ("bell", {}, 'either "answers" or'),
        ("bell", {"paper": {"reveals": [{}] * 3}, "answers": {"Ana": ["a"]}}, '"paper" alone'),
        ("bell", {"paper": {"reveals": [{}, {}]}}, 'three "reveals"'),
        ("no-bell", {"paper": {"reveals": [{}] * 3}}, '"ticks" in one without'),
        ("bell", {"paper": {"reveals": [{"ringer": "Ana"}, {}, {}]}}, "ringleader cannot"),
        ("bell", {"paper": {"reveals": [{"ringer": "Mei", "matches": ["Mei"]}] * 3}}, "twice"),
        ("bell", {"paper": {"reveals": [{"ringer": "Zoe"}, {}, {}]}}, "Zoe"),
        ("bell", {"paper": {"reveals": [{}] * 3, "in_order": ["Mei"]}}, "all three"),
        ("bell", {"paper": {"reveals": [{}] * 3, "absent": ["Ana"]}}, "'Ana' is \"absent"),
        ("no-bell", {"paper": {"ticks": {"Ana": 1, "Mei": 1}, "absent": ["Mei"]}}, "'Mei' is"),
        ("together", {"paper": {"reveals": [{"ringer": "Mei"}, {}, {}]}}, "without the bell"),
        ("bell", {"paper": {"reveals": [{}] * 3, "great_minds": {"Mei": 1}}}, "three players"),
        ("bell", {"paper": {"reveals": [{}] * 3, "great_minds": ALL_ONE}}, "ringleader missed"),
        ("no-bell", {"paper": {"ticks": ALL_ONE, "great_minds": ALL_ONE}}, "only for the mode"),
        ("no-bell", {"paper": {"ticks": {"Ana": 2}}}, "only one has"),
        ("no-bell", {"paper": {"ticks": {"Ana": 4, "Mei": 1}}}, "ticks"),
        ("no-bell", {"paper": {"ticks": {"Ana": 3, "Mei": 3}, "in_order": ["Ana"]}}, "names one"),
        (
            "no-bell",
            {"paper": {"ticks": {"Ana": 3, "Mei": 2}, "in_order": ["Ana", "Mei"]}},
            "three",
        ),
    ],
)
def test_an_impossible_round_is_refused_with_its_cause(mode, played, words):
    with pytest.raises(InputError) as caught:
        score_game(record(mode, **played))
    assert caught.value.en.startswith("Round 1")
    assert words in caught.value.en
