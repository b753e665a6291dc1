"""Spells out a textbook's shorthand, so that what a pupil would write is on the list."""

import re

_REMARK = re.compile(r"(?<=\S) \([^()]*\)$")
_ENDING = re.compile(r"(.*[^\W\d]{3})(?:/-?|, ?-| / -?| ?\(-?)(a|e|s|es)\)?")
# Not "el/la estudiante", "km/h" or "1/2".
_OTHER_NAME = re.compile(r" / |(?<=[^\W\d]{4})/(?=[^\W\d]{4}|[^\W\d]+ )")


def of(term: str) -> list[str]:
    """Both "rojo" and "roja" for "rojo/a", and "querer" for "querer (ie)"."""
    for written in (term, term := _REMARK.sub("", term)):
        if found := _ENDING.fullmatch(written):
            word, ending = found.groups()
            return [word, (re.sub("[oe]$", "", word) if ending == "a" else word) + ending]
    return _OTHER_NAME.split(term)
