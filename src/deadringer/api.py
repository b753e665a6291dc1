"""The Python API. Import these from `deadringer` itself; every module in it is private."""

import os
from collections.abc import Mapping
from pathlib import Path

from deadringer.decks import category_named
from deadringer.decks.loading import load_deck
from deadringer.errors import check_language
from deadringer.judge import Judge, Judgement
from deadringer.languages import BILINGUAL, Language
from deadringer.records import reading, rescoring
from deadringer.records.rescoring import GameScore

__all__ = ["judge_pair", "load_deck", "score_game"]


def score_game(record: Mapping[str, object] | str | os.PathLike[str]) -> GameScore:
    """Score a game record, given as parsed JSON or as the path of its file."""
    if isinstance(record, str | os.PathLike):
        return rescoring.score(reading.read_file(Path(record)))
    return rescoring.score(reading.parse(record))


def judge_pair(a: str, b: str, *, language: Language = BILINGUAL, category: str = "") -> Judgement:
    """Are two answers close enough? The `category`, classic or not, informs the judge."""
    check_language(language)
    return Judge(language, category_named(category, language)).compare(a, b)
