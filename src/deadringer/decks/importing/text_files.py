"""Splits a deck's text into rows and cells: a list has one cell a line, a table several.

csv.Sniffer is not used: rows differ in length, and it found the separator in 10 of 200 such decks.
"""

import re
from collections import Counter
from itertools import islice

from deadringer.decks.importing import headers, tables
from deadringer.decks.importing.markers import MARKER, is_marked
from deadringer.decks.importing.tables import Row
from deadringer.decks.limits import MAX_CATEGORIES, MAX_CATEGORY_LENGTH, MAX_ROWS
from deadringer.decks.notes import DeckError, Notes

_DECLARED = re.compile(r'\A"?sep=([^"\n])"?[,;\t]*(?=\n)', re.IGNORECASE)
_TAB_AFTER_MARKER = re.compile(rf"^[ \t]*({MARKER})\t", re.MULTILINE)
_QUOTED = re.compile(r'"[^"]*"')
_LINES_SAMPLED = 500
_FRONT_MATTER = re.compile(r"\A---\n(?:[a-z_]+:.*\n)+---$", re.MULTILINE)
_ANKI_SETTING = re.compile(r"#(separator|html|tags|columns|deck|notetype|\w+ column):(.*)")
_ANKI_SEPARATORS = {"comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_MARKDOWN_RULE = re.compile(r"\|? *:?-+:? *(?:\| *:?-+:? *){0,200}\|(?: *:?-+:?)?")


def split(text: str, notes: Notes, *, is_table: bool, commas_split: bool = False) -> list[Row]:
    """`is_table` is what the file's name suggests. Tabs or a header make a table of any text.

    `commas_split` settles what would otherwise be refused as `unclear_commas`.
    """
    text = text.rstrip()
    if text.count("\n") >= MAX_ROWS:
        raise DeckError("too_many_rows", number=MAX_ROWS)
    # A word processor puts a tab after each bullet or number.
    text = _TAB_AFTER_MARKER.sub(r"\1 ", text)
    text = _FRONT_MATTER.sub(lambda found: re.sub(r"(?m)^(?=\w)", "# ", found[0]), text)
    if declared := _DECLARED.match(text):
        return _table(text[declared.end() :], declared[1], notes, commas_split)
    lines = text.split("\n")
    sample = list(islice(filter(str.strip, lines), _LINES_SAMPLED))
    if any(map(_ANKI_SETTING.match, sample[:3])):
        return _anki_export(lines)
    if any(_MARKDOWN_RULE.fullmatch(line.strip()) for line in sample):
        return _markdown_tables(lines, notes)
    separator = _separator_of_header(sample)
    if len(sample) == 1 and not separator and (items := _one_line_list(sample[0], is_table)):
        notes.add("one_line", len(lines), number=len(items))
        return [(len(lines), cells) for cells in items]
    # Text with no separator is a list, whatever its file is called.
    is_table = is_table and any(re.search(r"[,;|\t]", line.strip()) for line in sample)
    if not separator and (is_table or any("\t" in line.strip() for line in sample)):
        separator = _commonest_separator(sample) if is_table else "\t"
    if separator:
        return _table(text, separator, notes, commas_split)
    for mark in ",;|":
        if sum(mark in line for line in sample) > max(1, len(sample) / 2):
            notes.add("whole_lines", text=mark)
            break
    return _list(lines, notes)


def _list(lines: list[str], notes: Notes) -> list[Row]:
    """An item indented under another, or lettered under a number, is a cell beside it."""
    rows: list[Row] = []
    parent, parent_indent = "", 0
    for row, line in enumerate(lines, 1):
        if not (text := _unquoted(line.strip())):
            continue
        indent = len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip())
        is_lettered = parent[:1].isdigit() and re.match(r"[a-hA-H][.)] ", text)
        if parent and is_marked(text) and (indent > parent_indent + 1 or is_lettered):
            if len(rows[-1][1]) == 1:
                notes.add("sublist", rows.pop()[0], parent)
            rows.append((row, [parent, re.sub(rf"^(?:{MARKER}|\w\.) ?", "", text)]))
        else:
            parent, parent_indent = text[: 2 * MAX_CATEGORY_LENGTH] * is_marked(text), indent
            rows.append((row, [text]))
    return rows


def _one_line_list(line: str, is_table: bool) -> list[list[str]]:
    """The rows of "Birds, Rivers, Games", or of Quizlet's "term,definition;term,definition"."""
    items = [item for item in line.split(";", MAX_ROWS) if item.strip()]
    for mark in (r"\t", ",(?! )"):
        if 1 < len(items) <= MAX_ROWS and all(re.search(mark, item) for item in items):
            return [re.split(mark, item, maxsplit=1) for item in items]
    for mark in ";|•,":
        # In a CSV only a space after each separator tells a list from a category and its answers.
        if "\t" not in line and (count := line.count(mark + " " * is_table)) > 1:
            if count > MAX_ROWS:
                raise DeckError("too_many_categories", 1, number=MAX_CATEGORIES)
            return [[cell] for _, cells in tables.rows(line.rstrip("."), mark) for cell in cells]
    return []


def _anki_export(lines: list[str]) -> list[Row]:
    """Its first lines name the separator, and the columns that are not part of a card."""
    found = filter(None, map(_ANKI_SETTING.match, lines))
    settings = {setting[1]: setting[2].strip(' "\t').lower() for setting in found}
    word = settings.get("separator", "")
    separator = _ANKI_SEPARATORS.get(word, word if len(word) == 1 else "\t")
    start = next(row for row, line in enumerate(lines) if _ANKI_SETTING.match(line))
    titles = [(row, [line]) for row, line in enumerate(lines[:start], 1) if line.strip()]
    cards = "\n" * start + "\n".join("" if _ANKI_SETTING.match(x) else x for x in lines[start:])
    rows = list(tables.rows(cards, separator))
    aside = {place: key.split()[0] for key, place in settings.items() if " col" in key}
    for place, name in enumerate(settings.get("columns", "").split(separator), 1):
        if headers.heading(name) == "aside":
            aside[str(place)] = name
    fields = iter(["question"])
    width = max((len(cells) for _, cells in rows), default=0)
    names = [aside.get(str(n + 1)) or next(fields, "answer") for n in range(width)]
    return [*titles, (start + 1, names), *rows]


def _markdown_tables(lines: list[str], notes: Notes) -> list[Row]:
    rows: list[Row] = []
    for row, line in enumerate(map(str.strip, lines), 1):
        if _MARKDOWN_RULE.fullmatch(line):
            # The row above a rule is a header, even if its words are unknown.
            if rows and headers.find(rows[-1:]) is None:
                notes.add("skipped", rows[-1][0], " ".join(rows.pop()[1]))
        elif "|" in line:
            cells = re.split(r"(?<!\\)\|", line.removeprefix("|"))
            rows.append((row, [cell.replace("\\|", "|").strip() for cell in cells]))
        elif is_marked(line):
            rows.append((row, [line]))
        elif line:
            notes.add("skipped", row, line)
    return rows


def _unquoted(line: str) -> str:
    """A spreadsheet quotes a copied cell that holds a comma or a quotation mark."""
    if re.fullmatch(r'"(?:[^"]|"")*+"', line) and re.search(r'[,;"]', line[1:-1]):
        return line[1:-1].replace('""', '"')
    return line


def _separator_of_header(lines: list[str]) -> str | None:
    top = "\n".join(lines[: headers.ROWS_SEARCHED])
    for separator in tables.SEPARATORS:
        rows = list(tables.rows(top, separator))
        if (index := headers.find(rows)) is not None and len(rows[index][1]) > 1:
            return separator
    return None


def _commonest_separator(lines: list[str]) -> str:
    """Each line votes for its first separator. One before a space may be mere punctuation."""
    bare = [_QUOTED.sub("", line.strip()) for line in lines]
    tabbed = [line for line in bare if "\t" in line]
    others = [line for line in bare if "\t" not in line and re.search(r"[,;](?! )", line)]
    if len(tabbed) > len(others):
        return "\t"
    firsts = [found[0] for line in bare if (found := re.search(r"[,;|]", line))]
    if firsts.count("|") > len(firsts) / 2:
        return "|"
    votes = Counter({";": 0, ",": 0})
    for line in bare:
        if found := re.search(r"[,;](?! )", line) or re.search(";", line) or re.search(",", line):
            votes[found[0]] += 1
    return votes.most_common(1)[0][0] if votes.total() else ","


def _table(text: str, separator: str, notes: Notes, commas_split: bool) -> list[Row]:
    rows, lines = list(tables.rows(text, separator)), text.split("\n")
    for row, cells in rows:
        line = lines[row - 1]
        if line.count('"') % 2 and any(c.startswith('"') and c.count('"') == 1 for c in cells):
            raise DeckError("open_quote", row, line)
    if commas_split or separator not in ",;":
        return rows
    return _mind_punctuation(rows, lines, separator, notes)


def _mind_punctuation(rows: list[Row], lines: list[str], separator: str, notes: Notes) -> list[Row]:
    """Decides whether an unquoted ", " ends a category or stands inside it."""
    header = headers.find(rows)
    start = 0 if header is None else header + 1
    spaced = re.compile(
        rf'(?!\s*\d+{separator})[^"{separator}]*[^"{separator}\s]{separator} +[^"{separator}\s]'
    )
    doubtful = [i for i in range(start, len(rows)) if spaced.match(lines[rows[i][0] - 1])]
    one_column = header is not None and len(rows[header][1]) == 1
    spaced_header = header is not None and spaced.match(lines[rows[header][0] - 1])
    # A row with no separator at all suggests a plain list, whose commas are punctuation.
    unspaced = sum(f"{separator} " not in lines[row - 1] for row, _ in rows[start:])
    if spaced_header or (len(doubtful) > unspaced and not one_column):
        if header is None:
            notes.add("comma_split", rows[doubtful[0]][0], rows[doubtful[0]][1][0])
        return rows
    split = [(row, cells) for row, cells in rows[start:] if len(cells) > 1]
    if len(split) <= (len(rows) - start) / 2:
        for row, cells in split:
            if re.match(rf'[^"{separator}]*\d{separator}\d', lines[row - 1]):  # As in "1,000".
                notes.add("comma_split", row, cells[0])
    for index in doubtful:
        row, cells = rows[index]
        category = re.split(f"{separator}(?! )", lines[row - 1])[0]
        parts = category.count(separator) + 1
        if parts > 2 and not one_column:
            raise DeckError("unclear_commas", row, category)
        rows[index] = row, [category.strip(), *cells[parts:]]
        if not one_column:
            notes.add("comma_kept", row, category)
    return rows
