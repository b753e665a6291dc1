"""Answers as people type them: each kind that must score, beside its kin that must not."""

import pytest

from deadringer.decks import Category, built_in_category
from deadringer.judge import Judge

SCORES = {
    "diminutives": {
        "es": "florcitas/flor, panecito/pan, pececito/pez, vaquita/vaca, tacita/taza, casita/hogar",
    },
    "verb forms": {
        "es": "grita/gritar, duerme/dormir, nadando/nadar, me ducho/ducharse, platica/hablar",
        "en": "yawns/yawning, swam/swim, yelled/shout, juggles/juggling",
    },
    "a phrase around the key word": {
        "es": "imanes de viajes/imanes, olor a café/café, perro ladrando/perro, vino tinto/vino, "
        "decir mentiras/mentir, había mucho tráfico/tráfico, sal y pimienta/pimienta y sal",
        "en": "strips of bacon/bacon, people talking/talking, red wine/wine, barking dog/dog, "
        "my old phone/cell phone, cold food/the food is cold, no milk/without milk",
    },
    "clippings and brands": {
        "es": "celu/celular, choco/chocolate, Tylenol/paracetamol",
        "en": "choc/chocolate, Tylenol/paracetamol, Chapstick/lip balm",
    },
    "emoji": {
        "es": "☕/café, ☀️/sol, 🍕🍕/pizza, 🍕 pizza/pizza, 🐶/🐕",
        "en": "🍎/apples, 🚗/car, 👶🏽/baby",
        "both": "🐱/gato, 🐱/cat",
    },
    "a neighbour's words": {
        "es": "ice cream/helado, my old shoes/zapatos, two/dos, water/agua, red card/tarjeta roja",
        "en": "playa/beach, jabon/soap",
    },
    "spellings": {
        "en": "anaemia/anemia, foetus/fetus, centre/center, defence/defense, .5/0.5, "
        "rock'n'roll/rock and roll, hors/horse, truk/truck",
        "es": ",5/0.5, ormigas/una hormiga, ablar/platicar, orno/horno",
    },
}

NEVER_SCORES = {
    "words that only look like forms": {
        "es": "bolsillo/bolso, bonito/bono, burrito/burro, palomitas/paloma, mosquito/mosca, "
        "casa/casar, vino/venir, sal/salir, gata/gato",
        "en": "training/train, building/build, saw/see, left/leave",
    },
    "compounds": {
        "es": "perro caliente/perro, estrella de mar/estrella, silla de ruedas/silla, "
        "coche de juguete/coche, Costa Rica/costa, Juan Carlos/Juan, Rocky 2/Rocky",
        "en": "hot dog/dog, sea lion/lion, toy car/car, butter fly/fly, New Mexico/Mexico, "
        "rock lobster/lobster, chocolate milk/milk chocolate",
    },
    "a word that the phrase is not about": {
        "es": "café con leche/leche, llaves del coche/coche, pegar gritos/pegar",
        "en": "apple juice/apple, car keys/car, rice and beans/rice, sugar free/sugar",
    },
    "two kinds of one thing": {
        "es": "vino tinto/vino blanco, abrir la puerta/cerrar la puerta, con azúcar/sin azúcar",
        "en": "red wine/white wine, apple juice/oj, big sister/little sister, "
        "under the bed/on the bed, turn on/turn off, not hungry/hungry",
    },
    "a word of the room's own language": {
        "es": "pie/pay, red/rojo, pan/sartén, once/una vez, come/venir, sale/rebajas",
        "en": "pan/bread, pie/foot, red/net",
    },
    "other emoji": {"both": "🐶/🐱, 🌭/dog, 🐶🐱/dog"},
}


def each(kinds):
    return pytest.mark.parametrize(
        ("language", "pairs"),
        [pytest.param(*case, id=kind) for kind, cases in kinds.items() for case in cases.items()],
    )


def matching(language, pairs, category=None, **options):
    judge = Judge(language, category, **options)
    return [x for x in pairs.split(", ") if judge.compare(*x.split("/")).verdict == "match"]


@each(SCORES)
def test_one_answer_in_other_words_scores(language, pairs):
    assert matching(language, pairs) == pairs.split(", ")


@each(NEVER_SCORES)
def test_another_answer_in_like_words_does_not(language, pairs):
    assert matching(language, pairs) == []


def test_the_categorys_own_words_add_nothing():
    pairs = "nettle soup/nettle, nettle soup/leek soup"
    assert matching("en", pairs) == []
    assert matching("en", pairs, Category("Soups")) == ["nettle soup/nettle"]


def test_a_typical_answer_is_found_in_a_phrase_but_its_kinds_stay_apart():
    drinks = Category("Test", (("wine", "plonk"), ("beer",), ("dark beer",)))
    pairs = "cheap red wine/plonk, red wine/white wine, nice dark beer/beer"
    assert matching("en", pairs, drinks) == ["cheap red wine/plonk"]


def test_a_classic_category_knows_its_answers_in_the_neighbouring_language():
    taco = built_in_category("Things in a taco", "es")
    assert matching("es", "taco shell/tortilla") == []
    assert matching("es", "taco shell/tortilla, taco shell/cebolla", taco) == [
        "taco shell/tortilla"
    ]


def test_strict_spelling_forgives_a_phrase_but_nothing_misspelt_or_foreign_in_it():
    right = "vino tinto/vino, duerme/dormir"
    wrong = (
        "vino tintto/vino, un cafe rico/café, dog/perro, mi dog viejo/perro, 🐶/perro, orno/horno"
    )
    assert matching("es", f"{right}, {wrong}", strict_spelling=True) == right.split(", ")
