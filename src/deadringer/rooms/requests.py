"""An order that waits for its room's turn, and whoever waits to hear how it went."""

import asyncio

from msgspec import Struct

from deadringer.refusals import Refusal
from deadringer.rooms.screens.screens import Screen
from deadringer.rules.engine import Action
from deadringer.rules.model.values import Millis


class Request(Struct):
    order: Action
    at: Millis
    sender: Screen | None = None
    outcome: asyncio.Future[Refusal | None] | None = None
    refusal: Refusal | None = None

    def settle(self, refusal: Refusal | None) -> None:
        if self.outcome and not self.outcome.done():
            self.outcome.set_result(refusal)
