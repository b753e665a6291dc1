"""The sample deck files, and how each must read."""

import json
from pathlib import Path

FOLDER = Path(__file__).parent.parent / "fixtures" / "decks"
EXPECTED = {
    (listing.parent / name).relative_to(FOLDER).as_posix(): reading
    for listing in sorted(FOLDER.rglob("expected.json"))
    for name, reading in json.loads(listing.read_text(encoding="utf-8")).items()
}
GOOD = {name: categories for name, categories in EXPECTED.items() if isinstance(categories, list)}
