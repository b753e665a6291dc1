"""The error for input that a person can mend, in whichever language they read."""

from collections.abc import Iterator
from contextlib import contextmanager

from deadringer import languages


class Message:
    """A code of the catalogue with its placeholders' values, which may be messages too."""

    def __init__(self, code: str, /, **values: object) -> None:
        self.code, self.values = code, values

    def text(self, tag: languages.Tag) -> str:
        values = {k: v.text(tag) if isinstance(v, Message) else v for k, v in self.values.items()}
        return languages.text(tag, self.code, **values)

    def __str__(self) -> str:
        return self.text(languages.FALLBACK)


class InputError(Message, ValueError):
    """Something given to the program cannot be used. Each language's tag holds the reason."""

    def __getattr__(self, tag: str) -> str:
        if tag not in languages.installed():
            raise AttributeError(tag)
        return self.text(tag)


@contextmanager
def located(place: str | Message) -> Iterator[None]:
    """Begin the message of any `InputError` with where it arose, such as a file or a round."""
    try:
        yield
    except InputError as error:
        raise InputError("input.located", place=place, fault=error) from error


def check_language(language: str) -> None:
    if language not in languages.choices():
        choices = " / ".join(map(repr, languages.choices()))
        raise InputError("input.language", choices=choices, given=repr(language))
