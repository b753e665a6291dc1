"""`deadringer judge`: would two answers count as the same?"""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Annotated

import typer

from deadringer.cli.messages import fail, failing_on_bad_input
from deadringer.decks import classic_category
from deadringer.decks.importing import decoding, tables
from deadringer.errors import InputError, located
from deadringer.languages import Language


def judge(
    a: Annotated[str | None, typer.Argument(help="One answer.", show_default=False)] = None,
    b: Annotated[str | None, typer.Argument(help="The other.", show_default=False)] = None,
    language: Annotated[Language, typer.Option(help="The language of the room.")] = "both",
    category: Annotated[
        str, typer.Option(help="A classic category, in either language.", show_default=False)
    ] = "",
    pairs: Annotated[
        Path | None,
        typer.Option(help="A TSV or CSV file with columns a, b and optionally category."),
    ] = None,
    strict: Annotated[
        bool, typer.Option("--strict", help="Refuse misspellings and the other language.")
    ] = False,
) -> None:
    """Say whether two answers are close enough: match, unsure or no."""
    from deadringer.judge import Judge, explain

    @lru_cache(maxsize=512)
    def judge_of(text: str) -> Judge:
        return Judge(language, classic_category(text, language), strict_spelling=strict)

    if pairs is not None and a is None:
        for first, second, text in _read_pairs(pairs):
            print(judge_of(text or category).compare(first, second).verdict)
    elif pairs is None and a is not None and b is not None:
        judgement = judge_of(category).compare(a, b)
        print(judgement.verdict)
        print(explain(judgement, language))
    else:
        fail(
            "Give either two answers or --pairs FILE.",
            "Indica dos respuestas o bien --pairs ARCHIVO.",
        )


def _read_pairs(path: Path) -> list[tuple[str, str, str]]:
    with failing_on_bad_input(), located(str(path)):
        return list(_pairs(decoding.decode(decoding.read_bytes(path))))


def _pairs(text: str) -> Iterator[tuple[str, str, str]]:
    header, rows = _below_header(text)
    for line, cells in rows:
        if any(cells[len(header) :]):
            raise InputError(
                f"Row {line} has more cells than the header. Put quotation marks around an "
                "answer that holds the separator.",
                f"La fila {line} tiene más celdas que la cabecera. Pon entre comillas las "
                "respuestas que lleven el separador.",
            )
        row = dict(zip(header, cells, strict=False))
        if missing := [column for column in "ab" if column not in row]:
            raise InputError(
                f"Row {line} has no cell for column {missing[0]}.",
                f"A la fila {line} le falta la celda de la columna {missing[0]}.",
            )
        yield row["a"], row["b"], row.get("category") or row.get("categoría", "")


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
        raise InputError(
            "No row names the columns. Begin the file with a header that has a and b.",
            "Ninguna fila nombra las columnas. Empieza el archivo con una cabecera con a y b.",
        )
    return min(found, key=lambda candidate: candidate[0])[1:]
