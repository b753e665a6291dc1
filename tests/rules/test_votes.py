"""Close enough: challenges at the scores, the ballot, and the host's reversals."""

import pytest

from deadringer.refusals import Cause
from deadringer.rules.commands import (
    Challenge,
    Continue,
    EndGame,
    OpenChallenge,
    Overrule,
    Remove,
    Vote,
)
from deadringer.rules.views import pairings
from tests.rules.moments import table_at
from tests.rules.table import ANA, BEN, CY, DEE, EVA, TACO, Table, refused


def scores(sheets, *rings, people=3, **settings):
    return Table(people, **settings).start().play(sheets, *rings)


def ballot(t):
    t.go_on()
    return [(pair.a, pair.b) for pair in t.stage.pairs] if t.phase == "ballot" else []


@pytest.mark.parametrize("mode", ["bell", "no-bell"])
def test_with_no_ring_an_unsure_pair_is_a_no_until_claimed(mode):
    t = scores({ANA: "cream", BEN: "ice cream"}, mode=mode)
    [offer] = t.stage.pairs
    assert (offer.verdict, offer.on_ballot, offer.seats) == ("unsure", False, [ANA, BEN])
    assert t.totals == [0, 0, 0]
    t.act(BEN, Challenge, "ice cream", "cream")
    assert t.stage.pairs[0].on_ballot
    t.go_on()
    t.time_out()
    assert t.totals == [1, 1, 0]


@pytest.mark.parametrize(
    ("own", "votes", "match"),
    [
        ("lime", {ANA: True, CY: False, BEN: True}, True),
        ("lime", {BEN: True}, True),
        ("lime", {BEN: True, CY: False}, False),
        ("lime", {}, False),
        ("beef", {BEN: True, CY: False}, True),
        ("beef", {}, True),
        ("beef", {CY: False}, False),
    ],
)
def test_the_majority_of_votes_cast_decides_or_else_the_judge(own, votes, match):
    t = scores({ANA: "meat", BEN: own}, [BEN])
    t.act(CY, Challenge, "meat", own)
    t.go_on()
    t.vote(votes)
    if t.phase == "ballot":
        t.time_out()
    [result] = t.stage.votes
    yes = sum(votes.values())
    assert (result.yes, result.no, result.match) == (yes, len(votes) - yes, match)
    assert t.totals == ([1, 2, 0] if match else [0, -1, 0])


def test_each_player_has_one_challenge_a_round():
    t = scores({ANA: TACO, BEN: "lime,salt"})
    t.act(BEN, Challenge, "cheese", "lime")
    assert [t.you(seat).can_challenge for seat in (ANA, BEN)] == [True, False]
    with refused(Cause.ALREADY_CHALLENGED):
        t.act(BEN, Challenge, "cheese", "salt")
    with refused(Cause.ALREADY_ON_BALLOT):
        t.act(CY, Challenge, "LIME", "cheese")
    t.go_on()
    t.time_out()
    with refused(Cause.NOT_NOW):
        t.act(CY, Challenge, "cheese", "salt")
    t.go_on()
    assert t.play({BEN: TACO}).you(BEN).can_challenge


@pytest.mark.parametrize(
    "pair",
    [("lime", "salt"), ("cheese", "onion"), ("cheese", "zebra"), ("rice", ""), ("onion", "lime")],
)
def test_a_challenge_must_change_a_score(pair):
    t = scores({ANA: TACO, BEN: "lime,onion", CY: "salt"})
    with refused(Cause.CHANGES_NOTHING):
        t.act(BEN, Challenge, *pair)
    assert t.you(BEN).can_challenge


def test_a_vote_can_be_changed_and_counts_once():
    t = table_at("ballot")
    t.vote({ANA: True})
    t.vote({ANA: False})
    assert (t.you(ANA).votes, t.you(BEN).votes) == ([False], [None])
    with refused(Cause.MALFORMED):
        t.act(ANA, Vote, 1, True)
    t.time_out()
    assert [(result.yes, result.no) for result in t.stage.votes] == [(0, 1)]


def test_a_removed_voter_is_not_waited_for():
    t = table_at("ballot")
    t.vote({ANA: True, BEN: True, CY: False, DEE: False})
    assert t.phase == "ballot"
    t.host(Remove, EVA)
    assert t.phase == "after_ballot"


def test_a_referee_decides_in_place_of_the_vote():
    t = table_at("ballot", referee=True)
    with refused(Cause.NOT_YOUR_TURN):
        t.vote({CY: True})
    t.vote({ANA: False})
    assert [result.match for result in t.stage.votes] == [False]


def test_after_the_ballot_no_ring_is_shown_as_waiting_for_a_vote():
    t = scores({ANA: "cream", BEN: "cream,ice cream"}, [BEN])
    t.act(CY, Challenge, "cream", "cream")
    t.go_on()
    t.vote(dict.fromkeys((ANA, BEN, CY), False))
    [entry] = t.stage.results[0].entries
    assert (entry.kind, entry.to_vote) == ("false_ring", False)


def test_the_hosts_ruling_reaches_no_other_round():
    t = scores({ANA: "car", BEN: "truck"})
    t.host(Overrule, 1, "car", "truck", True)
    t.go_on()
    assert t.play({BEN: "car", CY: "truck"}).totals == [1, 1, 0]


def test_reversing_a_ruling_corrects_every_point_that_depended_on_it():
    t = scores({ANA: TACO, BEN: "cheese,shallot,rice", CY: "onion"}, [BEN], [BEN, CY], [BEN])
    t.host(Overrule, 1, "shallot", "onion", False)
    t.go_on()
    t.play_scoreless_round()
    assert t.totals == [3, 3, 2]
    t.host(Overrule, 1, "shallot", "onion", True)
    assert t.totals == [6, 9, 1]
    assert [seat.ringers for seat in t.room.seats] == [0, 3, 0]
    assert [(each.round, each.a, each.match) for each in t.room.rulings] == [(1, "onion", True)]
    t.host(Overrule, 1, "onion", "shallot", False)
    assert t.totals == [3, 3, 2]


def test_a_reversal_after_the_end_changes_the_winner():
    t = scores({ANA: "meat,rice", BEN: "beef", CY: "rice"}, [BEN], [CY], rounds=1)
    t.host(EndGame)
    t.host(Overrule, 1, "meat", "beef", False)
    assert t.stage.winners == [CY]


def test_a_pair_that_the_host_has_settled_leaves_the_ballot():
    t = table_at("scores")
    t.act(EVA, Challenge, "cream", "onion")
    t.host(Overrule, 1, "cream", "onion", False)
    with refused(Cause.TOO_LATE):
        t.act(CY, Challenge, "cream", "onion")
    assert ballot(t) == []


@pytest.mark.parametrize(
    ("moment", "number", "b", "cause"),
    [
        ("race", 1, "ice cream", Cause.NOT_NOW),
        ("ballot", 1, "ice cream", Cause.NOT_NOW),
        ("scores", 0, "ice cream", Cause.NOT_NOW),
        ("scores", 2, "ice cream", Cause.NOT_NOW),
        ("scores", 1, "zebra", Cause.CHANGES_NOTHING),
    ],
)
def test_only_a_pair_of_a_scored_round_can_be_reversed(moment, number, b, cause):
    with refused(cause):
        table_at(moment).host(Overrule, number, "cream", b, True)


def test_opening_a_challenge_keeps_the_scores_up_longer_once():
    t = scores({ANA: TACO, BEN: "lime"})
    t.act(BEN, Continue)
    t.act(BEN, OpenChallenge)
    t.act(CY, OpenChallenge)
    assert (t.time_left, t.waiting_for) == (27_000, [ANA, BEN, CY])


def test_only_pairs_that_would_change_a_score_are_offered_and_the_doubtful_come_first():
    t = scores({ANA: "cake,onion,", BEN: "cake,pie", CY: "lime,shallot", DEE: "CAKE"}, people=4)
    played = t.game.rounds[0]
    assert [each.answer for each in pairings.first_answers(played)] == ["cake", "onion"]
    # Ben has his point for "cake" already, and Dee's one answer is spent on it.
    assert [each.answer for each in pairings.partners(played, "cake")] == ["lime", "shallot"]
    assert [each.answer for each in pairings.partners(played, "Onion")] == [
        "shallot",
        "pie",
        "lime",
    ]
    assert pairings.partners(played, "zebra") == []
