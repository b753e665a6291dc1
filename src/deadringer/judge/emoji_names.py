"""Says in words what an answer of emoji shows."""

from collections.abc import Iterator
from functools import cache

from deadringer.judge.grammar import Grammars, grammar_of
from deadringer.languages import Tag

_SKIN_TONES = dict.fromkeys(range(0x1F3FB, 0x1F400))


@cache
def load_emoji_names(grammars: Grammars) -> None:
    import emoji

    for grammar in grammars.spoken:
        if grammar.emoji:
            emoji.config.load_language(grammar.emoji)


def in_words(text: str, grammars: Grammars) -> Iterator[tuple[Tag, str]]:
    """The names of one emoji, however often it is repeated, each with its language."""
    if text.isascii() or any(map(str.isalnum, text)):
        return
    import emoji

    shown = emoji.distinct_emoji_list(text.translate(_SKIN_TONES))
    if len(shown) != 1:
        return
    load_emoji_names(grammars)
    names = emoji.EMOJI_DATA[shown[0]]
    for tag in grammars.known_tags:
        grammar = grammar_of(tag)
        found = [names.get(grammar.emoji, "")] if tag in grammars.tags else []
        # A nickname says what people mean by it: the "hot beverage" is coffee.
        found += names.get("alias", [])[:2] if grammar.emoji_nicknames else []
        for name in filter(None, found):
            yield tag, grammar.emoji_padding.sub("", name.strip(":").replace("_", " "))
