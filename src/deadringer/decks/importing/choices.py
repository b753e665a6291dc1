"""What a person says each column holds, and the top of the table that they choose from."""

from typing import Literal, get_args

from msgspec import Struct

from deadringer.decks.importing.tables import Row
from deadringer.decks.notes import DeckError, quoted

ColumnUse = Literal["category", "answers", "skip"]

_ROWS_SHOWN = 4


class Choice(Struct, frozen=True):
    """Whatever is not said here is guessed."""

    columns: tuple[ColumnUse, ...] = ()
    header: bool | None = None

    @classmethod
    def parse(cls, columns: str, header: bool | None) -> "Choice":
        """`columns` is written as `skip,category,answers`."""
        known: dict[str, ColumnUse] = {role: role for role in get_args(ColumnUse)}
        words = [word.strip().lower() for word in columns.split(",")] if columns else []
        for word in words:
            if word not in known:
                raise DeckError("unknown_role", text=word)
        return cls(tuple(known[word] for word in words), header)

    def roles(self, width: int) -> list[ColumnUse]:
        """A last `answers` covers the columns after it too."""
        rest: ColumnUse = "answers" if self.columns[-1] == "answers" else "skip"
        return [*self.columns, *[rest] * width][:width]


class Grid(Struct, frozen=True):
    header: list[str]
    """Empty if there is none."""
    rows: list[list[str]]
    columns: list[ColumnUse]

    @classmethod
    def of(cls, header: Row | None, body: list[Row], columns: list[ColumnUse]) -> "Grid":
        rows = [list(map(quoted, cells)) for _, cells in body[:_ROWS_SHOWN]]
        return cls(list(map(quoted, header[1])) if header else [], rows, columns)


class GridError(DeckError):
    """A fault that another choice of columns may mend."""

    def __init__(self, fault: DeckError, table: Grid) -> None:
        super().__init__(fault.note.code, fault.note.row, fault.note.text, fault.note.number)
        self.table = table


def width_of(body: list[Row]) -> int:
    return max((len(cells) for _, cells in body), default=1)
