"""Judges answers to a list of words that pupils are to practise."""

from functools import cached_property, lru_cache

from deadringer import languages
from deadringer.decks import Category
from deadringer.judge import verdicts
from deadringer.judge.comparison import Judge
from deadringer.judge.lexicon import familiarity
from deadringer.judge.marking import ANOTHER_WORD, Marker
from deadringer.judge.phrases import tokenize
from deadringer.languages import Language

_ENOUGH_TO_TELL = 50


class WordListJudge(Judge):
    """A list is judged in its own language, and a word's meaning does not pass for the word."""

    def __init__(self, language: Language, words: Category, *, strict_spelling: bool = False):
        self._words = words
        self._language = _language_of(words.answers[:_ENOUGH_TO_TELL], language)
        super().__init__(self._language, words, strict_spelling=strict_spelling)

    @cached_property
    def marker(self) -> Marker:
        return Marker(self._language, self._words)

    def compare(self, a: str, b: str) -> verdicts.Judgement:
        judged = super().compare(a, b)
        if judged.verdict == "match" and judged.reason in ANOTHER_WORD:
            is_one_word = self.marker.mark(a)[0] == self.marker.mark(b)[0]
            return judged if is_one_word else verdicts.DIFFERENT
        return judged


@lru_cache(maxsize=64)
def _language_of(answers: tuple[tuple[str, ...], ...], spoken: Language) -> Language:
    """A room is often not in the language being taught. A tie goes to the room's."""
    words = [word for names in answers for word in tokenize(names[0]) if word.isalpha()]
    own = languages.tags_of(spoken)
    best = max((*own, *languages.installed()), key=lambda tag: familiarity(tag, words))
    return spoken if best in own else best
