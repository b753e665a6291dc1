"""With sixty players, no view and no round of a record passes 100 KB, whatever they write."""

import json
from itertools import islice, permutations
from random import Random

import msgspec
import pytest

from deadringer import InputError, score_game
from deadringer.records import export, rescoring
from deadringer.rooms.crowd.tally import MOST_SHOWN
from deadringer.rules.commands import Challenge, EndGame, Favour, Overrule, Rename, Write
from deadringer.rules.model.values import Opinion
from deadringer.rules.views.types import Counted, CrowdRound, CrowdView
from tests.rules.table import ANA, ScriptedWorld, Table

LIMIT = 100_000
SEATS = range(1, 61)
ORDERS = list(islice(permutations(["abcdefghi" + end for end in "uvwxyz"]), 180))
WRITINGS = {
    "six words": lambda n: " ".join(ORDERS[n])[:60],
    "four bytes a letter": lambda n: chr(0x20000 + n) * 60,
    "escaped": lambda n: f"{n:03}" + '"' * 57,
    "longer when folded": lambda n: f"{n:03}" + "ᾷ" * 57,
}

_LONGEST = Counted(chr(0x20000) * 60, 10_000)
BIGGEST_CROWD = CrowdView(
    10_000, 180, CrowdRound(10_000, 30_000, [_LONGEST] * MOST_SHOWN, 6), _LONGEST
)


class Judged(ScriptedWorld):
    """Gives each pair one of `verdicts`, by chance."""

    def __init__(self, *verdicts):
        super().__init__()
        self.verdicts = verdicts

    def judge(self, game):
        return lambda pair: Opinion(pair, self.chance.choice(self.verdicts), "different_words")


class Measured(Table):
    """Notes the biggest view at the end of each step."""

    biggest = 0

    def measure(self):
        view = (self.room, self.stage, self.progress, self.you(ANA), BIGGEST_CROWD)
        self.biggest = max(self.biggest, len(msgspec.json.encode(view)) + 100)

    def time_out(self):
        self.measure()
        super().time_out()
        self.measure()


def at_the_show(t, writing):
    t.start().choose()
    for seat in t.waiting_for:
        t.act(seat, Write, tuple(writing(3 * seat - box) for box in (3, 2, 1)), done=True)
    while t.phase != "show":
        if t.phase == "before_reveal":
            t.reveal()
            t.wait(200)
            for seat in t.waiting_for:
                t.ring(seat, 1)
        else:
            t.time_out()
    return t


def points_of(t):
    names = {seat.id: seat.name for seat in t.game.seats.values()}
    lines = t.game.rounds[0].score
    return sorted((names[seat], each.kind, each.points) for seat in lines for each in lines[seat])


def points_in(record):
    return sorted((each.player, each.kind, each.points) for each in score_game(record).points)


@pytest.mark.parametrize(
    ("mode", "writing", "verdicts"),
    [
        ("no-bell", "six words", ["match"]),
        ("no-bell", "four bytes a letter", ["match", "unsure", "no"]),
        ("no-bell", "longer when folded", ["no"]),
        ("bell", "four bytes a letter", ["match"]),
        ("bell", "four bytes a letter", ["no"]),
        ("bell", "escaped", ["match", "no"]),
        ("bell", "six words", ["match"]),
    ],
)
def test_the_worst_round_fits(mode, writing, verdicts):
    t = Measured(60, Judged(*verdicts), mode=mode)
    for seat in SEATS:
        t.act(seat, Rename, chr(0x20000 + seat) * 20)
    played = at_the_show(t, WRITINGS[writing]).game.rounds[0]
    for seat, liked in zip(SEATS, played.gatherings[::-1], strict=False):
        if seat not in liked.seats:
            t.act(seat, Favour, liked.keys[0])
    t.time_out()
    for pair in list(played.opinions)[:100]:
        t.host(Overrule, 1, *pair, pair in played.agreed)
    for seat, pair in enumerate(list(played.opinions)[100:107], 1):
        if played.affected_by(pair):
            t.act(seat, Challenge, *pair)
    while t.phase != "choosing":
        t.time_out()
    t.host(EndGame)
    t.measure()
    record = export.as_json(t.game)
    assert t.biggest < LIMIT
    assert len(record) < LIMIT
    assert points_in(json.loads(record)) == points_of(t)


def test_a_class_with_ordinary_answers_is_shown_all_of_them_whole():
    def writing(n):
        return f"a fairly long answer, número {n}"

    t = at_the_show(Table(60, mode="no-bell"), writing)
    everything = set(map(writing, range(180)))
    assert {each.answer for each in t.stage.lone} == everything
    t.time_out()
    assert {answer for sheet in t.stage.sheets for answer in sheet.answers} == everything


def test_among_too_many_pairs_everybody_is_still_offered_a_doubt():
    t = at_the_show(Table(60, Judged("unsure", "no", "no"), mode="no-bell"), str)
    t.time_out()
    doubts = [pair for pair in t.stage.pairs if pair.verdict == "unsure"]
    assert {seat for pair in doubts for seat in pair.seats} == set(SEATS)


@pytest.mark.parametrize("seed", range(6))
def test_a_big_record_scores_the_same_with_no_judge(seed, monkeypatch):
    chance = Random(seed)
    mode, odds = ("bell", "no-bell")[seed % 2], 2 + 60 * (seed // 2)
    t = Table(45, Judged("match", *["no"] * odds), mode=mode)
    at_the_show(t, lambda _: chance.choice(["", *[f"{'word ' * 10}{n}" for n in range(150)]]))
    record = json.loads(export.as_json(t.game))
    monkeypatch.delattr(rescoring, "Judge")
    assert record["format"] == 2
    assert points_in(record) == points_of(t)


def typed(version, **more):
    answers = {"Ana": ["cat", "dog"], "Ben": ["cat", "zeppelin"]}
    played = {"ringleader": "Ana", "answers": answers, **more}
    players = ["Ana", "Ben"]
    return {
        "format": version,
        "mode": "no-bell",
        "language": "en",
        "players": players,
        "rounds": [played],
    }


def test_only_format_2_reads_matches_and_a_ruling_outranks_them():
    own_keys = typed(1, matches="mine", matched=1, answers={"Ana": ["cat"], "Ben": ["cat"]})
    assert score_game(own_keys).totals == {"Ana": 1, "Ben": 1}
    assert score_game(typed(2, matches=[])).totals == {"Ana": 0, "Ben": 0}
    both = [[0, 3], [1, 4]]
    assert score_game(typed(2, matches=both)).totals == {"Ana": 2, "Ben": 2}
    refusal = {"answers": ["dog", "zeppelin"], "match": False}
    assert score_game(typed(2, matches=both, rulings=[refusal])).totals == {"Ana": 1, "Ben": 1}


@pytest.mark.parametrize("number", [-1, 2, 6])
def test_a_match_with_an_answer_that_nobody_wrote_is_refused(number):
    with pytest.raises(InputError, match=f"Round 1: .* answer {number},"):
        score_game(typed(2, matches=[[0, number]]))
