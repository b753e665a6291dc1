"""The ways to play beyond the box, with totals worked out from the rules."""

import json

import pytest

from deadringer.records import export, reading, rescoring
from deadringer.refusals import Cause
from deadringer.rules import commands as c
from deadringer.rules.model import roster
from deadringer.rules.scoring.house_rules import team_means
from deadringer.rules.views.air import aired
from tests.rules.table import ANA, BEN, CY, DEE, EVA, TACO, Table, refused


def rescored(t):
    return rescoring.score(reading.parse(json.loads(export.as_json(aired(t.game)))))


def assert_totals(t, totals):
    """Live, and from the download."""
    assert t.totals == totals
    live = {seat.name: total for seat, total in zip(t.game.seats.values(), totals, strict=True)}
    assert dict.fromkeys(live, 0) | rescored(t).totals == live


def together(t, sheets):
    t.write(sheets)
    while t.phase != "scores":
        assert t.phase in ("before_reveal", "show")
        t.time_out()


def in_teams(teams, **settings):
    t = Table(len(teams), **settings)
    t.host(c.DealTeams, max(teams))
    for seat, team in enumerate(teams, 1):
        t.host(c.SetTeam, seat, team)
    return t


def team_totals(t):
    return [team.total for team in t.room.teams]


def test_a_big_finish_doubles_only_the_last_round_and_its_penalties_too():
    t = Table(rounds=2, big_finish=True).start()
    t.play({ANA: TACO, BEN: "cheese"}, [BEN, CY])
    assert_totals(t, [1, 2, -1])
    t.go_on()
    t.play({BEN: TACO, ANA: "cheese"}, [ANA, CY])
    assert_totals(t, [1 + 2 * 2, 2 + 2 * 1, -1 + 2 * -1])


def test_a_game_that_ends_early_has_no_big_finish():
    t = Table(rounds=2, big_finish=True).start()
    t.play({ANA: TACO, BEN: "cheese"}, [BEN])
    t.host(c.EndGame)
    assert_totals(t, [1, 2, 0])


def test_great_minds_rewards_what_three_wrote_and_the_ringleader_missed():
    t = Table(5, great_minds=True).start()
    sheets = {BEN: "meat,salt,rice", CY: "Meat,salt,rice", DEE: "beef,rice", EVA: "tofu"}
    t.play({ANA: TACO, **sheets})
    # Rice is a Match and no more. Meat has three writers, and salt only two.
    assert_totals(t, [1, 2, 2, 2, 0])


@pytest.mark.parametrize(("people", "points"), [(9, 1), (10, 0)])
def test_great_minds_needs_a_third_of_the_table(people, points):
    t = Table(people, great_minds=True).start()
    t.play({ANA: TACO, BEN: "salt", CY: "salt", DEE: "salt"})
    assert_totals(t, [0, *[points] * 3, *[0] * (people - 4)])


def test_a_ruling_that_the_ringleader_had_it_ends_great_minds():
    t = Table(4, great_minds=True).start()
    t.play({ANA: TACO, BEN: "shallot", CY: "shallot", DEE: "shallot"})
    assert_totals(t, [0, 1, 1, 1])
    t.host(c.Overrule, 1, "onion", "shallot", True)
    assert_totals(t, [1, 1, 1, 1])


def test_together_has_one_score_and_no_tiebreak():
    t = Table(3, mode="together", rounds=2).start()
    together(t, {ANA: TACO, BEN: "rice,cheese", CY: "cheese"})
    assert_totals(t, [2, 2, 2])
    t.go_on()
    together(t, {BEN: TACO, ANA: TACO, CY: TACO})
    # Three answers matched, and +3 once although both had a Dead Ringer.
    assert_totals(t, [8, 8, 8])
    t.go_on()
    assert (t.phase, t.stage.winners) == ("finished", [ANA, BEN, CY])


def test_together_is_for_four_at_most():
    with refused(Cause.TOO_MANY_TOGETHER):
        Table(5, mode="together").start()


def test_the_deck_leads_every_round_and_cannot_win():
    t = Table(2, deck_leads=True, rounds=2).start()
    deck = t.leader
    assert t.game.seats[deck].bot == "deck"
    t.play({deck: TACO, ANA: "cheese", BEN: "onion"}, [ANA]).go_on()
    assert t.leader == deck
    t.play({deck: TACO, BEN: "tofu"}).go_on()
    assert_totals(t, [2, 1, 2])
    assert (t.stage.winners, rescored(t).winners) == ([ANA], ["Ana"])
    t.host(c.Rematch)
    assert list(t.game.seats) == [ANA, BEN]


def test_with_the_deck_leading_a_teacher_is_never_waited_for():
    t = Table(3, deck_leads=True, fixed_leader=True).start()
    t.choose()
    assert t.waiting_for == [BEN, CY, t.leader]
    assert roster.ranked(t.game) == [BEN, CY]


def test_one_person_can_play_against_the_deck():
    assert Table(1, deck_leads=True).start().phase == "choosing"


@pytest.mark.parametrize(
    ("points", "mean"),
    [((1, 2), 2), ((1, 1, 2), 1), ((0, -1), 0), ((-1, -2), -1), ((-1, -1, 0), -1)],
)
def test_a_teams_mean_is_rounded_half_up(points, mean):
    assert team_means(dict(enumerate(points)), dict.fromkeys(range(len(points)), 1)) == {1: mean}


def test_teams_are_dealt_evenly_and_a_latecomer_joins_the_smallest():
    t = Table(7)
    t.host(c.DealTeams, 3)
    assert [len(team.seats) for team in t.room.teams] == [3, 2, 2]
    t.start().join("Zoe")
    t.join("Kit")
    assert [len(team.seats) for team in t.room.teams] == [3, 3, 3]


def test_the_best_team_wins_and_a_move_holds_from_the_next_round():
    t = in_teams([1, 1, 2, 2, 2], rounds=2).start()
    t.play({ANA: TACO, BEN: "cheese", CY: TACO}, [BEN])
    # Ana 6 and Ben 2; Cy 6, Dee 0 and Eva 0.
    assert team_totals(t) == [4, 2]
    t.host(c.SetTeam, EVA, 1)
    t.go_on()
    t.play({BEN: TACO, CY: TACO, DEE: "rice"}).go_on()
    # Ana 0, Ben 6 and Eva 0; Cy 6 and Dee 1.
    assert team_totals(t) == [4 + 2, 2 + 4]
    assert (t.phase, len(t.stage.winners)) == ("finished", 5)
    assert (rescored(t).teams, len(rescored(t).winners)) == ({"1": 6, "2": 6}, 5)


def test_a_typed_record_takes_every_house_rule():
    answers = {
        "Ana": ["cheese"],
        "Ben": ["tomato"],
        "Cy": ["Tomatoes"],
        "Dee": ["tomato", "cheese"],
    }
    teams = {"Red": ["Ana", "Ben"], "Blue": ["Cy", "Dee"]}
    record = {
        "format": 1,
        "mode": "bell",
        "language": "en",
        "players": list(answers),
        "rounds": [{"ringleader": "Ana", "answers": answers, "rings": [["Dee"], [], []]}],
        "house_rules": {"big_finish": True, "great_minds": True, "teams": teams},
    }
    scored = rescoring.score(reading.parse(record))
    assert scored.totals == {"Ana": 2, "Ben": 2, "Cy": 2, "Dee": 6}
    assert (scored.teams, scored.winners) == ({"Red": 2, "Blue": 4}, ["Cy", "Dee"])


def test_a_dead_phone_does_not_pull_its_team_down():
    t = in_teams([1, 2, 2, 1, 1])
    t.disconnect(EVA)
    t.start().play({ANA: TACO, BEN: TACO, DEE: TACO})
    # Ana 6 and Dee 6; Ben 6 and Cy, who is there and wrote nothing, 0.
    assert team_totals(t) == [6, 3]
    assert rescored(t).teams == {"1": 6, "2": 3}


def test_a_member_on_a_new_phone_rejoins_their_own_team():
    t = in_teams([1, 2, 2, 2]).start()
    t.disconnect(DEE)
    t.join("Dee")
    assert [team.seats for team in t.room.teams] == [[ANA], [BEN, CY, DEE, EVA]]


def test_a_team_that_has_left_cannot_win():
    t = in_teams([1, 2, 1]).start()
    t.play({ANA: TACO, BEN: TACO})
    t.act(BEN, c.Leave)
    t.host(c.EndGame)
    assert (t.stage.winners, rescored(t).winners) == ([ANA, CY], ["Ana", "Cy"])


@pytest.mark.parametrize(("people", "points"), [(9, 1), (10, 0)])
def test_the_deck_is_not_one_of_the_table_for_great_minds(people, points):
    t = Table(people, great_minds=True, deck_leads=True).start()
    t.play({t.leader: TACO, ANA: "salt", BEN: "salt", CY: "salt"})
    assert_totals(t, [*[points] * 3, *[0] * (people - 2)])


def test_a_latecomer_shares_the_whole_score_and_a_fifth_is_refused():
    t = Table(3, mode="together", rounds=2).start()
    together(t, {ANA: TACO, BEN: "rice,cheese"})
    t.join("Dee")
    with refused(Cause.ROOM_FULL):
        t.join("Eva")
    t.go_on()
    together(t, {BEN: TACO, ANA: "rice"})
    t.go_on()
    assert [each.totals[-1] for each in t.stage.history] == [3, 3, 3, 3]
