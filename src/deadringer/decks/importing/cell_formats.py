"""Writes an Excel cell as its number format shows it: 50%, 007, 3:30 or 14 Feb."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

from deadringer.decks.importing.vocabulary import BY_TAG
from deadringer.languages import FALLBACK

_LITERAL = r'"[^"]*"|\\.|[_*].|\[[^\]]*\]'
_DATE_PART = re.compile(rf"{_LITERAL}|AM/PM|y+|m+|d+|h+|n+|s+|.", re.IGNORECASE)
_NUMBER_PART = re.compile(rf"{_LITERAL}|General|[#0?][#0?,.]*|.", re.IGNORECASE)
# These follow the computer's region, which the file does not record.
_REGIONAL = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd h:mm"}


def shown(value: object, number_format: str | None) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    sections = (number_format or "General").split(";")
    if isinstance(value, int | float):
        if value < 0 and len(sections) > 1 and sections[1] != "@":
            return _number(-value, sections[1])
        return _number(value, sections[0])
    if isinstance(value, date | time | timedelta):
        return _moment(value, _REGIONAL.get(sections[0], sections[0]))
    return str(value)


def _literal(part: str) -> str:
    if part.startswith("["):
        return part[2:-1].partition("-")[0] if part.startswith("[$") else ""
    if len(part) == 1:
        return part
    return {'"': part[1:-1], "\\": part[1:], "_": " "}.get(part[0], "")


def _number(value: float, pattern: str) -> str:
    general = f"{value:.15g}"
    if fraction := re.fullmatch(r"# \?+/(\?+)", pattern):
        whole, rest = divmod(Fraction(abs(value)).limit_denominator(10 ** len(fraction[1]) - 1), 1)
        return "-" * (value < 0) + (" ".join(str(part) for part in (whole, rest) if part) or "0")
    parts = _NUMBER_PART.findall(pattern)
    slots = [part for part in parts if part[0] in "#0?" or part.lower() == "general"]
    if len(slots) != 1:
        return general
    scaled = Decimal(general) * (100 if "%" in parts else 1)
    digits = general if slots[0].lower() == "general" else _digits(scaled, slots[0])
    return "".join(digits if part == slots[0] else _literal(part) for part in parts).strip()


def _digits(value: Decimal, pattern: str) -> str:
    before, _, after = pattern.partition(".")
    value = value.scaleb(len(after)).to_integral_value(ROUND_HALF_UP).scaleb(-len(after))
    whole, _, decimals = f"{value:{',' * (',' in before)}.{len(after)}f}".partition(".")
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    return whole.zfill(before.count("0")) + (f".{decimals}" if decimals else "")


def _date_names(pattern: str) -> dict[str, str]:
    """A format may name its language by a tag or a number: `[$-fr-FR]`, `[$-40C]`."""
    fallback: dict[str, str] = BY_TAG[FALLBACK]["dates"]
    for tag, each in BY_TAG.items():
        dates = each.get("dates", {})
        if re.search(rf"(?i)\[\$-({tag}\b|[\dA-F]*{dates.get('windows_id', tag)}\])", pattern):
            return {**fallback, **dates}
    return fallback


def _moment(value: date | time | timedelta, pattern: str) -> str:
    start = datetime(1900, 1, 1)
    if isinstance(value, timedelta):
        at = start + value
    elif isinstance(value, time):
        at = datetime.combine(start, value)
    else:
        at = value if isinstance(value, datetime) else datetime.combine(value, time())
    names = _date_names(pattern)
    month, day = names["months"].split()[at.month - 1], names["days"].split()[at.weekday()]
    hour = (at.hour % 12 or 12) if "am/pm" in pattern.lower() else at.hour
    elapsed = (at - start) // timedelta(hours=1)
    fields = {
        "yy": f"{at.year % 100:02}",
        "yyyy": at.year,
        "am/pm": "AM" if at.hour < 12 else "PM",
        "mmm": month[:3],
        "mmmm": month,
        "ddd": day[:3],
        "dddd": day,
        "[h]": elapsed,
        "[hh]": f"{elapsed:02}",
    }
    for letter, number in zip("mdhns", (at.month, at.day, hour, at.minute, at.second), strict=True):
        fields |= {letter: number, letter * 2: f"{number:02}"}
    # Beside hours or seconds, "m" is the minute.
    pattern = re.sub(r"(?i)(?<=[h\]]:)mm?|mm?(?=:s)", lambda found: "n" * len(found[0]), pattern)
    parts = _DATE_PART.findall(pattern)
    return "".join(str(fields.get(part.lower(), _literal(part))) for part in parts)
