import pytest

from deadringer.decks import Category
from deadringer.decks.packs import pack_deck
from deadringer.printing.ringleader import on_paper


@pytest.mark.parametrize(
    ("tag", "card", "printed"),
    [
        ("en", "In {leader}'s fridge", "In the ringleader's fridge"),
        ("en", "{leader} can't resist ___", "The ringleader can't resist ___"),
        ("en", "Unzip the {leader} costume", "Unzip the ringleader costume"),
        ("en", "Professor {leader} teaches ___", "Professor Ringleader teaches ___"),
        ("es", "La nevera de {leader}", "La nevera del cabecilla"),
        ("es", "¿A {leader} qué le gusta?", "¿Al cabecilla qué le gusta?"),
        ("es", "¿Qué compra {leader}?", "¿Qué compra el cabecilla?"),
    ],
)
def test_the_name_becomes_the_role(tag, card, printed):
    assert on_paper(Category(card), [tag]).text == printed


def test_each_half_of_a_bilingual_card_keeps_its_language():
    spanish = {each.text for each in pack_deck("about-us", "es").categories}
    for category in pack_deck("about-us", "both").categories:
        card = on_paper(category, ["en", "es"])
        halves = (
            (card.translation, card.text)
            if category.text in spanish
            else (card.text, card.translation)
        )
        assert "ringleader" in halves[0].lower() and "cabecilla" in halves[1]
