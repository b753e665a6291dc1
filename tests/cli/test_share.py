"""`deadringer --share`, with a stand-in for cloudflared."""

import json
import os
import signal
import sys
import urllib.request

import pytest

from benchmarks.harness.server import Server
from deadringer.web.sharing.cloudflared import install_command
from tests.stand_in_tunnel import StandIn, has_ended, wait_until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in needs a shell")


@pytest.fixture
def program(tmp_path):
    return StandIn(tmp_path / "bin")


def ask(url, body=None):
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, body) as reply:
        return json.load(reply)


@pytest.mark.parametrize("ending", ["SIGINT", "SIGKILL"])
def test_the_link_starts_and_ends_with_the_server(tmp_path, program, ending):
    environment = os.environ | program.install().environment
    with Server(tmp_path / "data", "--share", env=environment) as server:
        wait_until(lambda: "about 200 connections" in server.output.read_text("utf-8"))
        run = program.last
        code = ask(f"{server.url}/rooms", b'{"name": "Ana"}')["code"]
        assert len(code) == 5
        assert ask(f"{run['edge']}/r/{code}/invitation")["url"] == f"{run['url']}/r/{code}"
        server.process.send_signal(signal.Signals[ending])
        server.process.wait(20)
    wait_until(lambda: has_ended(run))
    output = server.output.read_text("utf-8")
    assert run["url"] in output
    assert not any(words in output for words in ("Traceback", "is down", "Only this computer"))


def test_without_the_program_it_gives_the_line_that_installs_it(run, tmp_path, program):
    result = run("--share", "--host", "127.0.0.1", "--data-dir", tmp_path, **program.environment)
    assert (result.returncode, result.stderr.splitlines()[-1]) == (1, install_command())


def test_a_server_with_an_address_of_its_own_takes_no_link(run, program):
    result = run("--share", "--public-url", "https://example.org", **program.environment)
    assert result.returncode == 1
    assert "--share cannot be used with --public-url" in result.stderr
