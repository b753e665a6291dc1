"""What one word can stand for, or one name of several words such as "hot dog"."""

from functools import lru_cache

import msgspec

from deadringer.judge.glossary import Things
from deadringer.judge.grammar import Grammar, Grammars, alternatives, grammars_of, unaccented
from deadringer.judge.inflection import diminutive_of, is_verb, singulars_of, verbs_of
from deadringer.judge.knowledge import Knowledge, knowledge_of
from deadringer.judge.phrases import alone, parse

Meanings = frozenset[str | int]
"""A term's roots, and the things in the general list that it names."""


class Term(msgspec.Struct, frozen=True):
    text: str
    roots: frozenset[str]
    """Itself, and its singular, its verb or the word that it is a diminutive of. No accents."""
    things: Things
    """All that it names in the general list."""
    chief_things: Things
    """What it means with other words round it. Alone, "juice" may be orange juice."""
    is_verb: bool = False
    is_denied: bool = False
    is_borrowed: bool = False
    """From a neighbouring language."""

    @property
    def meanings(self) -> Meanings:
        return self.roots | self.things


@lru_cache(maxsize=4096)
def term_of(word: str, grammars: Grammars) -> Term:
    known = knowledge_of(grammars)
    lexicon, things = known.lexicon, _things(word, known)
    if not things and (lender := lexicon.lender(word)):
        return msgspec.structs.replace(term_of(word, grammars_of((lender,))), is_borrowed=True)
    roots = {word, *singulars_of(word, lexicon)}
    verbs = {verb for verb in verbs_of(word, lexicon) if _is_surely_a_verb(verb, known)}
    # A listed word is itself: "casa" is no form of "casar", nor "palomitas" of "paloma".
    if not things:
        bases = verbs or set(diminutive_of(word, lexicon)[:1])
        roots |= bases
        endings = {"", *(g.reflexive_ending for g in grammars.spoken if verbs)}
        names = [base + ending for base in bases for ending in endings]
        # An adjective agrees with its noun: "roja" is red.
        names += [x for g in grammars.spoken for x in _masculine_adjectives(word, g)]
        things = things.union(*(_things(name, known) for name in names))
    elif not any(things & _things(verb, known) for verb in verbs):
        verbs = set()
    plain_roots = frozenset(map(unaccented, roots | verbs))
    chief = known.general.chiefly_named(things, plain_roots)
    return Term(word, plain_roots, things, chief, bool(verbs) or is_verb(word, lexicon))


@lru_cache(maxsize=4096)
def compound_of(words: tuple[str, ...], grammars: Grammars) -> Term | None:
    """The one term that these words make, if they are a listed name or a fixed compound."""
    if words[0] in grammars.fillers or words[-1] in grammars.fillers:
        return None
    known = knowledge_of(grammars)
    phrase = parse(" ".join(words), grammars)
    things = known.general.find(phrase, known.lexicon) if len(phrase.words) > 1 else frozenset()
    if things or grammars.is_compound(phrase.words):
        return Term(" ".join(words), frozenset((phrase.letters,)), things, things)
    may_join = any(g.joins_compounds and words[0] not in g.describers for g in grammars.spoken)
    if may_join and known.lexicon.is_compound(words):
        return term_of("".join(words), grammars)
    return None


def are_alike(a: Term, b: Term, grammars: Grammars, *, a_is_described: bool = False) -> bool:
    if a.is_denied != b.is_denied:
        return False
    if not a.roots.isdisjoint(b.roots):
        return True
    things = a.chief_things if a_is_described else a.things
    # Only a category can say whether "amigo" and "amiga" are one answer.
    return not things.isdisjoint(b.things) and not any(
        grammars.differ_in_gender(x, y) for x in a.roots for y in b.roots
    )


def _things(word: str, known: Knowledge) -> Things:
    return known.general.find(alone(word), known.lexicon)


def _masculine_adjectives(word: str, grammar: Grammar) -> set[str]:
    return set(alternatives(word, grammar.masculines)) & (grammar.adjectives | grammar.describers)


def _is_surely_a_verb(verb: str, known: Knowledge) -> bool:
    """A train is a listed thing, so "training" may have nothing to do with one."""
    return is_verb(verb, known.lexicon) or not _things(verb, known)
