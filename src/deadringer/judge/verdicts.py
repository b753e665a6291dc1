"""What the judge can say, and why."""

from typing import Literal

import msgspec

from deadringer.languages import Language, tags_of, text

Verdict = Literal["match", "unsure", "no"]
# These codes are written to the log, so they never change.
Reason = Literal[
    "same",
    "plural",
    "typo",
    "sounds_alike",
    "other_name",
    "translation",
    "word_form",
    "key_words",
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
WORD_FORM = Judgement("match", "word_form")
KEY_WORDS = Judgement("match", "key_words")
MATCHES = (SAME, PLURAL, SOUNDS_ALIKE, TYPO, WORD_FORM, OTHER_NAME, KEY_WORDS, TRANSLATION)
CONTAINS = Judgement("unsure", "contains")
ACCENT = Judgement("unsure", "accent")
SIMILAR = Judgement("unsure", "similar")
DIFFERENT = Judgement("no", "different")
DIFFERENT_ANSWERS = Judgement("no", "different_answers")
DIFFERENT_WORDS = Judgement("no", "different_words")

_STRICT_REFUSALS = ("typo", "sounds_alike", "accent", "translation")


def explain(judgement: Judgement, language: Language) -> str:
    """The reason as a sentence, in the first of the room's languages."""
    strict = "strict." if judgement.verdict == "no" and judgement.reason in _STRICT_REFUSALS else ""
    return text(tags_of(language)[0], f"explanation.{strict}{judgement.reason}")
