"""A stand-in for cloudflared, and for Cloudflare's edge too, all on loopback.

Like the real program, it logs to standard error, names its tunnel at /quicktunnel before /ready
says that it is connected, and leaves `Host` as it came. Like the edge, it sets `CF-Connecting-IP`
and adds to `X-Forwarded-For`. A visitor says where in the world they are with `Visitor-Address`.
"""

import argparse
import asyncio
import json
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil


class StandIn:
    """Puts the program in a folder, through which a test steers it."""

    def __init__(self, folder):
        self.folder = folder
        folder.mkdir()
        # Nothing else is on it, so the real program can never be found.
        self.environment = {"PATH": str(folder)}

    def install(self):
        launcher = self.folder / "cloudflared"
        launcher.write_text(f'#!/bin/sh\n"{sys.executable}" -I "{__file__}" "{self.folder}" "$@"\n')
        launcher.chmod(0o700)
        return self

    def set(self, trouble, present=True):
        """`offline` makes it exit at the start, and `blocked` keeps it from connecting."""
        (self.folder / trouble).touch() if present else (self.folder / trouble).unlink()

    def runs(self):
        path = self.folder / "runs"
        return [json.loads(line) for line in path.read_text().splitlines()] if path.exists() else []

    @property
    def last(self):
        return self.runs()[-1]


def wait_until(condition):
    give_up = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.02)


def has_ended(run):
    try:
        return psutil.Process(run["pid"]).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


async def _pipe(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
            await writer.drain()
    writer.close()


async def _run(folder, options):
    hostname = f"tables-ringing-several-evenings-{os.getpid()}.stand-in.test"

    async def metrics(reader, writer):
        path = (await reader.readuntil(b"\r\n\r\n")).split()[1]
        status, body = 200, {"hostname": hostname}
        if path == b"/ready":
            status = 503 if (folder / "blocked").exists() else 200
            body = {"status": status, "readyConnections": int(status == 200)}
        writer.write(f"HTTP/1.0 {status} -\r\n\r\n{json.dumps(body)}".encode())
        writer.close()

    async def edge(reader, writer):
        try:
            first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        except (asyncio.IncompleteReadError, OSError):
            return writer.close()
        headers = {k.lower(): v for k, _, v in (line.partition(": ") for line in lines)}
        visitor = headers["cf-connecting-ip"] = headers.pop("visitor-address", "203.0.113.7")
        claimed = headers.get("x-forwarded-for")
        headers["x-forwarded-for"] = f"{claimed},{visitor}" if claimed else visitor
        headers["x-forwarded-proto"] = "https"
        if "upgrade" not in headers:
            headers["connection"] = "close"
        origin = await asyncio.open_connection(*options.url.removeprefix("http://").split(":"))
        head = [first, *(f"{name}: {value}" for name, value in headers.items()), "", ""]
        origin[1].write("\r\n".join(head).encode())
        return await asyncio.gather(_pipe(reader, origin[1]), _pipe(origin[0], writer))

    public = await asyncio.start_server(edge, "127.0.0.1", 0)
    run = {
        "pid": os.getpid(),
        "url": f"https://{hostname}",
        "edge": f"http://127.0.0.1:{public.sockets[0].getsockname()[1]}",
        "options": vars(options),
        "variables": list(os.environ),
    }
    with (folder / "runs").open("a") as runs:
        runs.write(json.dumps(run) + "\n")
    print(f"INF |  https://{hostname}  |", file=sys.stderr, flush=True)
    await (await asyncio.start_server(metrics, *options.metrics.split(":"))).serve_forever()


def main():
    parser = argparse.ArgumentParser(allow_abbrev=False)
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--no-autoupdate", action="store_true")
    parser.add_argument("--protocol", choices=["auto", "http2", "quic"])
    for name in ("--config", "--metrics", "--url"):
        parser.add_argument(name)
    folder, options = Path(sys.argv[1]), parser.parse_args(sys.argv[2:])
    print("INF Requesting new quick Tunnel", file=sys.stderr, flush=True)
    if (folder / "offline").exists():
        sys.exit("failed to request quick Tunnel: no such host")
    asyncio.run(_run(folder, options))


if __name__ == "__main__":
    main()
