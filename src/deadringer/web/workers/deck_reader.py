"""Reads an uploaded deck in a process of its own, so that no file can stall or crash the games.

The server writes a `Job` to this module's standard input and takes the result from its output.
"""

import os
import subprocess
import sys
from contextlib import suppress

import msgspec
from msgspec import Struct

from deadringer.decks import read_deck
from deadringer.decks.importing.files import as_csv
from deadringer.decks.limits import MAX_FILE_BYTES, MAX_FILE_MB
from deadringer.decks.notes import DeckError, Note
from deadringer.web.workers.subprocesses import run_module

TIME_LIMIT_S = 30
_MEMORY_LIMIT_BYTES = 2**30
_REFUSED = 3


class Job(Struct, frozen=True):
    data: bytes
    file_name: str
    preview: bool
    """The result is a `DeckReading`, or else one line of JSON for each category."""


class ReadCategory(Struct, frozen=True):
    text: str
    answers: tuple[tuple[str, ...], ...]


class DeckReading(Struct, frozen=True):
    categories: list[ReadCategory]
    notes: tuple[Note, ...]
    csv: str


def run(job: Job) -> bytes:
    """Blocks until the job is done, so call it in a thread. Raises `DeckError`."""
    try:
        done = run_module(__name__, given=msgspec.msgpack.encode(job), limit_s=TIME_LIMIT_S)
    except subprocess.TimeoutExpired as error:
        raise DeckError("too_slow") from error
    if done.returncode == _REFUSED:
        raise DeckError(*msgspec.structs.astuple(msgspec.json.decode(done.stdout, type=Note)))
    if done.returncode:
        raise DeckError("unknown_format")
    return done.stdout


def _result(job: Job) -> bytes:
    deck = read_deck(job.data, job.file_name)
    if job.preview:
        # The browser sends this back to play it, so it too must be within the limit.
        if len((table := as_csv(deck)).encode()) > MAX_FILE_BYTES:
            raise DeckError("file_too_big", number=MAX_FILE_MB)
        categories = [ReadCategory(each.text, each.answers) for each in deck.categories]
        return msgspec.json.encode(DeckReading(categories, deck.notes, table))
    return msgspec.json.Encoder().encode_lines((c.text, c.answers) for c in deck.categories)


def _yield_to_the_server() -> None:
    if sys.platform != "win32":
        import resource

        os.nice(10)
        with suppress(ValueError, OSError):  # macOS has no such limit.
            resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY_LIMIT_BYTES, _MEMORY_LIMIT_BYTES))


if __name__ == "__main__":
    _yield_to_the_server()
    try:
        sys.stdout.buffer.write(_result(msgspec.msgpack.decode(sys.stdin.buffer.read(), type=Job)))
    except DeckError as refusal:
        sys.stdout.buffer.write(msgspec.json.encode(refusal.note))
        sys.exit(_REFUSED)
