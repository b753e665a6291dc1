"""The server's clock, behind an interface so that tests can run on fake time."""

import asyncio
import threading
import time
from collections.abc import Callable
from typing import Protocol

from deadringer.rules.model.values import Millis

_BEAT_MS = 250
_STALL_MS = 1000


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    stalled_ms: Millis
    """For how long in all the process has stood still, as of the last `now`."""
    after_stall: set[Callable[[], None]]

    def now(self) -> Millis: ...

    def call_at(self, at: Millis, callback: Callable[[], None]) -> Timer: ...


class SystemClock:
    """Starts at the wall clock's time, and never jumps when that is adjusted."""

    def __init__(self) -> None:
        self.stalled_ms = 0
        self.after_stall: set[Callable[[], None]] = set()
        self._offset_ns = time.time_ns() - time.perf_counter_ns()
        self._last = time.time_ns() // 1_000_000
        self._reading = threading.Lock()
        self._beat(0)

    def now(self) -> Millis:
        # Whoever first asks after a freeze notices it, before any deadline can be acted on.
        with self._reading:
            now = (time.perf_counter_ns() + self._offset_ns) // 1_000_000
            if now - self._last > _STALL_MS:
                self.stalled_ms += now - self._last
            self._last = now
        return now

    def _beat(self, announced_ms: Millis) -> None:
        self.now()
        asyncio.get_running_loop().call_later(_BEAT_MS / 1000, self._beat, self.stalled_ms)
        if self.stalled_ms != announced_ms:
            for listener in list(self.after_stall):
                listener()

    def call_at(self, at: Millis, callback: Callable[[], None]) -> Timer:
        return asyncio.get_running_loop().call_later(max(0, at - self.now() + 1) / 1000, callback)


async def sleep(clock: Clock, duration: Millis) -> None:
    over = asyncio.Event()
    timer = clock.call_at(clock.now() + duration, over.set)
    try:
        await over.wait()
    finally:
        timer.cancel()


class Alarm:
    """For a sleeper that may be woken too early, so the time is only ever brought forward."""

    def __init__(self, clock: Clock, wake: Callable[[], None]) -> None:
        self._clock = clock
        self._wake = wake
        self._at: Millis = 0
        self._timer: Timer | None = None

    def ring_by(self, at: Millis) -> None:
        if self._timer is None or at < self._at:
            self.cancel()
            self._at, self._timer = at, self._clock.call_at(at, self._ring)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def _ring(self) -> None:
        self._timer = None
        self._wake()
