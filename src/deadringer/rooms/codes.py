"""Room codes and seat tokens."""

import hashlib
import re
import secrets

from deadringer import languages

# With no vowels a code spells no word. Of letters that are easily misheard (B and V, M and N,
# G and J, K and Q) only one is used.
LETTERS = "BCDFHJKLMPRSTXZ"
SHORTEST, LONGEST = 4, 8
_CODE = re.compile(f"[{LETTERS}]{{{SHORTEST},{LONGEST}}}")
_FRAGMENTS = (
    languages.data(tag, "rude").get("code_fragments", "") for tag in languages.installed()
)
_RUDE = re.compile("|".join([r"(.)\1", *" ".join(_FRAGMENTS).split()]))


def is_decent(code: str) -> bool:
    return not _RUDE.search(code)


def new_code(length: int) -> str:
    while True:
        code = "".join(secrets.choice(LETTERS) for _ in range(length))
        if is_decent(code):
            return code


def parse_code(text: str) -> str | None:
    code = text.upper()
    return code if _CODE.fullmatch(code) else None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()[:32]


def host_key(seat_secret: str) -> str:
    """What brings a host's seat to another device. It is short enough to write down."""
    letters = "".join(
        LETTERS[byte % len(LETTERS)] for byte in bytes.fromhex(digest(f"key {seat_secret}"))
    )
    return f"{letters[:4]}-{letters[4:8]}"


def is_same_key(typed: str, key: str) -> bool:
    return digest("".join(filter(str.isalpha, typed)).upper()) == digest(key.replace("-", ""))
