"""Writes the scored rounds of a game as a record, or as a spreadsheet."""

import csv
import io

import msgspec

from deadringer.decks.formulas import inert
from deadringer.errors import Message
from deadringer.languages import tags_of
from deadringer.records.record import (
    FORMAT,
    HouseRules,
    PaperOutcomes,
    PaperReveal,
    Record,
    RecordedRound,
    Ruling,
)
from deadringer.rules.model import roster
from deadringer.rules.model.round import Round
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import POSITIONS, SeatId
from deadringer.rules.scoring import scoring, standings
from deadringer.rules.table_mode.replay import Marks, Replay

_COLUMNS = (
    *map(Message, ("scores.round", "record.column.category", "ringleader", "record.column.player")),
    *(Message("writing.answer", number=number) for number in (1, 2, 3)),
    *map(Message, ("rules.points", "scores.total")),
)


def as_json(game: Game) -> bytes:
    return _file(game, [_recorded(each, _names(game)) for each in game.rounds])


def paper_as_json(replay: Replay) -> bytes:
    return _file(replay.game, [_on_paper(marks, _names(replay.game)) for marks in replay.scored])


def _names(game: Game) -> dict[SeatId, str]:
    return {seat.id: seat.name for seat in game.seats.values()}


def _file(game: Game, rounds: list[RecordedRound]) -> bytes:
    names = _names(game)
    played = {seat for each in game.rounds for seat in (each.leader, *each.sheets)}
    players = [seat for seat in names if seat in played] or roster.players(game)
    unranked = [names[seat] for seat in players if seat not in roster.ranked(game)]
    house_rules = HouseRules(game.settings.penalty, unranked)
    winner = game.tiebreak.winner if game.tiebreak else None
    record = Record(
        format=FORMAT,
        mode=game.settings.mode,
        language=game.settings.language,
        players=[names[seat] for seat in players],
        rounds=rounds,
        house_rules=None if house_rules == HouseRules() else house_rules,
        tiebreak_winner=None if winner is None else names[winner],
    )
    return msgspec.json.format(msgspec.json.encode(record), indent=1)


def _recorded(played: Round, names: dict[SeatId, str]) -> RecordedRound:
    rings = [[names[press.seat] for press in played.ranking(reveal)] for reveal in POSITIONS]
    # Every pair is settled here, so that no later judge is ever asked.
    rulings = [
        Ruling(played.as_typed(pair), pair in played.agreed)
        for pair in scoring.pairings(played.mode, played.leader, played.sheets)
    ]
    return RecordedRound(
        ringleader=names[played.leader],
        answers={names[seat]: list(sheet) for seat, sheet in played.sheets.items()},
        category=played.topic.text,
        rings=rings if played.mode == "bell" else None,
        rulings=rulings,
    )


def _on_paper(marks: Marks, names: dict[SeatId, str]) -> RecordedRound:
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
    paper = PaperOutcomes(reveals, ticks, [names[seat] for seat in marks.in_order])
    return RecordedRound(names[marks.leader], category=marks.topic.text, paper=paper)


def as_csv(game: Game) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(column.text(tags_of(game.settings.language)[0]) for column in _COLUMNS)
    for number, played in enumerate(game.rounds, 1):
        totals = standings.totals(game.rounds[:number])
        for seat, sheet in played.sheets.items():
            typed = (played.topic.text, game.seats[played.leader].name, game.seats[seat].name)
            cells = map(inert, (*typed, *sheet))
            writer.writerow((number, *cells, played.points[seat], totals[seat]))
    # The mark tells Excel that this is UTF-8.
    return text.getvalue().encode("utf-8-sig")
