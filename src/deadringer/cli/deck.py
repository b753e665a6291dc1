"""`deadringer deck`: look at a deck of cards."""

from typing import Annotated

import msgspec
import typer

from deadringer.cli.messages import failing_on_bad_input, say
from deadringer.decks import Deck
from deadringer.decks.loading import load_deck
from deadringer.languages import Language

deck_app = typer.Typer(help="Look at a deck of cards.", no_args_is_help=True)


@deck_app.command()
def show(
    deck: Annotated[str, typer.Argument(help="classic, or a text file or workbook.")],
    language: Annotated[Language, typer.Option(help="The language of the classic cards.")] = "en",
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Show each card's categories and their typical answers."""
    with failing_on_bad_input():
        cards = load_deck(deck, language=language)
    typer.echo(msgspec.json.encode(cards) if as_json else _listing(cards))
    for note in cards.notes:
        say(*note.wordings())


def _listing(deck: Deck) -> str:
    lines = []
    for index, category in enumerate(deck.categories):
        card, side = divmod(index, 2)
        title = " / ".join(filter(None, (category.text, category.translation)))
        lines.append(f"{card + 1:>3}{'AB'[side]}  {title}")
        if category.answers:
            lines.append(f"      {', '.join(names[0] for names in category.answers)}")
    return "\n".join(lines)
