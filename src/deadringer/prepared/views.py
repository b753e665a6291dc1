"""What a browser is told. A player gets an answer only once their own sheet for it is locked."""

from collections import defaultdict
from statistics import fmean

from msgspec import Struct

from deadringer.prepared.attempt import (
    BELL_MS,
    PLAYER_SEAT,
    Attempt,
    PlayedSheet,
    Rulings,
    category_of,
)
from deadringer.prepared.challenge import Challenge
from deadringer.prepared.entries import ChallengeMade, PlayerId, PreparedSheet
from deadringer.records import report
from deadringer.rooms.pacing import give_way
from deadringer.rules.model.round import Round
from deadringer.rules.model.values import Millis, Sheet, pair_of
from deadringer.rules.scoring.scoring import Line
from deadringer.rules.views import parts
from deadringer.rules.views.types import Correction
from deadringer.text import LEADER, answer_key

WRITING_MS = 30_000
_ON_THE_BOARD = 8

Scored = dict[PlayerId, list[Round]]


class PreparedTopic(Struct, frozen=True):
    text: str
    translation: str


class PreparedRound(Struct, frozen=True):
    topic: PreparedTopic
    own: Sheet
    corrections: list[Correction]
    revealed: list[str]
    """Those raced for, and then the one that is due."""
    reactions: list[Millis | None]
    lines: list[Line]
    points: int


class PreparedPlay(Struct, frozen=True):
    rounds: list[PreparedRound]
    """Those with a locked sheet."""
    next: PreparedTopic | None
    """The category to write for, unless a race is due or nothing is left."""
    count: int
    total: int
    writing_ms: Millis = WRITING_MS
    bell_ms: Millis = BELL_MS


class BoardAnswer(Struct, frozen=True):
    text: str
    is_own: bool


class DailyView(Struct, frozen=True):
    play: PreparedPlay
    boards: list[list[BoardAnswer]]
    """At the end, each category's typical answers."""


class ChallengePlace(Struct, frozen=True):
    player: PlayerId
    name: str
    place: int
    rounds: int
    reaction_ms: Millis | None
    """The mean of their Ringers."""
    total: int


class WrittenAnswer(Struct, frozen=True):
    text: str
    writers: list[str]
    counts_as: int | None


class MakersCard(Struct, frozen=True):
    topic: PreparedTopic
    sheet: Sheet
    written: list[WrittenAnswer]


class MakersDesk(Struct, frozen=True):
    cards: list[MakersCard]
    words: list[str]
    report: report.Report


class ChallengeView(Struct, frozen=True):
    maker: str
    language: str
    count: int
    is_word_list: bool
    closes_at: Millis | None
    closed: bool
    hide_table: bool
    you: PlayerId | None
    play: PreparedPlay | None
    table: list[ChallengePlace]
    """Empty until the reader has finished. If it is hidden, a player gets only their own row."""
    desk: MakersDesk | None


def of_daily(made: ChallengeMade, attempt: Attempt) -> DailyView:
    is_over = attempt.rounds_played == len(made.questions)
    ended = zip(made.questions, attempt.sheets, strict=True) if is_over else ()
    boards = [_board(made, question, played_sheet) for question, played_sheet in ended]
    return DailyView(_play(made, attempt, {}), boards)


def _board(
    made: ChallengeMade, question: PreparedSheet, played_sheet: PlayedSheet
) -> list[BoardAnswer]:
    own = {mark.word for mark in played_sheet.locked.marks}
    typical = category_of(made, question).answers[:_ON_THE_BOARD]
    return [BoardAnswer(names[0], names[0] in own) for names in typical]


def of_challenge(challenge: Challenge, token: str, now: Millis) -> ChallengeView:
    made, terms, closed = challenge.made, challenge.terms, challenge.is_closed(now)
    player, count = challenge.player_with(token), len(made.questions)
    table, desk = [], None
    if token == made.token:
        scored = _scored(challenge)
        table = _table(challenge, scored)
        cards = [_card(challenge, scored, index) for index in range(count)]
        desk = MakersDesk(cards, _words(made), _report(challenge, scored))
    elif player and (closed or player.rounds_played == count):
        shown = _scored(challenge, only=player if terms.hide_table else None)
        table = _table(challenge, shown)
    return ChallengeView(
        maker=made.maker,
        language=made.language,
        count=count,
        is_word_list=bool(made.words),
        closes_at=terms.closes_at,
        closed=closed,
        hide_table=terms.hide_table,
        you=player.id if player else None,
        play=_play(made, player, challenge.rulings, closed=closed) if player else None,
        table=table,
        desk=desk,
    )


def report_of(challenge: Challenge) -> report.Report:
    return _report(challenge, _scored(challenge))


def _topic(made: ChallengeMade, question: PreparedSheet) -> PreparedTopic:
    text, translation = question.topic.text, question.topic.translation
    return PreparedTopic(text.replace(LEADER, made.maker), translation.replace(LEADER, made.maker))


def _play(
    made: ChallengeMade, attempt: Attempt, rulings: Rulings, *, closed: bool = False
) -> PreparedPlay:
    rounds = []
    scored = attempt.scored(made, rulings)
    for question, played_sheet, played in zip(made.questions, attempt.sheets, scored, strict=False):
        rounds.append(
            PreparedRound(
                _topic(made, question),
                played_sheet.locked.sheet,
                # A right spelling could give away an answer that is still to come.
                parts.corrections(played, played.sheets[PLAYER_SEAT])
                if played_sheet.is_over
                else [],
                list(question.sheet[: len(played_sheet.reactions) + 1]),
                played_sheet.reactions,
                played.score[PLAYER_SEAT],
                played.points[PLAYER_SEAT],
            )
        )
    writes = not closed and attempt.rounds_played == len(rounds) < len(made.questions)
    following = _topic(made, made.questions[len(rounds)]) if writes else None
    return PreparedPlay(rounds, following, len(made.questions), _total(scored))


def _total(rounds: list[Round]) -> int:
    return sum(played.points[PLAYER_SEAT] for played in rounds)


def _scored(challenge: Challenge, only: Attempt | None = None) -> Scored:
    players = [only] if only else challenge.players.values()
    return {each.id: each.scored(challenge.made, challenge.rulings) for each in players}


def _mean_reaction(rounds: list[Round]) -> Millis | None:
    give_way()
    times = [
        played.presses[line.reveal][0].reaction_ms
        for played in rounds
        for line in played.score[PLAYER_SEAT]
        if line.kind == "ringer" and line.reveal is not None
    ]
    return round(fmean(times)) if times else None


def _table(challenge: Challenge, scored: Scored) -> list[ChallengePlace]:
    times = {player: _mean_reaction(rounds) for player, rounds in scored.items()}
    ranks = {p: (-_total(rounds), times[p] or BELL_MS + 1) for p, rounds in scored.items()}
    in_order = sorted(ranks.values())
    return [
        ChallengePlace(
            player,
            challenge.players[player].name,
            in_order.index(ranks[player]) + 1,
            challenge.players[player].rounds_played,
            times[player],
            _total(scored[player]),
        )
        for player in sorted(ranks, key=ranks.__getitem__)
    ]


def _card(challenge: Challenge, scored: Scored, index: int) -> MakersCard:
    question = challenge.made.questions[index]
    wrote: dict[str, list[tuple[str, str, Round]]] = defaultdict(list)
    for player, rounds in scored.items():
        for played in rounds[index:][:1]:
            for text in filter(None, played.sheets[PLAYER_SEAT]):
                wrote[answer_key(text)].append((text, challenge.players[player].name, played))

    def written(key: str) -> WrittenAnswer:
        give_way()
        texts, names, rounds = zip(*wrote[key], strict=True)
        pairs = enumerate(pair_of(led, key) for led in question.sheet)
        counted = (at for at, pair in pairs if any(pair in played.agreed for played in rounds))
        return WrittenAnswer(texts[0], list(names), next(counted, None))

    return MakersCard(_topic(challenge.made, question), question.sheet, list(map(written, wrote)))


def _report(challenge: Challenge, scored: Scored) -> report.Report:
    made = challenge.made
    titles = [_topic(made, question).text for question in made.questions]

    def pupil(player: PlayerId, rounds: list[Round]) -> report.Pupil:
        give_way()
        sheets = [
            report.marked_sheet(index + 1, titles[index], played, PLAYER_SEAT)
            for index, played in enumerate(rounds)
        ]
        return report.Pupil(challenge.players[player].name, "", 0, _total(rounds), sheets)

    pupils = [pupil(player, rounds) for player, rounds in scored.items()]
    return report.of_pupils(pupils, _words(made))


def _words(made: ChallengeMade) -> list[str]:
    return [names[0] for names in made.words]
