"""Game records as people type them."""

import pytest

from deadringer import InputError, score_game

RECORD = """{
  "format": 1, "mode": "bell", "language": "en",
  "players": ["Ana", "José"],
  "rounds": [{
    "ringleader": "Ana",
    "answers": {"Ana": ["a // b", "x,]"], "José": ["zeppelin"]},
    "rings": [["José"], [], []],
    "rulings": [{"answers": ["a // b", "zeppelin"], "match": true}]
  }]
}"""


def totals(folder, old, new, encoding="utf-8"):
    assert old in RECORD
    (path := folder / "game.json").write_bytes(RECORD.replace(old, new).encode(encoding))
    return score_game(path).totals


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("true}]", "true,},],"),
        ('"rounds"', '// Friday\'s "game"\n /* and\n more */ "rounds"'),
        ("[], []]", "[], [], /* nobody */ ]"),
        ('"ringleader": "Ana"', "“ringleader”:\u00a0“Ana”"),
        ('"ringleader": "Ana"', "ringleader: 'Ana'"),
        ('"rounds"', '# Ana\'s “{game”: \n "rounds"'),
        ('[["José"]', '[["JOSÉ "]'),
        ('"José": [', '"Jose\u0301": ['),
        ('"format"', '"notes": "fun", "code": "ABCD", "format"'),
        ('"ringleader"', '"round": 1, "ratings": [], "ringleader"'),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_other_spellings_score_the_same(tmp_path, old, new, encoding):
    assert totals(tmp_path, old, new, encoding) == {"Ana": 1, "José": 2}


@pytest.mark.parametrize(
    ("old", "new", "en", "es"),
    [
        ('"rings"', '"ring"', "Round 1: 'ring' looks like a misspelling", 'Escribe "rings"'),
        ('"rulings"', '"Ruling"', 'Write "rulings"', "Ronda 1: 'Ruling' parece una errata"),
        ('"format"', '"houseRules": {}, "format"', 'Write "house_rules"', "errata"),
        ('"format"', '"penalty": false, "format"', 'inside "house_rules"', "va dentro de"),
        (
            '"rings"',
            '"rings": [], "rings"',
            "Line 7, column 18: 'rings' is there twice",
            "dos veces",
        ),
        ('"José": [', '"ana": [], "José": [', "'ana' is there twice", "dos veces"),
        ('"José"],\n', '"José", "Jose\u0301"],\n', '"players" twice', "dos veces"),
        ('["zeppelin"]', "[7]", "'José' needs a list of texts", "una lista de textos"),
        ('"bell"', '"timbre"', '"mode": it must be "bell" / "no-bell"', "debe ser"),
        ("true", '"yes"', 'Round 1, "rulings", item 1, "match"', "debe ser true o false"),
        ('"ringleader": "Ana",', "", '"ringleader" is missing', 'Ronda 1: falta "ringleader"'),
        ('"Ana",\n', '"Ana"\n', "Line 6, column 5", "falta una coma"),
        ("true", "True", "Line 8, column 62", "en minúsculas"),
        ('"zeppelin"]},', '"zeppelin]},', "Line 6, column 52", "no se cierran"),
        ("}]\n}", "}]\n} x", "Line 10, column 3", "hay algo más"),
        ('"rings"', "rings /* : */ : [], 'rings'", "'rings' is there twice", "dos veces"),
        ('"José": [', r'"Jos\u00e9": [], "José": [', "'José' is there twice", "dos veces"),
        ('b", "zeppelin"]', 'b"]', "must list two answers", "dos respuestas"),
        ("true", 'true, "why": 1', '"why" is no key', "no es una de sus claves"),
    ],
)
def test_a_slip_is_refused_with_its_place(tmp_path, old, new, en, es):
    with pytest.raises(InputError) as caught:
        totals(tmp_path, old, new)
    assert en in caught.value.en
    assert es in caught.value.es


def test_half_an_emoji_in_a_name_is_refused_in_words(tmp_path, run):
    (path := tmp_path / "game.json").write_text(RECORD.replace("José", r"Jo\ud83d"))
    result = run("score", path, "--json")
    assert result.returncode == 1
    assert "half of a character" in result.stderr
