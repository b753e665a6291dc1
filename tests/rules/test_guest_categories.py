"""Categories that guests write in the lobby."""

import msgspec
import pytest

from deadringer.records import export
from deadringer.refusals import Cause
from deadringer.rules.commands import Remove, VetCategory, WriteCategory
from deadringer.rules.views.air import aired
from tests.rules.table import ANA, BEN, CY, RUDE, TACO, Table, refused

SHED = "Things in Dad's shed"


def written(**settings):
    t = Table(**settings)
    t.act(BEN, WriteCategory, SHED)
    return t


def card(t):
    return [(topic.text, topic.author) for topic in t.stage.card]


def test_it_is_dealt_once_with_its_authors_name():
    t = written().start()
    assert card(t)[0] == (SHED, BEN)
    t.play_scoreless_round()
    assert SHED not in dict(card(t))


def test_only_its_author_and_the_host_see_it_before_it_is_dealt():
    t = written()
    assert [SHED in str(t.you(seat)) for seat in (ANA, BEN, CY)] == [True, True, False]


@pytest.mark.parametrize("seat", [ANA, BEN])
def test_the_host_or_its_author_strikes_it(seat):
    t = written()
    with refused(Cause.HOST_ONLY):
        t.act(CY, VetCategory, SHED, False)
    t.act(seat, VetCategory, SHED, False)
    assert SHED not in dict(card(t.start()))


@pytest.mark.parametrize("setting", ["approval", "word_filter"])
def test_where_words_are_watched_it_waits_to_be_passed(setting):
    assert SHED not in dict(card(written(**{setting: True}).start()))
    t = written(**{setting: True})
    with refused(Cause.HOST_ONLY):
        t.act(BEN, VetCategory, SHED, True)
    t.host(VetCategory, SHED, True)
    assert SHED in dict(card(t.start()))


def test_removing_its_author_erases_it_from_screens_and_downloads():
    t = written().start().play({ANA: TACO})
    t.host(Remove, BEN)
    shown = msgspec.json.encode(t.stage) + export.as_json(aired(t.game))
    assert b"shed" not in shown + export.as_csv(aired(t.game))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", Cause.CATEGORY_LENGTH),
        ("x" * 81, Cause.CATEGORY_LENGTH),
        (SHED.upper(), Cause.CATEGORY_TAKEN),
        (RUDE, Cause.ANSWER_NOT_ALLOWED),
    ],
)
def test_a_bad_one_is_refused(text, cause):
    with refused(cause):
        written(word_filter=True).act(CY, WriteCategory, text)


def test_a_guest_has_three():
    t = written()
    t.act(BEN, WriteCategory, "Two")
    t.act(BEN, WriteCategory, "Three")
    with refused(Cause.TOO_MANY_CATEGORIES):
        t.act(BEN, WriteCategory, "Four")
