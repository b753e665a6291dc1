import pytest
import typer
from typer.testing import CliRunner

from deadringer.cli.judge import judge
from deadringer.decks import classic_deck

ROWS = [("a", "b"), ("limón", "limon"), ("año", "ano"), ("papá", "papa")]
VERDICTS = "match\nno\nunsure\n"


@pytest.fixture
def run():
    app = typer.Typer()
    app.command()(judge)
    return lambda *arguments, locale="en": CliRunner().invoke(
        app, list(map(str, arguments)), env={"LC_ALL": locale}
    )


@pytest.fixture
def run_file(run, tmp_path):
    def run_file(data, **options):
        path = tmp_path / "pairs.tsv"
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return run("--pairs", path, "--language", "es", **options)

    return run_file


def table(separator="\t", newline="\n"):
    return newline.join(separator.join(row) for row in ROWS) + newline


def test_the_verdict_comes_first_then_the_reason(run):
    assert run("dog", "perro").stdout == "match\nOne translates the other.\n"
    assert run("dog", "gato", "--language", "es").stdout == "no\nSon respuestas distintas.\n"


def test_strict_spelling_for_one_pair_and_for_a_file(run, tmp_path):
    assert run("tomatos", "tomatoes").stdout.startswith("match")
    assert run("tomatos", "tomatoes", "--strict").stdout == (
        "no\nSpelling counts, and one is misspelt.\n"
    )
    assert run("dog", "perro", "--strict").stdout == "no\nOne is in another language.\n"
    path = tmp_path / "pairs.tsv"
    path.write_text("a\tb\nlimons\tlimón\nlimones\tlimón\n", encoding="utf-8")
    assert run("--pairs", path, "--language", "es", "--strict").stdout == "no\nmatch\n"


def test_a_category_is_found_in_either_language(run):
    taco = classic_deck("both").find("Things in a taco")
    pair = ("tortilla", "shell", "--language", "en", "--category")
    assert run(*pair, taco.text.lower()).stdout.startswith("match")
    assert run(*pair, taco.translation).stdout.startswith("match")
    assert run(*pair, "Not in the deck").stdout.startswith("unsure")


def test_any_other_category_lends_its_own_words(run, run_file):
    pair = ("walnut", "walnut brownies", "--language", "en")
    assert run(*pair).stdout.startswith("unsure")
    assert run(*pair, "--category", "Brownies that Gran makes").stdout.startswith("match")
    rows = (
        "category\ta\tb\nLas empanadas de Tita\tatún\tempanada de atún\n\tatún\tempanada de atún\n"
    )
    assert run_file(rows).stdout == "match\nunsure\n"


def test_each_row_may_name_its_category(run_file):
    rows = "category\tb\ta\nThings in a taco\tcerdo\tcarnitas\n\tcerdo\tcarnitas\n"
    assert run_file(rows).stdout == "match\nunsure\n"


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac-roman", "cp850"],
)
def test_encodings(run_file, encoding):
    assert run_file(table().encode(encoding)).stdout == VERDICTS


@pytest.mark.parametrize(
    "text",
    [
        table(",", "\r\n"),
        table(";", "\r"),
        table(" , ", "\n\n"),
        "My pairs, June\n\n" + table().upper() + "\t\n",
        "sep=;\n" + table(";"),
        'a,b\n"limón, sal","limon\nsal"\naño,ano,\npapá,papa',
        'a\tb\n"limón\tlimon\naño\tano\n"papá" \tpapa',
    ],
)
def test_layouts(run_file, text):
    assert run_file(text).stdout == VERDICTS


def test_a_blank_answer_keeps_its_row(run_file):
    assert run_file("a\tb\n\tsol\nsol\t\nsol\tsol\n").stdout == "no\nno\nmatch\n"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("a\tb\nsol\tsol\n\nluna\n", "Row 4 has no cell for column b"),
        ("a,b\nsal,sal, pimienta\n", "Row 2 has more cells"),
        ("sol\tsol\n", "No row names the columns"),
        ("", "No row names the columns"),
        (b"PK\x03\x04\x14\x00\x06\x00\x08\xff sheet1.xml", "not a text file"),
    ],
)
def test_a_fault_is_named_and_nothing_is_judged(run_file, data, message):
    result = run_file(data)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr


def test_faults_are_told_in_the_users_language(run_file):
    assert "A la fila 2" in run_file("a\tb\nsol\n", locale="es_MX.UTF-8").stderr


def test_wrong_arguments(run, tmp_path):
    assert "no such file" in run("--pairs", tmp_path / "missing.tsv").stderr
    assert "cannot be opened" in run("--pairs", tmp_path).stderr
    assert "two answers" in run("dog").stderr
    assert "two answers" in run("dog", "cat", "--pairs", tmp_path).stderr
