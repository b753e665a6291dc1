"""The judge. It weighs its evidence in this order, and the first to speak decides:

1. The category's typical answers: two names of one match, and two different ones do not.
2. The wording: case, accents, articles, plurals, and slips of the finger or the ear.
3. The general list of names.
4. Weaker signs, which are worth a vote and no more.

Short of a verdict, it tries again without padding such as "a cup of".
"""

from functools import lru_cache

from rapidfuzz.distance import OSA

from deadringer.decks import Category
from deadringer.judge import verdicts
from deadringer.judge.grammar import grammars_of
from deadringer.judge.overlap import weak_sign
from deadringer.judge.readings import Reader, Reading, knowledge_of
from deadringer.judge.rudeness import prepare_filter
from deadringer.judge.spelling import is_obscure_homophone
from deadringer.judge.strictness import marked_strictly
from deadringer.judge.typos import is_unfinished
from deadringer.judge.verdicts import Judgement
from deadringer.judge.wording import compare_wording
from deadringer.languages import Language, tags_of
from deadringer.text import answer_key

_INCONCLUSIVE = (verdicts.CONTAINS, verdicts.SIMILAR, verdicts.DIFFERENT)


def warm_up(language: Language) -> None:
    """Loads the word lists, which the first comparison would otherwise wait for."""
    knowledge_of(grammars_of(tags_of(language)))
    prepare_filter()


class Judge:
    """Judges pairs of answers to one category. Safe to share between threads.

    With `strict_spelling`, a misspelling or an answer in another language is no match.
    """

    def __init__(
        self, language: Language, category: Category | None = None, *, strict_spelling: bool = False
    ) -> None:
        self._reader = Reader(grammars_of(tags_of(language)), category.answers if category else ())
        self._listed = self._reader.category.as_listed.get
        self._read = lru_cache(maxsize=1024)(self._reader.read)
        self._listed_words = self._reader.category.words() if strict_spelling else None

    def compare(self, a: str, b: str) -> Judgement:
        """The same whichever answer comes first. A blank matches nothing."""
        # Most pairs are two of the typical answers, and need no reading.
        one, other = self._listed(answer_key(a)), self._listed(answer_key(b))
        if one and other and one.isdisjoint(other):
            return verdicts.DIFFERENT_ANSWERS
        first, second = self._read(a), self._read(b)
        if not (first.phrase.words and second.phrase.words):
            return verdicts.DIFFERENT
        judgement, first, second = self._compare(first, second)
        if self._listed_words is None:
            return judgement
        return marked_strictly(first, second, judgement, self._listed_words, self._reader.lexicon)

    def _compare(self, a: Reading, b: Reading) -> tuple[Judgement, Reading, Reading]:
        """The judgement, and the readings that it rests on."""
        if a.phrase.words == b.phrase.words:
            return verdicts.SAME, a, b
        judgement = self._weigh(a, b)
        if judgement in _INCONCLUSIVE and (a.unpadded or b.unpadded):
            unpadded = self._read(a.unpadded or a.text), self._read(b.unpadded or b.text)
            if (closer := self._weigh(*unpadded)).verdict != "no":
                return closer, *unpadded
        return judgement, a, b

    def _weigh(self, a: Reading, b: Reading) -> Judgement:
        if a.typical and b.typical and a.typical.isdisjoint(b.typical):
            return verdicts.DIFFERENT_ANSWERS
        wording = verdicts.DIFFERENT
        if _worth_spelling_out(a, b):
            wording = compare_wording(a.phrase, b.phrase, self._reader.lexicon)
        if wording.verdict == "match":
            return wording
        if _cut_short(a, b) or _cut_short(b, a):
            return verdicts.DIFFERENT
        if a.typical and b.typical:
            return _renamed(a, b)
        if not a.senses.isdisjoint(b.senses):
            # Only a category can say whether "amigo" and "amiga" are one answer.
            if a.home is b.home and a.home.grammar.differ_in_gender(
                a.phrase.letters, b.phrase.letters
            ):
                return verdicts.SIMILAR
            return _renamed(a, b)
        if wording == verdicts.ACCENT and (_lost_accent(a, b) or _lost_accent(b, a)):
            return verdicts.SAME
        by_ear = self._spells_by_ear
        if wording == verdicts.DIFFERENT_WORDS and (by_ear(a, b) or by_ear(b, a)):
            return verdicts.SOUNDS_ALIKE
        if wording.verdict == "unsure":
            return wording
        if _renames_word_for_word(a, b):
            return _renamed(a, b)
        return weak_sign(a, b, self._reader.lexicon) or wording

    def _spells_by_ear(self, a: Reading, b: Reading) -> bool:
        """Whether `a` is a typical answer misspelt, though it happens to be a word."""
        if not (b.typical and len(a.by_word) == len(b.by_word) == 1):
            return False
        return is_obscure_homophone(a.phrase.words[0], b.phrase.words[0], self._reader.lexicon)


def _worth_spelling_out(a: Reading, b: Reading) -> bool:
    """A quick look that spares most pairs the dictionary."""
    reach = max(len(a.typed), len(b.typed)) // 2
    return (
        OSA.distance(a.typed, b.typed) <= reach
        or OSA.distance(a.phrase.letters, b.phrase.letters) <= reach
        or not a.any_word.isdisjoint(b.any_word)
        or a.typed[:1].isdigit()
        or b.typed[:1].isdigit()
    )


def _cut_short(a: Reading, b: Reading) -> bool:
    return (
        a.has_unknown_word
        and not (a.typical and not a.corrected)
        and len(a.phrase.words) == len(b.phrase.words)
        and is_unfinished(a.phrase.letters, b.phrase.letters)
    )


def _lost_accent(a: Reading, b: Reading) -> bool:
    """Whether `a` is the category's "mamá" typed in haste, rather than a "mama"."""
    return bool(b.typical) and a.phrase.letters == "".join(a.phrase.words)


def _renamed(a: Reading, b: Reading) -> Judgement:
    return verdicts.OTHER_NAME if a.home is b.home else verdicts.TRANSLATION


def _renames_word_for_word(a: Reading, b: Reading) -> bool:
    """As "zumo de pera" does "jugo de pera"."""
    if not 1 < len(a.by_word) == len(b.by_word):
        return False
    return all(
        word == other or any(isinstance(shared, int) for shared in meanings & others)
        for word, other, meanings, others in zip(
            a.phrase.words, b.phrase.words, a.by_word, b.by_word, strict=True
        )
    )
