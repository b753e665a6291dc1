"""What a reader says about a deck's file: notes on how it was read, and faults that stop it.

Each code's text is `deck.note.CODE` in the catalogue, which the client shares.
"""

from collections import Counter
from typing import Literal

from msgspec import Struct

from deadringer.errors import InputError, Message
from deadringer.text import clean

NoteCode = Literal[
    "skipped", "maybe_title", "repeat", "comma_kept", "comma_split", "whole_lines",
    "column_skipped", "column_read", "answer_list", "line_break", "garbled", "date",
    "other_sheet", "one_line", "sublist", "list_split", "media", "long_category", "long_answer",
    "continued", "more",
    "empty", "unknown_format", "damaged", "file_too_big", "unpacked_too_big", "too_many_rows",
    "too_many_columns", "too_many_categories", "too_many_answers", "too_slow", "no_category",
    "open_quote", "unclear_commas", "formula", "two_columns", "unclear_columns", "sideways",
    "unknown_role", "one_category", "no_title", "no_words", "too_many_words", "too_slow_to_print",
]  # fmt: skip

_QUOTED_LENGTH = 60
_NOTES_OF_A_KIND = 10


class Note(Struct, frozen=True):
    code: NoteCode
    row: int = 0
    text: str = ""
    number: int = 0

    def message(self) -> Message:
        return Message(f"deck.note.{self.code}", row=self.row, text=self.text, number=self.number)


class DeckError(InputError):
    def __init__(self, code: NoteCode, row: int = 0, text: str = "", number: int = 0) -> None:
        self.note = Note(code, row, quoted(text), number)
        message = self.note.message()
        super().__init__(message.code, **message.values)


class Notes:
    """Collects the first few notes of each kind, and counts the rest."""

    def __init__(self) -> None:
        self._kept: list[Note] = []
        self._counts: Counter[NoteCode] = Counter()

    def add(self, code: NoteCode, row: int = 0, text: str = "", number: int = 0) -> None:
        self._counts[code] += 1
        if self._counts[code] <= _NOTES_OF_A_KIND:
            self._kept.append(Note(code, row, quoted(text), number))

    def forget(self, code: NoteCode) -> None:
        self._kept = [note for note in self._kept if note.code != code]
        del self._counts[code]

    def in_order(self) -> tuple[Note, ...]:
        notes = sorted(self._kept, key=lambda note: note.row)
        untold = self._counts.total() - len(notes)
        return (*notes, Note("more", number=untold)) if untold else tuple(notes)


def quoted(text: str) -> str:
    text = clean(text[: 4 * _QUOTED_LENGTH])
    return text if len(text) <= _QUOTED_LENGTH else text[: _QUOTED_LENGTH - 1] + "…"
