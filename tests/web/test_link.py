"""The link that the serving computer can start, and the strangers who come through it."""

import asyncio
import os
import platform
import sys
from unittest.mock import Mock

import aiohttp
import psutil
import pytest
from aiohttp.test_utils import make_mocked_request

from deadringer.web.config import WRONG_CODE_RATE, Config
from deadringer.web.guards import network
from deadringer.web.sharing import cloudflared, link
from tests.stand_in_tunnel import StandIn, has_ended, wait_until
from tests.web.party import Phone

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in needs a shell")


@pytest.fixture
def program(tmp_path, monkeypatch):
    stand_in = StandIn(tmp_path / "bin")
    monkeypatch.setenv("PATH", stand_in.environment["PATH"])
    monkeypatch.setattr(link, "LOOK_EVERY_S", 0.02)
    return stand_in


@pytest.fixture
async def host(party, program):
    party.site.link.offer(party.server.runner)
    return await party.host()


@pytest.fixture
async def outside(host, program):
    """The internet's side of a link that is on."""
    program.install()
    await switch(host, True, "on")
    async with aiohttp.ClientSession(program.last["edge"]) as http:
        yield http


async def invitation(phone, **options):
    return (await phone.party.call("GET", f"/r/{phone.code}/invitation", **options))[1]


async def told_of(phone, state):
    """Asks again only when the socket says to, as a lobby does."""
    while True:
        news = sum("invitation_changed" in text for text in phone.texts)
        if (now := await invitation(phone))["sharing"]["state"] == state:
            return now
        await phone.until(lambda n=news: sum("invitation_changed" in t for t in phone.texts) > n)


async def switch(phone, on, state):
    assert await phone.party.call("POST", "/internal/link", json={"on": on}) == (200, {})
    return await told_of(phone, state)


async def ask(http, path, method="GET", **options):
    async with http.request(method, path, **options) as reply:
        return await reply.json()


async def eventually(condition):
    await asyncio.to_thread(wait_until, condition)


async def test_a_guest_joins_by_the_invitation_until_the_link_is_closed(host, outside, program):
    shared, run = await invitation(host), program.last
    assert (shared["url"], shared["reachable"]) == (f"{run['url']}/r/{shared['code']}", True)
    page = {"Host": run["url"].removeprefix("https://"), "Origin": run["url"]}
    socket = await outside.ws_connect(f"/r/{shared['code']}/socket", headers=page)
    guest = Phone(host.party, shared["code"], socket)
    await socket.send_json({"type": "join", "name": "Luis"})
    await host.until(lambda: "Luis" in host.totals)

    assert (await switch(host, True, "on"), len(program.runs())) == (shared, 1)
    closed = await switch(host, False, "off")
    assert closed["url"] == str(host.party.server.make_url(f"/r/{host.code}"))
    assert closed["qr"] != shared["qr"]
    await guest.until(lambda: guest.closed)
    await eventually(lambda: has_ended(run))


async def test_a_short_code_opens_nothing_through_the_link(party, host, outside):
    longer = (await invitation(host))["code"]
    assert (len(host.code), len(longer), longer[:4]) == (4, 6, host.code)
    wrong = longer[:5] + ("B" if longer[5] != "B" else "C")
    token = {"Authorization": f"Bearer {host.token}"}
    for path in (f"{host.code}/door", f"{host.code}/seat", f"{longer[:5]}/door", f"{wrong}/door"):
        assert (await ask(outside, f"/r/{path}", headers=token))["code"] == "no_such_room"
    async with outside.ws_connect(f"/r/{host.code}/socket") as socket:
        await socket.send_json({"type": "watch"})
        assert (await socket.receive_json())["code"] == "no_such_room"

    assert (await ask(outside, f"/r/{longer.lower()}/door"))["code"] == longer
    assert (await party.call("GET", f"/r/{longer}/door"))[1]["code"] == host.code
    opened = await ask(outside, "/rooms", "POST", json={"name": "Eva"})
    assert len(opened["code"]) == 6
    assert (await ask(outside, f"/r/{opened['code']}/door"))["host"] == "Eva"


async def test_the_links_visitors_are_strangers_whatever_their_headers(
    party, host, outside, program
):
    longer = (await invitation(host))["code"]
    # Straight to the tunnel's port, a request has none of a proxy's headers.
    async with aiohttp.ClientSession(program.last["options"]["url"]) as bare:
        for http in (outside, bare):
            assert (await ask(http, "/home"))["party"] is None
            seen = await ask(http, f"/r/{longer}/invitation")
            assert (seen["sharing"], seen["addresses"]) == (None, [program.last["url"]])
            refusal = await ask(http, "/internal/link", "POST", json={"on": False})
            assert refusal["code"] == "host_only"
            async with http.get("/metrics") as reply:
                assert reply.status == 403
    assert (await party.call("GET", "/home"))[1]["party"]["code"] == host.code
    assert (await party.call("GET", "/metrics"))[0] == 200


async def test_limits_follow_the_visitors_own_address(party, outside):
    async def guess(http, address, claims):
        headers = {"Visitor-Address": address, "X-Forwarded-For": claims}
        reply = await ask(http, "/r/BCDFH/door", headers=headers | {"CF-Connecting-IP": claims})
        return reply["code"]

    for number in range(WRONG_CODE_RATE.burst):
        await guess(outside, f"2001:db8::{number}", claims=f"198.51.100.{number}")
    assert await guess(outside, "2001:db8::ffff", claims="198.51.100.200") == "too_fast"
    assert await guess(party.http, "", claims="2001:db8::1") == "no_such_room"

    # A guest on the Wi-Fi can neither escape their limit nor use up somebody else's.
    for _ in range(WRONG_CODE_RATE.burst):
        await guess(party.http, "", claims="203.0.113.2")
    assert await guess(party.http, "", claims="203.0.113.3") == "too_fast"
    assert await guess(outside, "203.0.113.2", claims="203.0.113.2") == "no_such_room"


@pytest.mark.parametrize(
    ("peer", "listener", "headers", "is_own"),
    [
        ("127.0.0.1", "127.0.0.1", {"Host": "localhost:8000"}, True),
        ("::1", "::1", {"Host": "[::1]:8000"}, True),
        ("192.168.1.20", "192.168.1.20", {"Host": "192.168.1.20:8000"}, True),
        ("192.168.1.33", "192.168.1.20", {"Host": "192.168.1.20:8000"}, False),
        ("192.168.1.33", "192.168.1.20", {"Host": "192.168.1.33:8000"}, False),
        ("192.168.1.33", "192.168.1.20", {"Host": "localhost:8000"}, False),
        ("127.0.0.1", "127.0.0.1", {"Host": "example.org:8000"}, False),
        ("127.0.0.1", "127.0.0.1", {"Host": "localhost", "X-Forwarded-For": "127.0.0.1"}, False),
    ],
)
def test_which_requests_are_the_serving_computers(peer, listener, headers, is_own):
    request = make_mocked_request("GET", "/", headers, protocol=Mock()).clone(remote=peer)
    request.protocol.sockname = (listener, 8000)
    assert network.is_own_computer(request, Config()) is is_own


async def test_no_other_page_or_computer_can_start_it(party, host, program):
    program.install()
    for headers in ({"Origin": "https://example.org"}, {"Host": "example.org"}):
        status, _ = await party.call("POST", "/internal/link", json={"on": True}, headers=headers)
        assert status == 403
    assert (await invitation(host, headers={"Host": "example.org"}))["sharing"] is None
    assert (await invitation(host))["sharing"]["state"] == "off"


async def test_it_can_be_tried_again_after_each_kind_of_failure(party, host, program):
    missing = await switch(host, True, "missing")
    assert missing["sharing"]["install"] == cloudflared.install_command()

    program.install().set("offline")
    await switch(host, True, "failed")
    assert party.site.link.cause == "failed to request quick Tunnel: no such host"

    program.set("offline", False)
    program.set("blocked")
    assert not (await switch(host, True, "starting"))["reachable"]
    await eventually(program.runs)
    await party.wait(link.START_MS)
    await told_of(host, "failed")
    await eventually(lambda: has_ended(program.last))

    program.set("blocked", False)
    first = await switch(host, True, "on")
    psutil.Process(program.last["pid"]).kill()
    assert not (await told_of(host, "failed"))["reachable"]
    assert (await switch(host, True, "on"))["url"] != first["url"]


async def test_a_link_outlasts_a_lost_connection_or_is_replaced(party, host, outside, program):
    first, run = await invitation(host), program.last
    program.set("blocked")
    await told_of(host, "reconnecting")
    await party.wait(2 * link.START_MS)
    program.set("blocked", False)
    assert await told_of(host, "on") == first

    program.set("blocked")
    await told_of(host, "reconnecting")
    await switch(host, True, "starting")
    await eventually(lambda: has_ended(run))
    program.set("blocked", False)
    assert (await told_of(host, "on"))["url"] != first["url"]


async def test_the_program_gets_no_settings_of_the_users_and_no_secrets(host, program, monkeypatch):
    for name in ("TUNNEL_NAME", "DEADRINGER_PASSWORD", "LINK_TEST"):
        monkeypatch.setenv(name, "x")
    program.install()
    await switch(host, True, "on")
    assert program.last["options"]["config"] == os.devnull
    passed = {"TUNNEL_NAME", "DEADRINGER_PASSWORD", "LINK_TEST"} & {*program.last["variables"]}
    assert passed == {"LINK_TEST"}


@pytest.mark.parametrize(
    ("system", "machine", "part"),
    [
        ("Windows", "AMD64", "winget install"),
        ("Darwin", "arm64", "brew install"),
        ("Linux", "x86_64", "/cloudflared-linux-amd64 "),
        ("Linux", "aarch64", "/cloudflared-linux-arm64 "),
    ],
)
def test_each_system_has_its_line_to_install_the_program(monkeypatch, system, machine, part):
    monkeypatch.setattr(platform, "system", lambda: system)
    monkeypatch.setattr(platform, "machine", lambda: machine)
    assert part in cloudflared.install_command()
