"""The font files: which characters each has, and the glyphs that it makes of them."""

import io
import math
import unicodedata
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple

import reportlab
import uharfbuzz
from fontTools import ttLib
from fontTools.ttLib.tables._c_m_a_p import CmapSubtable
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

Face = Literal["display", "bold", "body"]

# The client's build puts them there: each font comes as one file for each alphabet.
_FOLDER = Path(__file__).parent / "fonts"
_FILES: dict[Face, str] = {
    "display": "lilita-one/*.woff",
    "bold": "nunito/*-800-*.woff",
    "body": "nunito/*-500-*.woff",
}
# Emoji come before Chinese and Korean, whose fonts have a few of them.
_OTHER_ALPHABETS = (
    "sans",
    "sans-arabic",
    "sans-hebrew",
    "sans-thai",
    "emoji",
    "sans-sc",
    "sans-kr",
)
_BOLD = 700
_PRIVATE_USE = 0xE000
# Optional ligatures would spoil a search of the PDF. Those that a script needs are still made.
_FEATURES = {"liga": False, "kern": False}


class Glyph(NamedTuple):
    """Lengths are for a size of 1."""

    character: str
    """What stands for this glyph in the embedded font."""
    advance: float
    right: float
    up: float


class Font:
    """One file, which is read only as far as it is needed."""

    def __init__(self, path: Path) -> None:
        self._path = path

    @cached_property
    def characters(self) -> frozenset[str]:
        with ttLib.TTFont(self._path) as font:
            return frozenset(map(chr, font.getBestCmap()))

    def shape(self, text: str, right_to_left: bool) -> list[Glyph]:
        """Join, stack and mirror `text` as its script requires. The glyphs run left to right."""
        buffer = uharfbuzz.Buffer()
        buffer.add_str(text)
        buffer.direction = "rtl" if right_to_left else "ltr"
        buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.guess_segment_properties()
        uharfbuzz.shape(self._shaper, buffer, _FEATURES)
        em = self._shaper.face.upem
        return [
            Glyph(
                self._by_glyph[glyph.codepoint],
                at.x_advance / em,
                at.x_offset / em,
                at.y_offset / em,
            )
            for glyph, at in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True)
        ]

    def keeps_step(self, glyph: Glyph) -> bool:
        """Whether the glyph lands in its place when it is simply written after the one before."""
        plain = self.embedded.stringWidth(glyph.character, 1)
        return not (glyph.right or glyph.up) and math.isclose(glyph.advance, plain, abs_tol=0.001)

    @cached_property
    def embedded(self) -> TTFont:
        """ReportLab draws characters and not glyphs, so each glyph is given one."""
        font = ttLib.TTFont(io.BytesIO(self._shaper.face.blob.data))
        table = CmapSubtable.newSubtable(4)
        table.platformID, table.platEncID, table.language = 3, 1, 0
        table.cmap = dict(zip(map(ord, self._by_glyph), font.getGlyphOrder(), strict=True))
        font["cmap"].tables = [table]
        embedded = TTFont(self._path.stem, io.BytesIO(_as_truetype(font)))
        # A font's alphabets share one name, and ReportLab would take them all for the first.
        embedded.face.name = self._path.stem.encode()
        pdfmetrics.registerFont(embedded)
        return embedded

    @cached_property
    def _shaper(self) -> Any:
        with ttLib.TTFont(self._path) as font:
            face = uharfbuzz.Face(_as_truetype(font))
        # A PDF cannot hold a variable font, so it is fixed at one weight.
        fixed = uharfbuzz.SubsetInput()
        fixed.keep_everything()
        fixed.pin_axis_location(face, "wght", _BOLD)
        return uharfbuzz.Font(fixed.subset(face))

    @cached_property
    def _by_glyph(self) -> list[str]:
        """Each glyph's own character, or else a private one. ReportLab's must fit in 16 bits."""
        usable = (c for c in self.characters if c <= "\uffff" and unicodedata.category(c) != "Co")
        # Where two share a glyph, as a radical does with a Chinese word, the everyday one wins.
        ranked = sorted(usable, key=lambda c: (unicodedata.is_normalized("NFKC", c), -ord(c)))
        own = {self._shaper.get_nominal_glyph(ord(c)): c for c in ranked}
        glyphs = range(self._shaper.face.glyph_count)
        return [own.get(glyph, chr(_PRIVATE_USE + glyph)) for glyph in glyphs]


@cache
def fonts_of(face: Face) -> tuple[Font, ...]:
    return _fonts(_FILES[face])


@cache
def fallbacks() -> tuple[Font, ...]:
    others = (font for name in _OTHER_ALPHABETS for font in _fonts(f"noto-{name}/*.woff*"))
    return (*fonts_of("bold"), *others, last_resort())


@cache
def last_resort() -> Font:
    """ReportLab's own, which has an empty box for all that it lacks."""
    return Font(Path(reportlab.__file__).parent / "fonts/VeraBd.ttf")


def _fonts(pattern: str) -> tuple[Font, ...]:
    # The shortest name is plain Latin, which has most of what is printed.
    paths = sorted(_FOLDER.glob(pattern), key=lambda path: (len(path.name), path.name))
    if not paths:
        raise FileNotFoundError(f"No fonts in {_FOLDER}. Run `npm run build` in client/.")
    return tuple(map(Font, paths))


def _as_truetype(font: Any) -> bytes:
    truetype = io.BytesIO()
    font.flavor = None
    font.recalcBBoxes = False
    font.save(truetype)
    return truetype.getvalue()
