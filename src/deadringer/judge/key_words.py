"""Decides whether two answers say the same thing, in other forms of its words or with more."""

from collections.abc import Sequence

from rapidfuzz.distance import OSA

from deadringer.judge import verdicts
from deadringer.judge.grammar import Grammar
from deadringer.judge.lexicon import Lexicon
from deadringer.judge.outlines import Outline, is_mild
from deadringer.judge.spelling import compare_words
from deadringer.judge.terms import Term, are_alike
from deadringer.judge.verdicts import Judgement

_MOST_EXTRA_TERMS = 3


def compare_key_words(a: Outline, b: Outline, lexicon: Lexicon) -> Judgement | None:
    """A match if one has all the other's terms and is about the same thing."""
    if not (covers(a, b, lexicon) or covers(b, a, lexicon)):
        return None
    if len(a.terms) != len(b.terms) or {x.text for x in a.terms} == {x.text for x in b.terms}:
        return verdicts.KEY_WORDS
    roots = {root for term in b.terms for root in term.roots}
    is_renamed = any(term.roots.isdisjoint(roots) for term in a.terms)
    return verdicts.OTHER_NAME if is_renamed else verdicts.WORD_FORM


def needs_vouching(a: Outline, b: Outline, lexicon: Lexicon) -> bool:
    """Whether one adds a noun that may change its sense. Only a list can tell a "desk lamp" from
    a "couch potato", or "pegar a alguien" from "pegar gritos".
    """
    short, long = sorted((a, b), key=lambda outline: len(outline.terms))
    nouns = [long.classifier] if long.classifier else []
    if len(short.terms) == 1 and short.terms[0].is_verb:
        nouns += [head for head in long.heads if is_weighty(head, lexicon.grammars.known)]
    return bool(unpaired(nouns, short.terms, lexicon))


def covers(long: Outline, short: Outline, lexicon: Lexicon) -> bool:
    """Whether `long` is `short`, perhaps with words that tell more about it."""
    surplus = len(long.terms) - len(short.terms)
    if not (short.terms and 0 <= surplus <= _MOST_EXTRA_TERMS):
        return False
    extras, pairs = list(long.terms), []
    for term in short.terms:
        twin = next((x for x in extras if _are_twins(x, term, bool(surplus), lexicon)), None)
        if twin is None:
            return False
        extras.remove(twin)
        pairs.append((twin, term))
    if long.is_list or short.is_list:
        return long.is_list and short.is_list and not extras
    heads = [twin for twin, term in pairs if twin in long.heads and term in short.heads]
    return bool(heads) and not _make_another_thing(extras, heads[0], lexicon)


def unpaired(terms: Sequence[Term], others: Sequence[Term], lexicon: Lexicon) -> list[Term]:
    """Those of `terms` that have no twin among `others`."""
    return [x for x in terms if not any(_are_twins(x, y, False, lexicon) for y in others)]


def is_weighty(term: Term, grammars: Sequence[Grammar]) -> bool:
    return not any(is_mild(term, g) or not term.roots.isdisjoint(g.holders) for g in grammars)


def _are_twins(a: Term, b: Term, a_is_described: bool, lexicon: Lexicon) -> bool:
    if are_alike(a, b, lexicon.grammars, a_is_described=a_is_described):
        return True
    may_be_slip = (
        a.is_denied == b.is_denied
        and not (a.things and b.things)
        and OSA.distance(a.text, b.text) <= min(len(a.text), len(b.text)) // 3
    )
    return may_be_slip and compare_words(a.text, b.text, lexicon).verdict == "match"


def _make_another_thing(extras: list[Term], head: Term, lexicon: Lexicon) -> bool:
    """A toy car is no car, and New Mexico is not Mexico."""
    grammars = lexicon.grammars.known
    if any(not term.roots.isdisjoint(g.changers) for term in extras for g in grammars):
        return True
    if not extras or " " in head.text:
        return False
    if any(is_mild(head, grammar) for grammar in lexicon.grammars.spoken):
        return True
    # With no rules for phrases, nothing says which word an answer is about.
    if not all(grammar.links for grammar in lexicon.grammars.spoken):
        return True
    is_known = head.things or lexicon.is_word_but_for_accents(head.text)
    return lexicon.is_proper_name(head.text) or not (is_known or lexicon.zipf(head.text) < 1)
