import subprocess
import sys
import tomllib
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deadringer.decks import Category, classic_deck
from deadringer.judge import Judge, Judgement, Reason, explain

LOOK_ALIKES = tomllib.loads(Path(__file__).with_name("look_alikes.toml").read_text("utf-8"))


def judged(language, a, b, category=None, **options):
    judge = Judge(language, category, **options)
    judgement = judge.compare(a, b)
    assert judge.compare(b, a) == judgement
    return f"{judgement.verdict} {judgement.reason}"


def cases(table):
    return [
        (language, *pair.split("/"), expected)
        for (language, expected), pairs in table.items()
        for pair in pairs.split(", ")
    ]


def category(*lines):
    return Category("Test", tuple(tuple(line.split("|")) for line in lines))


@pytest.mark.parametrize(
    ("language", "a", "b", "expected"),
    cases(
        {
            ("en", "match same"): "Dog/ dog!, the beach/beach, ice-cream/icecream, a lot/alot, "
            "2/two, 21/twenty-one, 1,000/one thousand, 101/one hundred and one, café/cafe, "
            "my mom/mom, to sleep/sleep, salt & pepper/salt and pepper, mom's car/moms car, "
            "colour/color, organise/organize, piñata/pinata, ＴＶ/tv, pizza 🍕/pizza, 🍕/🍕, ?/?",
            ("es", "match same"): "limon/Limón , el perro/perro, 32/treinta y dos, musica/música, "
            "¡Fútbol!/futbol, pinguino/pingüino, pasta dientes/pasta de dientes, medico/médico, "
            "ducharme/ducharse, 2500/dos mil quinientos, platano/plátano, arbol/árbol, "
            "dia/día, circulo/círculo, estan/están, reir/reír",
            ("en", "match plural"): "cat/cats, box/boxes, baby/babies, knife/knives, leaf/leaves, "
            "child/children, mouse/mice, woman/women, hotdog/hot dogs, bus/buses, tomato/tomatoes",
            ("es", "match plural"): "gato/gatos, lápiz/lápices, lapiz/lapices, camión/camiones, "
            "joven/jóvenes, mes/meses, gata/gatas, sofá/sofás, papa/papas, país/países",
            ("en", "match typo"): "elephant/elepant, because/becuase, broccoli/brocolli, "
            "pizza/pizzaaaa, twenty/twety, tomatoes/tomatoe, chocolate cake/choclate cake",
            ("es", "match typo"): "cumpleaños/cumpleanos, abuelos/abeulos, tomate/tomat, "
            "bicicleta/bicileta, murciélago/murcielgo",
            ("en", "match sounds_alike"): "elephant/elefant, school/skool, knife/nife",
            ("es", "match sounds_alike"): "vaca/baka, caballo/cabayo, huevo/uevo, zapato/sapato, "
            "queso/keso, jirafa/girafa, helado/elado, cinco/sinco",
            ("en", "match other_name"): "meat/beef, sweets/candy, couch/sofas, lorry/truck, "
            "fridge/refridgerator, red lorry/red truck",
            ("es", "match other_name"): "carne/carne de vacuno, papa/patatas, jugo/zumo, "
            "palta/aguacate, jugo de pera/zumo de pera, profesor/maestro, palta/aguacte",
            ("es", "match word_form"): "jirafa/jirafita, el sol/un solecito, bosteza/bostezar",
            ("en", "match word_form"): "slept/sleep",
            ("en", "match key_words"): "dog/big dogs, whistle loudly/loudly whistle",
            ("es", "match translation"): "dog/perro, 🐶/perro",
            ("en", "match translation"): "dog/perro, 🐶/dog",
            ("both", "match translation"): "dog/perro, the cats/el gato, red/rojo, bread/pan",
            ("both", "match same"): "two/dos, the pizza/la pizza",
            ("en", "unsure contains"): "cream/ice cream, burger/cheeseburger",
            ("es", "unsure contains"): "leche/arroz con leche",
            ("es", "unsure accent"): "papa/papá, sabana/sábana, hablo/habló",
            ("en", "unsure similar"): "glass/glasses",
            ("es", "unsure similar"): "amigo/amiga, hermano/hermanna",
            ("en", "no different_words"): "cat/car, Austria/Australia, desert/dessert",
            ("es", "no different_words"): "pera/perra, año/ano, puerto/puerta, casa/caza",
            ("en", "no different"): "paint/painting, beef/pork, apple juice/orange juice, "
            "hungry/not hungry, /, ?/!, 🍕/🍔, chocolate/chocola, "
            "2 big dogs/3 big dogs",
            ("es", "no different"): "toma/tomates, tomat/tomates, azúcar/sin azúcar",
        }
    ),
)
def test_verdict_and_reason(language, a, b, expected):
    assert judged(language, a, b) == expected


@pytest.mark.parametrize(
    ("language", "a", "b", "verdict"),
    cases(
        {
            ("en", "match"): "a cup of coffee/coffee, at the park/park, pizza lol/pizza, "
            "go to the movies/cinema, walking the dog/walk the dog, water/watwr, orange/orinj",
            ("es", "match"): "ir a la playa/playa, un vaso de jugo/zumo, montaña/montania",
            ("en", "unsure"): "Audi/Auki, frog/toad, dog/poodle, bad smell/nasty smell",
            ("es", "unsure"): "yuca/yuta, Irene/Irena, camión/autobús, nieve/helado, a pie/pie",
            ("en", "no"): "poodle/beagle, a cup of tea/a cup of coffee, at the bar/at the barn",
            ("es", "no"): "caniche/labrador, jugo de pera/jugo de piña, fila/pegamento",
        }
    ),
)
def test_padding_unlisted_words_and_arguable_names(language, a, b, verdict):
    assert judged(language, a, b).split()[0] == verdict


@pytest.mark.parametrize(
    ("language", "a", "b", "verdict"),
    cases(
        {
            ("en", "unsure"): "Publix/public, Zillow/pillow, Colton/cotton, Hanes/Haynes, "
            "Braxton/Brixton, lassi/lasso, panko/pinko",
            ("es", "unsure"): "Ibarra/barra, Ocampo/campo, Cepsa/cepa, Salcedo/Saucedo",
            ("both", "unsure"): "Publix/public, Ibarra/barra",
            ("en", "match"): "Kimberly/Kimbrly, Walmart/Walmrt, Jennifer/Jennifr, Chicago/Chicgo, "
            "frog/frg, definitely/definately",
            ("es", "match"): "Movistar/Movistr, Guadalajara/Guadaljara, Alejandro/Alejandor, "
            "niña/nina, artista/artist, abrió/abró",
        }
    ),
)
def test_a_name_in_use_is_no_typo_but_may_have_one(language, a, b, verdict):
    assert judged(language, a, b).split()[0] == verdict


def test_padding_does_not_join_two_typical_answers():
    answers = category("glass of water", "water")
    assert judged("en", "a glass of water", "water", answers) == "no different_answers"


def test_either_unicode_form_is_the_same_answer():
    assert judged("es", "limon", unicodedata.normalize("NFD", "Limón ")) == "match same"
    assert judged("es", "ano", unicodedata.normalize("NFD", "año")) == "no different_words"


@pytest.mark.parametrize(
    ("written_in", "room"),
    [("en", "en"), ("es", "es"), ("en", "both"), ("es", "both"), ("both", "both")],
)
def test_look_alikes_never_match(written_in, room):
    pairs = [pair.split("/") for pair in LOOK_ALIKES[written_in].split()]
    assert [pair for pair in pairs if judged(room, *pair).startswith("match")] == []


def test_a_category_adds_names_and_forgives_their_typos():
    pets = category("axolotl|walking fish", "dog")
    assert judged("en", "axolotl", "walking fish") == "no different"
    assert judged("en", "axolotls", "Walking fish", pets) == "match other_name"
    assert judged("en", "axolotle", "walking fish", pets) == "match other_name"


def test_two_typical_answers_stay_apart_whatever_else_is_known():
    answers = category("turtle", "tortoise", "cream", "ice cream", "glass", "glasses")
    for pair in [("turtle", "tortoise"), ("cream", "ice cream"), ("glass", "glasses")]:
        assert judged("en", *pair, answers) == "no different_answers"


def test_a_broad_name_matches_answers_that_stay_apart():
    food = category("beef|meat", "pork|meat")
    assert judged("en", "meat", "pork", food) == "match other_name"
    assert judged("en", "meat", "beef", food) == "match other_name"
    assert judged("en", "beef", "pork", food) == "no different_answers"


def test_a_name_for_many_answers_is_asked_about():
    garden = category("ant|bugs", "beetle|bugs", "aphid|bugs")
    assert judged("en", "bugs", "aphid", garden) == "unsure similar"


def test_listed_names_outrank_containment():
    assert judged("en", "phone charger", "charger", category("charger|phone charger")) == (
        "match other_name"
    )


def test_the_category_says_which_language_a_false_friend_is_in():
    kitchen = category("pan|sartén")
    assert judged("both", "pan", "frying pan", kitchen).startswith("match")
    assert judged("both", "pan", "bread", kitchen) == "unsure similar"


def test_an_obscure_word_gives_way_to_a_typical_answer_that_sounds_the_same():
    answers = category("pez", "baño", "año", "casa")
    assert judged("es", "pes", "pez") != "match sounds_alike"
    assert judged("es", "pes", "pez", answers) == "match sounds_alike"
    assert judged("es", "bano", "baño", answers) == "match sounds_alike"
    assert judged("es", "ano", "año", answers) == "no different_words"
    assert judged("es", "caza", "casa", answers) == "no different_words"


def test_the_category_restores_a_dropped_accent_but_not_an_added_one():
    assert judged("es", "papa", "papá", category("papá|padre")) == "match same"
    assert judged("es", "papa", "papá", category("papa|patata")) == "unsure accent"


@pytest.mark.parametrize(
    ("language", "a", "b", "expected"),
    cases(
        {
            ("es", "no accent"): "limon/limón, papa/papá, limones/limon, platano/banana",
            ("es", "no sounds_alike"): "baka/vaca",
            ("es", "no typo"): "abeulos/abuelos, aguacte/palta",
            ("es", "match plural"): "limón/limones",
            ("es", "match other_name"): "jugo/zumo",
            ("en", "match same"): "The Dog/dog, colour/color",
        }
    ),
)
def test_strict_spelling(language, a, b, expected):
    assert judged(language, a, b, strict_spelling=True) == expected


ANSWERS = st.one_of(
    st.text(max_size=12),
    st.text("aeosnñáyrlt 12-.'&", max_size=10),
    st.lists(
        st.sampled_from(
            [
                "the",
                "a",
                "la",
                "de",
                "y",
                "two",
                "cien",
                "mil",
                "perro",
                "perros",
                "dog",
                "hot",
                "not",
            ]
        )
    ).map(" ".join),
)


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.sampled_from(["en", "es", "both"]), ANSWERS, ANSWERS, st.booleans())
def test_any_text_is_judged_the_same_in_either_order(language, a, b, strict):
    judge = Judge(language, category("dog|perro", "hot dog", ""), strict_spelling=strict)
    assert judge.compare(a, b) == judge.compare(b, a)
    assert judge.compare(a, "") == Judgement("no", "different")


def test_very_long_answers_are_judged():
    assert judged("both", "a" * 20_000, "b " * 10_000) == "no different"


def test_threads_that_share_a_judge_agree_with_one_alone():
    pairs = list(combinations(LOOK_ALIKES["es"].replace("/", " ").split()[:60], 2))
    alone, shared = Judge("es"), Judge("es")
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda pair: shared.compare(*pair), pairs))
    assert together == [alone.compare(*pair) for pair in pairs]


def test_making_a_judge_loads_no_word_lists():
    program = (
        "import sys; from deadringer.judge import Judge; Judge('both');"
        "sys.exit('simplemma' in sys.modules or 'spellchecker' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


@pytest.mark.slow
def test_threads_that_race_to_load_get_one_copy():
    program = (
        "import sys; from concurrent.futures import ThreadPoolExecutor;"
        "from deadringer.judge.knowledge import knowledge_of;"
        "from deadringer.judge.grammar import grammars_of;"
        "first, second = ThreadPoolExecutor(2).map(knowledge_of, [grammars_of(('en',))] * 2);"
        "sys.exit(first is not second)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


def test_every_reason_has_its_own_words_in_each_language():
    reasons = get_args(Reason)
    sentences = {
        explain(Judgement("no", r), language) for r in reasons for language in ("en", "es")
    }
    assert len(sentences) == 2 * len(reasons)


@pytest.mark.parametrize("language", ["en", "es", "both"])
@pytest.mark.slow
def test_a_listed_name_is_judged_alike_however_it_is_punctuated(language):
    for topic in classic_deck(language).categories[::24]:
        judge = Judge(language, topic)
        for a, b in combinations([name for names in topic.answers for name in names], 2):
            assert judge.compare(a, b) == judge.compare(f"{a}!", b), (a, b)
