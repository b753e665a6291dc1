"""Writes the scored rounds of a game as a record, or as a spreadsheet."""

import csv
import io
from collections.abc import Iterable

import msgspec

from deadringer.decks.formulas import inert
from deadringer.errors import Message
from deadringer.languages import tags_of
from deadringer.records import matches
from deadringer.records.record import (
    HouseRules,
    PaperOutcomes,
    PaperReveal,
    Record,
    RecordedRound,
    Ruling,
    SettledRound,
)
from deadringer.rules.model import roster
from deadringer.rules.model.round import Round
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import POSITIONS, SeatId, Team
from deadringer.rules.scoring import scoring, standings
from deadringer.rules.table_mode.marks import Marks
from deadringer.rules.table_mode.replay import Replay
from deadringer.rules.views import parts

_COLUMNS = (
    *map(Message, ("scores.round", "record.column.category", "ringleader", "record.column.player")),
    *(Message("writing.answer", number=number) for number in (1, 2, 3)),
    *map(Message, ("rules.points", "scores.total")),
)
_MOST_FOR_RULINGS = 40_000
"""The bytes that a round may spend on naming every pair, which any release can read."""
_AROUND_A_RULING = 90


def as_json(game: Game) -> bytes:
    names, players = _names(game), _players(game)
    return _file(game, [_recorded(game, each, names, players) for each in game.rounds])


def paper_as_json(replay: Replay) -> bytes:
    return _file(replay.game, [_on_paper(replay.game, marks) for marks in replay.scored])


def _names(game: Game) -> dict[SeatId, str]:
    return {seat.id: seat.name for seat in game.seats.values()}


def _players(game: Game) -> list[SeatId]:
    played = {seat for each in game.rounds for seat in (each.leader, *each.sheets)}
    return [seat for seat in game.seats if seat in played] or list(roster.players(game))


def _file(game: Game, rounds: list[RecordedRound]) -> bytes:
    names, players = _names(game), _players(game)
    unranked = [names[seat] for seat in players if seat not in roster.ranked(game)]
    house_rules = HouseRules(
        game.settings.penalty,
        unranked,
        big_finish=any(played.is_doubled for played in game.rounds),
        great_minds=any(map(_has_great_minds, game.rounds)),
        deck_leads=any(game.seats[played.leader].bot == "deck" for played in game.rounds),
        teams=_teams(game.teams, names, players) if standings.team_totals(game.rounds) else {},
    )
    winner = game.tiebreak.winner if game.tiebreak else None
    record = Record(
        format=2 if any(isinstance(each, SettledRound) for each in rounds) else 1,
        mode=game.settings.mode,
        language=game.settings.language,
        players=[names[seat] for seat in players],
        rounds=rounds,
        house_rules=None if house_rules == HouseRules() else house_rules,
        tiebreak_winner=None if winner is None else names[winner],
    )
    return msgspec.json.format(msgspec.json.encode(record), indent=1)


def _teams(
    teams: dict[SeatId, Team], names: dict[SeatId, str], players: Iterable[SeatId]
) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for seat in sorted(filter(teams.__contains__, players), key=teams.__getitem__):
        found.setdefault(str(teams[seat]), []).append(names[seat])
    return found


def _has_great_minds(played: Round) -> bool:
    return played.mode == "bell" and played.great_minds_table > 0


def _recorded(
    game: Game, played: Round, names: dict[SeatId, str], players: list[SeatId]
) -> RecordedRound:
    """Either way every pair is settled, so that no later judge is ever asked."""
    leader, category = names[played.leader], parts.topic(game, played).text
    answers = {names[seat]: list(sheet) for seat, sheet in played.sheets.items()}
    rang = [[names[press.seat] for press in played.ranking(reveal)] for reveal in POSITIONS]
    rings = rang if played.mode == "bell" else None
    if played.teams or _has_great_minds(played) or not _has_few_pairs(played):
        numbers, teams = matches.numbered(played, players), _teams(played.teams, names, players)
        return SettledRound(leader, answers, category, rings, matches=numbers, teams=teams or None)
    rulings = [
        Ruling(played.as_typed(pair), pair in played.agreed)
        for pair in scoring.pairings(played.mode, played.leader, played.sheets)
    ]
    return RecordedRound(leader, answers, category, rings, rulings)


def _has_few_pairs(played: Round) -> bool:
    """Reckoned from the answers, since even listing the pairs of a big round is slow."""
    count = len(played.writers)
    pairs = count * (count + 1) // 2 if played.mode == "no-bell" else 3 * count
    answers = [answer for sheet in played.sheets.values() for answer in sheet]
    longest = max((len(msgspec.json.encode(answer)) for answer in answers), default=0)
    return pairs * (2 * longest + _AROUND_A_RULING) <= _MOST_FOR_RULINGS


def _on_paper(game: Game, marks: Marks) -> RecordedRound:
    names, category = _names(game), parts.side(game, marks.topic, marks.leader).text
    reveals = [
        None
        if race.blank
        else PaperReveal(
            None if race.ringer is None else names[race.ringer],
            [names[seat] for seat in race.matches],
            [names[seat] for seat in race.false_rings],
        )
        for race in marks.races
    ]
    ticks = {names[seat]: count for seat, count in marks.ticks.items()}
    absent = [names[seat] for seat in _players(game) if seat not in marks.seats]
    paper = PaperOutcomes(reveals, in_order=[names[seat] for seat in marks.in_order], absent=absent)
    if reveals:
        paper.great_minds = {name: count for name, count in ticks.items() if count}
    else:
        paper.ticks = ticks
    return RecordedRound(names[marks.leader], category=category, paper=paper)


def as_csv(game: Game) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(column.text(tags_of(game.settings.language)[0]) for column in _COLUMNS)
    for number, played in enumerate(game.rounds, 1):
        totals = standings.totals(game.rounds[:number])
        category = parts.topic(game, played).text
        for seat, sheet in played.sheets.items():
            typed = (category, game.seats[played.leader].name, game.seats[seat].name)
            cells = map(inert, (*typed, *sheet))
            writer.writerow((number, *cells, played.points[seat], totals[seat]))
    # The mark tells Excel that this is UTF-8.
    return text.getvalue().encode("utf-8-sig")
