"""One person playing the prepared sheets, as at a table of one."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from deadringer.decks import Category, category_named
from deadringer.judge import Judge, Marker, WordListJudge, is_non_answer
from deadringer.prepared.entries import ChallengeMade, PlayerId, PreparedSheet, Raced, SheetLocked
from deadringer.prepared.moves import EndRace, LockSheet, PlayersMove
from deadringer.refusals import Cause
from deadringer.rooms.pacing import give_way
from deadringer.rules.drafts import tidy
from deadringer.rules.model.round import Round
from deadringer.rules.model.settings import Settings
from deadringer.rules.model.values import (
    POSITIONS,
    Millis,
    Opinion,
    Pair,
    Press,
    WordMark,
    without_repeats,
)
from deadringer.rules.phases.race import FASTEST_HUMAN_MS
from deadringer.rules.play import require
from deadringer.rules.scoring.scoring import pairings
from deadringer.text import answer_key

LEADER_SEAT, PLAYER_SEAT = 0, 1
BELL_MS = Settings().bell_s * 1000

Rulings = Mapping[int, dict[Pair, bool]]
"""By round."""


class PlayedSheet(Struct):
    """A locked sheet, and the races run for it so far."""

    locked: SheetLocked
    reactions: list[Millis | None] = []

    @property
    def is_over(self) -> bool:
        return len(self.reactions) == len(POSITIONS)


class Attempt(Struct):
    id: PlayerId = 1
    name: str = ""
    token: str = ""
    sheets: list[PlayedSheet] = []

    @property
    def rounds_played(self) -> int:
        return sum(played_sheet.is_over for played_sheet in self.sheets)

    def apply(self, entry: SheetLocked | Raced) -> None:
        if isinstance(entry, SheetLocked):
            self.sheets.append(PlayedSheet(entry))
        else:
            self.sheets[-1].reactions.append(entry.reaction_ms)

    def decide(self, made: ChallengeMade, move: PlayersMove) -> SheetLocked | Raced | None:
        """None for a move that has been made already, so that a retry counts once."""
        if isinstance(move, EndRace):
            return self._race(move)
        if move.round < len(self.sheets):
            return None
        require(move.round == self.rounds_played < len(made.questions), Cause.NOT_NOW)
        return self._lock(made, move)

    def scored(self, made: ChallengeMade, rulings: Rulings) -> list[Round]:
        """Each round as far as it has been revealed."""
        give_way()
        return [
            _round(question, played_sheet, rulings.get(index, {}))
            for index, (question, played_sheet) in enumerate(
                zip(made.questions, self.sheets, strict=False)
            )
        ]

    def _race(self, move: EndRace) -> Raced | None:
        require(move.round < len(self.sheets), Cause.NOT_NOW)
        if move.reveal < (due := len(self.sheets[move.round].reactions)):
            return None
        require(move.reveal == due, Cause.NOT_NOW)
        reaction = move.reaction_ms
        if reaction is None or not FASTEST_HUMAN_MS <= reaction <= BELL_MS:
            return Raced(self.id, None)
        # After a false start, a ring ranks behind every clean one.
        return Raced(self.id, BELL_MS if move.false_start else reaction)

    def _lock(self, made: ChallengeMade, move: LockSheet) -> SheetLocked:
        question = made.questions[move.round]
        judge, marker = _judge_and_marker(made, question)
        typed = [tidy(answer) for answer in move.answers]
        marks = {key: WordMark(key, *marker.mark(key)) for key in map(answer_key, typed) if key}
        a, b, c = (
            "" if made.words and is_non_answer(text) and not marks[answer_key(text)].word else text
            for text in typed
        )
        sheet = without_repeats((a, b, c))
        pairs = pairings("bell", LEADER_SEAT, {LEADER_SEAT: question.sheet, PLAYER_SEAT: sheet})
        judged = ((pair, judge.compare(*pair)) for pair in pairs)
        return SheetLocked(
            self.id,
            sheet,
            tuple(
                Opinion(pair, it.verdict, it.reason) for pair, it in judged if it.verdict != "no"
            ),
            tuple(mark for mark in marks.values() if mark.word or made.words),
        )


def category_of(made: ChallengeMade, question: PreparedSheet) -> Category:
    text = question.topic.text
    return Category(text, made.words) if made.words else category_named(text, made.language)


def _judge_and_marker(made: ChallengeMade, question: PreparedSheet) -> tuple[Judge, Marker]:
    category = category_of(made, question)
    if made.words:
        judge = WordListJudge(made.language, category)
        return judge, judge.marker
    return Judge(made.language, category), Marker(made.language, category, question.sheet)


def _round(question: PreparedSheet, played_sheet: PlayedSheet, rulings: dict[Pair, bool]) -> Round:
    rang = [*played_sheet.reactions, None, None, None][: len(POSITIONS)]
    played = Round(
        mode="bell",
        penalty=True,
        leader=LEADER_SEAT,
        topic=question.topic,
        sheets={LEADER_SEAT: question.sheet, PLAYER_SEAT: played_sheet.locked.sheet},
        opinions={said.pair: said for said in played_sheet.locked.opinions},
        presses=tuple(() if ms is None else (Press(PLAYER_SEAT, ms),) for ms in rang),
        rulings=rulings,
        marks={mark.key: mark for mark in played_sheet.locked.marks},
    ).revealed_before(len(played_sheet.reactions))
    # There is nobody to vote, so a doubtful answer that was rung for counts.
    called = {pair: True for pairs in played.doubts.values() for pair in pairs}
    return replace(played, rulings=called | rulings) if called else played
