"""Signs that two answers may mean the same, which are worth a vote and no more."""

from deadringer.judge import verdicts
from deadringer.judge.inflection import ends_compound, is_made_by
from deadringer.judge.key_words import is_weighty, unpaired
from deadringer.judge.lexicon import Lexicon
from deadringer.judge.readings import Reading
from deadringer.judge.verdicts import Judgement


def weak_sign(a: Reading, b: Reading, lexicon: Lexicon) -> Judgement | None:
    if len(a.phrase.words) == len(b.phrase.words) == 1:
        short, long = sorted((a.phrase.letters, b.phrase.letters), key=len)
        if long.startswith(short[:2]) and is_made_by(long, short, lexicon):
            return None
        if ends_compound(long, short, lexicon):
            return verdicts.CONTAINS
    elif not a.meanings.isdisjoint(b.meanings):
        return _shared_words(a, b, lexicon)
    if a.arguable.isdisjoint(b.arguable) and a.meanings.isdisjoint(b.meanings):
        return None
    return verdicts.SIMILAR if a.is_denial == b.is_denial else None


def _shared_words(a: Reading, b: Reading, lexicon: Lexicon) -> Judgement | None:
    only_a, only_b = unpaired(a.words, b.words, lexicon), unpaired(b.words, a.words, lexicon)
    if a.is_denial != b.is_denial and len(a.words) == len(b.words):
        return None
    if bool(only_a) != bool(only_b):
        return verdicts.CONTAINS
    heads = (*a.outline.heads, *b.outline.heads)
    shares_a_head = any(x.meanings & a.meanings & b.meanings for x in heads)
    if not (shares_a_head or len(a.words) - len(only_a) > 1 or a.whole_groups & b.whole_groups):
        # One word in common, that neither is about, says little: "dog food" and "dog toy".
        return verdicts.SIMILAR if any(" " in head.text for head in heads) else None
    grammars = lexicon.grammars.known
    things_a, things_b = (
        [term for term in terms if term.things and not term.is_verb and is_weighty(term, grammars)]
        for terms in (only_a, only_b)
    )
    # "Apple juice" and "pear juice" name two known fruits. "Bad smell" and "nasty smell" do not.
    is_one_chunk = not a.general.isdisjoint(b.meanings) and not b.general.isdisjoint(a.meanings)
    if things_a and things_b and not is_one_chunk and a.whole_groups.isdisjoint(b.whole_groups):
        return None
    return verdicts.SIMILAR


def is_clipping(a: Reading, b: Reading, lexicon: Lexicon) -> bool:
    """Whether people really say the start of a word, though no dictionary has it."""
    short = min(a.phrase.letters, b.phrase.letters, key=len)
    return len(short) >= 4 and lexicon.zipf(short) >= 2.5
