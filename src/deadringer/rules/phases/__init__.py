"""The phases, a file for each. `play.Phase` says what each must define."""

from deadringer.rules.model.state import Game
from deadringer.rules.model.values import Millis, PhaseName
from deadringer.rules.phases.ballot import Ballot
from deadringer.rules.phases.before_reveal import BeforeReveal
from deadringer.rules.phases.between_games import Finished, Lobby
from deadringer.rules.phases.call import Call
from deadringer.rules.phases.choosing import Choosing
from deadringer.rules.phases.guessing import Guessing
from deadringer.rules.phases.naming import Naming
from deadringer.rules.phases.race import Race
from deadringer.rules.phases.reading import Reading
from deadringer.rules.phases.review import Review
from deadringer.rules.phases.scores import AfterBallot, Scores
from deadringer.rules.phases.show import Show
from deadringer.rules.phases.writing import Writing
from deadringer.rules.play import Phase

PHASES: dict[PhaseName, Phase] = {
    "lobby": Lobby(),
    "choosing": Choosing(),
    "writing": Writing(),
    "review": Review(),
    "before_reveal": BeforeReveal(),
    "race": Race(),
    "naming": Naming(),
    "call": Call(),
    "reading": Reading(),
    "show": Show(),
    "scores": Scores(),
    "ballot": Ballot(),
    "after_ballot": AfterBallot(),
    "guessing": Guessing(),
    "finished": Finished(),
}


def of(game: Game) -> Phase:
    return PHASES[game.step.phase]


def due(game: Game) -> Millis | None:
    """When the game next moves by itself. 0 means at once; None, never."""
    return None if game.pause else PHASES[game.step.phase].due(game)


def shows_a_round(game: Game) -> bool:
    """From the last reveal until the next card."""
    return game.in_play and not game.tiebreak and of(game).round_is_scored
