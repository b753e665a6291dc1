"""Turns a person's file into text. Decks, records and the judge's pairs all come through here."""

import re
from pathlib import Path

from deadringer.errors import InputError

# Unicode, and the Western encodings of Windows, old Macs and DOS. Without Latin-1, which is
# read as Windows text, chardet takes many files from Windows for DOS.
_ENCODINGS = (
    "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be",
    "cp1252", "iso-8859-1", "mac-roman", "cp850",
)  # fmt: skip
# Byte order marks, DOS's end of file, a chat's code fences and a terminal's colours.
_NOT_CONTENT = re.compile(r"^\ufeff?```\w* *$|\ufeff|\x1a|\x1b\[[\d;]*m", re.MULTILINE)


def read_bytes(path: Path, most: int = -1) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(most)
    except FileNotFoundError as error:
        raise InputError("input.no_file") from error
    except OSError as error:
        raise InputError("input.cannot_open", cause=error.strerror) from error


def decode(data: bytes) -> str:
    """The text of a file, with plain newlines."""
    import chardet  # Slow to import, and a game with the classic cards never needs it.

    found = chardet.detect(
        data, include_encodings=_ENCODINGS, prefer_superset=True, max_bytes=len(data) + 1
    )
    if found["encoding"] is None:
        raise InputError("input.not_text")
    text = data.decode(found["encoding"], errors="replace")
    return _NOT_CONTENT.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))
