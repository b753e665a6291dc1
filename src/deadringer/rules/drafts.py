"""Drafts, and the sheets that they become."""

from collections.abc import Sequence
from itertools import combinations

from deadringer.refusals import Cause
from deadringer.rules.commands import Write
from deadringer.rules.model.events import Drafted, Readied
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import BLANK_SHEET, POSITIONS, SeatId, Sheet, without_repeats
from deadringer.rules.play import Play, World, require
from deadringer.text import MAX_ANSWER_LENGTH, clean


def tidy(answer: str) -> str:
    answer = clean(answer)
    require(len(answer) <= MAX_ANSWER_LENGTH, Cause.ANSWER_TOO_LONG)
    return answer


def is_filtered(play: Play, text: str) -> bool:
    return play.game.settings.word_filter and bool(text) and play.world.is_rude(text)


def filtered_among(game: Game, world: World, answers: Sequence[str]) -> tuple[int, ...]:
    """The positions of those that are rude alone, or when read together with others."""
    if not game.settings.word_filter:
        return ()
    typical = {i for i, text in enumerate(answers) if world.is_typical(game, text)}
    found: set[int] = set()
    for size in (1, 2, 3):
        unread = [i for i, text in enumerate(answers) if text and i not in found]
        for boxes in combinations(unread, size):
            together = " ".join(answers[i] for i in boxes)
            if not typical.issuperset(boxes) and world.is_rude(together):
                found.update(set(boxes) - typical)
    return tuple(sorted(found))


def write(play: Play, seat: SeatId, command: Write) -> None:
    a, b, c = map(tidy, command.answers)
    answers = (a, "", "") if play.game.tiebreak else (a, b, c)
    game, world = play.game, play.world
    unanswered = tuple(
        i
        for i in (POSITIONS if game.is_marked else ())
        if world.is_non_answer(answers[i]) and not world.is_typical(game, answers[i])
    )
    play.emit(Drafted(seat, answers, filtered_among(game, world, answers), unanswered))
    if command.done != (seat in play.game.ready):
        play.emit(Readied(seat, command.done))


def sheet_of(game: Game, seat: SeatId) -> Sheet:
    if seat in game.removed or not (draft := game.drafts.get(seat)):
        return BLANK_SHEET
    a, b, c = (
        "" if i in draft.filtered + draft.non_answers else draft.answers[i] for i in POSITIONS
    )
    return without_repeats((a, b, c))


def still_typing(game: Game, seats: Sequence[SeatId]) -> list[SeatId]:
    """Whoever has been here in this step and is not done, even if they have been cut off."""
    excused = game.ready | game.away
    return [seat for seat in seats if seat not in excused and not game.seats[seat].gone]
