"""Messages for the person at the terminal, in their language."""

import locale
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Literal

from deadringer import languages
from deadringer.decks import Deck
from deadringer.errors import InputError

if TYPE_CHECKING:
    LanguageChoice = languages.Language
else:
    LanguageChoice = Literal[languages.choices()]


def language() -> languages.Tag:
    names = (os.environ.get(variable) for variable in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), None) or locale.getlocale()[0] or ""
    parts = re.split("[-_.@]", name.lower())
    # Windows spells the language out, as in "Estonian_Estonia", which `normalize` makes "et_EE".
    wanted = ("-".join(parts[:2]), parts[0], locale.normalize(parts[0]).partition("_")[0])
    installed = {tag.lower(): tag for tag in languages.installed()}
    return next((installed[tag] for tag in wanted if tag in installed), languages.FALLBACK)


def translate(code: str, /, **values: object) -> str:
    return languages.text(language(), code, **values)


def help_for(name: str) -> str:
    return translate(f"command.help.{name}")


def say(code: str, /, **values: object) -> None:
    print(translate(code, **values), file=sys.stderr)


def say_notes(deck: Deck) -> None:
    for note in deck.notes:
        print(note.message().text(language()), file=sys.stderr)


@contextmanager
def failing_on_bad_input() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        print(error.text(language()), file=sys.stderr)
        raise SystemExit(1) from None
