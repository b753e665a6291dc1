"""Real names, marking against a word list, and the report, with the real judge."""

import io
from random import Random

import msgspec
import pytest
from openpyxl import load_workbook

from deadringer.records import export, report
from deadringer.records.report_workbook import as_xlsx
from deadringer.refusals import Cause
from deadringer.rooms import world
from deadringer.rooms.world import LiveWorld
from deadringer.rules import commands as c
from deadringer.rules.actions import LoadDeck
from deadringer.rules.model.settings import PRESETS
from deadringer.rules.model.values import OwnDeck
from deadringer.rules.views.air import aired
from tests.rules.table import ANA, BEN, CY, DEE, Table, own_category, refused

WORDS = ["los huevos", "la zanahoria", "el jamón", "el queso", "la leche", "el pan", "007"]
CLASS = msgspec.structs.replace(PRESETS["class"], language="es")


def classroom(language="es"):
    t = Table(1, LiveWorld(Random(0)))
    t.host(c.Configure, msgspec.structs.replace(CLASS, language=language))
    unit = own_category("Unidad 3", [[word] for word in WORDS])
    t.send(LoadDeck(ANA, OwnDeck("Unidad 3", (unit,), word_list=True)))
    for name in ("Benjamin Ortiz Fitzgerald", "Cy Young", "=Dee"):
        t.join(name)
    return t


def lesson(sheets, language="es"):
    t = classroom(language).start()
    return t.play({t.leader: "los huevos,el jamón,el pan", **sheets})


def names(t):
    return [seat.name for seat in t.room.seats[1:4]]


def test_no_screen_or_shared_download_has_a_real_name():
    t = lesson({BEN: "huevos"})
    shown = msgspec.json.encode([t.room, t.stage, [t.you(seat) for seat in t.game.seats]])
    shown += export.as_json(aired(t.game)) + export.as_csv(aired(t.game))
    assert not [name for name in (b"Ortiz", b"Young", b"=Dee") if name in shown]


def test_turning_nicknames_off_and_on_loses_no_name():
    t = classroom()
    t.host(c.Configure, msgspec.structs.replace(CLASS, nicknames=False))
    assert names(t) == ["Benjamin Ortiz Fitzg", "Cy Young", "=Dee"]
    t.host(c.Configure, CLASS)
    assert "Cy Young" not in names(t)
    reported = {pupil.name for pupil in report.of_game(t.game).pupils}
    assert reported == {"Benjamin Ortiz Fitzgerald", "Cy Young", "=Dee"}


def test_a_pupil_who_stands_in_for_the_teacher_cannot_uncover_names():
    t = classroom()
    t.host(c.Configure, msgspec.structs.replace(CLASS, fixed_leader=False, referee=False))
    t.disconnect(ANA)
    assert t.room.host == BEN
    with refused(Cause.HOST_ONLY):
        t.host(c.Configure, PRESETS["classic"])


@pytest.mark.parametrize("handing", [(c.Leave,), (c.HandOver, BEN)])
def test_a_pupil_who_inherits_the_room_inherits_no_names(handing):
    t = lesson({})
    t.act(ANA, *handing)
    assert "Young" not in str(report.of_game(t.game))


@pytest.mark.parametrize("language", ["es", "en", "both"])
def test_a_words_meaning_is_not_the_word(language):
    t = lesson({BEN: "eggs,ham,bread"}, language)
    assert t.game.rounds[0].points[BEN] == 0
    assert [each.spelling for each in t.you(BEN).corrections] == ["", "", ""]


@pytest.mark.parametrize("language", ["es", "en", "both"])
def test_a_misspelling_counts_and_its_writer_alone_sees_the_right_spelling(language):
    t = lesson({BEN: "uevos,el jamon,pizza", CY: "huevos"}, language)
    assert t.game.rounds[0].points[BEN] == 2
    assert [(each.answer, each.spelling) for each in t.you(BEN).corrections] == [
        ("uevos", "los huevos"),
        ("el jamon", "el jamón"),
        ("pizza", ""),
    ]
    assert not t.you(CY).corrections


@pytest.mark.parametrize("filler", ["idk", "No sé", "no se", "???"])
def test_a_filler_matches_nothing(filler):
    t = classroom()
    t.host(c.Configure, msgspec.structs.replace(t.game.settings, mode="no-bell"))
    t.start().play({BEN: f"{filler},pan", CY: f"{filler},pan", DEE: filler})
    assert t.totals[1:4] == [1, 1, 0]


def test_the_deck_draws_from_the_whole_list_before_it_repeats():
    t, led = classroom().start(), []
    for _ in range(2):
        t.choose()
        words = [names[0] for names in t.world.category_for_bot(t.game, t.game.hand.topic).answers]
        t.play({t.leader: ",".join(words)}).go_on()
        led += words
    assert len(set(led)) == 6


def test_the_report_marks_each_answer_and_lists_the_unused_words():
    found = report.of_game(lesson({BEN: "uevos,queso,pizza", CY: "huevos,pan"}).game)
    assert [(pupil.name, pupil.points) for pupil in found.pupils] == [
        ("=Dee", 0),
        ("Benjamin Ortiz Fitzgerald", 1),
        ("Cy Young", 2),
    ]
    answers = found.pupils[1].sheets[0].answers
    assert [(each.counted, each.off_list) for each in answers] == [
        (True, False),
        (False, False),
        (False, True),
    ]
    assert msgspec.structs.astuple(found.words[0])[:3] == ("los huevos", 2, ["uevos"])
    assert found.unused == ["la zanahoria", "el jamón", "la leche", "007"]


def test_text_stays_text_in_the_workbook():
    game = lesson({BEN: "007,1/2,1e5", DEE: "=1+1"}).game
    book = load_workbook(io.BytesIO(as_xlsx(report.of_game(game), "es")))
    cells = [cell for sheet in book for row in sheet for cell in row]
    kinds = {cell.value: cell.data_type for cell in cells}
    assert {kinds[text] for text in ("007", "1/2", "1e5", "=1+1", "=Dee")} == {"s"}
    assert [cell.value for cell in book.worksheets[0]["D"]] == ["Puntos", 0, 0, 0]


def test_a_character_that_xml_forbids_does_not_spoil_the_workbook():
    game = lesson({BEN: "a\uffffb"}).game
    book = load_workbook(io.BytesIO(as_xlsx(report.of_game(game), "en")))
    assert "a\ufffdb" in [cell for row in book["Answers"].values for cell in row]


def test_the_class_waits_for_a_teacher_whose_screen_has_dropped():
    t = lesson({})
    t.disconnect(ANA)
    t.go_on()
    assert t.game.pause
    t.reconnect(ANA)
    assert not t.game.pause


def test_joining_under_a_classmates_name_does_not_tell_their_nickname():
    t = classroom()
    t.disconnect(CY)
    t.join("Cy Young")
    [offer] = t.you(ANA).namesakes
    assert offer.absent == CY
    assert not t.you(offer.seat).namesakes


def test_too_few_unused_words_are_played_again_with_the_rarest():
    sheets = {BEN: "huevos,zanahoria,jamón", CY: "huevos,queso,leche", DEE: "jamón,queso,pan"}
    found = report.of_game(lesson(sheets).game)
    assert found.unused == ["007"]
    assert found.to_practise == ["007", "la zanahoria", "la leche"]


def test_just_after_a_start_the_filters_words_are_loaded_before_it_is_turned_on(monkeypatch):
    monkeypatch.setattr(world, "_loaded", set())
    game = Table().game
    assert world.missing_words(game, lambda: [c.Configure(PRESETS["family"])]) == ()
    assert world.missing_words(game, lambda: [c.Configure(CLASS)]) == world.LANGUAGES
