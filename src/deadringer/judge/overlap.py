"""Signs that two answers may mean the same, which are worth a vote and no more."""

from deadringer.judge import verdicts
from deadringer.judge.inflection import ends_compound, is_made_by
from deadringer.judge.key_words import is_weighty, unpaired
from deadringer.judge.lexicon import Lexicon
from deadringer.judge.readings import Gist, Reading
from deadringer.judge.verdicts import Judgement


def weak_sign(first: Reading, second: Reading, lexicon: Lexicon) -> Judgement | None:
    a, b = first.gist, second.gist
    if len(first.phrase.words) == len(second.phrase.words) == 1:
        short, long = sorted((first.phrase.letters, second.phrase.letters), key=len)
        if long.startswith(short[:2]) and is_made_by(long, short, lexicon):
            return None
        if ends_compound(long, short, lexicon):
            return verdicts.CONTAINS
    elif not a.meanings.isdisjoint(b.meanings):
        return _shared_words(a, b, lexicon)
    if a.arguable.isdisjoint(b.arguable) and a.meanings.isdisjoint(b.meanings):
        return None
    return verdicts.SIMILAR if a.is_denial == b.is_denial else None


def _shared_words(a: Gist, b: Gist, lexicon: Lexicon) -> Judgement | None:
    only_a, only_b = unpaired(a.words, b.words, lexicon), unpaired(b.words, a.words, lexicon)
    if a.is_denial != b.is_denial and len(a.words) == len(b.words):
        return None
    if bool(only_a) != bool(only_b):
        return verdicts.CONTAINS
    if not (only_a and a.whole_groups.isdisjoint(b.whole_groups)):
        return verdicts.SIMILAR
    heads, shared = a.outline.heads + b.outline.heads, a.meanings & b.meanings
    if len(a.words) - len(only_a) < 2 and all(x.meanings.isdisjoint(shared) for x in heads):
        # One word in common, that neither is about, says little: "dog food" and "dog toy".
        return verdicts.SIMILAR if any(" " in head.text for head in heads) else None
    # "Apple juice" and "pear juice" name two known fruits. "Bad smell" and "nasty smell" do not.
    grammars = lexicon.grammars.known
    name_things = (
        any(term.things and not term.is_verb and is_weighty(term, grammars) for term in terms)
        for terms in (only_a, only_b)
    )
    return None if all(name_things) else verdicts.SIMILAR


def is_clipping(a: Reading, b: Reading, lexicon: Lexicon) -> bool:
    """Whether people really say the start of a word, though no dictionary has it."""
    short = min(a.phrase.letters, b.phrase.letters, key=len)
    return len(short) >= 4 and lexicon.zipf(short) >= 2.5
