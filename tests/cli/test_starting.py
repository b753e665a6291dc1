"""What a command loads, and which language it speaks."""

import subprocess
import sys

import pytest

import deadringer
from deadringer.cli import messages


@pytest.mark.parametrize("module", ["deadringer.cli.main", "deadringer.web.workers.deck_reader"])
def test_starting_loads_neither_the_judge_nor_the_game(module):
    code = f"import sys, {module}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert module in loaded
    assert not {"deadringer.judge", "deadringer.records", "deadringer.rules.model.state"} & set(
        loaded
    )


def test_the_api_is_listed_though_it_loads_late():
    assert set(deadringer.__all__) <= set(dir(deadringer))
    assert all(callable(getattr(deadringer, name)) for name in deadringer.__all__)
    assert not hasattr(deadringer, "Judge")


@pytest.mark.parametrize(
    ("locale", "language"),
    [("es", "es"), ("es_MX.UTF-8", "es"), ("Spanish_Spain", "es"), ("Estonian_Estonia", "en")],
)
def test_only_a_spanish_locale_gets_spanish(monkeypatch, locale, language):
    monkeypatch.setenv("LC_ALL", locale)
    assert messages.language() == language
