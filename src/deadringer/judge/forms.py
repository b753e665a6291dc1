"""The ways of writing an answer that add nothing of the writer's own."""

from collections.abc import Iterable

from deadringer.judge.grammar import alternatives, grammar_of, unaccented
from deadringer.languages import Language, tags_of
from deadringer.text import answer_key


def plain_forms(answers: Iterable[str], language: Language) -> frozenset[str]:
    """Their keys, also in the plural and without accents. A mere match may have any words added."""
    keys = set(map(answer_key, answers))
    for tag in tags_of(language):
        keys |= {form for key in keys for form in alternatives(key, grammar_of(tag).plurals)}
    return frozenset(keys | set(map(unaccented, keys)))
