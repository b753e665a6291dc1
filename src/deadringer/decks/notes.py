"""What a reader says about a deck's file: notes on how it was read, and faults that stop it.

The client has each code's text in its own language files, under `deck.note.CODE`.
"""

from collections import Counter
from typing import Literal

from msgspec import Struct

from deadringer.errors import InputError
from deadringer.text import clean

NoteCode = Literal[
    "skipped", "maybe_title", "repeat", "comma_kept", "comma_split", "whole_lines",
    "column_skipped", "column_read", "answer_list", "line_break", "garbled", "date",
    "other_sheet", "one_line", "sublist", "list_split", "media", "long_category", "long_answer",
    "continued", "more",
    "empty", "unknown_format", "damaged", "file_too_big", "unpacked_too_big", "too_many_rows",
    "too_many_columns", "too_many_categories", "too_many_answers", "too_slow", "no_category",
    "open_quote", "unclear_commas", "formula", "two_columns", "unclear_columns", "sideways",
]  # fmt: skip

_TEXTS: dict[NoteCode, tuple[str, str]] = {
    "skipped": (
        "Row {row} was left out as a title or a comment: “{text}”.",
        "La fila {row} se omitió por ser un título o un comentario: «{text}».",
    ),
    "maybe_title": (
        "Row {row} was read as a category: “{text}”. If it is a title, leave a blank row below it.",
        "La fila {row} se leyó como una categoría: «{text}». Si es un título, deja debajo una "
        "fila en blanco.",
    ),
    "repeat": (
        "Row {row} repeats row {number} and was dropped: “{text}”. Any new answers were kept.",
        "La fila {row} repite la fila {number} y se quitó: «{text}». Si traía respuestas "
        "nuevas, se conservan.",
    ),
    "comma_kept": (
        "Row {row} was read as the category “{text}”. To give answers, put no space after the "
        "separator.",
        "La fila {row} se leyó como la categoría «{text}». Para dar respuestas, no dejes "
        "espacio tras el separador.",
    ),
    "comma_split": (
        "Row {row} and others like it were split into a category, “{text}”, and its answers. "
        "To keep a line whole, put it in quotation marks.",
        "La fila {row} y las que se le parecen se dividieron en una categoría, «{text}», y sus "
        "respuestas. Para no dividir una línea, ponla entre comillas.",
    ),
    "whole_lines": (
        "Each line was read as one category. To give answers too, begin with the line "
        "“category{text}answers”.",
        "Cada línea se leyó como una categoría. Para dar también respuestas, empieza con la "
        "línea «categoría{text}respuestas».",
    ),
    "column_skipped": (
        "Column {number} (“{text}”) was left out.",
        "Se omitió la columna {number} («{text}»).",
    ),
    "column_read": (
        "Column {number} (“{text}”) was read as answers.",
        "La columna {number} («{text}») se leyó como respuestas.",
    ),
    "answer_list": (
        "Row {row}: “{text}” was read as one answer. If it is several, give each its own cell.",
        "Fila {row}: «{text}» se leyó como una sola respuesta. Si son varias, pon cada una en "
        "su celda.",
    ),
    "line_break": (
        "Row {row} has a cell of several lines, read as one: “{text}”.",
        "La fila {row} tiene una celda de varias líneas, leída como una: «{text}».",
    ),
    "garbled": (
        "Row {row} has letters that look damaged: “{text}”. Correct them and save it as UTF-8.",
        "La fila {row} tiene letras que parecen dañadas: «{text}». Corrígelas y guárdalo en UTF-8.",
    ),
    "date": (
        "Row {row} holds a date, read as “{text}”. To word it otherwise, format the cell as text.",
        "La fila {row} tiene una fecha, leída como «{text}». Para escribirla de otro modo, dale "
        "a la celda formato de texto.",
    ),
    "other_sheet": (
        "Only one sheet is read, so “{text}” was left out.",
        "Solo se lee una hoja, así que se omitió «{text}».",
    ),
    "one_line": (
        "The one line was read as a list of {number} categories.",
        "La única línea se leyó como una lista de {number} categorías.",
    ),
    "sublist": (
        "The items under row {row}, “{text}”, were read as cells beside it.",
        "Los elementos bajo la fila {row}, «{text}», se leyeron como celdas a su lado.",
    ),
    "list_split": (
        "Row {row} and others like it list their answers in one cell, which was split. The first "
        "is “{text}”.",
        "La fila {row} y las que se le parecen traen sus respuestas en una celda, que se dividió. "
        "La primera es «{text}».",
    ),
    "continued": (
        "Row {row} and others like it have no category, so their answers went to the one above.",
        "La fila {row} y las que se le parecen no tienen categoría, así que sus respuestas "
        "pasaron a la de arriba.",
    ),
    "media": (
        "Row {row} has a picture or a sound, which was left out.",
        "La fila {row} tiene una imagen o un sonido, que se omitió.",
    ),
    "more": ("More notes like these: {number}.", "Más notas como estas: {number}."),
    "empty": (
        "It holds no categories. Write one on each line.",
        "No contiene categorías. Escribe una en cada línea.",
    ),
    "unknown_format": (
        "This kind of file cannot be read. Save it as TXT, CSV, TSV, XLSX or ODS, with no "
        "password.",
        "Este tipo de archivo no se puede leer. Guárdalo como TXT, CSV, TSV, XLSX u ODS, sin "
        "contraseña.",
    ),
    "damaged": (
        "The workbook is damaged. Open it and save it again, or save it as CSV.",
        "El libro está dañado. Ábrelo y vuelve a guardarlo, o guárdalo como CSV.",
    ),
    "file_too_big": (
        "It is too big: the limit is {number} MB.",
        "Es demasiado grande: el límite es de {number} MB.",
    ),
    "unpacked_too_big": (
        "The workbook unpacks to more than {number} MB. Save the deck's sheet as CSV.",
        "El libro ocupa más de {number} MB al descomprimirse. Guarda la hoja del mazo como CSV.",
    ),
    "too_many_rows": (
        "It goes on past row {number}, which is the limit.",
        "Continúa después de la fila {number}, que es el límite.",
    ),
    "too_many_columns": (
        "Row {row} goes on past column {number}, which is the limit.",
        "La fila {row} continúa después de la columna {number}, que es el límite.",
    ),
    "too_many_categories": (
        "Row {row} passes the limit of {number} categories.",
        "La fila {row} supera el límite de {number} categorías.",
    ),
    "too_many_answers": (
        "Row {row} passes the limit of {number} answers in one deck.",
        "La fila {row} supera el límite de {number} respuestas por mazo.",
    ),
    "too_slow": (
        "It takes too long to read. Save the deck's sheet as CSV, or split it.",
        "Tarda demasiado en leerse. Guarda la hoja del mazo como CSV, o divídela.",
    ),
    "long_category": (
        "Row {row} was left out: “{text}” does not fit a card. Shorten it to {number} characters.",
        "La fila {row} se omitió: «{text}» no cabe en una tarjeta. Acórtala a {number} caracteres.",
    ),
    "long_answer": (
        "Row {row}: the answer “{text}” was left out, as it is longer than {number} characters. "
        "Shorten it, or give each answer its own cell.",
        "Fila {row}: la respuesta «{text}» se omitió porque tiene más de {number} caracteres. "
        "Acórtala, o pon cada respuesta en su celda.",
    ),
    "no_category": (
        "Row {row} has an answer, “{text}”, but no category.",
        "La fila {row} tiene una respuesta, «{text}», pero no tiene categoría.",
    ),
    "open_quote": (
        "Row {row} opens a quotation mark and does not close it: {text}",
        "La fila {row} abre comillas y no las cierra: {text}",
    ),
    "unclear_commas": (
        "Row {row} could be one category, or a category and its answers: “{text}”. Put the "
        "category in quotation marks.",
        "La fila {row} puede ser una categoría, o una categoría y sus respuestas: «{text}». "
        "Pon la categoría entre comillas.",
    ),
    "formula": (
        "Row {row} has a formula with no result: {text}. Replace it with text.",
        "La fila {row} tiene una fórmula sin resultado: {text}. Cámbiala por texto.",
    ),
    "two_columns": (
        "Row {row} names more than one column of categories. Put them all in one.",
        "La fila {row} nombra más de una columna de categorías. Ponlas todas en una.",
    ),
    "unclear_columns": (
        "Row {row}: “{text}” could be a category, or the subject of the one beside it. Add a first "
        "row that says “category” above the right column and “answer” above each answer.",
        "Fila {row}: «{text}» puede ser una categoría, o el tema de la que tiene al lado. Añade "
        "una primera fila que diga «categoría» sobre la columna correcta y «respuesta» sobre cada "
        "respuesta.",
    ),
    "sideways": (
        "The categories seem to run along row {row}, from “{text}”. Put them down the first "
        "column, under the word “category”, each with its answers beside it.",
        "Las categorías parecen ir a lo largo de la fila {row}, desde «{text}». Ponlas en la "
        "primera columna, bajo la palabra «categoría», cada una con sus respuestas al lado.",
    ),
}
_QUOTED_LENGTH = 60
_NOTES_OF_A_KIND = 10


class Note(Struct, frozen=True):
    code: NoteCode
    row: int = 0
    text: str = ""
    number: int = 0

    def wordings(self) -> tuple[str, str]:
        """In English and in Spanish."""
        en, es = (
            text.format(row=self.row, text=self.text, number=self.number)
            for text in _TEXTS[self.code]
        )
        return en, es


class DeckError(InputError):
    def __init__(self, code: NoteCode, row: int = 0, text: str = "", number: int = 0) -> None:
        self.note = Note(code, row, _quoted(text), number)
        super().__init__(*self.note.wordings())


class Notes:
    """Collects the first few notes of each kind, and counts the rest."""

    def __init__(self) -> None:
        self._kept: list[Note] = []
        self._counts: Counter[NoteCode] = Counter()

    def add(self, code: NoteCode, row: int = 0, text: str = "", number: int = 0) -> None:
        self._counts[code] += 1
        if self._counts[code] <= _NOTES_OF_A_KIND:
            self._kept.append(Note(code, row, _quoted(text), number))

    def in_order(self) -> tuple[Note, ...]:
        notes = sorted(self._kept, key=lambda note: note.row)
        untold = self._counts.total() - len(notes)
        return (*notes, Note("more", number=untold)) if untold else tuple(notes)


def _quoted(text: str) -> str:
    text = clean(text[: 4 * _QUOTED_LENGTH])
    return text if len(text) <= _QUOTED_LENGTH else text[: _QUOTED_LENGTH - 1] + "…"
