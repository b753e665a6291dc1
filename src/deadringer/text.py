"""Tidying what people type, so that it is safe to show and fair to compare."""

import re
import unicodedata
from functools import lru_cache

MAX_ANSWER_LENGTH = 60

# Joiners hold emoji sequences and some scripts together; other invisible characters only deceive.
_JOINERS = "\u200c\u200d"
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_MAX_MARKS = 3
_SPACES = re.compile(r"\s+")


def clean(text: str) -> str:
    """Return `text` in NFC and on one line, without control, direction or piled-up marks."""
    text = _SPACES.sub(" ", text)
    if text.isascii() and text.isprintable():
        return text.strip()
    kept: list[str] = []
    marks = 0
    text = unicodedata.normalize("NFC", text)
    for char in text:
        kind = unicodedata.category(char)
        if kind[0] == "M" or char in _JOINERS:
            marks += 1
            if marks <= _MAX_MARKS and kept and kept[-1] != " ":
                kept.append(char)
        elif kind not in ("Cc", "Cf", "Cs") and char not in _BLANK_LETTERS:
            marks = 0
            kept.append(char)
    # What stood either side of a dropped character may now combine in another way.
    return text.strip() if len(kept) == len(text) else clean("".join(kept))


@lru_cache(maxsize=8192)
def answer_key(text: str) -> str:
    """What two texts share when they differ only by case, spacing or Unicode form.

    A key is its own key, although folding the case can add a mark, as it does to "İ".
    """
    folded = clean(text).casefold()
    return folded if folded.isascii() else clean(folded)


LEADER = "{leader}"
"""In a category, it stands for the ringleader's name."""
