"""`deadringer deck`: look at a deck of cards."""

from typing import Annotated

import msgspec
import typer

from deadringer.cli.messages import (
    LanguageChoice,
    failing_on_bad_input,
    help_for,
    say_notes,
)
from deadringer.decks import Deck
from deadringer.decks.loading import load_deck
from deadringer.languages import FALLBACK

deck_app = typer.Typer(help=help_for("deck"), no_args_is_help=True)


@deck_app.command(help=help_for("deck.show"))
def show(
    deck: Annotated[str, typer.Argument(help=help_for("deck.source"))],
    language: Annotated[LanguageChoice, typer.Option(help=help_for("deck.language"))] = FALLBACK,
    as_json: Annotated[bool, typer.Option("--json", help=help_for("json"))] = False,
) -> None:
    with failing_on_bad_input():
        cards = load_deck(deck, language=language)
    typer.echo(msgspec.json.encode(cards) if as_json else _listing(cards))
    say_notes(cards)


def _listing(deck: Deck) -> str:
    lines = []
    for index, category in enumerate(deck.categories):
        card, side = divmod(index, 2)
        title = " / ".join(filter(None, (category.text, category.translation)))
        lines.append(f"{card + 1:>3}{'AB'[side]}  {title}")
        if category.answers:
            lines.append(f"      {', '.join(names[0] for names in category.answers)}")
    return "\n".join(lines)
