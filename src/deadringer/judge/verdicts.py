"""What the judge can say, and why."""

from typing import Literal

import msgspec

from deadringer.languages import Language

Verdict = Literal["match", "unsure", "no"]
# These codes are written to the log, so they never change.
Reason = Literal[
    "same",
    "plural",
    "typo",
    "sounds_alike",
    "other_name",
    "translation",
    "contains",
    "accent",
    "similar",
    "different",
    "different_answers",
    "different_words",
]


class Judgement(msgspec.Struct, frozen=True):
    verdict: Verdict
    reason: Reason


SAME = Judgement("match", "same")
PLURAL = Judgement("match", "plural")
TYPO = Judgement("match", "typo")
SOUNDS_ALIKE = Judgement("match", "sounds_alike")
OTHER_NAME = Judgement("match", "other_name")
TRANSLATION = Judgement("match", "translation")
CONTAINS = Judgement("unsure", "contains")
ACCENT = Judgement("unsure", "accent")
SIMILAR = Judgement("unsure", "similar")
DIFFERENT = Judgement("no", "different")
DIFFERENT_ANSWERS = Judgement("no", "different_answers")
DIFFERENT_WORDS = Judgement("no", "different_words")

_EXPLANATIONS: dict[Reason, tuple[str, str]] = {
    "same": ("They are the same answer.", "Son la misma respuesta."),
    "plural": ("One is the plural of the other.", "Una es el plural de la otra."),
    "typo": ("They differ only by a typo.", "Solo las separa una errata."),
    "sounds_alike": ("One is spelled the way it sounds.", "Una está escrita como suena."),
    "other_name": ("They are two names for one thing.", "Son dos nombres de lo mismo."),
    "translation": ("One translates the other.", "Una es la traducción de la otra."),
    "contains": ("One contains the other.", "Una contiene a la otra."),
    "accent": ("They differ by an accent that matters.", "Las separa una tilde que importa."),
    "similar": ("They might mean the same.", "Podrían significar lo mismo."),
    "different": ("They are different answers.", "Son respuestas distintas."),
    "different_answers": (
        "They are two different answers to this category.",
        "Son dos respuestas distintas de esta categoría.",
    ),
    "different_words": (
        "They look alike, but they are different words.",
        "Se parecen, pero son palabras distintas.",
    ),
}
_WHEN_SPELLING_COUNTS: dict[Reason, tuple[str, str]] = {
    "typo": ("Spelling counts, and one is misspelt.", "La ortografía cuenta, y hay una falta."),
    "sounds_alike": (
        "They sound the same, but spelling counts.",
        "Suenan igual, pero la ortografía cuenta.",
    ),
    "accent": ("Spelling counts, accents too.", "La ortografía cuenta, y las tildes también."),
    "translation": ("One is in another language.", "Una está en otro idioma."),
}


def explain(judgement: Judgement, language: Language) -> str:
    """The reason as a sentence, in English unless the language is Spanish."""
    refusal = judgement.verdict == "no" and _WHEN_SPELLING_COUNTS.get(judgement.reason)
    english, spanish = refusal or _EXPLANATIONS[judgement.reason]
    return spanish if language == "es" else english
