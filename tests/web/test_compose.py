"""The compose file's settings and its Caddyfile, run outside any container."""

import os
import re
import shutil
import ssl
import subprocess
import sys

import aiohttp
import pytest

from benchmarks.harness.nginx import DEPLOY
from benchmarks.harness.server import Server, free_port
from deadringer.web.config import WRONG_CODE_RATE
from tests.stand_in_tunnel import wait_until

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("caddy"), reason="needs Caddy, on Linux"
)
# On loopback, with Caddy's own certificates, which the system is not told to trust.
LOCAL = "admin off\ndefault_bind 127.0.0.1\nlocal_certs\nskip_install_trust\nhttp_port {}"


@pytest.fixture
def site(tmp_path):
    """Its address, and what trusts its certificate."""
    domain = f"localhost:{free_port()}"
    compose = re.sub(r"\$\{DOMAIN.*\}", domain, (DEPLOY / "docker/compose.yaml").read_text("utf-8"))
    options = dict(re.findall(r'^ +(DEADRINGER_\w+): "?([^"\n]+)', compose, re.MULTILINE))
    server = Server(tmp_path / "data", "--metrics-token", "sesame", env=os.environ | options)
    example = (DEPLOY / "docker/Caddyfile").read_text("utf-8")
    assert "admin off" in example
    example = example.replace("admin off", LOCAL.format(free_port()))
    example = example.replace(f":{options['DEADRINGER_PORT']}", f":{server.port}")
    (tmp_path / "Caddyfile").write_text(example, "utf-8")
    folders = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(tmp_path))
    command = [shutil.which("caddy"), "run"]
    with server, subprocess.Popen(command, cwd=tmp_path, env=folders | {"DOMAIN": domain}) as caddy:
        try:
            wait_until(lambda: any(tmp_path.glob("caddy/certificates/local/localhost/*.json")))
            root = tmp_path / "caddy/pki/authorities/local/root.crt"
            yield f"https://{domain}", ssl.create_default_context(cafile=root)
        finally:
            caddy.kill()


async def test_visitors_play_over_https_and_are_told_apart(site):
    url, trust = site

    def visitor(address):
        connector = aiohttp.TCPConnector(ssl=trust, local_addr=(address, 0))
        return aiohttp.ClientSession(url, connector=connector, headers={"Origin": url})

    async def guess(http, claims):
        reply = await http.get("/r/BCDFH/door", headers={"X-Forwarded-For": claims})
        return (await reply.json())["code"]

    async with visitor("127.0.0.2") as ana, visitor("127.0.0.3") as luis:
        code = (await (await ana.post("/rooms", json={"name": "Ana"})).json())["code"]
        invitation = await (await ana.get(f"/r/{code}/invitation")).json()
        assert (invitation["url"], invitation["sharing"]) == (f"{url}/r/{code}", None)
        async with luis.ws_connect(f"/r/{code}/socket") as socket:
            await socket.send_json({"type": "join", "name": "Luis"})
            assert (await socket.receive_json())["seat"] == 2
        async with ana.get("/metrics", headers={"Authorization": "Bearer sesame"}) as reply:
            assert reply.status == 404
        tries = range(WRONG_CODE_RATE.burst + 20)
        assert "too_fast" in [await guess(ana, claims=f"127.0.1.{n}") for n in tries]
        assert await guess(luis, claims="127.0.0.2") == "no_such_room"
