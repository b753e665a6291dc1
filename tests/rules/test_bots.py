"""Bots at the table, with the real deck and judge."""

from collections import Counter
from functools import cache
from random import Random
from statistics import median

import pytest

from deadringer.decks import classic_deck
from deadringer.refusals import Cause, Refusal
from deadringer.rooms.bots.bot_moves import BotMoves
from deadringer.rooms.world import LiveWorld
from deadringer.rules import phases
from deadringer.rules.actions import LoadDeck
from deadringer.rules.commands import AddBot, Pause, SetPlaying
from deadringer.rules.model.values import OwnDeck
from tests.rules.table import ANA, TACO, Table, own_category

EASY, NORMAL, HARD = 2, 3, 4


class BotTable(Table):
    """Ana only watches."""

    def __init__(self, seed, levels=("easy", "normal", "hard"), **settings):
        super().__init__(1, LiveWorld(Random(seed)), **settings)
        self.bots = BotMoves(self.world)
        self.host(SetPlaying, False)
        for level in levels:
            self.host(AddBot, level)

    def run(self, until="finished"):
        for _ in range(2000):
            if self.phase == until:
                return self
            self.bots.review(self.game, self.now)
            at = min(at for at in (phases.due(self.game), self.bots.next_at()) if at is not None)
            self.wait(max(0, at - self.now))
            for act in self.bots.take_due(self.now):
                try:
                    self.send(act)
                except Refusal as refusal:
                    assert refusal.cause == Cause.TOO_LATE
        raise AssertionError(f"the bots never reach {until}")


@cache
def played(seed, mode="bell", language="en"):
    return BotTable(seed, mode=mode, language=language).start(None).run()


def rounds(games, **settings):
    return [each for seed in range(games) for each in played(seed, **settings).game.rounds]


@pytest.mark.parametrize("language", ["en", "es", "both"])
@pytest.mark.parametrize("mode", ["bell", "no-bell"])
def test_bots_lead_fill_their_sheets_and_finish_a_game(mode, language):
    t = played(0, mode, language)
    assert Counter(each.leader for each in t.game.rounds) == {EASY: 3, NORMAL: 3, HARD: 3}
    assert t.stage.winners and sum(t.totals) > 0
    for each in t.game.rounds:
        category = classic_deck(language).find(each.topic.text)
        typical = {name for names in category.answers for name in names}
        assert all(set(sheet) <= typical for sheet in each.sheets.values())


def test_in_a_bilingual_room_bots_write_whole_sheets_in_either_language():
    languages = Counter()
    for each in rounds(3, language="both"):
        for sheet in each.sheets.values():
            for language, text in (("en", each.topic.text), ("es", each.topic.translation)):
                answers = classic_deck(language).find(text).answers
                languages[language] += set(sheet) <= {name for names in answers for name in names}
    assert min(languages["en"], languages["es"]) >= 81 // 3
    assert languages.total() >= 81


@pytest.mark.parametrize("mode", ["bell", "no-bell"])
def test_hard_beats_normal_beats_easy(mode):
    points = Counter()
    for each in rounds(20, mode=mode):
        points.update(each.points)
    assert points[HARD] > points[NORMAL] > points[EASY]


def test_bots_sometimes_ring_falsely_or_miss_and_the_easy_one_most():
    scores = [each.score for each in rounds(20)]
    kinds = Counter((seat, line.kind) for s in scores for seat in s for line in s[seat])
    assert kinds[EASY, "false_ring"] > kinds[HARD, "false_ring"] > 0
    assert kinds[EASY, "ringer"] > 0
    assert kinds[EASY, "match"] > kinds[HARD, "match"]


def test_reactions_are_human_and_vary():
    presses = [press for each in rounds(20) for race in each.presses for press in race]
    times = [[p.reaction_ms for p in presses if p.seat == seat] for seat in (HARD, NORMAL, EASY)]
    assert 500 < median(times[0]) < median(times[1]) < median(times[2]) < 2500
    assert all(len(set(own)) > len(own) / 2 for own in times)
    assert not any(press.false_start for press in presses)


def with_own_deck(seed, answers, levels):
    t = BotTable(seed, levels, rounds=2)
    t.send(LoadDeck(ANA, OwnDeck("Ours", (own_category("Colours", answers),))))
    return t


def test_even_a_hard_bot_varies_its_answers():
    colours = tuple((name,) for name in ("red", "blue", "green", "pink", "black", "white"))
    sheets = [
        sheet
        for seed in range(10)
        for each in with_own_deck(seed, colours, ["hard"] * 2).start(2).run().game.rounds
        for sheet in each.sheets.values()
    ]
    assert len(set(sheets)) > len(sheets) / 3
    assert Counter(sheet[0] for sheet in sheets).most_common(1)[0][0] == "red"


def test_a_bot_that_knows_no_answers_never_leads_rings_or_keeps_people_waiting():
    t = with_own_deck(0, (), ["easy", "easy"])
    t.host(SetPlaying, True)
    t.start(2)
    for _ in range(2):
        assert (t.stage.leader, t.stage.redealt) == (ANA, False)
        began = t.run("writing").now
        t.type(ANA, TACO, done=True)
        assert t.run("before_reveal").now - began < 4000
        assert not any(t.run("scores").game.rounds[-1].presses)
        t.go_on()
    assert t.run().stage.winners


def test_bots_guess_in_a_tiebreak_and_never_repeat_a_guess():
    t = BotTable(0, ["easy", "easy"], rounds=1).start(2).play({2: "xxxx"})
    t.go_on()
    guesses = [guess.text for guess in t.run().game.tie.guesses]
    assert all(guesses) and len(set(guesses)) == len(guesses)
    assert len(t.stage.winners) == 1


def test_bots_do_nothing_in_a_pause_and_carry_on_after_it():
    t = BotTable(0).start(EASY)
    t.bots.review(t.game, t.now)
    t.host(Pause, True)
    t.bots.review(t.game, t.now)
    assert t.bots.next_at() is None
    t.host(Pause, False)
    resumed = t.now
    assert t.run("writing").now - resumed <= 4000


def test_a_bot_that_knows_no_answers_passes_its_tiebreak_turn_at_once():
    t = with_own_deck(0, (), ["easy", "easy"])
    t.host(SetPlaying, True)
    t.start(ANA).play({ANA: "tea", 2: "tea", 3: "tea"}, [2]).go_on()
    t.play({ANA: "tea,rum", 2: "tea", 3: "tea"}, [3]).go_on()
    t.write({ANA: "teal"})
    assert (t.phase, t.stage.tied) == ("guessing", [2, 3])
    began = t.now
    assert t.run("choosing").now - began <= 6 * 2000


def test_bots_write_the_obvious_answer_more_often_than_not():
    deck, wrote = classic_deck("en"), Counter()
    for each in rounds(20):
        obvious = set(deck.find(each.topic.text).answers[0])
        wrote.update(seat for seat, sheet in each.sheets.items() if obvious & set(sheet))
    assert len(rounds(20)) * 0.55 < wrote[EASY] < wrote[NORMAL] < wrote[HARD]
