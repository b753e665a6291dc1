"""Computer players. A bot is given the same views as a phone, and what a person knows: the
typical answers to a category, and a sense of which answers are alike."""

from collections.abc import Callable
from math import log
from random import Random

from msgspec import Struct

from deadringer.decks import Category
from deadringer.rules import commands
from deadringer.rules.model import values
from deadringer.rules.model.values import Millis
from deadringer.rules.phases.race import FASTEST_HUMAN_MS
from deadringer.rules.views import types as view
from deadringer.rules.views.types import Topic

Move = tuple[Millis, commands.SeatCommand]


class Skill(Struct, frozen=True):
    falloff: float
    """How likely each typical answer is to come to mind, against the one above it."""
    median_reaction_ms: Millis
    misses: float
    """The share of its matches that it fails to ring for."""
    false_rings: float
    """The share of the other reveals that it rings for anyway."""
    other_names: float = 0.15
    """The share of its answers that it writes under a less usual name."""
    writing_s: tuple[float, float] = (4, 11)


SKILLS: dict[values.Bot, Skill] = {
    "easy": Skill(0.72, 1900, 0.25, 0.12),
    "normal": Skill(0.58, 1250, 0.10, 0.06),
    "hard": Skill(0.45, 800, 0.02, 0.02),
    "deck": Skill(0.7, 0, 0, 0, other_names=0, writing_s=(0.3, 0.3)),
}


class Bot(Struct, frozen=True):
    skill: Skill
    chance: Random
    knows: Callable[[Topic], Category | None]
    alike: Callable[[str, str], bool]

    def move(self, stage: view.Stage, step: int, you: view.You, now: Millis) -> Move | None:
        """What it will do in this step, and when."""
        if you.ready or not you.takes_part:
            return None
        match stage:
            case view.Choosing():
                known = [side for side in (0, 1) if self._answers(stage.card[side])]
                second = self.chance.choice(known or [0, 1]) == 1
                return self._after(now, 2, 4), commands.Choose(1 if second else 0, step=step)
            case view.Writing():
                a, b, c = [*self._think_of(stage.topic, 3), "", "", ""][:3]
                thought = self._after(now, *self.skill.writing_s) if a else self._after(now, 1, 2)
                return thought, commands.Write((a, b, c), done=True, step=step)
            case view.Revealing(race=None):
                # After a race the table wants a moment with its result.
                return self._after(now, 1.5 + 1.5 * bool(stage.results), 4), commands.Reveal(
                    step=step
                )
            case view.Revealing(race=view.Race() as race):
                return self._race(race, you, step, now)
            case view.Guessing():
                tried = [guess.text for guess in stage.guesses]
                if ideas := self._think_of(stage.topic, 1, avoiding=tried):
                    return self._after(now, 2, 5), commands.MakeGuess(ideas[0], step=step)
                return self._after(now, 1, 2), commands.MakeGuess("", step=step)
        return None

    def _race(self, race: view.Race, you: view.You, step: int, now: Millis) -> Move | None:
        has_it = any(self.alike(race.answer, own) for own in you.answers if own)
        urge = 1 - self.skill.misses if has_it else self.skill.false_rings
        reaction = round(self.chance.lognormvariate(log(self.skill.median_reaction_ms), 0.25))
        reaction = max(reaction, 2 * FASTEST_HUMAN_MS)
        rings = self.chance.random() < urge and any(you.answers)
        command = commands.Ring(reaction, step=step) if rings else commands.Pass(step=step)
        return max(race.shown_at, now) + reaction, command

    def _think_of(self, topic: Topic, count: int, avoiding: list[str] | None = None) -> list[str]:
        weights = {
            names: self.skill.falloff**rank
            for rank, names in enumerate(self._answers(topic), 1)
            if not any(self.alike(names[0], tried) for tried in avoiding or () if tried)
        }
        ideas: list[str] = []
        while weights and len(ideas) < count:
            [names] = self.chance.choices(list(weights), list(weights.values()))
            del weights[names]
            is_unusual = self.chance.random() < self.skill.other_names
            ideas.append(self.chance.choice(names) if is_unusual else names[0])
        return ideas

    def _answers(self, topic: Topic) -> tuple[tuple[str, ...], ...]:
        category = self.knows(topic)
        return category.answers if category else ()

    def _after(self, now: Millis, least_s: float, most_s: float) -> Millis:
        return now + round(1000 * self.chance.uniform(least_s, most_s))
