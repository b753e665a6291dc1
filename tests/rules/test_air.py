"""Nothing on air unseen: approval, hiding, renaming and removal."""

import msgspec
import pytest

from deadringer.records import export
from deadringer.refusals import Cause
from deadringer.rooms.world import LiveWorld
from deadringer.rules import commands as c
from deadringer.rules.actions import Enrol
from deadringer.rules.model.settings import PRESETS, Settings
from deadringer.rules.views import desk
from deadringer.rules.views.air import aired
from tests.rules.table import ANA, BEN, CY, DEE, HOUSE_ANSWER, RUDE, TACO, Table, refused


def on_air(t):
    """All that a TV is sent, or anybody can download."""
    files = [export.as_json(aired(game)) for game in (*t.game.earlier, t.game) if game.rounds]
    return b"".join([msgspec.json.encode([t.room, t.stage, t.progress]), *files]).decode()


def names(t):
    return [seat.name for seat in t.room.seats]


def held(t):
    return [each.text for each in desk.latest_answers(t.game) if each.state == "held"]


def streamed(sheets, **settings):
    t = Table(approval=True, **settings).start()
    t.write(sheets)
    return t


def test_a_stream_has_a_fixed_ringleader_and_approval():
    assert PRESETS["stream"].fixed_leader and PRESETS["stream"].approval


def test_a_name_waits_under_a_generated_one():
    t = Table(approval=True)
    assert names(t) == ["Ana", "Otter", "Otter 2"]
    assert (t.you(BEN).asked_name, t.you(ANA).to_review, t.you(CY).to_review) == ("Ben", 2, 0)
    t.host(c.Review, names=(c.NameVerdict(BEN, "Ben", True), c.NameVerdict(CY, "Cy", False)))
    assert (names(t), t.you(ANA).to_review) == (["Ana", "Ben", "Otter 2"], 0)


def test_a_name_swapped_after_the_host_looked_is_not_passed():
    t = Table(approval=True)
    t.act(BEN, c.Rename, "Troll")
    t.host(c.Review, names=(c.NameVerdict(BEN, "Ben", True),))
    assert "Troll" not in on_air(t)


def test_switching_approval_holds_and_frees_the_names_already_there():
    t = Table()
    t.host(c.Configure, Settings(approval=True))
    assert names(t) == ["Ana", "Otter", "Otter 2"]
    t.host(c.Configure, Settings())
    assert names(t) == ["Ana", "Ben", "Cy"]


def test_only_what_neither_the_deck_nor_the_host_wrote_is_held():
    t = streamed({ANA: TACO, BEN: f"Cheese,{HOUSE_ANSWER},grue", CY: "grue,snark"})
    assert (t.phase, held(t), t.waiting_for) == ("review", ["grue", "snark"], [ANA])
    t.host(c.Review, show=("grue",), hide=("snark",))
    t.go_to("show")
    assert "grue" in on_air(t) and "snark" not in on_air(t)


def test_nobody_waits_when_nothing_is_held_or_no_reviewer_is_there():
    assert streamed({ANA: TACO, BEN: "rice"}).phase == "before_reveal"
    t = Table(approval=True).start(BEN)
    t.choose()
    t.disconnect(ANA)
    t.type(BEN, HOUSE_ANSWER)
    t.type(CY, "grue")
    t.time_out()
    assert (t.phase, t.room.host) == ("before_reveal", ANA)


@pytest.mark.parametrize("mode", ["bell", "no-bell"])
def test_unreviewed_answers_score_hidden(mode):
    t = streamed({ANA: "meat", BEN: "beef,grue", CY: "grue"}, mode=mode)
    assert t.time_out() <= 20_000
    t.go_to("scores")
    assert t.totals == ([1, 1, 0] if mode == "bell" else [1, 2, 1])
    assert "beef" not in on_air(t) and "grue" not in on_air(t)
    t.host(c.Review, show=("beef",))
    assert "beef" in on_air(t)


def test_a_doubt_that_nobody_may_read_is_not_called_and_counts():
    t = streamed({ANA: "onion", BEN: "shallot"})
    t.time_out()
    t.race(BEN)
    assert (t.phase, t.totals) == ("show", [1, 2, 0])


def test_a_ringleaders_unpassed_answer_has_no_race():
    t = Table(approval=True).start(BEN)
    t.write({BEN: f"grue,{HOUSE_ANSWER}", CY: "grue"})
    t.time_out()
    t.reveal()
    assert t.stage.race.answer == HOUSE_ANSWER and "grue" not in on_air(t)


def test_a_moderator_reviews_and_removes_but_runs_nothing():
    t = Table(4, approval=True)
    t.host(c.SetModerator, DEE)
    t.act(DEE, c.SetPlaying, False)
    t.start().write({ANA: TACO, BEN: "grue"})
    t.act(DEE, c.Review, show=("grue",))
    assert t.phase == "before_reveal"
    t.act(DEE, c.Remove, CY)
    with refused(Cause.BAD_SEAT):
        t.act(DEE, c.Remove, ANA)
    with refused(Cause.HOST_ONLY):
        t.act(DEE, c.EndGame)
    t.host(c.SetModerator, None)
    with refused(Cause.HOST_ONLY):
        t.act(DEE, c.Review, hide=("grue",))


def test_a_tiebreak_guess_is_held_and_a_doubtful_one_is_reviewed_before_its_vote():
    t = streamed({ANA: TACO}, rounds=1, fixed_leader=True)
    t.go_to("scores").go_on()
    t.write({ANA: "onion"})
    t.guess("grue")
    assert "grue" not in on_air(t) and held(t) == ["grue"]
    assert "onion" not in [each.text for each in desk.latest_answers(t.game)]
    t.guess("shallot")
    assert t.phase == "review" and "shallot" not in on_air(t)
    t.host(c.Review, show=("shallot",))
    assert t.stage.pairs[0].b == "shallot"


def test_any_host_hides_an_answer_for_the_rest_of_the_game():
    t = Table().start().play({ANA: TACO, BEN: "grue"}, until="show")
    t.act(CY, c.Favour, "grue")
    t.host(c.Review, hide=("GRUE",))
    assert "grue" not in on_air(t)
    t.time_out()
    t.go_on()
    t.play({BEN: TACO, CY: "grue"})
    t.host(c.EndGame)
    assert "grue" not in on_air(t) and t.stage.favourites == []


def test_a_host_who_plays_is_not_told_what_is_still_secret():
    t = Table().start(BEN)
    t.write({BEN: TACO, CY: "grue,cheese"})
    assert desk.latest_answers(t.game) == []
    t.reveal()
    assert [each.text for each in desk.latest_answers(t.game)] == ["cheese"]


def test_typing_a_mask_earns_nothing():
    t = streamed({ANA: "••• 1", BEN: "grue", CY: "snark"}, mode="no-bell")
    t.time_out()
    t.go_to("scores")
    assert [sheet.points for sheet in t.stage.sheets] == [0, 0, 0]


def test_a_renamed_player_cannot_just_change_back():
    t = Table()
    t.host(c.RenameSeat, BEN, "Guest")
    t.act(BEN, c.Rename, "Ben")
    assert (names(t)[1], t.you(ANA).to_review) == ("Guest", 1)


def test_the_host_lets_a_blocked_name_through():
    t = Table(word_filter=True)
    with refused(Cause.NAME_NOT_ALLOWED):
        t.join(f"{RUDE}ell")
    t.send(Enrol(f"{RUDE}ell", "token", appeal=True))
    assert RUDE not in on_air(t)
    t.host(c.Review, names=(c.NameVerdict(DEE, f"{RUDE}ell", True),))
    t.host(c.Configure, Settings(word_filter=True, rounds=3))
    assert names(t)[-1] == f"{RUDE}ell"


@pytest.mark.parametrize("leaves_first", [False, True])
def test_removal_erases_a_winner_from_every_game_and_keeps_them_out(leaves_first):
    t = Table(2, rounds=1)
    troll = t.join("Troll", "their browser")
    for _ in range(2):
        if t.phase == "finished":
            t.host(c.Rematch)
        t.start().play({ANA: "meat,rice", troll: "beef,rice,grue"}, [troll], until="show")
        t.act(BEN, c.Favour, "grue")
        t.time_out()
        t.go_on()
    assert t.stage.winners == [troll]
    if leaves_first:
        t.act(troll, c.Leave)
    t.host(c.Remove, troll)
    assert not [word for word in ("Troll", "beef", "grue") if word in on_air(t)]
    end = t.stage
    assert (end.winners, end.fastest, end.favourites, t.totals[0]) == ([ANA], None, [], 2)
    assert not [award for award in end.awards if troll in (award.seat, award.other)]
    with refused(Cause.BARRED):
        t.join("Somebody else", "their browser")
    t.host(c.Readmit)
    assert t.join("Sorry", "their browser") > troll


def test_a_removed_ringleaders_answers_go_once_they_have_been_raced_for():
    t = Table().start(BEN)
    t.write({BEN: "grue,snark"})
    t.race()
    t.host(c.Remove, BEN)
    assert "grue" not in on_air(t)
    t.time_out()
    assert t.stage.race.answer == "snark"
    t.time_out()
    assert t.phase == "show" and "snark" not in on_air(t)


def test_and_a_second_removal_does_not_cut_those_races_short():
    t = Table(5).start(BEN)
    t.write({BEN: "grue,snark"})
    t.host(c.Remove, BEN)
    t.host(c.Remove, CY)
    t.time_out()
    assert t.stage.race.answer == "grue"


def test_but_none_is_revealed_if_one_of_them_is_rude():
    t = Table().start(BEN)
    t.write({BEN: f"grue,{RUDE}"})
    t.host(c.Remove, BEN)
    t.time_out()
    assert t.phase == "show" and "grue" not in on_air(t)


@pytest.mark.parametrize(
    ("sheet", "filtered"),
    [("nig,ger,cat", [0, 1]), ("fu,cat,ck", [0, 2]), ("b,it,ch", [0, 1, 2]), ("pen,is,blue", [])],
)
def test_a_word_split_over_boxes_is_filtered(sheet, filtered):
    t = Table(world=LiveWorld(), word_filter=True).start()
    t.choose()
    t.type(BEN, sheet)
    assert [box for box, warning in enumerate(t.you(BEN).warnings) if warning] == filtered
