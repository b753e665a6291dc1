"""`deadringer deck`: look at a deck of cards."""

from typing import Annotated

import msgspec
import typer

from deadringer import languages
from deadringer.cli import messages
from deadringer.cli.messages import (
    LanguageChoice,
    failing_on_bad_input,
    help_for,
    say,
    say_notes,
)
from deadringer.decks import Deck
from deadringer.decks.importing.choices import GridError
from deadringer.decks.loading import load_deck
from deadringer.decks.packs import pack_deck, pack_names
from deadringer.errors import InputError
from deadringer.languages import FALLBACK, installed

deck_app = typer.Typer(help=help_for("deck"), no_args_is_help=True)

ColumnsOption = Annotated[
    str, typer.Option(help=help_for("deck.columns"), metavar="ROLES", show_default=False)
]
HeaderOption = Annotated[
    bool | None,
    typer.Option("--header/--no-header", help=help_for("deck.header"), show_default=False),
]
_Language = Annotated[LanguageChoice, typer.Option(help=help_for("deck.language"))]
_Json = Annotated[bool, typer.Option("--json", help=help_for("json"))]


@deck_app.command(help=help_for("deck.show"))
def show(
    deck: Annotated[str, typer.Argument(help=help_for("deck.source"))],
    language: _Language = FALLBACK,
    columns: ColumnsOption = "",
    header: HeaderOption = None,
    as_json: _Json = False,
) -> None:
    cards = load_or_exit(deck, language, columns, header)
    typer.echo(msgspec.json.encode(cards) if as_json else _listing(cards))
    say_notes(cards)


@deck_app.command("list", help=help_for("deck.list"))
def list_packs(language: _Language = FALLBACK, as_json: _Json = False) -> None:
    packs = [
        (name, _title(name), len(pack_deck(name, language).categories))
        for name in pack_names(language)
    ]
    if as_json:
        listed = [{"name": name, "title": title, "categories": n} for name, title, n in packs]
        typer.echo(msgspec.json.encode({"packs": listed}))
        return
    for name, title, count in packs:
        size = messages.translate("command.deck.size", count=count)
        typer.echo(f"{name:<18}{title:<26}{size}")


def load_or_exit(source: str, language: str, columns: str, header: bool | None) -> Deck:
    with failing_on_bad_input():
        try:
            return load_deck(source, language=language, columns=columns, header=header)
        except InputError as error:
            fault = error.__cause__
            if isinstance(fault, GridError) and len(fault.table.columns) > 1:
                located = error.text(messages.language())
                say("command.deck.choose", fault=located, cells=" | ".join(fault.table.rows[0]))
                raise SystemExit(1) from None
            raise


def _title(pack: str) -> str:
    """A language's own pack may have no title in the reader's."""
    titles = (languages.messages(tag, "game") for tag in (messages.language(), *installed()))
    return next((str(each[code]) for each in titles if (code := f"pack.{pack}") in each), pack)


def _listing(deck: Deck) -> str:
    lines = []
    for index, category in enumerate(deck.categories):
        card, side = divmod(index, 2)
        title = " / ".join(filter(None, (category.text, category.translation)))
        lines.append(f"{card + 1:>3}{'AB'[side]}  {title}")
        if category.answers:
            lines.append(f"      {', '.join(names[0] for names in category.answers)}")
    return "\n".join(lines)
