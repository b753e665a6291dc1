"""Breaking text into lines, and shrinking it until it fits its place."""

from collections.abc import Sequence
from typing import NamedTuple

import regex
from reportlab.lib.colors import Color
from reportlab.pdfgen.canvas import Canvas

from deadringer.printing.art import INK, Area
from deadringer.printing.lettering import draw_line, face_for, letters, reads_leftwards, width
from deadringer.printing.typefaces import Face
from deadringer.text import clean

_LEADING = 1.16
_SHRINK = 0.95
# A long word shrinks to this size in one piece; after that it is better broken.
_SMALLEST_WHOLE_WORD = 9
# Chinese, Japanese and rows of emoji have no spaces. A line of them may begin at any character
# or opening bracket, unless that would leave a bracket behind or take an emoji apart.
_WORD = regex.compile(
    r"( ?)(\S+?)(?=\s|$|(?<![\p{Ps}\p{Pi}\u200d])[\p{Line_Break=ID}\p{Line_Break=EB}（「『【《])"
)


class Text(NamedTuple):
    words: str
    face: Face
    size: float
    colour: Color = INK


def wrap(text: Text, room: float) -> list[str]:
    """Lines no wider than `room`. Only a word that is wider by itself is broken."""
    lines: list[str] = []
    used = 0.0
    for gap, word in _words(text):
        needed = width(word, text.face, text.size)
        spaced = needed + width(gap, text.face, text.size)
        if lines and used + spaced <= room:
            lines[-1] += gap + word
            used += spaced
            continue
        lines.append("")
        used = 0
        for part in [word] if needed <= room else letters(word):
            advance = width(part, text.face, text.size)
            if used + advance > room and lines[-1]:
                lines.append("")
                used = 0
            lines[-1] += part
            used += advance
    return lines


def fit(canvas: Canvas, area: Area, *texts: Text) -> None:
    """Draw `texts` one under another in the middle of `area`, as large as asked or as will fit."""
    wanted = [
        text._replace(words=words, face=face_for(words, text.face))
        for text in texts
        if (words := clean(text.words))
    ]
    while not _fits(wanted, area):
        wanted = [text._replace(size=text.size * _SHRINK) for text in wanted]
    blocks = [(text, _balanced(text, area.width)) for text in wanted]
    y = area.middle + _height(blocks) / 2
    for text, lines in blocks:
        canvas.setFillColor(text.colour)
        leftwards = reads_leftwards(text.words)
        for line in lines:
            x = area.centre - width(line, text.face, text.size) / 2
            draw_line(canvas, line, x, y - text.size * 0.91, text.face, text.size, leftwards)
            y -= text.size * _LEADING
        y -= _gap(text)


def _fits(texts: Sequence[Text], area: Area) -> bool:
    if any(t.size > _SMALLEST_WHOLE_WORD and _widest_word(t) > area.width for t in texts):
        return False
    return _height([(text, wrap(text, area.width)) for text in texts]) <= area.height


def _balanced(text: Text, room: float) -> list[str]:
    """As few lines as `room` allows, and of like length, so that no word is left by itself."""
    lines = wrap(text, room)
    narrowest = _widest_word(text)
    while len(lines) > 1 and (room := room * _SHRINK) >= narrowest:
        narrower = wrap(text, room)
        if len(narrower) > len(lines):
            break
        lines = narrower
    return lines


def _words(text: Text) -> list[tuple[str, str]]:
    """What a line may be broken between, each with the space before it."""
    return list(_WORD.findall(text.words))


def _widest_word(text: Text) -> float:
    return max(width(word, text.face, text.size) for _, word in _words(text))


def _height(blocks: Sequence[tuple[Text, list[str]]]) -> float:
    gaps = sum(_gap(text) for text, _ in blocks[:-1])
    return gaps + sum(len(lines) * text.size * _LEADING for text, lines in blocks)


def _gap(text: Text) -> float:
    return text.size * 0.2
