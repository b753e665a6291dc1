"""Finds the terms of an answer that say something, and those among them that it is about."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import msgspec
from msgspec.structs import replace

from deadringer.judge.grammar import Grammar, Grammars, unaccented
from deadringer.judge.terms import Term, compound_of, term_of

_LONGEST_COMPOUND = 4
_MOST_WORDS = 12


class Outline(msgspec.Struct, frozen=True):
    terms: tuple[Term, ...]
    """Without articles, prepositions and words such as "take" in "take a shower"."""
    heads: tuple[Term, ...]
    """The "cake" of "chocolate cake"; the "bacon" of "strips of bacon"; both of "eat pizza"."""
    is_list: bool = False
    """Like "rice and beans", which is about neither alone."""
    classifier: Term | None = None
    """A noun set bare before the head. It may make a kind of it, or a "couch potato"."""


def outline_of(words: Sequence[str], grammar: Grammar, grammars: Grammars) -> Outline:
    """`grammar` is that of the language that the words are in."""
    if len(words) > _MOST_WORDS:
        return Outline((), ())
    found = list(terms_in(words, grammars))
    parts: list[list[Term]] = [[]]
    is_denied = is_list = False
    for place, term in enumerate(found):
        word, is_last = term.text, place == len(found) - 1
        if word in grammar.links or word in grammars.negations:
            parts.append([])
        if word in grammars.negations:
            is_denied = True
        elif word in grammars.joiners or word in grammar.choosers:
            is_list = is_list or (place > 0 and not is_last)
        elif not _says_little(term, grammars) or (is_last and place > 0 and len(word) == 1):
            # A last letter counts, as in "vitamin A".
            parts[-1].append(replace(term, is_denied=True) if is_denied else term)
    parts = [part for part in parts if part] or [found]
    terms = tuple(term for part in parts for term in part)
    heads = () if is_list else tuple(_heads(parts, grammar))
    before_heads = (x for part in parts for x, following in pairwise(part) if following in heads)
    classifiers = (x for x in before_heads if x not in heads and _may_be_noun(x, grammar))
    return Outline(terms, heads, is_list, next(classifiers, None))


def _says_little(term: Term, grammars: Grammars) -> bool:
    return any(map(grammars.says_little, (term.text, *(term.roots if term.is_verb else ()))))


def terms_in(words: Sequence[str], grammars: Grammars) -> Iterator[Term]:
    """A term for each word, but one for all the words of a compound."""
    start = 0
    while start < len(words):
        term, length = _longest_term(words[start : start + _LONGEST_COMPOUND], grammars)
        yield term
        start += length


def _longest_term(words: Sequence[str], grammars: Grammars) -> tuple[Term, int]:
    first = term_of(words[0], grammars)
    # "Walking the dog" is listed as "walk the dog".
    starts = [words[0], *sorted(first.roots - {words[0]} if first.is_verb else ())]
    for length in range(len(words), 1, -1):
        for start in starts:
            if compound := compound_of((start, *words[1:length]), grammars):
                return compound, length
    return first, 1


def _heads(parts: list[list[Term]], grammar: Grammar) -> list[Term]:
    """`parts` are the runs of terms between prepositions."""
    if not (parts and parts[0]):
        return _heads(parts[1:], grammar) if parts else []
    first, *others = parts
    if _is_action(first[0], grammar):
        return [first[0], *_heads([first[1:], *others], grammar)]
    for place, term in enumerate(first[1:], 1):
        if _is_action(term, grammar) and term.text not in grammar.verbs:
            # "Dog barking" is about both. A bare verb there is a noun, as in "car wash".
            return [_noun(first[:place], grammar), term]
    noun = _noun(first, grammar)
    if others and not noun.roots.isdisjoint(grammar.holders):
        return _heads(others, grammar)
    return [noun]


def _is_action(term: Term, grammar: Grammar) -> bool:
    return term.is_verb and not grammar.describing_form.search(term.text)


def _may_be_noun(term: Term, grammar: Grammar) -> bool:
    word = term.text
    describes = word in grammar.adjectives or grammar.describing_form.search(word)
    is_number = word.isdigit() or word in grammar.numbers
    return grammar.joins_compounds and not (describes or is_number or is_mild(term, grammar))


def _noun(terms: list[Term], grammar: Grammar) -> Term:
    nouns = [term for term in terms if not is_mild(term, grammar)] or terms
    return nouns[0 if grammar.noun_first else -1]


def is_mild(term: Term, grammar: Grammar) -> bool:
    """Whether it describes a thing without making another kind of it, as "nice" does."""
    return unaccented(term.text) in grammar.describers or not term.roots.isdisjoint(
        grammar.describers
    )
