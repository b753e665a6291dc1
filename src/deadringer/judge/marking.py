"""Marks answers against a list of words, as a teacher would."""

from collections.abc import Sequence
from functools import cache

from rapidfuzz import fuzz, process

from deadringer import languages
from deadringer.decks import Category
from deadringer.decks.cards import search_key
from deadringer.judge.comparison import Judge
from deadringer.judge.grammar import unaccented
from deadringer.languages import Language
from deadringer.text import answer_key

_NEAREST = 4
_MISSPELT = ("typo", "sounds_alike", "accent")
ANOTHER_WORD = ("other_name", "translation")


class Marker:
    def __init__(self, language: Language, category: Category, more: Sequence[str] = ()) -> None:
        """`more` are right as they stand, although the category does not list them."""
        lines = (*((word,) for word in more if word), *category.answers)
        self._names = {answer_key(name): (name, line[0]) for line in lines for name in line}
        self._rough = {key: unaccented(key) for key in self._names}
        self._lenient = Judge(language, category)
        self._strict = Judge(language, category, strict_spelling=True)

    def mark(self, answer: str) -> tuple[str, str]:
        """The listed word that it is, if any; and the right spelling, if it needs one."""
        if (key := answer_key(answer)) in self._names:
            return self._names[key][1], ""
        nearest = process.extract(unaccented(key), self._rough, scorer=fuzz.WRatio, limit=_NEAREST)
        for name, word in (self._names[near] for _, _, near in nearest):
            judged = self._lenient.compare(answer, name)
            if judged.verdict == "match" and judged.reason not in ANOTHER_WORD:
                marked = self._strict.compare(answer, name)
                is_misspelt = marked.verdict == "no" and marked.reason in _MISSPELT
                return word, name if is_misspelt else ""
        return "", ""


def is_non_answer(text: str) -> bool:
    """Whether it only says "I don't know", in any language, or says nothing."""
    key = search_key(text)
    return key in _non_answers() if key else bool(text)


@cache
def _non_answers() -> frozenset[str]:
    files = (languages.data(tag, "non_answers") for tag in languages.installed())
    return frozenset(search_key(text) for file in files for text in file.get("texts", ()))
