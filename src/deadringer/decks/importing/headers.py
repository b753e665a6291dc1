"""Recognises a deck's header, in English or Spanish, and what each of its names stands for."""

import re
from collections.abc import Sequence
from typing import Literal

from deadringer.decks.cards import search_key
from deadringer.decks.importing.tables import Row
from deadringer.decks.limits import MAX_COLUMNS

Heading = Literal["question", "category", "topic", "label", "answers", "aside"]

FOR_CATEGORIES: tuple[Heading, ...] = ("question", "category", "topic", "label")
"""Of several such columns the first kind is played: beside "Question", "Category" is a subject."""

ROWS_SEARCHED = 30
_TITLE_ROWS = 3
# Templates explain themselves: "Question - max 120 characters", "Answer 3 (Optional)".
_REMARK = re.compile(r"(?<=\S)(?: [-–—] |\s*[(\[\n]).*", re.DOTALL)
_LANGUAGE = r"en|es|english|spanish|ingles|espanol"
_QUESTION = r"question|pregunta|prompt|enunciado|consigna|clue"
_ANSWER = r"answer|response|respuesta|example|ejemplo|option|opcion|choice|alternativ[ae]"
_QUALITY = (
    r"typical|possible|common|other|top|best|sample|suggested|accepted|correct|right|optional|text"
    r"|otr[ao]|tipic[ao]|posible|comun|correcta|sugerida|aceptada|opcional"
    r"|first|second|third|fourth|primera|segunda|tercera|cuarta|\d+(?:st|nd|rd|th|a)?"
)
_HEADINGS: dict[Heading, str] = {
    "question": rf"(?:survey|quiz|textofthe|textodel?a?)?(?:{_QUESTION})s?"
    rf"(?:text|title|texto|{_QUESTION}|{_LANGUAGE})?|q",
    "category": r"(?:nombredela)?categor(?:y|ies|ias?)(?:name|text|categor(?:y|ia)|\d)?",
    "topic": r"(?:topic|text|card|tema|texto|carta|tarjeta)s?",
    "label": r"term|termino|front|frente|anverso|word|palabra|concept|concepto|item|name|nombre"
    rf"|title|titulo|theme|subject|asignatura|materia|{_LANGUAGE}",
    "answers": rf"(?:{_QUALITY}){{0,2}}(?:(?:{_ANSWER})(?:e?s)?){{1,2}}(?:(?:{_QUALITY})(?:e?s)?)?"
    r"(?:no?|nº|num|number)?\d*[a-z]?(?:text|optional|opcional(?:es)?)?|(?:ans|resp|opt)\d"
    r"|correct[ao]?|solution|solucion|definition|definicion|back|reverso|dorso|translation"
    r"|traduccion|meaning|significado",
    "aside": rf"(?:{_QUESTION}|{_ANSWER}|category)?\d*(?:(?:gu)?id|no?|nº|n°|num|number|numero"
    r"|index|key|clave|code|codigo|unnamed|note|nota|remark|comment|comentario|observacion|author"
    r"|autora?|timestamp|marcatemporal|date|fecha|unit|unidad|lesson|leccion|chapter|capitulo|week"
    r"|semana|round|ronda|grade|grado|curso|level|nivel|difficulty|dificultad|type|notetype|tag"
    r"|etiqueta|deck|mazo|subcategory|subcategoria|language|idioma|source|fuente|hint|pista|point"
    r"|pts|punto|puntaje|puntuacion|score|value|valor|vote|voto|count|percent|percentage|porcentaje"
    r"|frequency|frecuencia|rank|description|descripcion|explanation|explicacion|feedback|url|link|enlace|audio|video"
    r"|time|timelimit|timeinseconds|seconds|tiempo|tiempolimite|limitedetiempo|image|imagen"
    r"|imagelink|imageurl|tipo)(?:e?s)?(?:depregunta)?\d*"
    r"|.*(?:incorrect|wronganswer|erronea|distractor).*",
}


def heading(cell: str) -> Heading | None:
    key = search_key(_REMARK.sub("", cell[:100]).replace("#", "number").replace("%", "percent"))
    return next((kind for kind, words in _HEADINGS.items() if re.fullmatch(words, key)), None)


def find(rows: Sequence[Row]) -> int | None:
    """The header's index. The further down a row is, the more it must look like one."""
    lone, opens_table = None, True
    for index, (_, cells) in enumerate(rows[:ROWS_SEARCHED]):
        names = [cell for cell in cells[:MAX_COLUMNS] if cell]
        kinds = [heading(name) for name in names]
        if len(kinds) > 1:
            if _is_header(names, kinds, index, opens_table):
                return index
            opens_table = False
        elif (
            lone is None
            and not re.search(r"\d|\(..| - ", "".join(names))
            and (
                (kinds in (["question"], ["topic"]) and index == 0)
                or (kinds == ["category"] and index <= _TITLE_ROWS)
            )
        ):
            lone = index
    return lone


def _is_header(
    names: list[str], kinds: list[Heading | None], index: int, opens_table: bool
) -> bool:
    """`opens_table`: no row above it has two cells."""
    if (
        kinds[0] is None
        and not names[0].islower()
        and all(n.isalpha() and n.islower() for n in names[1:])
    ):
        return False  # "Sides, front, back" is a card.
    named, unknown = set(kinds) & set(FOR_CATEGORIES), kinds.count(None)
    # "Back" and "Meaning" are ordinary words too.
    answers = sum(
        kind == "answers" and bool(re.search(_ANSWER, search_key(name[:100])))
        for name, kind in zip(names, kinds, strict=True)
    )
    leading = next((kind for kind in kinds if kind != "aside"), None)
    if (answers and named - {"label"}) or (answers > 1 and unknown <= 1):
        return True
    if index <= _TITLE_ROWS and leading == "category":
        return True
    return opens_table and bool(
        leading == "question"
        or (answers and (named or unknown <= 1))
        or (named and not unknown)
        or (("question" in kinds or len(kinds) > 3) and named and unknown < len(kinds) / 2)
    )
