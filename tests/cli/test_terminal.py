"""A terminal that takes no output, as a Windows console does while text is selected in it."""

import logging
import os
import re
import subprocess
import sys
from contextlib import suppress

import aiohttp
import pytest

from benchmarks.harness.server import free_port
from deadringer.cli import terminal
from tests.cluster.nodes import eventually

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="these need POSIX pipes")


@pytest.fixture
def full_pipe():
    """Its two ends. Writing blocks until somebody reads."""
    reading, writing = os.pipe()
    os.set_blocking(writing, False)
    with suppress(BlockingIOError):
        while True:
            os.write(writing, b"\n" * 512)
    os.set_blocking(writing, True)
    with os.fdopen(reading, encoding="utf-8") as screen, os.fdopen(writing, "w") as output:
        yield screen, output


async def test_rooms_open_while_the_terminal_is_blocked_and_it_catches_up(full_pipe, tmp_path):
    (screen, output), port = full_pipe, free_port()
    command = [sys.executable, "-m", "deadringer", "--host", "127.0.0.1", "--port", str(port)]
    command += ["--no-open", "--data-dir", tmp_path]
    env = {**os.environ, "LC_ALL": "C.UTF-8"}
    server = subprocess.Popen(command, stdout=output, stderr=output, env=env)  # noqa: ASYNC220
    output.close()

    async def open_room():
        with suppress(aiohttp.ClientConnectionError):
            async with http.post(f"http://127.0.0.1:{port}/rooms", json={"name": "Ana"}) as reply:
                return (await reply.json())["code"]

    try:
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(20)) as http:
            await eventually(open_room)
            code = await open_room()
    finally:
        server.terminate()
        said = screen.read()
    assert server.wait() == 0
    assert said.index("Guests scan") < said.index(f"{code} opened") < said.index("Every game is")


FLOOD = """
import logging, sys, warnings
from deadringer.cli import terminal
with terminal.opened():
    warnings.warn("first")
    for _ in range(int(sys.argv[1]) - 1):
        logging.info("line")
    print("logged", flush=True)
"""


def test_only_so_many_lines_wait_and_the_rest_are_counted(full_pipe):
    (screen, output), count = full_pipe, terminal.MAX_WAITING_LINES + 500
    command = [sys.executable, "-c", FLOOD, str(count)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=output) as program:
        output.close()
        assert program.stdout.readline() == b"logged\n"
        said = screen.read()
    dropped = sum(map(int, re.findall(r"(\d+) lines of the log were dropped", said)))
    assert "WARNING <string>:5: UserWarning: first" in said
    assert 1 + said.count("INFO line") + dropped == count
    # The line that is being written has given up its place.
    assert dropped in (499, 500)


def test_a_faulty_message_does_not_fail_its_sender(capsys):
    handler = terminal.Terminal()
    handler.handle(logging.makeLogRecord({"msg": "%d rooms", "args": ("no",)}))
    handler.finish()
    assert "%d rooms" in capsys.readouterr().err
