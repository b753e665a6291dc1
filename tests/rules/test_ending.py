"""The winner, and the tiebreak."""

import pytest

from deadringer.refusals import Cause
from deadringer.rules.commands import EndGame, Leave, MakeGuess, Overrule, Skip
from tests.rules.moments import IN_PLAY, TIEBREAK, table_at
from tests.rules.table import ANA, BEN, CY, DEE, EVA, HOUSE_ANSWER, RUDE, TACO, Table, refused


def all_tied(people=2, **settings):
    t = Table(people, rounds=1, **settings).start()
    t.play_scoreless_round()
    return t


def test_the_highest_total_wins_and_the_game_is_retold():
    t = Table(rounds=2).start()
    t.play({ANA: TACO, BEN: TACO, CY: "lime,onion"}, [CY, BEN], [BEN]).go_on()
    t.play({BEN: TACO, CY: "rice"}).go_on()
    end = t.stage
    assert (end.winners, end.tiebreak_answer) == ([BEN], "")
    assert [each.totals for each in end.history] == [[6, 6], [8, 9], [0, 1]]
    assert (end.kindred.seats, end.kindred.shared) == ((ANA, BEN), 3)
    assert (end.fastest.seat, end.fastest.reaction_ms, end.fastest.answer) == (BEN, 200, "onion")


def test_the_next_player_who_is_not_tied_picks_and_writes():
    t = Table(5, rounds=1).start(DEE)
    t.play({DEE: TACO, EVA: "cheese", ANA: "cheese"}).go_on()
    assert (t.phase, t.stage.leader, t.stage.tied) == ("choosing", BEN, [ANA, DEE, EVA])
    assert t.progress.round == 1
    t.choose()
    assert t.waiting_for == [BEN]
    with refused(Cause.NOT_YOUR_TURN):
        t.type(ANA, "lime")


def test_most_ringers_guesses_first_and_then_seat_order():
    t = Table(4, rounds=1).start()
    t.play({ANA: TACO, BEN: "cheese,onion", CY: "cheese,onion", DEE: "cheese"}, [DEE]).go_on()
    assert t.stage.tied == [DEE, ANA, BEN, CY]


def test_guesses_are_public_and_in_turn_and_the_first_hit_wins():
    t = table_at("tie writing")
    t.type(BEN, "meat,rice", done=True)
    with refused(Cause.NOT_YOUR_TURN):
        t.act(DEE, MakeGuess, "meat")
    with refused(Cause.ANSWER_BLANK):
        t.guess("  ")
    t.guess("rice")
    assert [(guess.seat, guess.text) for guess in t.stage.guesses] == [(CY, "rice")]
    totals = t.totals
    t.guess("Beef")
    assert (t.stage.winners, t.stage.tiebreak_answer, t.totals) == ([DEE], "meat", totals)


def test_a_guess_that_is_not_made_passes_the_turn():
    t = table_at("tie guessing")
    t.time_out()
    assert t.stage.guesser == DEE
    t.host(Skip, DEE)
    assert t.stage.guesser == CY


def test_an_unsure_guess_is_voted_on_at_once():
    t = table_at("tie ballot")
    assert t.waiting_for == [ANA, BEN, CY, DEE, EVA]
    t.vote(dict.fromkeys(t.waiting_for, True))
    assert t.stage.winners == [CY]


def test_a_guess_that_is_voted_down_has_given_the_secret_away_so_a_new_card_is_drawn():
    t = table_at("tie ballot")
    t.vote(dict.fromkeys(t.waiting_for, False))
    t.write({t.leader: "rice"})
    assert (t.stage.card, t.stage.last_secret, t.stage.guesses) == (2, "cream", [])


def test_if_all_are_tied_the_house_writes():
    t = all_tied()
    assert (t.phase, t.stage.writer, t.stage.topic.text) == (
        "guessing",
        None,
        "The house's category",
    )
    t.guess(HOUSE_ANSWER)
    assert t.stage.winners == [ANA]


@pytest.mark.parametrize("secret", ["", RUDE])
def test_the_house_stands_in_for_a_writer_with_nothing_to_show(secret):
    t = table_at("tie writing", word_filter=True)
    t.type(BEN, secret, done=True)
    assert (t.phase, t.stage.writer) == ("guessing", None)
    with refused(Cause.ANSWER_NOT_ALLOWED):
        t.guess(RUDE)


def test_three_laps_a_card_and_after_three_cards_the_win_is_shared():
    t, turns = all_tied(), []
    while t.phase == "guessing":
        turns.append((t.stage.card, t.stage.guesser))
        t.guess("zebra")
    assert turns == [(card, seat) for card in (1, 2, 3) for seat in (ANA, BEN) * 3]
    assert (t.stage.winners, t.stage.tiebreak_answer) == ([ANA, BEN], "")


def test_an_absent_writer_is_passed_over():
    t = table_at("tie choosing")
    t.disconnect(BEN)
    assert t.stage.leader == EVA


def test_a_fixed_ringleader_writes_the_secret():
    t = all_tied(3, fixed_leader=True)
    assert (t.stage.leader, t.stage.tied) == (ANA, [BEN, CY])


@pytest.mark.parametrize("moment", TIEBREAK)
def test_when_one_of_two_tied_players_leaves_the_other_wins(moment):
    t = table_at(moment)
    t.act(CY, Leave)
    assert t.stage.winners == [DEE]


@pytest.mark.parametrize("moment", TIEBREAK)
def test_a_reversal_that_changes_who_is_tied_starts_the_tiebreak_again(moment):
    t = table_at(moment)
    t.host(Overrule, 1, "onion", "onion", False)
    assert (t.phase, t.totals, t.stage.tied) == ("choosing", [1, 0, 1, 0, 0], [CY, ANA])


def test_a_reversal_that_breaks_the_tie_ends_the_game():
    t = Table(2, rounds=1).start().play({ANA: "meat,rice", BEN: "beef,corn"}, [BEN], [BEN])
    t.go_on()
    assert t.phase == "guessing"
    t.host(Overrule, 1, "rice", "corn", True)
    assert t.stage.winners == [BEN]


def test_a_late_arrival_who_never_played_cannot_win_on_zero():
    t = Table(rounds=1).start().play({ANA: TACO}, [BEN, CY])
    t.act(ANA, Leave)
    late = t.join("Dee")
    t.go_on()
    assert (t.stage.leader, t.stage.tied) == (late, [BEN, CY])


@pytest.mark.parametrize("moment", IN_PLAY)
def test_ending_early_counts_the_rounds_that_were_shown(moment):
    t = table_at(moment)
    totals = t.totals
    t.host(EndGame)
    best = [seat for seat, total in enumerate(totals, 1) if total == max(totals)]
    assert (t.stage.winners, t.totals) == (best if t.game.rounds else [], totals)


def test_leaving_after_the_end_changes_no_result():
    t = all_tied()
    t.guess(HOUSE_ANSWER)
    end = t.stage
    t.act(ANA, Leave)
    t.join("Cy")
    assert t.stage == end


def test_a_guess_that_is_typed_but_not_sent_is_made_at_the_limit():
    t = table_at("tie guessing")
    first = t.stage.guesser
    t.type(first, "rice")
    t.disconnect(first)
    assert t.time_out() == 16_000
    assert ([guess.text for guess in t.stage.guesses], t.you(first).answers[0]) == (["rice"], "")
    t.type(second := t.stage.guesser, "cream")
    t.time_out()
    assert t.stage.winners == [second]
