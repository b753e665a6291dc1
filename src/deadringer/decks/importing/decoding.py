"""Turns a person's file into text. Decks, records and the judge's pairs all come through here."""

import re
from pathlib import Path

from deadringer.errors import InputError

# Unicode, and what Windows, old Macs and DOS save English and Spanish in. Without Latin-1,
# which is read as Windows text, chardet takes many English files from Windows for DOS.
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
        raise InputError(
            "There is no such file. Check its name.", "El archivo no existe. Revisa su nombre."
        ) from error
    except OSError as error:
        raise InputError(
            f"The file cannot be opened ({error.strerror}).",
            f"No se puede abrir el archivo ({error.strerror}).",
        ) from error


def decode(data: bytes) -> str:
    """The text of a file written in English or Spanish, with plain newlines."""
    import chardet  # Slow to import, and a game with the classic cards never needs it.

    found = chardet.detect(
        data, include_encodings=_ENCODINGS, prefer_superset=True, max_bytes=len(data) + 1
    )
    if found["encoding"] is None:
        raise InputError(
            "It is not a text file. Save it as CSV or TSV, in UTF-8.",
            "No es un archivo de texto. Guárdalo como CSV o TSV, en UTF-8.",
        )
    text = data.decode(found["encoding"], errors="replace")
    return _NOT_CONTENT.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))
