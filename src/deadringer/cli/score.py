"""`deadringer score`: explain every point of a game record."""

from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from deadringer.cli.messages import failing_on_bad_input, help_for, translate
from deadringer.errors import located
from deadringer.text import LEADER, clean

if TYPE_CHECKING:
    from deadringer.records.rescoring import GameScore, Point


def score(
    file: Annotated[Path, typer.Argument(help=help_for("score.file"), show_default=False)],
    as_json: Annotated[bool, typer.Option("--json", help=help_for("json"))] = False,
) -> None:
    # Imported here so that the other commands start without loading the judge and the rules.
    from deadringer.records import reading, rescoring

    with failing_on_bad_input(), located(str(file)):
        record = reading.read_file(file)
        result = rescoring.score(record)
    categories = [
        clean(played.category.replace(LEADER, played.ringleader)) for played in record.rounds
    ]
    typer.echo(msgspec.json.encode(result) if as_json else _sheet(result, categories))


def _sheet(result: "GameScore", categories: list[str]) -> str:
    width = max(len(clean(name)) for name in result.totals)
    by_round = {n: list(points) for n, points in groupby(result.points, lambda p: p.round)}
    lines = []
    for number, category in enumerate(categories, 1):
        lines.append(f"{translate('record.round', number=number)}: {category}".rstrip(": "))
        lines += [
            f"  {clean(point.player):<{width}}  {point.points:+d}  {_reason(point)}"
            for point in by_round.get(number, ())
        ]
    lines.append(translate("command.score.totals"))
    lines += [f"  {clean(name):<{width}}  {total:>2}" for name, total in result.totals.items()]
    if result.teams:
        lines.append(translate("command.score.teams"))
        lines += [f"  {clean(team):<{width}}  {total:>2}" for team, total in result.teams.items()]
    if result.winners:
        names = ", ".join(map(clean, result.winners))
        lines.append(translate("command.score.winners", count=len(result.winners), names=names))
    return "\n".join(lines)


def _reason(point: "Point") -> str:
    if point.kind in ("dead_ringer", "was_dead_ringed", "big_finish"):
        return translate(f"line.{point.kind}")
    answers = dict.fromkeys(filter(None, (point.revealed, point.answer)))
    quoted = " ≈ ".join(translate("quoted", text=answer) for answer in answers)
    is_counted = point.kind in ("shared", "great_minds")
    on_paper = "command.score.any_answer" if is_counted else "command.score.answer"
    answer = quoted or translate(on_paper, number=point.position)
    return translate(f"command.score.line.{point.kind}", answer=answer)
