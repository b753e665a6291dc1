"""Which cards are dealt, from the real decks."""

from random import Random

import pytest

from deadringer.decks import classic_deck
from deadringer.decks.packs import pack_deck
from deadringer.refusals import Cause
from deadringer.rooms.world import LiveWorld
from deadringer.rules.actions import LoadDeck
from deadringer.rules.commands import AnotherCard, Configure, EndGame, Rematch, RenameSeat, Start
from deadringer.rules.model.settings import Settings
from deadringer.rules.model.values import OwnDeck
from tests.rules.table import ANA, BEN, TACO, Table, own_category, refused


def table(own=0, answers=(), **settings):
    t = Table(2, LiveWorld(Random(0)))
    if own:
        load(t, own, answers)
    t.host(Configure, Settings(**settings))
    return t


def load(t, size, answers=(), seat=ANA):
    categories = tuple(own_category(f"Own {n}", answers) for n in range(size))
    t.send(LoadDeck(seat, OwnDeck("Ours", categories)))


def draw(t, count):
    """The texts on the next `count` cards, turned up five to a game."""
    cards = []
    while len(cards) < count:
        t.start() if t.phase == "lobby" else t.host(AnotherCard)
        cards.append(tuple(topic.text for topic in t.stage.card))
        if len(cards) % 5 == 0 or len(cards) == count:
            t.host(EndGame)
            t.host(Rematch)
    return cards


def texts(cards):
    return [text for card in cards for text in card]


@pytest.mark.parametrize("language", ["en", "es", "both"])
def test_no_card_comes_twice_across_rematches_until_the_deck_is_used_up(language):
    t = table(language=language)
    whole_deck = sorted(category.text for category in classic_deck(language).categories)
    assert len(whole_deck) == 336
    assert sorted(texts(draw(t, 168))) == whole_deck
    assert sorted(texts(draw(t, 168))) == whole_deck


def test_a_card_that_was_seen_in_one_language_does_not_come_in_the_other():
    t = table()
    seen = [classic_deck("en").find(text).id for text in texts(draw(t, 84))]
    t.host(Configure, Settings(language="es"))
    seen += [classic_deck("es").find(text).id for text in texts(draw(t, 84))]
    assert len(set(seen)) == 336


def test_using_up_a_small_deck_does_not_bring_back_another_decks_cards():
    t = table()
    seen = draw(t, 100)
    load(t, 3)
    draw(t, 9)
    t.host(Configure, Settings())
    assert len({*seen, *draw(t, 68)}) == 168


def test_a_bilingual_card_shows_both_languages_and_matches_across_them():
    t = table(language="both").start()
    assert all(topic.translation not in ("", topic.text) for topic in t.stage.card)
    assert t.play({ANA: "dog", BEN: "perro"}).totals == [1, 1]


def test_the_childrens_cards_are_all_easy():
    drawn = set(texts(draw(table(cards="children"), 168)))
    assert len(drawn) >= 100
    assert all(classic_deck("en").find(text).easy for text in drawn)


@pytest.mark.parametrize("size", [1, 2, 3, 40, 41])
def test_every_category_of_an_own_deck_comes_before_a_card_repeats(size):
    t = table(size, cards="own")
    cards = draw(t, (size + 1) // 2)
    assert set(texts(cards)) == {f"Own {n}" for n in range(size)}
    assert set(draw(t, len(cards))) == set(cards)


@pytest.mark.parametrize("size", [1, 3])
def test_a_tiny_deck_lasts_a_whole_game_and_the_house_borrows_a_classic_category(size):
    t, cards = table(size, cards="own").start(), []
    for _ in range(9):
        cards.append(t.stage.card)
        t.play_scoreless_round()
    assert size == 1 or all(cards[i] != cards[i + 1] for i in range(8))
    category = classic_deck("en").find(t.stage.topic.text)
    assert t.game.tie.secret in [names[0] for names in category.answers]


def test_the_house_and_the_judge_use_an_own_decks_answers():
    t = table(3, (("zorp", "blick"),), cards="own", rounds=1).start()
    t.play({ANA: TACO}).go_on()
    assert t.stage.topic.text.startswith("Own")
    t.guess("blick")
    assert (t.stage.winners, t.stage.tiebreak_answer) == ([ANA], "zorp")


@pytest.mark.parametrize("size", [1, 3, 40])
def test_a_mixed_deck_deals_the_own_cards_early_and_repeats_none(size):
    own = (size + 1) // 2
    cards = draw(table(size, cards="mixed"), 168 + own)
    assert len(set(cards)) == len(cards)
    early = [card for card in cards[: 3 * own + 10] if card[0].startswith("Own")]
    assert len(early) == own


def test_loading_a_deck_selects_it_unless_decks_are_mixed():
    t = table()
    load(t, 3, (("zorp",),))
    deck = t.room.own_deck
    assert (t.room.settings.cards, deck.categories, deck.with_answers) == ("own", 3, 3)
    t.host(Configure, Settings(cards="mixed"))
    load(t, 2)
    assert (t.room.settings.cards, t.room.own_deck.categories) == ("mixed", 2)


def test_only_the_host_loads_a_deck_and_only_in_the_lobby():
    t = table()
    with refused(Cause.HOST_ONLY):
        load(t, 3, seat=BEN)
    with refused(Cause.NOT_NOW):
        load(t.start(), 3)


@pytest.mark.parametrize("cards", ["own", "mixed"])
def test_an_own_deck_needs_a_category(cards):
    t = table()
    with refused(Cause.NO_OWN_DECK):
        load(t, 0)
    with refused(Cause.NO_OWN_DECK):
        t.host(Configure, Settings(cards=cards))


@pytest.mark.parametrize(
    ("preset", "only_easy"), [("family", True), ("class", True), ("classic", False)]
)
def test_an_own_deck_is_mixed_with_the_cards_that_suit_the_occasion(preset, only_easy):
    easy = {category.text for category in classic_deck("en").categories if category.easy}
    cards = draw(table(4, preset=preset, cards="mixed"), 168)
    classic = {text for card in cards for text in card if not text.startswith("Own")}
    assert classic and (classic <= easy) == only_easy


def in_pack(name, language="en"):
    return {category.text for category in pack_deck(name, language).categories}


def test_chosen_packs_are_mixed_and_no_other_is_dealt():
    dealt = set(texts(draw(table(packs=("usa", "holidays", "mexico")), 12)))
    assert {text.replace("Ana", "{leader}") for text in dealt} <= in_pack("usa") | in_pack(
        "holidays"
    )
    assert dealt & in_pack("usa")
    assert dealt & in_pack("holidays")


def test_a_card_about_the_ringleader_follows_their_name():
    t = table(packs=("about-us",)).start(BEN)
    assert all("Ben" in topic.text for topic in t.stage.card)
    t.host(RenameSeat, BEN, "{leader}<b>")
    assert all(topic.text.count("{leader}<b>") == 1 for topic in t.stage.card)


def test_the_deck_never_leads_a_card_about_itself():
    cards = draw(table(packs=("about-us",), deck_leads=True), 5)
    assert set(texts(cards)) <= in_pack("classic")


@pytest.mark.parametrize("settings", [{"preset": "remote"}, {"packs": ("classic", "work")}])
def test_colleagues_are_dealt_nothing_personal(settings):
    awkward = "Things couples argue about"
    assert awkward in in_pack("classic")
    assert awkward not in texts(draw(table(**settings), 200))


def test_cards_that_the_host_played_in_another_room_come_last():
    first, played = table(packs=("uk",)), []
    for _ in range(len(in_pack("uk")) // 2):
        played.append(first.start().stage.checksum)
        first.host(EndGame)
        first.host(Rematch)
    fresh = played.pop(3)
    t = table(packs=("uk",))
    t.host(Start, played=tuple(played))
    assert t.stage.checksum == fresh
    t.host(AnotherCard)
    assert t.stage.checksum in played[: 1 + len(played) // 4]
