"""A real server process, with things happening to its computer."""

import asyncio
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager, suppress
from queue import Queue
from threading import Thread

import aiohttp
import pytest

from benchmarks.harness.server import Server, free_port
from deadringer.storage.sqlite import FILE_NAME
from tests.programs import required

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="these need signals and unlinking")

# The clock is shifted for this process alone, by as many days as a file says.
SHIFTED = """
import pathlib, sys, time
days, real = pathlib.Path(sys.argv.pop(1)), time.time_ns
time.time_ns = lambda: real() + int(days.read_text()) * 86_400 * 10**9
from deadringer.cli.main import main
main()
"""


@pytest.fixture
def serve(tmp_path):
    servers = []

    def start(*options, **more):
        servers.append(Server(tmp_path / "data", *options, **more).start())
        return servers[-1]

    yield start
    for server in servers:
        server.kill()
        assert "Traceback" not in server.output.read_text("utf-8")


@pytest.fixture
async def http():
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        yield session


class Host:
    def __init__(self, http):
        self.http = http

    async def open(self, server):
        async with self.http.post(f"{server.url}/rooms", json={"name": "Ana"}) as reply:
            self.room = await reply.json()
        await self.resume(server)
        return self

    async def resume(self, server):
        """How many are seated."""
        self.socket = await self.http.ws_connect(f"{server.url}/r/{self.room['code']}/socket")
        await self.socket.send_json({"type": "resume", "token": self.room["token"]})
        while "room" not in (message := await self.socket.receive_json(timeout=20)):
            assert message["type"] != "refused", message
        return len(message["room"]["seats"])

    async def attempt(self, kind):
        await self.socket.send_json({"type": kind, "id": os.urandom(8).hex()})
        while "ack" not in (message := await self.socket.receive_json(timeout=20)):
            if message["type"] == "refused":
                return message["code"]
        return "saved"


async def test_play_goes_on_when_the_data_folder_is_deleted(serve, http):
    server = serve()
    host = await Host(http).open(server)
    shutil.rmtree(server.data_dir)
    assert await host.attempt("add_bot") == "saved"
    # The terminal is written to by a thread of its own.
    async with asyncio.timeout(20):
        while "saved again" not in server.output.read_text("utf-8"):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    server.kill()
    server = serve()
    assert await host.resume(server) == 2
    shutil.rmtree(server.data_dir)
    assert server.stop() == 0
    assert await host.resume(serve()) == 2


async def test_a_server_that_lost_its_games_says_so_as_it_stops(serve, http):
    server = serve()
    host = await Host(http).open(server)
    shutil.rmtree(server.data_dir)
    server.data_dir.touch()
    assert await host.attempt("add_bot") == "not_saved"
    assert server.stop() == 1
    output = server.output.read_text("utf-8")
    assert ("may have been lost" in output, "Every game is saved" in output) == (True, False)


def test_an_emptied_database_is_named(run, tmp_path):
    (tmp_path / FILE_NAME).touch()
    result = run("--host", "127.0.0.1", "--no-open", "--port", free_port(), "--data-dir", tmp_path)
    assert (result.returncode, "cut short, to 0 bytes" in result.stderr) == (1, True)


def test_a_folder_has_one_server_until_that_is_killed(serve, run):
    first = serve()
    options = ("--host", "127.0.0.1", "--no-open", "--port", free_port())
    second = run(*options, "--data-dir", first.data_dir, LC_ALL="es_ES.UTF-8")
    assert (second.returncode, "Ya hay otro Dead Ringer" in second.stderr) == (1, True)
    first.kill()
    assert serve().stop() == 0


@pytest.mark.parametrize("options", [(), ("--keep-days", "30")])
async def test_a_clock_that_starts_behind_and_is_corrected(serve, http, tmp_path, options):
    (days := tmp_path / "days").write_text("-40")
    server = serve(*options, command=(sys.executable, "-c", SHIFTED, days))
    host = await Host(http).open(server)
    (tmp_path / "right").write_text("0")
    (tmp_path / "right").replace(days)
    server.stop()
    with closing(sqlite3.connect(server.data_dir / FILE_NAME)) as db:
        [(age_s,)] = db.execute("SELECT strftime('%s') - max(at) / 1000 FROM entries")
    assert await host.resume(serve(*options)) == 1
    assert abs(age_s) < 3600


@pytest.mark.parametrize("forwarded", [False, True])
async def test_stopping_with_browsers_connected(serve, http, request, forwarded):
    options = ("--database", request.getfixturevalue("database")) if forwarded else ()
    server = serve(*options)
    code = (await Host(http).open(server)).room["code"]
    server = serve(*options) if forwarded else server

    async def browser(reader, writer, patience_s):
        """Like Chromium, it gives a server about two seconds to hang up after saying goodbye."""
        await reader.read(1)
        try:
            await asyncio.wait_for(reader.read(), patience_s)
        except TimeoutError:
            return "had to hang up"
        finally:
            writer.close()
        return "was let go"

    browsers = []
    for number in range(200):
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        writer.write(
            f"GET /r/{code}/socket HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: Upgrade\r\n"
            "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
        )
        assert b" 101 " in await reader.readuntil(b"\r\n\r\n")
        browsers.append(browser(reader, writer, 1.95 + number / 2000))
    status, *endings = await asyncio.gather(asyncio.to_thread(server.stop), *browsers)
    assert "Traceback" not in server.output.read_text("utf-8")
    assert (status, set(endings)) == (0, {"was let go"})


@contextmanager
def desktop(folder):
    """A real session bus, where a stand-in for GNOME notes what it is asked."""
    jeepney = pytest.importorskip("jeepney")
    from jeepney.io.blocking import open_dbus_connection

    asked, address = Queue(), f"unix:path={folder}/bus"
    command = [required("dbus-daemon"), "--session", "--print-address", f"--address={address}"]

    def answer():
        with suppress(OSError):
            while call := bus.receive():
                if call.header.message_type is jeepney.MessageType.method_call:
                    asked.put(name := call.header.fields[jeepney.HeaderFields.member])
                    reply = ("u", (7,)) if name == "Inhibit" else ()
                    bus.send(jeepney.new_method_return(call, *reply))

    with subprocess.Popen(command, stdout=subprocess.PIPE) as daemon:
        try:
            daemon.stdout.readline()
            bus = open_dbus_connection(address)
            bus.send_and_get_reply(jeepney.message_bus.RequestName("org.gnome.SessionManager"))
            Thread(target=answer, daemon=True).start()
            yield {"DBUS_SESSION_BUS_ADDRESS": address}, asked
        finally:
            daemon.terminate()


async def test_the_computer_is_kept_awake_only_while_a_game_is_in_play(serve, http, tmp_path):
    with desktop(tmp_path) as (variables, asked):
        server = serve(env={**os.environ, **variables})
        host = await Host(http).open(server)
        await host.attempt("add_bot")
        await asyncio.sleep(2.2)
        assert asked.empty()
        for command, request in (("start", "Inhibit"), ("end_game", "Uninhibit")):
            assert await host.attempt(command) == "saved"
            assert await asyncio.to_thread(asked.get, timeout=20) == request


async def test_with_no_desktop_nothing_is_said_of_staying_awake(serve, http):
    server = serve(env={k: v for k, v in os.environ.items() if not k.startswith("DBUS")})
    host = await Host(http).open(server)
    assert [await host.attempt(command) for command in ("add_bot", "start")] == ["saved"] * 2
    await asyncio.sleep(2.5)
    assert server.stop() == 0
    said = server.output.read_text("utf-8").partition(" opened\n")[2]
    assert said == "Stopped. Every game is saved.\n"
