"""How one round follows another, in a room and in table mode alike.

    lobby → choosing → writing → reveals ×3 ──→ show → scores → [ballot → after_ballot] ─┐
               ↑          └→ reading, without the bell ─┘                                │
               └────────────────────────── next round ───────────────────────────────────┤
    finished ← [tiebreak: choosing → writing → guessing ⇄ ballot] ←──── last round ──────┘

    a reveal: before_reveal → race → [naming] → [call]; together, before_reveal alone
    with approval: [review] comes after writing, and before a ballot on a guess

The arrows within a round are in each phase's `finish`, and the tiebreak's are in `ending`.
"""

from deadringer.refusals import Cause
from deadringer.rules import clock, dealing, ending, seating
from deadringer.rules.model import roster
from deadringer.rules.model.events import GameReset, SeatsArranged, SheetsShown
from deadringer.rules.model.settings import MOST_TOGETHER
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import Redeal, SeatId
from deadringer.rules.play import Play, require


def start(play: Play, first: SeatId | None) -> None:
    game, settings = play.game, play.game.settings
    players = roster.players(game)
    here = roster.present(game, players)
    with_the_deck = settings.deck_leads and settings.mode != "no-bell"
    require(len(roster.sheet_holders(game, here)) + with_the_deck >= 2, Cause.NEED_PLAYERS)
    require(settings.mode != "together" or len(here) <= MOST_TOGETHER, Cause.TOO_MANY_TOGETHER)
    require(first is None or first in (*players, roster.sits_out(game)), Cause.BAD_SEAT)
    fixed, rounds = roster.fixed_leader(game), settings.rounds
    if settings.deck_leads:
        require(play.world.cards(game), Cause.DECK_CANNOT_LEAD)
        fixed = seating.seat_the_deck(play)
    if settings.equal_turns and fixed is None:
        rounds = len(players) * max(1, int(rounds / len(players) + 0.5))
    play.emit(GameReset(rounds, fixed, roster.sits_out(game)))
    first = first if fixed is None else fixed
    dealing.deal(play, play.world.chance.choice(here) if first is None else first)


def reopen_lobby(play: Play) -> None:
    play.emit(GameReset())
    staying = (s.id for s in play.game.seats.values() if not (s.gone or s.bot == "deck"))
    play.emit(SeatsArranged(tuple(staying)))
    play.begin("lobby")


def redeal(play: Play, cause: Redeal, blank_leads: int) -> None:
    game = play.game
    if not _has_enough_players(game):
        return ending.conclude(play)
    lap = 1 if roster.fixed_leader(game) else len(roster.present(game, roster.players(game)))
    stuck = blank_leads >= max(lap, 1)
    leader = dealing.next_leader(game)
    dealing.deal(play, leader, cause, 0 if stuck else blank_leads)
    return clock.pause(play, "blank_sheets") if stuck else None


def show_sheets(play: Play) -> None:
    play.emit(SheetsShown())
    play.begin("show" if play.game.rounds[-1].writers else "scores")


def next_round(play: Play) -> None:
    game = play.game
    if len(game.rounds) < game.total_rounds and _has_enough_players(game):
        dealing.deal(play, dealing.next_leader(game))
    else:
        ending.conclude(play)


def _has_enough_players(game: Game) -> bool:
    return len(roster.sheet_holders(game, roster.players(game))) >= 2
