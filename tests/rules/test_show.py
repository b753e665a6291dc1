"""The show, favourites, awards, and how players look."""

import pytest

from deadringer.refusals import Cause
from deadringer.rooms.world import LiveWorld
from deadringer.rules.commands import AnotherCard, EndGame, Favour, Rematch, Rename, SetLook, Skip
from deadringer.rules.views.types import Guess, LastCard, Redealt
from tests.rules.moments import table_at
from tests.rules.table import ANA, BEN, CY, DEE, EVA, RUDE, TACO, Table, refused

SHEETS = {
    ANA: "rice,a very old sock",
    BEN: "Meat,toast,jam",
    CY: "beef,toast,a tiny umbrella",
    DEE: "TOAST,rice,meat",
    EVA: "toast,salt,pepper",
}


def show(sheets=SHEETS, *rings, **settings):
    return Table(5, **settings).start().play(sheets, *rings, until="show")


@pytest.mark.parametrize("mode", ["bell", "no-bell"])
def test_players_gather_under_what_they_wrote_by_the_judges_matches(mode):
    stage = show(mode=mode).stage
    assert [(each.answer, each.variants, each.seats) for each in stage.groups] == [
        ("toast", [], [BEN, CY, DEE, EVA]),
        ("Meat", ["beef"], [BEN, DEE, CY]),
        ("rice", [], [ANA, DEE]),
    ]
    assert len(stage.lone) == 5


def test_everybody_has_a_lone_answer_shown_before_anybody_has_two_and_the_revealed_come_last():
    lone = [each.answer for each in show().stage.lone]
    assert lone == ["a tiny umbrella", "pepper", "jam", "salt", "a very old sock"]


def test_matches_do_not_chain():
    stage = show({ANA: "beef", BEN: "meat", CY: "pork"}).stage
    assert [each.seats for each in (*stage.groups, *stage.lone)] == [[ANA, BEN], [CY]]


def test_the_show_follows_a_call():
    stage = show({ANA: "cream", BEN: "ice cream"}, [BEN]).stage
    assert [(each.answer, each.variants) for each in stage.groups] == [("cream", ["ice cream"])]


def test_with_nothing_written_there_is_no_show():
    t = Table(mode="no-bell").start()
    t.write({})
    t.wait(9000)
    assert t.phase == "scores"


def test_each_player_has_one_favourite_among_the_others_answers_and_it_scores_nothing():
    t = show()
    totals = t.totals
    for key in ("jam", "toast", "zebra", "beef"):
        with refused(Cause.MALFORMED):
            t.act(BEN, Favour, key)
    for seat, key in (
        (BEN, "salt"),
        (BEN, "a tiny umbrella"),
        (EVA, "a tiny umbrella"),
        (ANA, "toast"),
    ):
        t.act(seat, Favour, key)
    assert {each.key: each.count for each in t.progress.hearts} == {
        "a tiny umbrella": 2,
        "toast": 1,
    }
    assert (t.you(BEN).favourite, t.you(CY).favourite, t.phase) == ("a tiny umbrella", "", "show")
    t.host(EndGame)
    assert t.totals == totals
    liked = [(each.written.answer, each.hearts) for each in t.stage.favourites]
    assert liked == [("a tiny umbrella", 2), ("toast", 1)]
    award = t.stage.awards[CY - 1]
    assert (award.kind, award.count, award.answer) == ("crowd_pleaser", 3, "a tiny umbrella")
    t.host(Rematch)
    t.start().host(EndGame)
    assert t.stage.favourites == []


def test_everybody_gets_an_award_that_they_earned():
    sheets = {ANA: TACO, BEN: TACO, CY: "rice", DEE: "my left shoe"}
    t = Table(6).start().play(sheets, [BEN, EVA], [], [CY, BEN])
    t.host(EndGame)
    assert [(each.kind, each.count, each.answer) for each in t.stage.awards] == [
        ("open_book", 3, ""),
        ("dead_ringer", 1, ""),
        ("bell_ringer", 1, ""),
        ("free_spirit", 1, "my left shoe"),
        ("trigger_happy", 1, ""),
        ("good_company", 1, ""),
    ]


def test_so_does_each_of_sixty_and_their_teacher():
    t = Table(61, fixed_leader=True).start()
    t.play({seat: f"word {seat % 7},own {seat}" for seat in range(1, 62)})
    t.host(EndGame)
    assert sorted(each.seat for each in t.stage.awards) == list(range(1, 62))
    assert all(each.count > 0 and each.kind != "good_company" for each in t.stage.awards)


def test_a_player_changes_their_name_as_on_joining():
    t = table_at("writing", word_filter=True)
    for name, cause in ((" ", Cause.NAME_BLANK), (RUDE, Cause.NAME_NOT_ALLOWED)):
        with refused(cause):
            t.act(BEN, Rename, name)
    t.act(BEN, Rename, "BEN")
    t.act(CY, Rename, " ana ")
    assert [seat.name for seat in t.room.seats[:3]] == ["Ana", "BEN", "ana 2"]


def test_a_look_that_is_taken_gives_the_same_creature_in_another_colour():
    t = Table()
    t.act(BEN, SetLook, 70)
    t.act(CY, SetLook, 70)
    assert [seat.look for seat in t.room.seats] == [0, 70, 6]


@pytest.mark.parametrize(
    ("language", "frog", "owl"), [("en", "Frog", "Owl"), ("es", "Rana", "Búho")]
)
def test_a_nickname_names_the_avatars_creature(language, frog, owl):
    t = Table(5, LiveWorld(), nicknames=True, language=language)
    assert frog in t.room.seats[4].name.split()
    t.act(EVA, SetLook, 14)
    assert owl in t.room.seats[4].name.split()
    with refused(Cause.NOT_NOW):
        t.act(EVA, Rename, "Eva")


def test_a_redeal_says_why():
    t = Table().start()
    assert t.stage.redeal is None
    t.write({})
    assert t.stage.redeal == Redealt("blank_sheet", ANA)
    t.host(Skip, BEN)
    assert t.stage.redeal == Redealt("skipped", BEN)
    t.host(AnotherCard)
    assert (t.stage.redeal.cause, t.stage.redealt) == ("another_card", False)


def test_the_tiebreak_says_why_its_card_changed():
    t = table_at("tie ballot")
    t.vote(dict.fromkeys((ANA, BEN, CY), False))
    assert t.stage.last_card == LastCard("cream", Guess(CY, "ice cream"))
    t = table_at("tie guessing")
    assert t.stage.last_card is None
    while t.phase == "guessing":
        t.guess("zebra")
    assert t.stage.last_card == LastCard("cream", None)
