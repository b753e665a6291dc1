"""Runs the server on Windows' own Python, under Wine, and fails if a step goes wrong.

It needs Linux on x86-64, with uv, micromamba and Wine (Debian's `wine` and `wine64`).
"""

import argparse
import asyncio
import os
import re
import shutil
import signal
import socket
import struct
import subprocess
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import aiohttp

from benchmarks.harness.players import ScriptedGame
from benchmarks.harness.server import Server

ROOT = Path(__file__).parents[1]
PYTHON = "3.13"
RESETS = 100
CROWD = 600
"""More sockets than Windows' `select` can watch."""

# Under Wine, Python can write to a pipe but not to a file.
_WINE = ("bash", "-c", 'exec wine "$@" </dev/null &> >(cat)', "wine")
# The command line's parser loads pydantic_core, which fails in Wine 8, so this stands in for it.
_SERVE = """
import pathlib, sys
from deadringer.cli import messages, server
from deadringer.web.config import Config
given = dict(zip(sys.argv[2::2], sys.argv[3::2]))
with messages.failing_on_bad_input():
    folder = pathlib.Path(given["--data-dir"])
    server.run(Config(host=given["--host"]), int(given["--port"]), folder, open_browser=False)
"""
_STAY_AWAKE = """
from wakepy import keep
with keep.running(on_fail="error") as mode:
    print(mode.active)
"""


def install(folder: Path, env: dict[str, str]) -> Path:
    """Windows' Python, with this checkout in it."""

    def run(*command: str | Path) -> None:
        subprocess.run(command, cwd=ROOT, env=env, stdout=subprocess.DEVNULL, check=True)

    home = folder / "python"
    if not home.exists():
        source = ("--platform", "win-64", "--channel", "conda-forge", f"python={PYTHON}")
        run("micromamba", "create", "--yes", "--quiet", "--prefix", home, *source)
    # It crashes Wine, and Python does without it.
    (home / "DLLs/_wmi.pyd").unlink(missing_ok=True)
    packages, requirements = home / "Lib/site-packages", folder / "requirements.txt"
    run("uv", "export", "--quiet", "--no-dev", "--no-emit-project", "--output-file", requirements)
    target = ("--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON)
    run("uv", "pip", "install", "--quiet", *target, "--target", packages, "-r", requirements)
    shutil.rmtree(packages / "deadringer", ignore_errors=True)
    shutil.copytree(ROOT / "src/deadringer", packages / "deadringer")
    run("wine", "winecfg", "-v", "win10")
    return home / "python.exe"


def expect(holds: object, claim: str, server: Server) -> None:
    if not holds:
        raise SystemExit(f"FAILED  {claim}\n{server.output.read_text('utf-8', 'replace')}")
    print(f"ok      {claim}", flush=True)


def connect_and_reset(server: Server) -> int:
    """How many connections the server took."""
    for count in range(RESETS):
        try:
            with socket.create_connection(("127.0.0.1", server.port), timeout=10) as phone:
                phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        except OSError:
            return count
    return RESETS


async def answers_at_once(server: Server, count: int) -> bool:
    try:
        async with asyncio.timeout(60):
            lines = [await asyncio.open_connection("127.0.0.1", server.port) for _ in range(count)]
            for _, writer in lines:
                writer.write(b"GET /healthz HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
            replies = [await reader.readline() for reader, _ in lines]
    except OSError:
        return False
    for _, writer in lines:
        writer.close()
    return all(b" 200 " in reply for reply in replies)


async def play(server: Server) -> ScriptedGame:
    async with aiohttp.ClientSession() as http:
        game = ScriptedGame(http, server.url, Random(1), size=4, rounds=2)
        await asyncio.wait([asyncio.create_task(game.play())], timeout=240)
    return game


async def fetch(server: Server, path: str) -> str:
    """Empty unless it is there."""
    async with aiohttp.ClientSession() as http, http.get(f"{server.url}/{path}") as reply:
        return await reply.text() if reply.ok else ""


def refusal(server: Server) -> str:
    """What a server says that does not start."""
    try:
        server.start().kill()
    except RuntimeError as error:
        return str(error)
    return ""


def check(python: Path, data: Path, env: dict[str, str]) -> None:
    def server(port: int | None = None) -> Server:
        return Server(data, command=(*_WINE, python, "-c", _SERVE), env=env, port=port)

    first = server().start()
    taken = connect_and_reset(first)
    survived = taken == RESETS and asyncio.run(answers_at_once(first, 1))
    expect(survived, f"It answers after {taken} of {RESETS} connect-and-resets", first)
    expect(asyncio.run(answers_at_once(first, CROWD)), f"It holds {CROWD} sockets at once", first)
    scripts = re.findall(r'<script[^>]* src="([^"]+)"', asyncio.run(fetch(first, "")))
    served = [asyncio.run(fetch(first, path.lstrip("./"))) for path in scripts]
    expect(served and all(served), "It serves the page and its script", first)
    game = asyncio.run(play(first))
    actions = sum(len(player.acknowledged) for player in game.players)
    expect(game.finished, f"Four players finish a game, of {actions} actions", first)
    # The server says nothing when this fails, so it is asked apart.
    awake = subprocess.run([*_WINE, python, "-c", _STAY_AWAKE], env=env, capture_output=True)
    expect(awake.stdout.strip() == b"True", "Windows agrees to stay awake", first)
    second = server()
    expect("already running" in refusal(second), "Its folder is refused to another", second)

    first.kill()
    again = server(first.port).start()
    expect(
        asyncio.run(fetch(again, f"r/{game.code}/door")), "The room is there after a kill", again
    )
    # Wine turns this into the console's Ctrl-C.
    again.process.send_signal(signal.SIGINT)
    status, said = again.process.wait(60), again.output.read_text("utf-8", "replace")
    expect(status == 0 and "Every game is saved" in said, "Ctrl-C stops it cleanly", again)
    expect("Traceback" not in said, "It logs no traceback", again)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, help="a folder to keep Python and Wine's files in")
    keep = parser.parse_args().keep
    with TemporaryDirectory() as scratch:
        folder = (keep or Path(scratch)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        env = {**os.environ, "WINEPREFIX": str(folder / "wine"), "WINEDEBUG": "-all"}
        try:
            check(install(folder, env), Path(scratch, "data"), env)
        finally:
            # Ends the programs of this prefix, and no others.
            subprocess.run(["wineserver", "--kill"], env=env, check=False)


if __name__ == "__main__":
    main()
