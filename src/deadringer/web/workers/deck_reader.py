"""Reads an uploaded deck in a process of its own, so that no file can stall or crash the games.

The server writes a `Job` to this module's standard input and takes the result from its output.
"""

import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress

import msgspec
from msgspec import Struct

from deadringer.decks import Category, Deck
from deadringer.decks.importing import files, word_lists
from deadringer.decks.importing.choices import Choice, Grid, GridError
from deadringer.decks.limits import MAX_FILE_BYTES, MAX_FILE_MB
from deadringer.decks.notes import DeckError, Note, NoteCode
from deadringer.web.workers.subprocesses import run_module

TIME_LIMIT_S = 30
_MEMORY_LIMIT_BYTES = 2**30
_REFUSED = 3


class Job(Struct, frozen=True):
    data: bytes
    file_name: str
    preview: bool
    """The result is a `DeckReading`, or else one line of JSON for each category."""
    choice: Choice = Choice()
    word_list: str | None = None
    """The title under which to read it as a word list."""
    edited: bool = False
    """`data` is no file, but the JSON of a reading's `categories`."""


class ReadCategory(Struct, frozen=True):
    text: str
    answers: tuple[tuple[str, ...], ...]


class DeckReading(Struct, frozen=True):
    categories: list[ReadCategory]
    notes: tuple[Note, ...]
    csv: str
    table: Grid


class _Fault(Struct, frozen=True):
    note: Note
    table: Grid | None


def run(job: Job) -> bytes:
    """Blocks until the job is done, so call it in a thread. Raises `DeckError`."""
    return run_apart(__name__, job, too_slow="too_slow")


def run_apart(module: str, job: Struct, *, too_slow: NoteCode) -> bytes:
    """Gives `job` to a module whose program is a call of `work`."""
    try:
        done = run_module(module, given=msgspec.msgpack.encode(job), limit_s=TIME_LIMIT_S)
    except subprocess.TimeoutExpired as error:
        raise DeckError(too_slow) from error
    if done.returncode == _REFUSED:
        fault = msgspec.json.decode(done.stdout, type=_Fault)
        refusal = DeckError(*msgspec.structs.astuple(fault.note))
        raise GridError(refusal, fault.table) if fault.table else refusal
    if done.returncode:
        raise DeckError("unknown_format")
    return done.stdout


def work(result: Callable[[bytes], bytes]) -> int:
    """The process's side of `run_apart`. Returns its exit status."""
    _yield_to_the_server()
    try:
        sys.stdout.buffer.write(result(sys.stdin.buffer.read()))
    except DeckError as refusal:
        table = refusal.table if isinstance(refusal, GridError) else None
        sys.stdout.buffer.write(msgspec.json.encode(_Fault(refusal.note, table)))
        return _REFUSED
    return 0


def _result(given: bytes) -> bytes:
    job = msgspec.msgpack.decode(given, type=Job)
    as_csv = files.as_csv if job.word_list is None else word_lists.as_csv
    data, file_name = job.data, job.file_name
    if job.edited:
        # Going through a download holds an edit to the limits of any file.
        data, file_name = as_csv(_edited(data)).encode(), "edited.csv"
    if job.word_list is None:
        deck, table = files.read(data, file_name, job.choice)
    else:
        deck, table = word_lists.read(data, file_name, job.word_list, job.choice)
    if job.preview:
        # The browser sends this back to play it, so it too must be within the limit.
        if len((csv := as_csv(deck)).encode()) > MAX_FILE_BYTES:
            raise DeckError("file_too_big", number=MAX_FILE_MB)
        categories = [ReadCategory(each.text, each.answers) for each in deck.categories]
        return msgspec.json.encode(DeckReading(categories, deck.notes, csv, table))
    return msgspec.json.Encoder().encode_lines((c.text, c.answers) for c in deck.categories)


def _edited(data: bytes) -> Deck:
    try:
        edited = msgspec.json.decode(data, type=list[ReadCategory])
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise DeckError("unknown_format") from error
    return Deck(tuple(Category(each.text, each.answers) for each in edited))


def _yield_to_the_server() -> None:
    if sys.platform != "win32":
        import resource

        os.nice(10)
        with suppress(ValueError, OSError):  # macOS has no such limit.
            resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY_LIMIT_BYTES, _MEMORY_LIMIT_BYTES))


if __name__ == "__main__":
    sys.exit(work(_result))
