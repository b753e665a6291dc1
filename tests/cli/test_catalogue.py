"""The catalogue of coded messages, and the code that draws on it."""

import ast
import json
import pickle
import re
from pathlib import Path
from typing import get_args

import pytest

import deadringer
from deadringer import InputError, languages
from deadringer.decks.notes import DeckError, NoteCode
from deadringer.errors import Message, located
from deadringer.rules.scoring.scoring import LineKind

PACKAGE = Path(deadringer.__file__).parent
CODES = languages.messages(languages.FALLBACK)
NODES = [node for p in PACKAGE.rglob("*.py") for node in ast.walk(ast.parse(p.read_bytes()))]


def placeholders(message):
    return set(re.findall(r"\{(\w+)\}", str(message)))


def written_in(tag):
    """Without the fallback's messages."""
    files = languages.folder(tag).glob("messages/*.json")
    return [pair for file in files for pair in json.loads(file.read_bytes()).items()]


@pytest.mark.parametrize("tag", languages.installed())
def test_a_language_has_every_message_once_with_the_same_placeholders(tag):
    written = written_in(tag)
    assert sorted(code for code, _ in written) == sorted(CODES)
    assert [code for code, text in written if placeholders(text) != placeholders(CODES[code])] == []


def test_every_code_in_the_source_exists():
    code = re.compile(r"(box|command|input|kind|record|rules|scores|settings|storage)(\.[\w-]+)+")
    texts = {str(node.value) for node in NODES if isinstance(node, ast.Constant)}
    used = {text for text in texts if code.fullmatch(text) and not text.endswith((".json", ".csv"))}
    assert len(used) > 100
    used |= {f"deck.note.{note}" for note in get_args(NoteCode)}
    assert used - set(CODES) == set()


def test_every_call_gives_its_message_the_values_that_it_needs():
    checked = 0
    for node in NODES:
        name = isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2]
        if name in ("InputError", "Message", "translate", "say", "text", "words", "_fault"):
            given = {keyword.arg for keyword in node.keywords}
            for code in (each.value for each in node.args if isinstance(each, ast.Constant)):
                assert placeholders(CODES[code]) <= given or None in given, code
                checked += 1
    assert checked > 80


@pytest.mark.parametrize("kind", get_args(LineKind))
def test_every_kind_of_point_has_a_reason(kind):
    from deadringer.cli.score import _reason
    from deadringer.records.rescoring import Point

    reason = _reason(Point(1, "Ana", kind, 1, "{cat}", "", 1))
    assert ("Dead Ringer" if "dead" in kind else "double" if "big" in kind else "{cat}") in reason


def test_an_error_survives_pickling_in_every_language():
    with pytest.raises(InputError) as caught, located(Message("record.round", number=2)):
        raise DeckError("file_too_big", number=8)
    error = pickle.loads(pickle.dumps(caught.value))
    assert str(error) == error.en == "Round 2: It is too big: the limit is 8 MB."
    assert error.es == "Ronda 2: Es demasiado grande: el límite es de 8 MB."
    assert not hasattr(error, "fr")
    assert pickle.loads(pickle.dumps(caught.value.__cause__)).note.number == 8
