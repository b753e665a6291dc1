"""Generated names, for bots and for classes."""

from collections.abc import Collection
from functools import cache
from random import Random

from deadringer.languages import FALLBACK, Language, Tag, data, tags_of


def invent(chance: Random, language: Language, taken: Collection[str], creature: int | None) -> str:
    """With no creature, a bot's. The fallback's names are borrowed before any is repeated."""
    own, spare = _names(tags_of(language)[0], creature), _names(FALLBACK, creature)
    free = ([name for name in names if name not in taken] for names in (own, spare))
    return chance.choice(next(filter(None, free), own or spare))


@cache
def _names(tag: Tag, creature: int | None) -> list[str]:
    lists: dict[str, str] = data(tag, "nicknames")
    bots, traits, animals = (lists.get(key, "").split() for key in ("bots", "traits", "animals"))
    if creature is None:
        return bots
    nickname = lists.get("nickname", "{trait} {animal}")
    return [nickname.format(trait=t, animal=a) for t in traits for a in animals[creature:][:1]]
