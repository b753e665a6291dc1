"""`deadringer print`: the whole box as a PDF."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from deadringer.cli.deck import ColumnsOption, HeaderOption, load_or_exit
from deadringer.cli.messages import (
    LanguageChoice,
    failing_on_bad_input,
    help_for,
    say,
    say_notes,
)
from deadringer.errors import InputError
from deadringer.languages import FALLBACK
from deadringer.paper_sizes import Paper

_MOST_NAMED = 20


def print_box(
    output: Annotated[Path, typer.Option(help=help_for("print.output"), show_default=False)],
    deck: Annotated[str, typer.Argument(help=help_for("deck.source"))] = "classic",
    language: Annotated[LanguageChoice, typer.Option(help=help_for("print.language"))] = FALLBACK,
    paper: Annotated[
        Paper, typer.Option(help=help_for("print.paper"), case_sensitive=False)
    ] = "a4",
    columns: ColumnsOption = "",
    header: HeaderOption = None,
) -> None:
    # Imported here so that the other commands start without loading ReportLab.
    from deadringer.printing import make_box, unprintable

    cards = load_or_exit(deck, language, columns, header)
    say_notes(cards)
    pdf = make_box(cards, language, paper)
    if str(output) == "-":
        sys.stdout.buffer.write(pdf)
    else:
        with failing_on_bad_input():
            _save(pdf, output, deck)
    if missing := unprintable(c.text + c.translation for c in cards.categories):
        _name_missing(missing)


def _save(pdf: bytes, output: Path, deck: str) -> None:
    try:
        if output.is_dir():
            raise InputError("command.print.is_folder", output=output)
        if Path(deck).is_file() and output.exists() and output.samefile(deck):
            raise InputError("command.print.is_deck", output=output)
        output.write_bytes(pdf)
    except (FileNotFoundError, NotADirectoryError) as error:
        raise InputError("command.print.no_folder", folder=output.parent) from error
    except OSError as error:
        raise InputError(
            "command.print.cannot_write", output=output, cause=error.strerror
        ) from error
    say("command.print.saved", output=output)


def _name_missing(characters: list[str]) -> None:
    names = ", ".join(f"{each} (U+{ord(each):04X})" for each in characters[:_MOST_NAMED])
    if more := characters[_MOST_NAMED:]:
        names += f", {' '.join(more)}"
    say("command.print.missing_characters", names=names)
