"""`deadringer judge`: would two answers count as the same?"""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Annotated

import typer

from deadringer.cli.messages import LanguageChoice, failing_on_bad_input, help_for
from deadringer.decks import category_named
from deadringer.decks.importing import decoding, headers, tables
from deadringer.errors import InputError, located
from deadringer.languages import BILINGUAL, tags_of


def judge(
    a: Annotated[str | None, typer.Argument(help=help_for("judge.a"), show_default=False)] = None,
    b: Annotated[str | None, typer.Argument(help=help_for("judge.b"), show_default=False)] = None,
    language: Annotated[LanguageChoice, typer.Option(help=help_for("judge.language"))] = BILINGUAL,
    category: Annotated[
        str, typer.Option(help=help_for("judge.category"), show_default=False)
    ] = "",
    pairs: Annotated[
        Path | None,
        typer.Option(help=help_for("judge.pairs")),
    ] = None,
    strict: Annotated[bool, typer.Option("--strict", help=help_for("judge.strict"))] = False,
) -> None:
    from deadringer.judge import Judge, explain

    @lru_cache(maxsize=512)
    def judge_of(text: str) -> Judge:
        return Judge(language, category_named(text, language), strict_spelling=strict)

    if pairs is not None and a is None:
        for first, second, text in _read_pairs(pairs):
            print(judge_of(text or category).compare(first, second).verdict)
    elif pairs is None and a is not None and b is not None:
        judgement = judge_of(category).compare(a, b)
        print(judgement.verdict)
        print(explain(judgement, tags_of(language)[0]))
    else:
        with failing_on_bad_input():
            raise InputError("command.judge.arguments")


def _read_pairs(path: Path) -> list[tuple[str, str, str]]:
    with failing_on_bad_input(), located(str(path)):
        return list(_pairs(decoding.decode(decoding.read_bytes(path))))


def _pairs(text: str) -> Iterator[tuple[str, str, str]]:
    header, rows = _below_header(text)
    category = next((name for name in header if headers.heading(name) == "category"), "category")
    for line, cells in rows:
        if any(cells[len(header) :]):
            raise InputError("command.judge.extra_cells", row=line)
        row = dict(zip(header, cells, strict=False))
        if missing := [column for column in "ab" if column not in row]:
            raise InputError("command.judge.missing_cell", row=line, column=missing[0])
        yield row["a"], row["b"], row.get(category, "")


def _below_header(text: str) -> tuple[list[str], Iterator[tuple[int, list[str]]]]:
    """The header's cells and the rows after it; titles and notes may stand above."""
    found = []
    for separator in tables.SEPARATORS:
        rows = tables.rows(text, separator)
        for line, cells in rows:
            header = [cell.casefold() for cell in cells]
            if "a" in header and "b" in header:
                found.append((line, header, rows))
                break
    if not found:
        raise InputError("command.judge.no_header")
    return min(found, key=lambda candidate: candidate[0])[1:]
