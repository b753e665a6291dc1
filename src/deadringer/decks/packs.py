"""The built-in packs: each one's themes dealt into cards, and finding a category in any of them."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator
from functools import cache

from msgspec.structs import replace

from deadringer import languages
from deadringer.decks.cards import Category, Deck, search_key
from deadringer.decks.content import CLASSIC, Entry, entries, joined, parse_names, themes
from deadringer.languages import FALLBACK, Language, Tag, installed, tags_of
from deadringer.text import LEADER

WORK, GROWN_UPS = "work", "grown-ups"
_FIRST = (CLASSIC, "about-us", WORK, "holidays", "film-sport-music", "learners", GROWN_UPS)


@cache
def pack_names(language: Language) -> tuple[str, ...]:
    """The local packs come last."""
    folders = (languages.folder(tag).glob("packs/*/*.toml") for tag in tags_of(language))
    found = {CLASSIC} | {path.parent.name for paths in folders for path in paths}
    return (*(name for name in _FIRST if name in found), *sorted(found.difference(_FIRST)))


def classic_deck(language: Language) -> Deck:
    return pack_deck(CLASSIC, language)


@cache
def pack_deck(name: str, language: Language) -> Deck:
    """A language with no cards of its own borrows the fallback's classic ones."""
    tags = tags_of(language)
    if name == CLASSIC:
        return Deck(_shared(tags) or _shared((FALLBACK,)))
    subtitled = (each for tag in tags for each in _subtitled(name, tag, tags))
    return Deck(tuple({search_key(each.text): each for each in subtitled}.values()))


def _shared(tags: tuple[Tag, ...]) -> tuple[Category, ...]:
    """The classic categories that exist in all these languages, so that everybody can read them."""
    by_language = [entries(tag) for tag in tags]
    shared = {
        theme: [entry for entry in listed if all(entry.id in known for known in by_language)]
        for theme, listed in themes(tags[0]).items()
    }
    personal = {entry.id for entry in entries(FALLBACK).values() if entry.personal}
    found = (_category([known[entry.id] for known in by_language]) for entry in deal(shared))
    return tuple(replace(each, personal=True) if each.id in personal else each for each in found)


def _subtitled(name: str, tag: Tag, tags: tuple[Tag, ...]) -> Iterator[Category]:
    """Each language writes its own packs, so in a bilingual room they come with subtitles."""
    for category, entry in _written_in(name, tag):
        texts = [
            text for each in tags if (text := (entry.translation | {tag: entry.text}).get(each))
        ]
        yield replace(category, text=texts[0], translation=" / ".join(texts[1:]))


@cache
def _written_in(name: str, tag: Tag) -> list[tuple[Category, Entry]]:
    return [(_category([entry]), entry) for entry in deal(themes(tag, name))]


def deal(by_theme: dict[str, list[Entry]]) -> list[Entry]:
    """Orders categories so that each two differ in theme, the easy cards first."""
    pairings: Counter[frozenset[str]] = Counter()
    piles = {theme: deque(e for e in listed if e.easy) for theme, listed in by_theme.items()}
    dealt = _draw_cards(piles, pairings)
    for theme, listed in by_theme.items():
        piles[theme].extend(entry for entry in listed if not entry.easy)
    dealt += _draw_cards(piles, pairings)
    return dealt + [entry for pile in piles.values() for entry in pile]


def _draw_cards(piles: dict[str, deque[Entry]], pairings: Counter[frozenset[str]]) -> list[Entry]:
    drawn: list[Entry] = []
    while len(left := [theme for theme, pile in piles.items() if pile]) > 1:
        # Always drawing from the tallest pile means that no theme is left to pair with itself.
        tallest, *others = sorted(left, key=lambda theme: -len(piles[theme]))
        partner = min(others, key=lambda theme: pairings[frozenset((tallest, theme))])
        pairings[frozenset((tallest, partner))] += 1
        drawn += piles[tallest].popleft(), piles[partner].popleft()
    return drawn


def _category(versions: list[Entry]) -> Category:
    return Category(
        text=versions[0].text,
        answers=tuple(joined(parse_names(entry.answers) for entry in versions)),
        translation=" / ".join(entry.text for entry in versions[1:]),
        id=versions[0].id,
        easy=all(entry.easy for entry in versions),
        personal=any(entry.personal for entry in versions),
    )


def category_named(text: str, language: Language) -> Category:
    """The built-in category with this text, or else one that has the text and no answers."""
    return built_in_category(text, language) or _about_somebody(text, language) or Category(text)


def built_in_category(text: str, language: Language) -> Category | None:
    """The category that `text` names in any language, as it reads in `language`."""
    key = search_key(text)
    return _classic_by_text(language).get(key) or (
        _others_by_text(language).get(key) if key else None
    )


def _about_somebody(text: str, language: Language) -> Category | None:
    """A category as it was played, with the ringleader's name in it."""
    key = search_key(text)
    for category in _others_by_text(language).values() if key else ():
        before, name, after = category.text.partition(LEADER)
        if name and key.startswith(search_key(before)) and key.endswith(search_key(after)):
            return category
    return None


@cache
def _classic_by_text(language: Language) -> dict[str, Category]:
    by_id = {category.id: category for category in classic_deck(language).categories}
    tags = (*reversed(installed()), *reversed(tags_of(language)))
    written = (entry for tag in tags for entry in entries(tag).values() if entry.id in by_id)
    return _by_text((by_id[entry.id], (entry.formerly, entry.text)) for entry in written)


@cache
def _others_by_text(language: Language) -> dict[str, Category]:
    return _by_text(
        (category, (entry.formerly, entry.text))
        for tag in tags_of(language)
        for name in pack_names(tag)[1:]
        for category, entry in _written_in(name, tag)
    ) | _by_text(
        (category, (category.translation, category.text))
        for name in pack_names(language)[1:]
        for category in pack_deck(name, language).categories
    )


def _by_text(named: Iterable[tuple[Category, Iterable[str]]]) -> dict[str, Category]:
    return {search_key(text): category for category, texts in named for text in texts if text}


def load_packs(language: Language) -> None:
    """It takes a moment, which the first card or lookup would otherwise wait for."""
    _classic_by_text(language)
    _others_by_text(language)
