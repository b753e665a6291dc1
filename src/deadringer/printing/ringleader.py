"""Paper cannot know who leads, so a card about the ringleader says just that."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from deadringer.decks import Category, built_in_category
from deadringer.languages import Tag, text
from deadringer.text import LEADER

_PLACE = re.compile(rf"(?:\b(\w+) )?{re.escape(LEADER)}")
_SENTENCE_START = re.compile(r"(?:^|[.?!] )[¿¡“«\"]*$")


def on_paper(category: Category, tags: Sequence[Tag]) -> Category:
    if LEADER not in category.text:
        return category
    # In a bilingual box, a pack's card comes first in the language that it was written in.
    first, *others = sorted(tags, key=lambda tag: not built_in_category(category.text, tag))
    return replace(
        category,
        text=_worded(category.text, first),
        translation=_worded(category.translation, others[0] if others else first),
    )


def _worded(card: str, tag: Tag) -> str:
    """After its first line, the message lists words that change it: `de: del cabecilla`.

    A `*` stands for the word itself, as in `agent professor: * Ringleader`.
    """
    plain, *lines = text(tag, "box.leader").splitlines()
    rules = (line.split(": ") for line in lines)
    merged = {word: result for words, result in rules for word in words.split()}

    def put(found: re.Match[str]) -> str:
        before = found[1] or ""
        words = merged.get(before.lower(), f"* {plain}").replace("*", before).lstrip()
        opens = before.istitle() or _SENTENCE_START.search(card[: found.start()])
        return words[0].upper() + words[1:] if opens else words

    return _PLACE.sub(put, card)
