"""Measuring and drawing one line of text, in any script."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

import bidi
import regex
from reportlab.pdfgen.canvas import Canvas

from deadringer.printing.typefaces import Face, Font, Glyph, fallbacks, fonts_of, last_resort
from deadringer.text import clean

_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_LETTER = regex.compile(r"\X")
_LEVEL = regex.compile(r"Level\(\s*(\d+)")


def letters(text: str) -> list[str]:
    """What a reader takes for single characters: a letter with its marks, or a whole emoji."""
    return list(_LETTER.findall(text))


def unprintable(texts: Iterable[str]) -> list[str]:
    """The characters that no font has, which come out as empty boxes."""
    characters = dict.fromkeys(character for text in texts for character in clean(text))
    return [c for c in characters if not _font_for(c, "bold")]


def face_for(text: str, wanted: Face) -> Face:
    """Lilita One has few accents. A text with another is all in Nunito, not a mix of the two."""
    if wanted == "display" and any(
        c.isalpha() and _font_for(c, wanted) not in fonts_of(wanted) for c in text
    ):
        return "bold"
    return wanted


def plain_font() -> str:
    """For a canvas to start with, in place of a Helvetica that would not be embedded."""
    return fonts_of("body")[0].embedded.fontName


def reads_leftwards(text: str) -> bool:
    return bool(bidi.get_base_level(text))


def width(text: str, face: Face, size: float) -> float:
    return size * _width(text, face)


def draw_line(
    canvas: Canvas, text: str, x: float, y: float, face: Face, size: float, leftwards: bool = False
) -> None:
    """`x` is the line's left end. `leftwards` is the direction of the text that it is part of."""
    line = canvas.beginText(x, y)
    for font, glyphs in _shaped(text, face, leftwards):
        line.setFont(font.embedded.fontName, size)
        for in_step, group in groupby(glyphs, font.keeps_step):
            alike = list(group)
            for run in [alike] if in_step else [[glyph] for glyph in alike]:
                line.setTextOrigin(x + run[0].right * size, y + run[0].up * size)
                line.textOut("".join(glyph.character for glyph in run))
                x += size * sum(glyph.advance for glyph in run)
    canvas.drawText(line)


@lru_cache(maxsize=4096)
def _width(text: str, face: Face) -> float:
    shaped = _shaped(text, face, leftwards=False)
    return sum(glyph.advance for _, glyphs in shaped for glyph in glyphs)


def _shaped(text: str, face: Face, leftwards: bool) -> Iterator[tuple[Font, list[Glyph]]]:
    """The stretches of one font and one direction, from the left."""
    runs = [
        (level, font, "".join(letter for *_, letter in run))
        for (level, font), run in groupby(_placed(text, face, leftwards), itemgetter(0, 1))
    ]
    # Unicode's rule: from the deepest level outwards, reverse each stretch that is as deep.
    for depth in range(max((level for level, *_ in runs), default=0), 0, -1):
        stretches = groupby(runs, lambda run: run[0] >= depth)  # noqa: B023
        runs = [run for deep, each in stretches for run in list(each)[:: -1 if deep else 1]]
    for level, font, characters in runs:
        yield font, font.shape(characters, right_to_left=level % 2 == 1)


def _placed(text: str, face: Face, leftwards: bool) -> Iterator[tuple[int, Font, str]]:
    """Each letter with its level of direction (odd ones run right to left) and its font."""
    # The library gives levels only in this report, one for each byte.
    levels = _LEVEL.findall(bidi.get_display(text, base_dir="R" if leftwards else "L", debug=True))
    byte = 0
    for letter in letters(text):
        # A mark that its letter's font lacks is taken from another.
        for part in [letter] if _font_for(letter, face) else letter:
            yield int(levels[byte]), _font_for(part, face) or last_resort(), part
        byte += len(letter.encode())


@lru_cache(maxsize=16384)
def _font_for(letter: str, face: Face) -> Font | None:
    needed = set(_INVISIBLE.sub("", letter))
    return next((f for f in (*fonts_of(face), *fallbacks()) if needed <= f.characters), None)
