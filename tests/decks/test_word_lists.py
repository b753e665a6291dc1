import pytest

from deadringer.decks.importing import word_lists
from deadringer.decks.importing.choices import Choice
from deadringer.decks.notes import DeckError

FOOD = ["el pan", "la leche", "los huevos"]


def read(text, name="", title="Food", columns=""):
    return word_lists.read(text.encode(), name, title, Choice.parse(columns, None))[0]


def words(*arguments, **options):
    [category] = read(*arguments, **options).categories
    return ["|".join(names) for names in category.answers]


@pytest.mark.parametrize("name", ["", "list.csv"])
@pytest.mark.parametrize(
    "text",
    [
        "el pan\nla leche\n\nlos huevos\nEl Pan",
        "1. el pan\n2. la leche\n3. los huevos",
        "el pan, la leche, los huevos",
        "el pan\tbread\nla leche\tmilk\nlos huevos\teggs",
        "- el pan - bread\n- la leche – milk\n- los huevos = eggs",
        "el pan: bread\nla leche: milk\nlos huevos",
        "el pan (bread)\nla leche (milk)\nlos huevos (eggs)",
        "el pan, bread\nla leche, milk\nlos huevos, eggs",
        "el pan,bread\nla leche,milk\nlos huevos,eggs",
        "el pan - bread, loaf\nla leche - milk\nlos huevos - eggs",
        "Unit 3: food\nel pan - bread\nla leche - milk\nlos huevos - eggs",
        "el pan - bread\nla leche - milk\nlos huevos: eggs",
        "el pan\nla leche\nlos huevos - eggs",
        "el pan- bread\nla leche -milk\nlos huevos:eggs",
        "el pan ..... bread\nla leche ... milk\nlos huevos … eggs",
        "Words\nel pan\nla leche\nlos huevos",
        "Bakery:\nel pan\nDairy:\nla leche\nlos huevos",
        "el pan\tla leche\tlos huevos",
        "Spanish,English\nel pan,bread\nla leche,milk\nlos huevos,eggs",
        "Definition\tTerm\nbread\tel pan\nmilk\tla leche\neggs\tlos huevos",
        "Unit 3\n1\tel pan\tbread\n2\tla leche\tmilk\n3\tlos huevos\teggs",
    ],
)
def test_only_the_terms_are_kept(text, name):
    assert words(text, name) == FOOD


def test_meanings_may_be_lined_up_with_spaces():
    assert words("1.  el pan      bread\n2.  la leche    milk\n3.  los huevos  eggs") == FOOD


@pytest.mark.parametrize(
    ("term", "names"),
    [
        ("rojo/a", "rojo|roja"),
        ("alto, -a", "alto|alta"),
        ("bonito (a)", "bonito|bonita"),
        ("profesor/a (n.)", "profesor|profesora"),
        ("joli(e)", "joli|jolie"),
        ("actor/actriz", "actor|actriz"),
        ("el profesor/la profesora", "el profesor|la profesora"),
        ("querer (ie)", "querer"),
        *((same, same) for same in ("el/la estudiante", "km/h", "1/2", "ice-cream", "10:30")),
    ],
)
def test_a_textbooks_shorthand_is_spelled_out(term, names):
    assert words(f"la sal - salt\n{term} - meaning") == ["la sal", names]


def test_a_word_that_looks_like_a_header_loses_nothing():
    assert words("el pan\tbread\nrespuesta\tanswer\nla sal\tsalt") == [
        "el pan",
        "respuesta",
        "la sal",
    ]


def test_the_other_column_can_be_chosen():
    assert words("el pan - bread\nla sal - salt", columns="skip,answers") == ["bread", "salt"]


def test_lines_of_several_words_are_all_words():
    assert words("a, e, i\no, u, y") == [*"aeiouy"]
    assert words("pan, leche") == ["pan", "leche"]


def test_a_download_reads_back_the_same():
    deck = read('el profesor / la profesora\n=1+1\nsí, "claro"\n-ar verbs\n007\nterm\nsal')
    assert deck.categories[0].answers[0] == ("el profesor", "la profesora")
    assert len(deck.categories[0].answers) == 7
    assert read(word_lists.as_csv(deck), "deck.csv").categories == deck.categories


def test_the_limit_and_the_title():
    many = [f"word{n}" for n in range(501)]
    assert len(words("\n".join(many[:500]))) == 500
    refused = [("\n".join(many), "Food", "too_many_words"), ("", "Food", "no_words")]
    forms = ("|".join(word + "s" * count for count in range(7)) for word in many[:500])
    refused += [("\n".join(forms), "Food", "too_many_answers")]
    for text, title, code in (*refused, ("el pan", " ", "no_title")):
        with pytest.raises(DeckError) as raised:
            read(text, title=title)
        assert raised.value.note.code == code
