"""`deadringer score`: explain every point of a game record."""

from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from deadringer.cli.messages import failing_on_bad_input, local
from deadringer.errors import located
from deadringer.rules.scoring.scoring import LineKind
from deadringer.text import clean

if TYPE_CHECKING:
    from deadringer.records.rescoring import GameScore, Point

_REASONS: dict[LineKind, tuple[str, str]] = {
    "ringer": ("Ringer: first on the bell for {}", "Timbre: tocó antes que nadie con {}"),
    "match": ("Match: had {}", "Coincidencia: tenía {}"),
    "false_ring": ("rang without having {}", "tocó sin tener {}"),
    "spent": ("rang for {}, which had already scored", "tocó con {}, que ya había puntuado"),
    "dead_ringer": ("Dead Ringer: all three, in order", "Dead Ringer: las tres, en orden"),
    "was_matched": ("somebody matched {}", "alguien coincidió con {}"),
    "was_dead_ringed": ("somebody scored a Dead Ringer", "alguien logró un Dead Ringer"),
    "shared": ("somebody else had {}", "alguien más tenía {}"),
}


def score(
    file: Annotated[Path, typer.Argument(help="A game record, in JSON.", show_default=False)],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Score a game record and explain each point."""
    # Imported here so that the other commands start without loading the judge and the rules.
    from deadringer.records import reading, rescoring

    with failing_on_bad_input(), located(str(file)):
        record = reading.read_file(file)
        result = rescoring.score(record)
    categories = [clean(played.category) for played in record.rounds]
    typer.echo(msgspec.json.encode(result) if as_json else _sheet(result, categories))


def _sheet(result: "GameScore", categories: list[str]) -> str:
    width = max(len(clean(name)) for name in result.totals)
    by_round = {n: list(points) for n, points in groupby(result.points, lambda p: p.round)}
    lines = []
    for number, category in enumerate(categories, 1):
        lines.append(f"{local('Round', 'Ronda')} {number}: {category}".rstrip(": "))
        lines += [
            f"  {clean(point.player):<{width}}  {point.points:+d}  {_reason(point)}"
            for point in by_round.get(number, ())
        ]
    lines.append(local("Totals", "Totales"))
    lines += [f"  {clean(name):<{width}}  {total:>2}" for name, total in result.totals.items()]
    if result.winners:
        title = local("Winner", "Gana") if len(result.winners) == 1 else local("Tied", "Empate")
        lines.append(f"{title}: {', '.join(map(clean, result.winners))}")
    return "\n".join(lines)


def _reason(point: "Point") -> str:
    answers = dict.fromkeys(filter(None, (point.revealed, point.answer)))
    quoted = " ≈ ".join(f"“{answer}”" for answer in answers)
    if point.kind == "shared":
        on_paper = local("one of their answers", "una de sus respuestas")
    else:
        on_paper = local(f"answer {point.position}", f"la respuesta {point.position}")
    return local(*_REASONS[point.kind]).format(quoted or on_paper)
