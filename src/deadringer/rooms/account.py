"""What one live room costs, and which address answers for it."""

from deadringer.refusals import Cause
from deadringer.rooms.budgets import Budget, Budgets
from deadringer.rules.actions import Action, Enrol, FromSeat, LoadDeck
from deadringer.rules.commands import Leave
from deadringer.rules.model.state import Game

_ROW_BYTES = 60
"""What the database adds to an entry."""


def is_optional(action: Action) -> bool:
    """Whether a limit may refuse it. The clock must go on, and anybody may leave."""
    if type(action) is FromSeat:
        return type(action.command) is not Leave
    return isinstance(action, Enrol | LoadDeck)


def stored_cost(entry: bytes) -> int:
    return len(entry) + _ROW_BYTES


class Account:
    """Whoever woke the room pays for it until its host comes. A sender pays for what they store."""

    def __init__(self, budgets: Budgets, payer: str, weight: int, space: int) -> None:
        """`space` is what is left of the room's log."""
        self._log = Budget(space, space, Cause.ROOM_WORN_OUT)
        self.payer = payer
        self._budgets = budgets
        self._weight = weight
        self._is_open = True
        self._book(1)

    @property
    def memory(self) -> Budget:
        return self._budgets.memory

    def admit(self, action: Action, sender: str | None, game: Game) -> None:
        if sender is not None and is_optional(action):
            self._budgets.disk.check(sender, 0, under_way=game.in_play)
            self._budgets.memory.check(sender, 0, under_way=game.in_play)
            if sender != self.payer:
                # Or one guest could wear out the room for everybody.
                self._log.check(sender, 0)

    def note_stored(self, entry: bytes, sender: str | None) -> None:
        self._log.add(self.payer if sender is None else sender, len(entry))
        self._budgets.disk.add(self.payer if sender is None else sender, stored_cost(entry))

    def reweigh(self, weight: int) -> None:
        if self._is_open and weight != self._weight:
            self._budgets.memory.add(self.payer, weight - self._weight)
            self._weight = weight

    def pass_to(self, address: str) -> None:
        """Only if they can afford it, or two addresses could pile rooms on one of them."""
        rooms, memory = self._budgets.rooms, self._budgets.memory
        if self._is_open and address != self.payer:
            self._book(-1)
            if rooms.allows(address, 1) and memory.allows(address, self._weight):
                self.payer = address
            self._book(1)

    def close(self) -> None:
        if self._is_open:
            self._is_open = False
            self._book(-1)

    def _book(self, sign: int) -> None:
        self._budgets.rooms.add(self.payer, sign)
        self._budgets.memory.add(self.payer, sign * self._weight)
