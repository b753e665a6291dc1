"""Room codes and seat tokens."""

import hashlib
import re
import secrets

# With no vowels a code spells no word. Of letters that sound alike in Spanish or English
# (B and V, M and N, G and J, K and Q) only one is used.
LETTERS = "BCDFHJKLMPRSTXZ"
SHORTEST, LONGEST = 4, 8
_CODE = re.compile(f"[{LETTERS}]{{{SHORTEST},{LONGEST}}}")
# What is left of rude words without their vowels, and rude initials, in both languages.
_RUDE = re.compile(
    r"(.)\1|F[CKX]|SHT|S[CX]X?$|SX|[CDPS][CK][KS]|DK|PRK|SLT|BTC|BST|BLS|CM|CRP|FRT|JZ|JRK|PS"
    r"|PD|RP|RTD|SPC|STD|STF|LSD|THC|BJ|BDS|MLF|MF|HTL|XL|PT|HDP|HP|CTM|CSM|MRD|MRC|JD"
    r"|PJ|CL|CJ|CBR|CHP|CHT|ZR|PLT|BLD|PRC|TMR|LPM|LPT|PCH|CK|KL|KM|KJ|KBR|MRK|CRJ|JT|HJ|TRD|DLD|SMD|SPRM|XTC"
)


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
