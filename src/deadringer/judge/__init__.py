"""Are two answers close enough? `match`, `unsure` or `no`, with the reason."""

from deadringer.judge.comparison import Judge, warm_up
from deadringer.judge.forms import plain_forms
from deadringer.judge.marking import Marker, is_non_answer
from deadringer.judge.rudeness import is_rude
from deadringer.judge.verdicts import Judgement, Reason, Verdict, explain
from deadringer.judge.word_lists import WordListJudge

__all__ = [
    "Judge",
    "Judgement",
    "Marker",
    "Reason",
    "Verdict",
    "WordListJudge",
    "explain",
    "is_non_answer",
    "is_rude",
    "plain_forms",
    "warm_up",
]
