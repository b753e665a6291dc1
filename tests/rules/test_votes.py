"""Close enough: doubts, challenges, the ballot, and the host's reversals."""

import pytest

from deadringer.refusals import Cause
from deadringer.rules.commands import (
    AddBot,
    Challenge,
    EndGame,
    Overrule,
    Rematch,
    Remove,
    SetPlaying,
    Vote,
)
from tests.rules.moments import table_at
from tests.rules.table import ANA, BEN, CY, DEE, EVA, TACO, Table, refused


def scores(sheets, *rings, people=3, **settings):
    return Table(people, **settings).start().play(sheets, *rings)


def ballot(t):
    t.go_on()
    return [(pair.a, pair.b) for pair in t.stage.pairs] if t.phase == "ballot" else []


def test_an_unsure_pair_that_was_rung_for_goes_to_the_vote_after_the_last_reveal():
    t = Table().start()
    t.write({ANA: "Cream,rice", BEN: "Ice cream"})
    t.race(BEN)
    [entry] = t.stage.results[0].entries
    assert (t.phase, entry.kind, entry.to_vote) == ("before_reveal", "false_ring", True)
    t.race()
    assert ballot(t) == [("Cream", "Ice cream")]


def test_with_a_surer_match_there_is_no_vote():
    t = scores({ANA: "cream", BEN: "ice cream,cream"}, [BEN])
    assert ballot(t) == []
    assert (t.phase, t.totals) == ("choosing", [1, 2, 0])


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
        ("lime", {ANA: True, BEN: True, CY: False}, True),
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


@pytest.mark.parametrize("votes", [{}, {ANA: False, BEN: True}])
def test_on_a_tie_unsure_counts_as_a_match(votes):
    t = scores({ANA: "cream", BEN: "ice cream"}, [BEN])
    t.go_on()
    t.vote(votes)
    t.time_out()
    assert t.totals == [1, 2, 0]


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


def test_one_ruling_covers_identical_pairs_and_the_widest_is_asked_first():
    sheets = {ANA: "cream,onion", BEN: "ice cream", CY: "shallot", DEE: "SHALLOT"}
    t = scores(sheets, [BEN], [CY, DEE], people=4)
    assert ballot(t) == [("onion", "shallot"), ("cream", "ice cream")]
    t.vote(dict.fromkeys((ANA, BEN, CY, DEE), True), pair=0)
    assert t.phase == "ballot"
    t.vote(dict.fromkeys((ANA, BEN, CY, DEE), False), pair=1)
    assert (t.phase, t.totals) == ("after_ballot", [1, -1, 2, 1])


def test_every_connected_human_player_votes_and_nobody_else():
    t = Table(5)
    t.host(SetPlaying, False)
    t.host(AddBot)
    bot = t.game.last_seat
    t.start(BEN).play({BEN: "cream", CY: "ice cream"}, [CY]).go_on()
    t.disconnect(EVA)
    assert t.waiting_for == [BEN, CY, DEE]
    for seat in (ANA, bot):
        with refused(Cause.NOT_YOUR_TURN):
            t.vote({seat: True})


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
    t.vote(dict.fromkeys((ANA, BEN, CY, DEE), True))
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


@pytest.mark.parametrize("match", [True, False])
@pytest.mark.parametrize("rematch", [True, False])
def test_a_ruling_holds_for_its_round_alone(match, rematch):
    t = scores({ANA: "cream", BEN: "ice cream"}, [BEN])
    t.go_on()
    t.vote(dict.fromkeys((ANA, BEN, CY), match))
    assert t.totals == ([1, 2, 0] if match else [0, -1, 0])
    if rematch:
        t.host(EndGame)
        t.host(Rematch)
        t.start(BEN)
    else:
        t.go_on()
    assert ballot(t.play({BEN: "cream", CY: "ice cream"}, [CY])) == [("cream", "ice cream")]


def test_nor_does_the_hosts_ruling_reach_another_round():
    t = scores({ANA: "car", BEN: "truck"})
    t.host(Overrule, 1, "car", "truck", True)
    t.go_on()
    assert t.play({BEN: "car", CY: "truck"}).totals == [1, 1, 0]


def test_reversing_a_ruling_corrects_every_point_that_depended_on_it():
    t = scores({ANA: TACO, BEN: "cheese,shallot,rice", CY: "onion"}, [BEN], [BEN, CY], [BEN])
    t.go_on()
    t.vote(dict.fromkeys((ANA, BEN, CY), False))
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
    t.host(Overrule, 1, "cream", "ice cream", False)
    with refused(Cause.TOO_LATE):
        t.act(CY, Challenge, "cream", "ice cream")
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
