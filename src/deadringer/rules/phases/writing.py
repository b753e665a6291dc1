"""Everybody writes three answers. In the tiebreak, one player writes one."""

from collections.abc import Sequence

from deadringer.rules import approval, drafts, ending, flow
from deadringer.rules.actions import FromSeat
from deadringer.rules.commands import Write
from deadringer.rules.model import roster
from deadringer.rules.model.events import SheetsLocked
from deadringer.rules.model.gathering import gather
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import Opinion, Pair, SeatId, Sheet, WordMark
from deadringer.rules.phases.review import open_sheets
from deadringer.rules.play import Phase, Play
from deadringer.rules.scoring import scoring
from deadringer.rules.views import parts, types
from deadringer.text import answer_key


class Writing(Phase):
    commands = (Write,)
    round_is_scored = False
    ends_in_judging = True
    grace_ms = 1000

    def limit_s(self, game: Game) -> int | None:
        return game.settings.writing_s

    def taking_part(self, game: Game) -> Sequence[SeatId]:
        hand = game.hand
        return (hand.leader,) if game.tiebreak else roster.sheet_holders(game, hand.players)

    def waiting_for(self, game: Game) -> list[SeatId]:
        return drafts.still_typing(game, self.taking_part(game))

    def obey(self, play: Play, sent: FromSeat) -> None:
        assert isinstance(sent.command, Write)
        drafts.write(play, sent.seat, sent.command)

    def finish(self, play: Play) -> None:
        game, leader = play.game, play.game.hand.leader
        led = drafts.sheet_of(game, leader)
        if game.tiebreak and led[0]:
            ending.begin_guessing(play, leader, led[0])
        elif game.tiebreak:
            ending.house_writes(play)
        elif game.settings.mode == "no-bell" or any(led):
            self._lock_sheets(play)
            approval.hold_sheets(play)
            if approval.is_worth_a_wait(play.game):
                play.begin("review")
            else:
                open_sheets(play)
        else:
            flow.redeal(play, "blank_sheet", game.hand.blank_leads + 1)

    def view(self, game: Game) -> types.Stage:
        return types.Writing(game.hand.leader, parts.topic(game), parts.tied(game))

    def _lock_sheets(self, play: Play) -> None:
        game, leader = play.game, play.game.hand.leader
        # Whoever has left takes their sheet with them, unless the round hangs on it.
        staying = [s for s in self.taking_part(game) if s == leader or not game.seats[s].gone]
        sheets = {seat: drafts.sheet_of(game, seat) for seat in staying}
        pairs = scoring.pairings(game.settings.mode, leader, sheets)
        opinions = play.opinions_on(pairs)
        alike = () if game.settings.mode == "no-bell" else _alike(play, sheets, opinions)
        play.emit(SheetsLocked(sheets, opinions, alike, _marks(play, sheets)))


def _marks(play: Play, sheets: dict[SeatId, Sheet]) -> tuple[WordMark, ...]:
    """A teacher's own answers are taken to be well spelled."""
    if not play.game.is_marked:
        return ()
    right = sheets.get(roster.fixed_leader(play.game) or 0, ())
    return play.world.marks(play.game, list(scoring.writers(sheets)), right)


def _alike(play: Play, sheets: dict[SeatId, Sheet], known: Sequence[Opinion]) -> tuple[Pair, ...]:
    """The bell compares answers with the ringleader's alone, but the show gathers them all."""
    led, judge = sheets[play.game.hand.leader], play.world.judge(play.game)
    led_keys = set(map(answer_key, led))
    matches = {opinion.pair for opinion in known if opinion.verdict == "match"}
    found = []

    def same(pair: Pair) -> bool:
        if not led_keys.isdisjoint(pair):
            return pair in matches
        opinion = judge(pair)
        if is_match := opinion is not None and opinion.verdict == "match":
            found.append(pair)
        return is_match

    gather(scoring.writers(sheets), led, same)
    return tuple(found)
