"""The screens that are connected to a room, and telling them what changed."""

import asyncio
from collections.abc import Callable, Collection, Iterable
from functools import partial
from typing import Literal, Protocol

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from deadringer.refusals import Cause, Refusal
from deadringer.rules import phases
from deadringer.rules.model import events
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import SeatId
from deadringer.rules.views.air import aired
from deadringer.rules.views.crowd import Live, crowd_view
from deadringer.rules.views.room import progress_view, room_view
from deadringer.rules.views.you import you_view

Role = Literal["seat", "tv", "viewer"]
Reaction = Literal["laugh", "wow", "clap", "groan"]
MAX_WATCHERS = 32
"""Of each role but a seat's."""

TICKS_EVERY_S = 0.3
"""How often a phone is told who else has rung or is done. Nothing else ever waits."""

_encode = msgspec.json.Encoder().encode
# These change only `progress` and that seat's own view.
_ABOUT_ONE_SEAT = (
    events.Readied,
    events.Drafted,
    events.FalseStarted,
    events.Voted,
    events.Favoured,
)
# These leave the `room` section as it is.
_WITHIN_A_ROUND = (events.StepBegan, events.Dealt, events.TopicChosen, events.SheetsLocked)


class Shared(Struct, frozen=True):
    """The part of a view that is the same for everybody, each section encoded once."""

    room: bytes = b""
    stage: bytes = b""
    progress: bytes = b""
    tv: bytes = b""
    crowd: bytes = b""


class Screen(Protocol):
    """No method waits, so that one stalled phone holds up nobody."""

    def show(self, shared: Shared, you: bytes | None) -> None:
        """Send what changed, with any acknowledgements. `you` is None if it is as before."""

    def acknowledge(self, command_id: str) -> None:
        """Sent with the next `show` or `dismiss`."""

    def refuse(self, refusal: Refusal, command_id: str) -> None: ...

    def show_reaction(self, seat: SeatId | None, reaction: Reaction) -> None:
        """None is somebody in the crowd."""

    def dismiss(self, cause: Cause | None) -> None:
        """Close. With no reason given, the screen is welcome to connect again."""


def _after_a_while(then: Callable[[], None]) -> None:
    asyncio.get_running_loop().call_later(TICKS_EVERY_S, then)


class Screens:
    """All but the crowd's, which follow these at their own pace."""

    def __init__(self, later: Callable[[Callable[[], None]], None] = _after_a_while) -> None:
        self._later = later
        self.on_shown: Callable[[], None] = lambda: None
        self.live_crowd = Live()
        self.seat_of: dict[Screen, SeatId] = {}
        self._tokens: dict[Screen, str] = {}
        self._watchers: dict[Screen, Role] = {}
        self.shared = Shared()
        self.shown: Game | None = None
        """The state that `shared` was built from."""
        self.aired = Game()
        """The same as it may go on air, which is all that a view is made from."""
        self._holds_ticks = False

    def __bool__(self) -> bool:
        return bool(self.seat_of or self._watchers)

    @property
    def has_tv(self) -> bool:
        return "tv" in self._watchers.values()

    def has_space_for(self, role: Role) -> bool:
        return list(self._watchers.values()).count(role) < MAX_WATCHERS

    def seat(self, screen: Screen, seat: SeatId, token: str) -> None:
        for other in [other for other, held in self.seat_of.items() if held == seat]:
            self._dismiss(other, Cause.REPLACED)
        self.seat_of[screen] = seat
        self._tokens[screen] = token

    def add_watcher(self, screen: Screen, role: Role) -> None:
        self._watchers[screen] = role

    def drop(self, screen: Screen) -> None:
        self.seat_of.pop(screen, None)
        self._tokens.pop(screen, None)
        self._watchers.pop(screen, None)

    def dismiss_all(self, cause: Cause | None) -> None:
        for screen in [*self.seat_of, *self._watchers]:
            self._dismiss(screen, cause)

    def follow_tokens(self, game: Game) -> None:
        """A screen sits wherever its token now does; with no such seat, it must go."""
        seats = {seat.token: seat.id for seat in game.seats.values()}
        for screen, token in list(self._tokens.items()):
            if token in seats:
                self.seat_of[screen] = seats[token]
            else:
                was = game.seats.get(self.seat_of[screen])
                self._dismiss(screen, Cause.REPLACED if was and not was.gone else Cause.REMOVED)

    def show_reaction(self, seat: SeatId | None, reaction: Reaction) -> None:
        for screen in [*self.seat_of, *self._watchers]:
            screen.show_reaction(seat, reaction)

    def show_company(self, game: Game, arrived: Screen | None) -> None:
        """A screen came or went. That changes no game, so the views that there are will do."""
        if game is not self.shown:
            return self.show_everything(game)
        if (tv := _encode(self.has_tv)) != self.shared.tv:
            self.shared = replace(self.shared, tv=tv)
        elif arrived is None:
            return None
        return self._show([self.seat_of[arrived]] if arrived in self.seat_of else ())

    def show_crowd(self, live: Live) -> None:
        self.live_crowd = live
        if self.shown is not None:
            self.shared = replace(self.shared, crowd=_encode(crowd_view(self.aired, live)))
            self._show(())

    def show_everything(self, game: Game) -> None:
        self._share(game, None, None)
        self._show(game.seats)

    def show_changes(
        self, game: Game, happened: Iterable[events.Event], senders: Collection[Screen]
    ) -> None:
        """Builds only what `happened` may have changed. An unlisted event may change anything."""
        before, seats, moved_on = self.shared, set(), False
        for event in happened:
            if type(event) is events.Rang:
                seats.add(event.press.seat)
            elif isinstance(event, _ABOUT_ONE_SEAT):
                seats.add(event.seat)
            elif isinstance(event, _WITHIN_A_ROUND):
                moved_on = True
            else:
                return self.show_everything(game)
        if not before.room:
            return self.show_everything(game)
        self._share(game, before.room, None if moved_on else before.stage)
        if moved_on:
            return self._show(game.seats)
        seats.update(self.seat_of[screen] for screen in senders if screen in self.seat_of)
        if self.shared is before:
            return self._show(seats, only_them=True)
        if not self._holds_ticks:
            self._hold_ticks()
            return self._show(seats)
        self._show(seats, only_them=True)
        # A TV sounds each ring.
        return self._show_watchers()

    def _hold_ticks(self) -> None:
        self._holds_ticks = True
        self._later(partial(self._release_ticks, self.shared))

    def _release_ticks(self, last_sent: Shared) -> None:
        self._holds_ticks = False
        if self.shared is not last_sent:
            self._hold_ticks()
            self._show(())

    def _share(self, game: Game, room: bytes | None, stage: bytes | None) -> None:
        """A section that is given is as it was, and the others are built."""
        self.shown = game
        self.aired = game = aired(game)
        shared = Shared(
            room or _encode(room_view(game)),
            stage or _encode(phases.of(game).view(game)),
            _encode(progress_view(game)),
            _encode(self.has_tv),
            self.shared.crowd if stage else _encode(crowd_view(game, self.live_crowd)),
        )
        if shared != self.shared:
            self.shared = shared

    def _show(self, changed: Collection[SeatId], *, only_them: bool = False) -> None:
        game = self.aired
        shared, taking_part = self.shared, phases.of(game).taking_part(game)
        for screen, seat in self.seat_of.items():
            if seat in changed:
                screen.show(shared, _encode(you_view(game, seat, taking_part)))
            elif not only_them:
                screen.show(shared, None)
        if not only_them:
            self._show_watchers()
            self.on_shown()

    def _show_watchers(self) -> None:
        for screen in self._watchers:
            screen.show(self.shared, None)

    def _dismiss(self, screen: Screen, cause: Cause | None) -> None:
        self.drop(screen)
        screen.dismiss(cause)
