"""Scores a record with the same code as live play."""

from collections import Counter
from collections.abc import Callable
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from deadringer.decks import category_named
from deadringer.errors import InputError, Message, located
from deadringer.judge import Judge
from deadringer.records import matches
from deadringer.records.record import (
    HouseRules,
    PaperOutcomes,
    PaperReveal,
    Record,
    RecordedRound,
    SettledRound,
)
from deadringer.refusals import Refusal
from deadringer.rules.model.gathering import gather
from deadringer.rules.model.round import Round
from deadringer.rules.model.values import (
    BLANK_SHEET,
    Opinion,
    Pair,
    Press,
    SeatId,
    Sheet,
    Team,
    Topic,
    pair_of,
    without_repeats,
)
from deadringer.rules.scoring import scoring, standings
from deadringer.rules.scoring.scoring import Line, LineKind
from deadringer.rules.table_mode import outcomes
from deadringer.text import answer_key, clean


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
    teams: dict[str, int] = {}
    """Each team's total. The winners are then the members of the best."""


def score(record: Record) -> GameScore:
    names, house_rules = record.players, record.house_rules or HouseRules()
    _check_players(names)
    rounds, points = [], []
    numbers: dict[str, Team] = {}
    teams = _teams(names, house_rules.teams, numbers)
    for number, recorded in enumerate(record.rounds, 1):
        with located(Message("record.round", number=number)):
            played = _round(record, recorded, house_rules)
            own = recorded.teams if isinstance(recorded, SettledRound) else None
            is_last = number == len(record.rounds)
            played = replace(
                played,
                is_doubled=house_rules.big_finish and is_last,
                teams=teams if own is None else _teams(names, own, numbers),
            )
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
    winners = standings.best(totals, ranked, decided)
    if standings.team_totals(rounds):
        latest = {seat: team for each in rounds for seat, team in each.teams.items()} | teams
        winners = standings.best_in_teams(rounds, ranked, latest)
    team_totals = standings.team_totals(rounds)
    return GameScore(
        {name: totals[seat] for seat, name in enumerate(names)},
        [names[seat] for seat in winners],
        points,
        {name: team_totals[team] for name, team in numbers.items()},
    )


def _teams(
    names: list[str], members: dict[str, list[str]], numbers: dict[str, Team]
) -> dict[SeatId, Team]:
    """`numbers` gains a number for each new team."""
    teams: dict[SeatId, Team] = {}
    for team, players in members.items():
        number = numbers.setdefault(team, len(numbers) + 1)
        for name in players:
            if teams.setdefault(_seat(names, name), number) != number:
                raise InputError("record.two_teams", name=repr(name))
    return teams


def _round(record: Record, recorded: RecordedRound, house_rules: HouseRules) -> Round:
    penalty = house_rules.penalty
    names = record.players
    leader = _seat(names, recorded.ringleader)
    if recorded.paper and not (recorded.answers or recorded.rings or recorded.rulings):
        return _paper_round(record, recorded.paper, leader, penalty)
    if recorded.paper or recorded.answers is None:
        raise InputError("record.answers_or_paper")
    sheets = dict.fromkeys(range(len(names)), BLANK_SHEET)
    sheets |= {_seat(names, name): _sheet(name, said) for name, said in recorded.answers.items()}
    rulings = _rulings(recorded)
    has_great_minds = house_rules.great_minds and record.mode == "bell"
    if isinstance(recorded, SettledRound) and recorded.matches is not None:
        same = matches.pairs_of(recorded.matches, sheets)
    else:
        is_match = _judge(record, recorded, rulings)
        same = list(filter(is_match, scoring.pairings(record.mode, leader, sheets)))
        for gathering in (
            gather(scoring.writers(sheets), sheets[leader], is_match) if has_great_minds else ()
        ):
            same += [pair_of(gathering.keys[0], key) for key in gathering.keys[1:]]
    calls = {pair: Opinion(pair, "match", "") for pair in same}
    presses = _presses(record, recorded, leader)
    topic = Topic(recorded.category)
    played = Round(record.mode, penalty, leader, topic, sheets, calls, presses, rulings)
    table = len({leader, *(_seat(names, name) for name in recorded.answers)})
    return (
        replace(played, great_minds_table=table - house_rules.deck_leads)
        if has_great_minds
        else played
    )


def _paper_round(record: Record, paper: PaperOutcomes, leader: SeatId, penalty: bool) -> Round:
    names, has_bell = record.players, record.mode != "no-bell"
    if (paper.ticks or len(paper.reveals) != 3) if has_bell else paper.reveals:
        raise InputError("record.paper_shape")
    if paper.great_minds and record.mode != "bell":
        raise InputError("record.minds_without_bell")
    seats, in_order = _present(names, paper, leader), [_seat(names, n) for n in paper.in_order]
    try:
        if has_bell:
            races = [_outcome(names, reveal) for reveal in paper.reveals]
            played = outcomes.with_bell(seats, leader, races, in_order, penalty=penalty)
            if record.mode == "together" and any(played.presses):
                raise InputError("record.rings_without_bell")
            minds = {_seat(names, name): count for name, count in paper.great_minds.items()}
            return replace(outcomes.with_great_minds(played, minds), mode=record.mode)
        ticks = {_seat(names, name): count for name, count in paper.ticks.items()}
        return outcomes.without_bell(leader, dict.fromkeys(seats, 0) | ticks, in_order)
    except Refusal as refusal:
        raise InputError(f"record.impossible.{refusal.cause.value}") from None


def _present(names: list[str], paper: PaperOutcomes, leader: SeatId) -> list[SeatId]:
    absent = {_seat(names, name) for name in paper.absent}
    races = [_outcome(names, reveal) for reveal in paper.reveals]
    named = {leader, *(seat for race in races for seat in (*race.had_it, *race.false_rings))}
    named |= {_seat(names, name) for name in (*paper.ticks, *paper.in_order, *paper.great_minds)}
    if both := absent & named:
        raise InputError("record.absent_but_played", name=repr(names[min(both)]))
    return [seat for seat in range(len(names)) if seat not in absent]


def _outcome(names: list[str], reveal: PaperReveal | None) -> outcomes.Outcome:
    if reveal is None:
        return outcomes.Outcome(blank=True)
    return outcomes.Outcome(
        None if reveal.ringer is None else _seat(names, reveal.ringer),
        tuple(_seat(names, name) for name in reveal.matches),
        tuple(_seat(names, name) for name in reveal.false_rings),
    )


def _judge(
    record: Record, recorded: RecordedRound, rulings: dict[Pair, bool]
) -> Callable[[Pair], bool]:
    # Made only if a pair needs it, since its word lists take seconds to load.
    judge = cache(
        lambda: Judge(record.language, category_named(recorded.category, record.language))
    )

    def is_match(pair: Pair) -> bool:
        if pair in rulings:
            return rulings[pair]
        return pair[0] == pair[1] or judge().compare(*pair).verdict == "match"

    return is_match


def _rulings(recorded: RecordedRound) -> dict[Pair, bool]:
    rulings: dict[Pair, bool] = {}
    for ruling in recorded.rulings:
        a, b = ruling.answers
        if all(pair := pair_of(a, b)) and rulings.setdefault(pair, ruling.match) != ruling.match:
            raise InputError("record.ruled_both_ways", a=repr(a), b=repr(b))
    return rulings


def _sheet(name: str, answers: list[str]) -> Sheet:
    if len(answers) > 3:
        raise InputError("record.too_many_answers", name=repr(name), number=len(answers))
    a, b, c = [*map(clean, answers), *BLANK_SHEET][:3]
    return without_repeats((a, b, c))


def _presses(
    record: Record, recorded: RecordedRound, leader: SeatId
) -> tuple[tuple[Press, ...], ...]:
    rings = recorded.rings
    if record.mode != "bell":
        if any(rings or ()):
            raise InputError("record.rings_without_bell")
        return ((), (), ())
    if rings is None or len(rings) > 3:
        raise InputError("record.rings_shape")
    order = [[_seat(record.players, name) for name in ring] for ring in [*rings, [], [], []][:3]]
    if any(leader in ring or len(set(ring)) < len(ring) for ring in order):
        raise InputError("record.rings_impossible")
    return tuple(tuple(Press(seat, rank) for rank, seat in enumerate(ring)) for ring in order)


def _check_players(names: list[str]) -> None:
    if not names:
        raise InputError("record.no_players")
    # Half of an emoji, as a program that cuts names short can leave, cannot be written out again.
    if broken := [name for name in names if any("\ud800" <= char <= "\udfff" for char in name)]:
        raise InputError("record.half_character", name=repr(broken[0]))
    name, times = Counter(map(clean, names)).most_common(1)[0]
    if times > 1:
        raise InputError("record.player_twice", name=repr(name), bare_name=name)


def _seat(names: list[str], name: str) -> SeatId:
    alike = [name] if name in names else [n for n in names if answer_key(n) == answer_key(name)]
    if len(alike) != 1:
        raise InputError("record.unknown_player", name=repr(name))
    return names.index(alike[0])


def _point(number: int, name: str, typed: Round | None, seat: SeatId, line: Line) -> Point:
    """`typed` is None for a round on paper."""
    revealed = typed.sheets[typed.leader][line.reveal] if typed and line.reveal is not None else ""
    answer = typed.sheets[seat][line.own] if typed and line.own is not None else ""
    index = line.own if line.reveal is None else line.reveal
    is_only_counted = not typed and line.kind == "great_minds"
    position = None if index is None or is_only_counted else index + 1
    return Point(number, name, line.kind, line.points, revealed, answer, position)
