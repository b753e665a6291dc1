"""Kinds of pair that must not score without asking, each beside its kin that must."""

import pytest

from deadringer.decks import Category, built_in_category, classic_deck
from deadringer.judge import Judge

IN_NO_ROOM = """
carpet/carpeta rope/ropa soap/sopa desert/dessert exit/éxito fabric/fábrica vase/vaso
lecture/lectura compromise/compromiso molest/molesto papa/papá sabana/sábana campana/campaña
"""


def verdict(language, pair, category=None, **options):
    judge, (a, b) = Judge(language, category, **options), pair.split("/")
    assert judge.compare(a, b) == judge.compare(b, a)
    return judge.compare(a, b).verdict


def each(**pairs_by_language):
    return pytest.mark.parametrize(
        ("language", "pair"),
        [(tag, pair) for tag, pairs in pairs_by_language.items() for pair in pairs.split(", ")],
    )


@each(
    es="Enrique VII/Enrique VIII, Luis XIII/Luis XVIII, Juan Pablo I/Juan Pablo II, XVII/XVIII, "
    "Felipe sexto/Felipe VII, EnriqueVII/Enrique VIII, Rocky II/Rocky 3, cuarto/4",
    en="Henry VII/Henry VIII, WWII/WWIII, Super Bowl LII/Super Bowl LIII, mix/1009, I/1, "
    "size XL/size 40, Henry the sixth/Henry the ninth",
    both="Enrique VII/Enrique VIII",
)
def test_different_numbers_are_different_answers(language, pair):
    assert verdict(language, pair) == "no"


@each(
    es="Rocky II/Rocky 2, Enrique octavo/Enrique VIII, Carlos quinto/Carlos V, 1º/primero, "
    "siglo veintiuno/siglo XXI, Enrrique VIII/Enrique 8, rayos x/rayosx, mi cuarto/cuarto",
    en="Rocky II/Rocky 2, Henry the eighth/Henry VIII, Henry 8th/Henry VIII, GTA V/GTA 5, "
    "Super Bowl LV/Super Bowl 55, 8th/eighth, an x-ray/xray, a second/seconds",
)
def test_one_number_matches_however_it_is_written(language, pair):
    assert verdict(language, pair) == "match"


@each(
    es="neumólogo/neurólogo, nefrólogo/neurólogo, andrólogo/antropólogo, Celaya/Zelaya, "
    "Rivas/Ribas, Vázquez/Vásquez, Messi/Messy, Baracoa/barbacoa, hojitas/hormigas, vasito/visita",
    en="Messi/Messy, otologist/oncologist, quokka/quota, theremin/therein, injera/injury, "
    "Smith/Smyth, Downy/Downey, chai/chia, Ludacris/ludicrous",
    both="neumólogo/neurólogo, Celaya/Zelaya, Messi/Messy",
)
def test_rare_words_and_names_are_no_typos(language, pair):
    assert verdict(language, pair) != "match"


@pytest.mark.parametrize("language", ["en", "es", "both"])
@pytest.mark.parametrize("pair", IN_NO_ROOM.split())
def test_false_friends_and_accent_pairs_match_in_no_room(language, pair):
    assert verdict(language, pair) != "match"


@each(es="parque/parqué, plato/plató, domino/dominó, capo/capó", en="rose/rosé")
def test_a_word_in_its_own_right_has_not_lost_an_accent(language, pair):
    assert verdict(language, pair) == "unsure"


@each(
    es="information/información, elephant/elefante, andé/anduve, matematica/matemáticas",
    en="profesor/professor, drived/drove",
)
def test_a_learners_spelling_is_forgiven(language, pair):
    assert verdict(language, pair) == "match"


@each(
    en="football/soccer, football/american football, chips/fries, chips/crisps, jelly/jam, "
    "biscuit/cookie, pants/trousers",
    es="torta/pastel, guagua/autobús, guagua/bebé, manteca/mantequilla",
    both="football/soccer, football/fútbol",
)
def test_a_word_that_depends_on_the_country_is_asked_about(language, pair):
    assert verdict(language, pair) == "unsure"


def test_no_classic_category_decides_what_football_is():
    categories = classic_deck("en").categories
    assert {verdict("en", "football/soccer", category) for category in categories} == {"unsure"}


def test_a_diminutive_names_its_own_answer_and_no_other():
    garden = built_in_category("Lo que verías en un jardín con una lupa", "es")
    assert verdict("es", "las hojitas/hormigas", garden) == "no"
    assert verdict("es", "las hojitas/hojas", garden) == "match"


@each(
    en="tomatos/tomato, babys/baby, babys/babies, childs/child, childs/children, knifes/knife, "
    "leafs/leaf, sheeps/sheep, mouses/mouse, childrens/children, pianoes/piano, couchs/sofa, "
    "red lorrys/red truck, icecream/ice cream, alot/a lot, dont/don't, banana's/bananas, "
    "fourty/40, a cup of cofee/coffee, doggs/big dog, artista/artist, colores/color",
    es="limons/limón, limónes/limón, lápizes/lápiz, arboles/árbol, jovenes/joven, dieciseis/16, "
    "camion/autobús, hermanna/hermano, colors/color, artist/artista",
    both="dog/perro, two/dos, red/rojo, tomatos/tomato, limons/limón, marron/marrones",
)
def test_strict_spelling_refuses_misspellings_and_the_other_language(language, pair):
    assert verdict(language, pair, strict_spelling=True) == "no"


@each(
    en="tomatoes/tomato, knives/knife, children/child, mangos/mango, mangoes/mango, safes/safe, "
    "ice-cream/ice cream, 21/twenty-one, Rocky II/Rocky 2, couch/sofa, omelet/omelette",
    es="limones/limón, árboles/árbol, lápices/lápiz, robots/robot, 16/dieciséis, jugo/zumo",
    both="dogs/dog, perros/perro, jugo/zumo, couch/sofa",
)
def test_strict_spelling_accepts_what_is_well_spelled(language, pair):
    assert verdict(language, pair, strict_spelling=True) == "match"


def test_strict_spelling_trusts_the_decks_own_words():
    gods = Category("Gods", (("Huitzilopochtli", "Mexi"),))
    assert verdict("es", "Huitzilopochtli/Mexi", gods, strict_spelling=True) == "match"
    assert verdict("es", "Huitzilopoctli/Mexi", gods, strict_spelling=True) == "no"
