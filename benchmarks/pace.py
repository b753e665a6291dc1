"""How long a round takes, and how often the judge holds it up, in evenings of six on fake time.

The rules, the settings and the judge are the real ones. Players write until the last second, take
2 s over any tap, never press "Not mine", and ring and vote by the file's labels.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.harness import command
from deadringer.rooms.world import LiveWorld
from deadringer.rules import commands, phases
from deadringer.rules.actions import Action, Enrol, FromSeat, Open, Tick
from deadringer.rules.engine import decide
from deadringer.rules.model.settings import Settings
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import Card, SeatId, Topic
from deadringer.rules.views import types
from deadringer.text import answer_key

PLAYERS = 6
TAP_MS = 2000
Answers = list[list[str]]
"""A category's answers, each in all the forms in which it was typed."""


def read_answers(path: Path) -> dict[str, Answers]:
    found = {}
    for block in path.read_text("utf-8").strip().split("\n\n"):
        heading, *lines = block.splitlines()
        found[heading.removeprefix("# ")] = [
            [form.strip() for form in line.split("|")] for line in lines if line[0] != "?"
        ]
    return found


class World(LiveWorld):
    """Deals the file's categories."""

    def __init__(self, chance: Random, categories: Sequence[str]) -> None:
        super().__init__(chance)
        self._cards = [Card(text, (Topic(text), Topic(text))) for text in categories]

    def cards(self, game: Game) -> Sequence[Card]:
        return self._cards


class Evening:
    def __init__(self, seed: int, answers: dict[str, Answers], language: str) -> None:
        self.chance, self.answers = Random(seed), answers
        self.world = World(self.chance, list(answers))
        self.game, self.now = Game(), 0
        self.dealt_at: list[int] = []
        self.steps: Counter[str] = Counter()
        self._decide(Open(Settings(language=language)))
        for number in range(PLAYERS):
            self._decide(Enrol(f"Player {number}", f"token {number}"))
        self._decide(FromSeat(1, commands.Start()))

    def play(self) -> None:
        while self.game.in_play and not self.game.tiebreak:
            step = self.game.step
            self.steps[step.phase] += 1
            if step.phase == "choosing":
                self.dealt_at.append(self.now)
            self._play_step()
            if self.game.step.number == step.number:
                self.now = max(self.now, phases.due(self.game) or 0)
                self._decide(Tick())
        self.dealt_at.append(self.now)

    def _play_step(self) -> None:
        step, phase = self.game.step, phases.of(self.game)
        stage, seats = phase.view(self.game), phase.waiting_for(self.game)
        # Who is first on the bell is left to chance.
        self.chance.shuffle(seats)
        moves = {seat: self._moves(seat, stage, step.number) for seat in seats}
        for turn in range(max(map(len, moves.values()), default=0)):
            self.now = step.starts_at + TAP_MS * (turn + 1)
            for seat, own in moves.items():
                if own[turn:] and phases.due(self.game) != 0 and self.game.step is step:
                    self._decide(FromSeat(seat, own[turn]))
            if phases.due(self.game) == 0:
                break

    def _moves(self, seat: SeatId, stage: types.Stage, step: int) -> list[commands.SeatCommand]:
        match stage:
            case types.Choosing():
                return [commands.Choose(0, step=step)]
            case types.Writing():
                return [commands.Write(self._sheet(), step=step)]
            case types.Revealing(race=None):
                return [commands.Reveal(step=step)]
            case types.Revealing(race=types.Race(answer=answer)):
                return [commands.Ring(TAP_MS, step=step)] if self._own(seat, answer) else []
            case types.Naming(answer=answer):
                return [commands.Challenge(answer, self._own(seat, answer), step=step)]
            case types.Ballot(pairs=pairs):
                return [
                    commands.Vote(index, self._is_same(pair.a, pair.b), step=step)
                    for index, pair in enumerate(pairs)
                ]
        return [commands.Continue(step=step)]

    def _sheet(self) -> tuple[str, str, str]:
        """An answer is as likely as the number of forms in which it was typed."""
        left = list(self.answers[self.game.hand.topic.text])
        sheet: list[str] = []
        while left and len(sheet) < 3:
            [forms] = self.chance.choices(left, [len(forms) for forms in left])
            left.remove(forms)
            sheet.append(self.chance.choice(forms))
        a, b, c = [*sheet, "", ""][:3]
        return a, b, c

    def _is_same(self, a: str, b: str) -> bool:
        keys = {answer_key(a), answer_key(b)}
        answers = self.answers[self.game.hand.topic.text]
        return any(keys <= set(map(answer_key, forms)) for forms in answers)

    def _own(self, seat: SeatId, revealed: str) -> str:
        sheet = self.game.revealing.sheets[seat]
        return next((own for own in sheet if own and self._is_same(own, revealed)), "")

    def _decide(self, action: Action) -> None:
        self.game, _ = decide(self.game, action, self.now, self.world)


def main() -> None:
    parser = command.parser(__doc__)
    parser.add_argument("--answers", type=Path, required=True, help="answers as people type them")
    parser.add_argument("--language", required=True)
    options = parser.parse_args()
    answers = read_answers(options.answers)
    evenings = [Evening(n, answers, options.language) for n in range(10 if options.quick else 100)]
    for evening in evenings:
        evening.play()
    rounds = [played for evening in evenings for played in evening.game.rounds]
    lengths = sorted(b - a for evening in evenings for a, b in pairwise(evening.dealt_at))
    steps = sum((evening.steps for evening in evenings), Counter[str]())
    rings = sum(len(presses) for played in rounds for presses in played.presses)
    lines = (line for played in rounds for own in played.score.values() for line in own)
    figures = {
        "rounds": len(rounds),
        "round_s": round(median(lengths) / 1000, 1),
        "round_p95_s": round(lengths[len(lengths) * 95 // 100] / 1000, 1),
        "calls_per_round": round((steps["call"] + steps["ballot"]) / len(rounds), 2),
        "namings_per_round": round(steps["naming"] / len(rounds), 2),
        "rings_per_round": round(rings / len(rounds), 1),
        "honest_rings_lost": round(sum(line.kind == "false_ring" for line in lines) / rings, 4),
    }
    command.report(figures, as_json=options.json)


if __name__ == "__main__":
    main()
