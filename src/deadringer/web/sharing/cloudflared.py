"""Cloudflare's `cloudflared` program: finding it, and running one quick tunnel."""

import asyncio
import os
import platform
import re
import shutil
import socket
import subprocess
import sys
import threading
from collections import deque
from pathlib import Path

import aiohttp
import msgspec

_DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases/latest/download"
_PROCESSORS = {"aarch64": "arm64", "armv6l": "arm", "armv7l": "arm", "i386": "386", "i686": "386"}
_HOSTNAME = re.compile(r"[a-z0-9-]{1,63}(\.[a-z0-9-]{1,63}){1,3}")
_PATIENCE = aiohttp.ClientTimeout(total=5)


class _QuickTunnel(msgspec.Struct):
    hostname: str


def find() -> str | None:
    folders = os.get_exec_path()
    # What winget adds to the PATH does not reach a server that is already running.
    for variable in ("PROGRAMFILES(X86)", "PROGRAMFILES"):
        if folder := os.environ.get(variable):
            folders.append(str(Path(folder, "cloudflared")))
    return shutil.which("cloudflared", path=os.pathsep.join(folders))


def install_command() -> str:
    if platform.system() == "Windows":
        return "winget install --id Cloudflare.cloudflared"
    if platform.system() == "Darwin":
        return "brew install cloudflared"
    # Few distributions package it, and Cloudflare's own build runs on all of them.
    source = f"{_DOWNLOADS}/cloudflared-linux-{_PROCESSORS.get(platform.machine(), 'amd64')}"
    target = "/usr/local/bin/cloudflared"
    return f"sudo curl -fLo {target} {source} && sudo chmod 755 {target}"


class Tunnel:
    """One run of the program, which passes its visitors to `port` on loopback."""

    def __init__(self, program: str, port: int) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._metrics = f"127.0.0.1:{probe.getsockname()[1]}"
        command = [
            *(sys.executable, "-P", "-m", "deadringer.web.workers.keeper", program, "tunnel"),
            # The user's own settings could publish something else in the game's place.
            *("--config", os.devnull),
            "--no-autoupdate",
            # Some versions would not otherwise try TCP where UDP is blocked.
            *("--protocol", "auto"),
            *("--metrics", self._metrics),
            *("--url", f"http://127.0.0.1:{port}"),
        ]
        self._keeper = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            # Its variables are settings too, and ours may be secrets.
            env={
                k: v for k, v in os.environ.items() if not k.startswith(("TUNNEL_", "DEADRINGER_"))
            },
            # Ctrl-C is for the server, which then ends the tunnel.
            start_new_session=True,
        )
        self._last_line: deque[bytes] = deque([b""], maxlen=1)
        self._reader = threading.Thread(
            target=self._last_line.extend, args=[self._keeper.stdout], daemon=True
        )
        self._reader.start()

    @property
    def is_running(self) -> bool:
        return self._keeper.poll() is None

    @property
    def last_words(self) -> str:
        return "".join(filter(str.isprintable, self._last_line[0].decode(errors="replace")))[:300]

    async def address(self) -> str | None:
        """None unless it is connected. It knows its name sooner, before the name leads anywhere."""
        try:
            async with aiohttp.ClientSession(
                f"http://{self._metrics}", timeout=_PATIENCE, raise_for_status=True
            ) as metrics:
                await (await metrics.get("/ready")).read()
                named = await (await metrics.get("/quicktunnel")).read()
            hostname = msgspec.json.decode(named, type=_QuickTunnel).hostname
        except (aiohttp.ClientError, OSError, msgspec.MsgspecError):
            return None
        return f"https://{hostname}" if _HOSTNAME.fullmatch(hostname) else None

    async def close(self) -> None:
        await asyncio.to_thread(self._close)

    def _close(self) -> None:
        assert self._keeper.stdin
        self._keeper.stdin.close()
        self._keeper.wait()
        # Whatever the program left running could hold the pipe open.
        self._reader.join(1)
        if self._keeper.stdout and not self._reader.is_alive():
            self._keeper.stdout.close()
