"""Signs that two answers may mean the same, which are worth a vote and no more."""

from deadringer.judge import verdicts
from deadringer.judge.grammar import Grammars
from deadringer.judge.inflection import ends_compound, is_made_by
from deadringer.judge.lexicon import Lexicon
from deadringer.judge.numerals import numbers_in
from deadringer.judge.readings import Reading
from deadringer.judge.verdicts import Judgement


def weak_sign(a: Reading, b: Reading, lexicon: Lexicon) -> Judgement | None:
    if len(a.by_word) == len(b.by_word) == 1:
        short, long = sorted((a.phrase.letters, b.phrase.letters), key=len)
        if is_made_by(long, short, lexicon):
            return None
        if ends_compound(long, short, lexicon):
            return verdicts.CONTAINS
    elif not a.any_word.isdisjoint(b.any_word) or a.general & b.any_word or b.general & a.any_word:
        if _contradict(a, b, lexicon.grammars):
            return None
        a_inside, b_inside = _is_inside(a, b), _is_inside(b, a)
        if a_inside != b_inside:
            return verdicts.CONTAINS
        if a_inside or min(_shared_words(a, b), _shared_words(b, a)) >= 2:
            return verdicts.SIMILAR
        if _describe_one_thing(a, b):
            return verdicts.SIMILAR
    if a.arguable.isdisjoint(b.arguable) and a.general.isdisjoint(b.general):
        return None
    return verdicts.SIMILAR


def _contradict(a: Reading, b: Reading, grammars: Grammars) -> bool:
    """One denies what the other says, or they give different numbers."""
    negations = grammars.negations
    if negations.isdisjoint(a.phrase.words) != negations.isdisjoint(b.phrase.words):
        return True
    first, second = numbers_in(a.phrase.words, grammars), numbers_in(b.phrase.words, grammars)
    return bool(first and second) and first != second


def _describe_one_thing(a: Reading, b: Reading) -> bool:
    """As "bad smell" and "nasty smell" do. Not "apple juice" and "pear juice", of known fruits."""
    head = 0 if a.home.grammar.noun_first and b.home.grammar.noun_first else -1
    if a.key_words[head].isdisjoint(b.key_words[head]):
        return False
    things_of_a, things_of_b = (
        {meaning for meaning in one.any_word - other.any_word if isinstance(meaning, int)}
        for one, other in ((a, b), (b, a))
    )
    return not (things_of_a and things_of_b)


def _shared_words(a: Reading, b: Reading) -> int:
    return sum(not meanings.isdisjoint(b.any_word) for meanings in a.key_words)


def _is_inside(a: Reading, b: Reading) -> bool:
    return not a.general.isdisjoint(b.any_word) or _shared_words(a, b) == len(a.key_words)
