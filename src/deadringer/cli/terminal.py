"""Writes to the terminal from a thread of its own, so that no game waits for it.

A Windows console takes no output while text in it is selected, nor does any terminal after Ctrl-S.
"""

import logging
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Semaphore

MAX_WAITING_LINES = 10_000


class Terminal(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s", "%F %T"))
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="terminal")
        self._places = Semaphore(MAX_WAITING_LINES)
        self._dropped = 0

    def soon(self, write: Callable[[], None]) -> None:
        """Call `write` in its turn among the log's lines."""
        self._thread.submit(write)

    def emit(self, record: logging.LogRecord) -> None:
        if not self._places.acquire(blocking=False):
            self._dropped += 1
            return
        self._mark_gap()
        try:
            self._thread.submit(self._write, self.format(record))
        except Exception:
            # As with any handler, a faulty message must not fail the code that logged it.
            self._thread.submit(self._write, f"Could not format {record}")

    def finish(self) -> None:
        """Wait until the terminal has taken everything."""
        self._mark_gap()
        self._thread.shutdown()

    def _mark_gap(self) -> None:
        if self._dropped:
            self._thread.submit(_print, f"{self._dropped} lines of the log were dropped here")
            self._dropped = 0

    def _write(self, line: str) -> None:
        self._places.release()
        _print(line)


def _print(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


@contextmanager
def opened() -> Iterator[Terminal]:
    """Sends the log and Python's warnings through a `Terminal`."""
    terminal, root = Terminal(), logging.getLogger()
    root.setLevel(logging.INFO)
    root.addHandler(terminal)
    logging.captureWarnings(True)
    try:
        yield terminal
    finally:
        logging.captureWarnings(False)
        root.removeHandler(terminal)
        terminal.finish()
