"""Holding answers back until the host or the moderator has seen them."""

from collections.abc import Iterable, Mapping, Sequence

from deadringer.rules.actions import CrowdCounted
from deadringer.rules.model import roster
from deadringer.rules.model.events import CrowdSpoke, Held, Reviewed
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import SeatId
from deadringer.rules.play import Play
from deadringer.text import answer_key

TIEBREAK = 0
"""In place of a round's number."""


def hold_sheets(play: Play) -> None:
    hold(play, len(play.game.rounds) + 1, play.game.revealing.writers)


def hold_in_tiebreak(play: Play, writer: SeatId | None, text: str) -> None:
    if writer is not None and text:
        hold(play, TIEBREAK, {answer_key(text): [writer]})


def hear_crowd(play: Play, counted: CrowdCounted) -> None:
    """Counting takes a while, in which the game may have ended."""
    game, number = play.game, counted.round
    if counted.earlier_games != len(game.earlier) or number > len(game.all_rounds):
        return
    play.emit(CrowdSpoke(number, counted.summary))
    played = play.game.round(number)
    # What somebody at the table wrote too has its verdict already.
    keys = (key for key in map(answer_key, played.crowd_answers) if key not in played.writers)
    # Nobody can be removed from a crowd, so any sign that the host is on guard holds its words.
    is_shut = game.locked and not game.crowd_invited
    on_guard = is_shut or game.settings.word_filter or bool(game.removed)
    hold(play, number, dict.fromkeys(keys, ()), on_guard=on_guard)


def hold(
    play: Play, number: int, writers: Mapping[str, Sequence[SeatId]], *, on_guard: bool = False
) -> None:
    """What was hidden once in this game stays hidden, and is not asked about again."""
    game = play.game
    hidden = game.tie_veil.hidden.intersection(writers)
    if game.settings.approval or on_guard:
        trusted = {*roster.reviewers(game), *(seat.id for seat in game.seats.values() if seat.bot)}
        unknown = _unknown(play, (key for key in writers if trusted.isdisjoint(writers[key])))
        if held := tuple(key for key in unknown if key not in hidden):
            play.emit(Held(number, held))
    if hidden:
        play.emit(Reviewed(hidden=tuple(sorted(hidden))))


def is_worth_a_wait(game: Game) -> bool:
    """Whether answers are held, and somebody is there to review them."""
    return bool(awaited(game) and roster.present(game, roster.reviewers(game)))


def awaited(game: Game) -> frozenset[str]:
    """The held answers that the next step would show."""
    if game.tiebreak:
        return game.tie_veil.held & {answer_key(game.ballot[0].a), answer_key(game.ballot[0].b)}
    return game.revealing.veil.held.intersection(game.revealing.writers)


def _unknown(play: Play, keys: Iterable[str]) -> list[str]:
    return [key for key in keys if not play.world.is_typical(play.game, key)]
