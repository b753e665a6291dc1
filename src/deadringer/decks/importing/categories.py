"""Makes a deck's categories of rows that each hold a category and then its answers."""

import re

from deadringer.decks import formulas, limits
from deadringer.decks.cards import Category
from deadringer.decks.importing import markers
from deadringer.decks.importing.tables import Row
from deadringer.decks.notes import DeckError, Notes
from deadringer.text import MAX_ANSWER_LENGTH, clean

# UTF-8, Mac or DOS text that was read as something else, or a letter that was lost altogether.
_GARBLED = re.compile(
    "Ã[¡©³º±¼‘‰“š]|Â[¿¡]|√[°©≠≥∫±]|â€|\ufffd|[A-Za-z][„ƒ‡Ž¤¥¢£¡‚±¾][A-Za-z]|[A-Z][çêîòàµ][A-Z]"
)


def gather(entries: list[Row], notes: Notes) -> tuple[Category, ...]:
    found: dict[str, tuple[int, str, dict[str, tuple[str, ...]]]] = {}
    names_read, key_above, too_long = 0, "", None
    texts = markers.without_markers([cells[0] for _, cells in entries])
    for (row, (_, *cells)), text in zip(entries, texts, strict=True):
        text = _one_line(row, text, notes)
        text = text[1:] if text.startswith("'") and markers.needs_guard(text) else text
        if len(text) > limits.MAX_CATEGORY_LENGTH:
            notes.add("long_category", row, text, limits.MAX_CATEGORY_LENGTH)
            too_long = too_long or DeckError("long_category", row, text, limits.MAX_CATEGORY_LENGTH)
            continue
        answers = _answers(row, cells, notes)
        if not text:
            if answers:
                raise DeckError("no_category", row, answers[0][0])
            continue
        key = text.casefold().strip("¿?¡!.:") or text
        is_known = key in found
        first_row, _, known = found.setdefault(key, (row, text, {}))
        # A category may run down the page with one answer to a row. That is no repeat.
        runs_on = key == key_above and answers and "|".join(answers[0]).casefold() not in known
        if is_known and not runs_on:
            notes.add("repeat", row, text, first_row)
        key_above = key
        for names in answers:
            known.setdefault("|".join(names).casefold(), names)
            names_read += len(names)
        if len(known) >= limits.MAX_COLUMNS:
            raise DeckError("too_many_columns", row, number=limits.MAX_COLUMNS)
        if len(found) > limits.MAX_CATEGORIES:
            raise DeckError("too_many_categories", row, number=limits.MAX_CATEGORIES)
        if names_read > limits.MAX_NAMES:
            raise DeckError("too_many_answers", row, number=limits.MAX_NAMES)
    if too_long and not found:
        raise too_long
    if not found:
        raise DeckError("empty")
    return tuple(Category(text, tuple(known.values())) for _, text, known in found.values())


def names_in(row: int, cell: str, notes: Notes) -> tuple[str, ...]:
    """The names of the one answer that a cell holds."""
    names = []
    for name in filter(None, map(clean, _one_line(row, cell, notes).split("|"))):
        if len(name) > MAX_ANSWER_LENGTH:
            notes.add("long_answer", row, name, MAX_ANSWER_LENGTH)
        else:
            names.append(name)
    return tuple(names)


def _answers(row: int, cells: list[str], notes: Notes) -> list[tuple[str, ...]]:
    answers = [names for cell in cells if cell and (names := names_in(row, cell, notes))]
    if len(answers) == 1 and re.search(r"[,;]\D", only := "|".join(answers[0])):
        notes.add("answer_list", row, only)
    return answers


def _one_line(row: int, cell: str, notes: Notes) -> str:
    if "\n" in cell:
        notes.add("line_break", row, cell)
    if _GARBLED.search(cell):
        notes.add("garbled", row, cell)
    return formulas.without_guards(cell.replace("\n", " "))


def with_gaps_filled(entries: list[Row], notes: Notes) -> list[Row]:
    """Merged cells, once saved as CSV, leave gaps under each category. One gap may be a slip."""
    gaps = [row for row, cells in entries if any(cells) and not cells[0]]
    if len(gaps) < 2:
        return entries
    notes.add("continued", gaps[0])
    filled, above = [], ""
    for row, (text, *answers) in entries:
        above = text or above
        if text or any(answers):
            filled.append((row, [above, *answers]))
    return filled


def with_lists_split(entries: list[Row], notes: Notes) -> list[Row]:
    """Where most rows list their answers in one cell, as "dog, cat" or "['dog']", parts them."""
    lists = {row: _items("".join(cells[1:])) for row, cells in entries if any(cells[1:])}
    several = [row for row, items in lists.items() if len(items) > 1]
    if len(several) * 2 < max(1, len(lists)):
        return entries
    notes.add("list_split", several[0], lists[several[0]][0])
    return [(row, [cells[0], *lists.get(row, ())]) for row, cells in entries]


def _items(cell: str) -> list[str]:
    if re.fullmatch(r"""\[['"].*['"]\]""", cell):
        return re.split(r"""['"], ?['"]""", cell[2:-2])
    return re.split(r"[\n;]" if re.search(r"[\n;]", cell) else r",(?!\d)|(?<!\d),", cell)
