"""How the game moves from one step to the next.

    lobby → choosing → writing → (before_reveal → race) ×3 → scores → [ballot → after_ballot] ─┐
               ↑                └→ reading, without the bell ───┘                               │
               └────────────────────────────── next round ──────────────────────────────────────┤
    finished ← [tiebreak: choosing → writing → guessing ⇄ ballot] ←─────────── last round ──────┘

A step ends when `clock.due` says so: at its limit, or once nobody is waited for. `finish_step`
then starts the next. Only a choice of category and a tiebreak guess end their step directly.
"""

from deadringer.refusals import Cause
from deadringer.rules import clock, dealing, ending, voting, writing
from deadringer.rules.model import roster
from deadringer.rules.model.events import GameReset, Ruled, SeatsArranged, SheetsLocked, SheetsShown
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import POSITIONS, SeatId
from deadringer.rules.play import Play, require
from deadringer.rules.scoring import scoring


def start(play: Play, first: SeatId | None) -> None:
    game, settings = play.game, play.game.settings
    players = roster.players(game)
    here = roster.present(game, players)
    require(len(roster.sheet_holders(game, here)) >= 2, Cause.NEED_PLAYERS)
    require(first is None or first in players, Cause.BAD_SEAT)
    fixed, rounds = roster.fixed_leader(game), settings.rounds
    if settings.equal_turns and fixed is None:
        rounds = len(players) * max(1, int(rounds / len(players) + 0.5))
    play.emit(GameReset(rounds, fixed))
    dealing.deal(play, fixed or first or play.world.chance.choice(here))


def reopen_lobby(play: Play) -> None:
    play.emit(GameReset())
    play.emit(SeatsArranged(tuple(s.id for s in play.game.seats.values() if not s.gone)))
    clock.begin(play, "lobby")


def finish_step(play: Play) -> None:
    game = play.game
    match game.step.phase, game.tiebreak is not None:
        case "choosing", _ if roster.waiting_for(game):
            dealing.choose(play, play.world.chance.randrange(2))
        case "choosing", False:
            _redeal(play, game.hand.blank_leads)
        case "choosing", True:
            ending.find_writer(play)
        case "writing", False:
            _lock_sheets(play)
        case "writing", True:
            ending.lock_secret(play)
        case "before_reveal", _:
            clock.begin(play, "race", game.step.position)
        case "race" | "reading", _:
            _show_from(play, game.step.position + 1)
        case "scores", _ if asked := voting.questions(game):
            voting.open_ballot(play, asked)
        case "ballot", False:
            _apply_ballot(play)
        case "ballot", True:
            ending.settle_guess(play)
        case "scores" | "after_ballot", _:
            _next_round(play)
        case "guessing", _:
            ending.guess_what_is_typed(play)


def _lock_sheets(play: Play) -> None:
    game = play.game
    sheets, mode, leader = writing.sheets(game), game.settings.mode, game.hand.leader
    if mode == "bell" and not any(sheets[leader]):
        return _redeal(play, game.hand.blank_leads + 1)
    play.emit(SheetsLocked(sheets, play.opinions_on(scoring.pairings(mode, leader, sheets))))
    return _show_from(play, 0)


def _redeal(play: Play, blank_leads: int) -> None:
    game = play.game
    if not _has_enough_players(game):
        return ending.conclude(play)
    lap = 1 if roster.fixed_leader(game) else len(roster.present(game, roster.players(game)))
    stuck = blank_leads >= max(lap, 1)
    leader = dealing.next_leader(game)
    dealing.deal(play, leader, redealt=True, blank_leads=0 if stuck else blank_leads)
    return clock.pause(play, "blank_sheets") if stuck else None


def _show_from(play: Play, position: int) -> None:
    """Go on to the next answer to reveal or sheet to read; after the last, to the scores."""
    locked = play.game.revealing
    if locked.mode == "bell":
        if filled := [i for i in POSITIONS[position:] if locked.sheets[locked.leader][i]]:
            return clock.begin(play, "before_reveal", filled[0])
    elif position < (len(locked.sheets) if clock.reads_in_turn(play.game) else 1):
        return clock.begin(play, "reading", position)
    play.emit(SheetsShown())
    return clock.begin(play, "scores")


def _apply_ballot(play: Play) -> None:
    for pair, match in voting.outcome(play.game).items():
        play.emit(Ruled(len(play.game.rounds), pair, match))
    clock.begin(play, "after_ballot")


def _next_round(play: Play) -> None:
    game = play.game
    if len(game.rounds) < game.total_rounds and _has_enough_players(game):
        dealing.deal(play, dealing.next_leader(game))
    else:
        ending.conclude(play)


def _has_enough_players(game: Game) -> bool:
    return len(roster.sheet_holders(game, roster.players(game))) >= 2
