"""Puts the commands together."""

import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from deadringer.cli.deck import deck_app
from deadringer.cli.judge import judge
from deadringer.cli.messages import help_for, translate
from deadringer.cli.printing import print_box
from deadringer.cli.score import score
from deadringer.cli.serve import serve

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command(help=help_for("serve"))(serve)
app.command(help=help_for("score"))(score)
app.command(help=help_for("judge"))(judge)
app.command("print", help=help_for("print"))(print_box)
app.add_typer(deck_app, name="deck")


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(version("deadringer"))
        raise typer.Exit


@app.callback(help=translate("command.help"))
def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, help=help_for("version"))
    ] = False,
) -> None:
    pass


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    arguments = sys.argv[1:]
    if not arguments or (
        arguments[0].startswith("-") and arguments[0] not in ("--help", "--version")
    ):
        arguments = ["serve", *arguments]
    app(arguments, prog_name="deadringer")
