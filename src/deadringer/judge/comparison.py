"""The judge. It weighs its evidence in this order, and the first to speak decides:

1. The category's typical answers: two names of one match, and two different ones do not.
2. The wording: case, accents, articles, plurals, and slips of the finger or the ear.
3. The general list of names.
4. The key words: other forms of them, and a phrase around them.
5. Weaker signs, which are worth a vote and no more.

Short of a verdict, it tries each answer's other readings: without padding or the category's own
words, in a neighbouring language, or as an emoji's name.
"""

from functools import lru_cache
from itertools import islice, product

from rapidfuzz.distance import OSA

from deadringer.decks import Category
from deadringer.judge import verdicts
from deadringer.judge.emoji_names import load_emoji_names
from deadringer.judge.grammar import grammars_of, unaccented
from deadringer.judge.key_words import compare_key_words, needs_vouching, unpaired
from deadringer.judge.knowledge import knowledge_of
from deadringer.judge.numerals import numbers_in
from deadringer.judge.overlap import is_clipping, weak_sign
from deadringer.judge.readings import Reader, Reading
from deadringer.judge.rudeness import prepare_filter
from deadringer.judge.spelling import is_obscure_homophone
from deadringer.judge.strictness import marked_strictly
from deadringer.judge.typos import compare_with_everyday_word, is_unfinished
from deadringer.judge.verdicts import Judgement
from deadringer.judge.wording import compare_wording
from deadringer.languages import Language, tags_of
from deadringer.text import answer_key

# From the best of what other readings can give to the worst.
_BEST_FIRST = (*verdicts.MATCHES, verdicts.CONTAINS, verdicts.ACCENT, verdicts.SIMILAR)


def warm_up(language: Language) -> None:
    """Loads the word lists, which the first comparison would otherwise wait for."""
    grammars = grammars_of(tags_of(language))
    knowledge_of(grammars)
    for tag in set(grammars.known_tags) - set(grammars.tags):
        knowledge_of(grammars_of((tag,)))
    load_emoji_names(grammars)
    prepare_filter()


class Judge:
    """Judges pairs of answers to one category. Safe to share between threads.

    With `strict_spelling`, a misspelling or an answer in another language is no match.
    """

    def __init__(
        self, language: Language, category: Category | None = None, *, strict_spelling: bool = False
    ) -> None:
        self._grammars = grammars_of(tags_of(language))
        self._reader = Reader(self._grammars, category or Category(""))
        self._listed = self._reader.category.as_listed.get
        self._readings = lru_cache(maxsize=1024)(self._reader.readings)
        self._listed_words = self._reader.category.words() if strict_spelling else None

    def compare(self, a: str, b: str) -> Judgement:
        """The same whichever answer comes first. A blank matches nothing."""
        # Most pairs are two of the typical answers, and need no reading.
        one, other = self._listed(answer_key(a)), self._listed(answer_key(b))
        if one and other and one.isdisjoint(other):
            return verdicts.DIFFERENT_ANSWERS
        of_a, of_b = map(self._readings, sorted((a, b)))
        if not (of_a and of_b):
            return verdicts.DIFFERENT
        judgement, first, second = self._best(of_a, of_b)
        if self._listed_words is None:
            return judgement
        return marked_strictly(first, second, judgement, self._listed_words, self._reader.lexicon)

    def _best(
        self, of_a: tuple[Reading, ...], of_b: tuple[Reading, ...]
    ) -> tuple[Judgement, Reading, Reading]:
        """The judgement, and the readings that it rests on."""
        best = self._weigh(of_a[0], of_b[0]), of_a[0], of_b[0]
        if best[0].verdict == "match" or best[0] in (verdicts.DIFFERENT_ANSWERS, verdicts.ACCENT):
            return best
        for a, b in islice(product(of_a, of_b), 1, None):
            judgement = self._weigh(a, b)
            if judgement.verdict == "match" and (a.is_translated or b.is_translated):
                judgement = verdicts.TRANSLATION
            if _rank(judgement) < _rank(best[0]):
                best = judgement, a, b
        return best

    def _weigh(self, a: Reading, b: Reading) -> Judgement:
        if a.phrase.words == b.phrase.words:
            return verdicts.SAME
        if a.typical and b.typical and a.typical.isdisjoint(b.typical):
            return verdicts.DIFFERENT_ANSWERS
        lexicon, wording = self._reader.lexicon, verdicts.DIFFERENT
        if _worth_spelling_out(a, b):
            wording = compare_wording(a.phrase, b.phrase, lexicon)
        if wording.verdict == "match":
            return wording
        if _cut_short(a, b) or _cut_short(b, a):
            return verdicts.CONTAINS if is_clipping(a, b, lexicon) else verdicts.DIFFERENT
        if a.typical and b.typical:
            return verdicts.SIMILAR if _is_class_and_member(a, b) else _renamed(a, b)
        if not a.senses.isdisjoint(b.senses):
            return verdicts.SIMILAR if _differ_in_gender(a, b) else _renamed(a, b)
        if wording == verdicts.ACCENT:
            return verdicts.SAME if _lost_accent(a, b) or _lost_accent(b, a) else wording
        if self._differ_in_number(a, b):
            return verdicts.DIFFERENT
        if by_key_words := self._by_key_words(a, b, wording):
            return by_key_words
        if in_haste := self._in_haste(a, b):
            return in_haste
        if wording.verdict == "unsure":
            return verdicts.DIFFERENT if _are_listed_apart(a, b) else wording
        if wording == verdicts.DIFFERENT_WORDS and a.gist.whole_groups.isdisjoint(
            b.gist.whole_groups
        ):
            return wording
        return weak_sign(a, b, lexicon) or wording

    def _by_key_words(self, a: Reading, b: Reading, wording: Judgement) -> Judgement | None:
        lexicon, shares_an_answer = self._reader.lexicon, not a.gist.about.isdisjoint(b.gist.about)
        has_slip = a.has_unknown_word or b.has_unknown_word
        if not (shares_an_answer or has_slip) and a.gist.meanings.isdisjoint(b.gist.meanings):
            return None
        # The general list has had its say on two of its own names.
        found = (
            None
            if a.general and b.general
            else compare_key_words(a.gist.outline, b.gist.outline, lexicon)
        )
        if found is None and shares_an_answer:
            is_doubtful = self._are_two_kinds(a, b) or _is_class_and_member(a, b)
            found = verdicts.SIMILAR if is_doubtful else verdicts.OTHER_NAME
        if found is None:
            return None
        if _are_listed_apart(a, b) or _ends_in_number(a) != _ends_in_number(b):
            return verdicts.CONTAINS
        is_vouched_for = shares_an_answer or not a.gist.whole_groups.isdisjoint(b.gist.whole_groups)
        if not is_vouched_for and needs_vouching(a.gist.outline, b.gist.outline, lexicon):
            return verdicts.CONTAINS
        if wording == verdicts.DIFFERENT_WORDS and not (shares_an_answer or _is_a_base(a, b)):
            # Two tenses that look alike may be just what the category asks to tell apart.
            return verdicts.SIMILAR
        if found != verdicts.OTHER_NAME:
            return found
        is_borrowed = any(term.is_borrowed for term in a.gist.outline.terms + b.gist.outline.terms)
        return verdicts.TRANSLATION if is_borrowed else _renamed(a, b)

    def _are_two_kinds(self, a: Reading, b: Reading) -> bool:
        """As red wine and white wine are, though the category lists just "wine"."""
        lexicon = self._reader.lexicon
        only_a, only_b = (
            unpaired(a.gist.words, b.gist.words, lexicon),
            unpaired(b.gist.words, a.gist.words, lexicon),
        )
        if len(only_a) == len(a.gist.words) or not (only_a and only_b):
            return _differ_in_gender(a, b)
        is_action = [all(term.is_verb for term in terms) for terms in (only_a, only_b)]
        return all(is_action) or not any(is_action)

    def _differ_in_number(self, a: Reading, b: Reading) -> bool:
        first, second = (numbers_in(x.phrase.words, self._grammars) for x in (a, b))
        return bool(first and second) and first != second

    def _in_haste(self, a: Reading, b: Reading) -> Judgement | None:
        """A listed name is so likely an answer that what looks like a rare word may misspell it."""
        listed, typed = (a, b) if a.is_listed else (b, a)
        if typed.is_listed or not listed.is_listed:
            return None
        if len(a.phrase.words + b.phrase.words) > 2 or OSA.distance(a.typed, b.typed) > 3:
            return None
        word, attempt = listed.phrase.words[0], typed.phrase.words[0]
        if listed.typical and is_obscure_homophone(attempt, word, self._reader.lexicon):
            return verdicts.SOUNDS_ALIKE
        return compare_with_everyday_word(word, attempt, self._reader.lexicon)


def _rank(judgement: Judgement) -> int:
    return _BEST_FIRST.index(judgement) if judgement.verdict != "no" else len(_BEST_FIRST)


def _worth_spelling_out(a: Reading, b: Reading) -> bool:
    """A quick look that spares most pairs the dictionary."""
    reach = max(len(a.typed), len(b.typed)) // 2
    return (
        OSA.distance(a.typed, b.typed) <= reach
        or OSA.distance(a.phrase.letters, b.phrase.letters) <= reach
        or not a.gist.meanings.isdisjoint(b.gist.meanings)
        or a.typed[:1].isdigit()
        or b.typed[:1].isdigit()
    )


def _is_class_and_member(a: Reading, b: Reading) -> bool:
    """A name for three answers or more, such as "insects", may be meant as one of its own."""
    narrow, broad = sorted((a.typical or a.gist.about, b.typical or b.gist.about), key=len)
    return len(broad) > 2 and len(narrow) == 1 and a.senses.isdisjoint(b.senses)


def _differ_in_gender(a: Reading, b: Reading) -> bool:
    """Only a category can say whether "amigo" and "amiga" are one answer."""
    return a.home is b.home and a.home.grammar.differ_in_gender(a.phrase.letters, b.phrase.letters)


def _is_a_base(a: Reading, b: Reading) -> bool:
    """Whether one is the plain word that the other is a form of."""
    if len(a.gist.words) > 1:
        return True
    return (
        unaccented(a.gist.words[0].text) in b.gist.meanings
        or unaccented(b.gist.words[0].text) in a.gist.meanings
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


def _are_listed_apart(a: Reading, b: Reading) -> bool:
    return bool(a.gist.about and b.gist.about) and a.gist.about.isdisjoint(b.gist.about)


def _ends_in_number(reading: Reading) -> bool:
    """Two dogs are dogs, but "Rocky 2" is not "Rocky"."""
    return len(reading.phrase.words) > 1 and reading.phrase.words[-1].isdigit()


def _renamed(a: Reading, b: Reading) -> Judgement:
    return verdicts.OTHER_NAME if a.home is b.home else verdicts.TRANSLATION
