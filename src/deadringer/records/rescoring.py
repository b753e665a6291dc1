"""Scores a record with the same code as live play."""

from collections import Counter

from msgspec import Struct

from deadringer.decks import classic_category
from deadringer.errors import InputError, located
from deadringer.judge import Judge
from deadringer.records.record import HouseRules, PaperOutcomes, PaperReveal, Record, RecordedRound
from deadringer.refusals import Cause, Refusal
from deadringer.rules.model.round import Round
from deadringer.rules.model.values import (
    BLANK_SHEET,
    Opinion,
    Pair,
    Press,
    SeatId,
    Sheet,
    Topic,
    pair_of,
    without_repeats,
)
from deadringer.rules.scoring import scoring, standings
from deadringer.rules.scoring.scoring import Line, LineKind
from deadringer.rules.table_mode import outcomes
from deadringer.text import answer_key, clean

_IMPOSSIBLE = {
    Cause.BAD_SEAT: (
        'the ringleader cannot ring or match, and nobody is named twice in one of the "reveals".',
        'quien es cabecilla no toca ni coincide, y nadie figura dos veces en una de las "reveals".',
    ),
    Cause.TICKED_ALONE: (
        'a tick takes two players, and only one has any "ticks".',
        'para coincidir hacen falta dos personas, y solo una tiene "ticks".',
    ),
    Cause.ORDER_ALONE: (
        'the same order takes two players, and "in_order" names one.',
        'para tener el mismo orden hacen falta dos personas, y en "in_order" hay una.',
    ),
    Cause.ORDER_IMPOSSIBLE: (
        '"in_order" names somebody who did not have all three answers.',
        'en "in_order" hay alguien que no tenía las tres respuestas.',
    ),
}


class Point(Struct, frozen=True):
    """One reason why a player's total changed."""

    round: int
    player: str
    kind: LineKind
    points: int
    revealed: str
    """The ringleader's answer, if one is concerned."""
    answer: str
    """The player's own, if one is concerned."""
    position: int | None
    """From 1: which of the ringleader's answers or, without the bell, of the player's own."""


class GameScore(Struct, frozen=True):
    totals: dict[str, int]
    winners: list[str]
    points: list[Point]


def score(record: Record) -> GameScore:
    names, house_rules = record.players, record.house_rules or HouseRules()
    _check_players(names)
    rounds, points = [], []
    for number, recorded in enumerate(record.rounds, 1):
        with located(f"Round {number}", f"Ronda {number}"):
            played = _round(record, recorded, house_rules.penalty)
        rounds.append(played)
        points += [
            _point(number, names[seat], None if recorded.paper else played, seat, line)
            for seat, lines in played.score.items()
            for line in lines
        ]
    totals = standings.totals(rounds)
    unranked = [_seat(names, name) for name in house_rules.unranked]
    decided = None if record.tiebreak_winner is None else _seat(names, record.tiebreak_winner)
    ranked = [seat for seat in range(len(names)) if seat not in unranked]
    winners = [names[seat] for seat in standings.best(totals, ranked, decided)]
    return GameScore({name: totals[seat] for seat, name in enumerate(names)}, winners, points)


def _round(record: Record, recorded: RecordedRound, penalty: bool) -> Round:
    names = record.players
    leader = _seat(names, recorded.ringleader)
    if recorded.paper and not (recorded.answers or recorded.rings or recorded.rulings):
        return _paper_round(record, recorded.paper, leader, penalty)
    if recorded.paper or recorded.answers is None:
        raise InputError(
            'it needs either "answers" or, if it was played on paper, "paper" alone.',
            'debe tener "answers" o, si se jugó en papel, solo "paper".',
        )
    sheets = dict.fromkeys(range(len(names)), BLANK_SHEET)
    sheets |= {_seat(names, name): _sheet(name, said) for name, said in recorded.answers.items()}
    rulings = _rulings(recorded)
    unsettled = [p for p in scoring.pairings(record.mode, leader, sheets) if p not in rulings]
    calls = {pair: Opinion(pair, "match", "") for pair in _matches(record, recorded, unsettled)}
    presses = _presses(record, recorded, leader)
    topic = Topic(recorded.category)
    return Round(record.mode, penalty, leader, topic, sheets, calls, presses, rulings)


def _paper_round(record: Record, paper: PaperOutcomes, leader: SeatId, penalty: bool) -> Round:
    names, has_bell = record.players, record.mode == "bell"
    if (paper.ticks or len(paper.reveals) != 3) if has_bell else paper.reveals:
        raise InputError(
            '"paper" has three "reveals" in a game with the bell, and "ticks" in one without.',
            '"paper" lleva tres "reveals" si se juega con timbre, y "ticks" si se juega sin él.',
        )
    seats, in_order = range(len(names)), [_seat(names, name) for name in paper.in_order]
    try:
        if has_bell:
            races = [_outcome(names, reveal) for reveal in paper.reveals]
            return outcomes.with_bell(seats, leader, races, in_order, penalty=penalty)
        ticks = {_seat(names, name): count for name, count in paper.ticks.items()}
        return outcomes.without_bell(leader, dict.fromkeys(seats, 0) | ticks, in_order)
    except Refusal as refusal:
        raise InputError(*_IMPOSSIBLE[refusal.cause]) from None


def _outcome(names: list[str], reveal: PaperReveal | None) -> outcomes.Outcome:
    if reveal is None:
        return outcomes.Outcome(blank=True)
    return outcomes.Outcome(
        None if reveal.ringer is None else _seat(names, reveal.ringer),
        tuple(_seat(names, name) for name in reveal.matches),
        tuple(_seat(names, name) for name in reveal.false_rings),
    )


def _matches(record: Record, recorded: RecordedRound, pairs: list[Pair]) -> list[Pair]:
    if all(a == b for a, b in pairs):
        return pairs
    judge = Judge(record.language, classic_category(recorded.category, record.language))
    return [(a, b) for a, b in pairs if a == b or judge.compare(a, b).verdict == "match"]


def _rulings(recorded: RecordedRound) -> dict[Pair, bool]:
    rulings: dict[Pair, bool] = {}
    for ruling in recorded.rulings:
        a, b = ruling.answers
        if all(pair := pair_of(a, b)) and rulings.setdefault(pair, ruling.match) != ruling.match:
            raise InputError(
                f"{a!r} and {b!r} are ruled both ways. Keep one ruling.",
                f"{a!r} y {b!r} tienen dos decisiones contrarias. Deja solo una.",
            )
    return rulings


def _sheet(name: str, answers: list[str]) -> Sheet:
    if len(answers) > 3:
        raise InputError(
            f"{name!r} has {len(answers)} answers, and a sheet holds three.",
            f"{name!r} tiene {len(answers)} respuestas, y en la hoja caben tres.",
        )
    a, b, c = [*map(clean, answers), *BLANK_SHEET][:3]
    return without_repeats((a, b, c))


def _presses(
    record: Record, recorded: RecordedRound, leader: SeatId
) -> tuple[tuple[Press, ...], ...]:
    rings = recorded.rings
    if record.mode == "no-bell":
        if any(rings or ()):
            raise InputError(
                'there are "rings" in a game without the bell. Remove them, or change "mode".',
                'hay "rings" en una partida sin timbre. Quítalos o cambia "mode".',
            )
        return ((), (), ())
    if rings is None or len(rings) > 3:
        raise InputError(
            '"rings" must list who rang at each of the three reveals, like [["Ana"], [], []].',
            '"rings" debe decir quién tocó en cada una de las tres respuestas: [["Ana"], [], []].',
        )
    order = [[_seat(record.players, name) for name in ring] for ring in [*rings, [], [], []][:3]]
    if any(leader in ring or len(set(ring)) < len(ring) for ring in order):
        raise InputError(
            'the ringleader cannot ring, and nobody rings twice at one reveal. Check "rings".',
            'quien es cabecilla no toca, y nadie toca dos veces por respuesta. Revisa "rings".',
        )
    return tuple(tuple(Press(seat, rank) for rank, seat in enumerate(ring)) for ring in order)


def _check_players(names: list[str]) -> None:
    if not names:
        raise InputError('"players" is empty.', '"players" está vacío.')
    # Half of an emoji, as a program that cuts names short can leave, cannot be written out again.
    if broken := [name for name in names if any("\ud800" <= char <= "\udfff" for char in name)]:
        raise InputError(
            f'{broken[0]!r} in "players" holds half of a character. Type the name again.',
            f'{broken[0]!r}, en "players", tiene medio carácter. Vuelve a escribir el nombre.',
        )
    name, times = Counter(map(clean, names)).most_common(1)[0]
    if times > 1:
        raise InputError(
            f'{name!r} is in "players" twice. Call one of them "{name} 2".',
            f'{name!r} aparece dos veces en "players". Llama "{name} 2" a una de las dos personas.',
        )


def _seat(names: list[str], name: str) -> SeatId:
    alike = [name] if name in names else [n for n in names if answer_key(n) == answer_key(name)]
    if len(alike) != 1:
        raise InputError(
            f'{name!r} is not in "players". Check the spelling, or add them.',
            f'{name!r} no está en "players". Revisa cómo está escrito o añade ese nombre.',
        )
    return names.index(alike[0])


def _point(number: int, name: str, typed: Round | None, seat: SeatId, line: Line) -> Point:
    """`typed` is None for a round on paper."""
    revealed = typed.sheets[typed.leader][line.reveal] if typed and line.reveal is not None else ""
    answer = typed.sheets[seat][line.own] if typed and line.own is not None else ""
    index = line.own if line.reveal is None else line.reveal
    position = None if index is None else index + 1
    return Point(number, name, line.kind, line.points, revealed, answer, position)
