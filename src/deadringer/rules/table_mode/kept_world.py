"""Cards, secrets and verdicts as a table game first had them."""

import zlib
from collections import deque
from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from deadringer.refusals import Cause, Refusal
from deadringer.rules import drafts
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import Card, Topic, Verdict, pair_of
from deadringer.rules.play import World
from deadringer.rules.table_mode import saved
from deadringer.rules.table_mode.saved import TableGame

_Supplied = TypeVar("_Supplied", saved.CardTurned, saved.HouseWrote, saved.GuessJudged)
_MOST_USED = 800
"""More than all the packs hold. Own decks would add to the list until no request could hold it."""


class KeptWorld:
    """Answers from the game's entries. Past the last, it asks the live world and adds an entry."""

    def __init__(self, kept: TableGame, live: World) -> None:
        self.unread = deque(kept.entries)
        self.entries: list[saved.Entry] = []
        self.used = kept.used
        self._live = live
        self.chance, self.judge, self.is_rude = live.chance, live.judge, live.is_rude
        self.is_typical, self.is_non_answer = live.is_typical, live.is_non_answer
        self.marks = live.marks
        self.has_answers, self.invent_name = live.has_answers, live.invent_name

    def read(self) -> saved.Entry:
        self.entries.append(self.unread.popleft())
        return self.entries[-1]

    def cards(self, game: Game) -> Sequence[Card]:
        return [Card("", self._next(saved.CardTurned, lambda: self._draw(game)).topics)]

    def house_answer(self, game: Game) -> tuple[Topic, str]:
        wrote = self._next(
            saved.HouseWrote, lambda: saved.HouseWrote(*self._live.house_answer(game))
        )
        return wrote.topic, wrote.secret

    def verdict(self, game: Game, guess: str) -> Verdict:
        def ask() -> saved.GuessJudged:
            # Both come from the device, so their length is checked here.
            pair = pair_of(drafts.tidy(game.tie.secret), drafts.tidy(guess))
            opinion = self._live.judge(game)(pair) if guess else None
            return saved.GuessJudged(opinion.verdict if opinion else "no")

        return self._next(saved.GuessJudged, ask).verdict

    def _next(self, kind: type[_Supplied], supply: Callable[[], _Supplied]) -> _Supplied:
        if not self.unread:
            self.unread.append(supply())
        if not isinstance(entry := self.read(), kind):
            raise Refusal(Cause.NOT_NOW)
        return entry

    def _draw(self, game: Game) -> saved.CardTurned:
        deck = self._pile(game)
        if not (fresh := deck.keys() - set(self.used)):
            fresh = deck.keys() - set(self.used[-1:]) or set(deck)
            self.used = tuple(checksum for checksum in self.used if checksum not in deck)
        self.used = (*self.used, self.chance.choice(sorted(fresh)))[-_MOST_USED:]
        return saved.CardTurned(deck[self.used[-1]].topics)

    def _pile(self, game: Game) -> dict[int, Card]:
        """A pack with a card left, or else the whole deck. The live world knows only ids."""
        spent: frozenset[str] = frozenset()
        while True:
            cards = self._live.cards(replace(game, used_cards=spent))
            # A checksum is short, and outlasts a change in the deck's order or language.
            pile = {zlib.crc32(card.id.encode()): card for card in cards}
            ids = {card.id for card in cards}
            if pile.keys() - set(self.used) or ids <= spent:
                return pile
            spent |= ids
