"""How guests find the party."""

import ifaddr
import psutil
import pytest

from deadringer.web.guards import network


async def party_code(party, **options):
    _, home = await party.call("GET", "/home", **options)
    return home["party"] and home["party"]["code"]


async def test_the_one_open_lobby_is_offered_to_whoever_scans_the_terminal(party):
    assert await party_code(party) is None
    playing, _ = await party.writing("Ana", "Luis")
    assert await party_code(party) == playing.code
    lobby = await party.host("Eva")
    assert await party_code(party) == lobby.code
    other = await party.host("Max")
    assert await party_code(party) is None
    await other.hang_up()
    await party.wait(31_000)
    assert await party_code(party) == lobby.code


async def test_locked_streamed_and_practice_rooms_are_not_offered(party):
    await party.host(practice=True)
    await party.host(preset="stream")
    await (await party.host()).do("lock", locked=True)
    assert await party_code(party) is None


async def test_no_room_is_offered_through_a_proxy_or_on_a_public_server(open_party):
    private, public = await open_party(), await open_party(public_url="https://example.org")
    await private.host()
    await public.host()
    assert await party_code(private, headers={"X-Forwarded-For": "192.168.1.9"}) is None
    assert await party_code(public) is None


def with_adapters(monkeypatch, **addresses):
    adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in addresses.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(psutil, "net_if_stats", dict)


@pytest.mark.parametrize(
    ("adapters", "best"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.20"}, "192.168.1.20"),
        ({"utun3": "10.8.0.2", "en0": "172.20.10.2"}, "172.20.10.2"),
        ({"vEthernet (WSL)": "192.168.80.1", "Intel Wi-Fi 6": "10.0.0.5"}, "10.0.0.5"),
        ({"tailscale0": "100.64.0.1", "eth1": "169.254.3.3", "eth0": "10.1.1.1"}, "10.1.1.1"),
        ({"virbr0": "192.168.122.1", "br-1f": "172.18.0.1", "wlp2s0": "10.0.0.9"}, "10.0.0.9"),
    ],
)
def test_the_lan_comes_before_containers_and_vpns(monkeypatch, adapters, best):
    with_adapters(monkeypatch, **adapters)
    assert network.lan_addresses()[0] == best


async def test_the_qr_code_holds_a_lan_address_and_the_host_can_choose_another(
    open_party, monkeypatch
):
    with_adapters(monkeypatch, lo="127.0.0.1", tun0="10.8.0.2", wlan0="192.168.1.20")
    # The test server listens on loopback whatever this says.
    party = await open_party(host="0.0.0.0")
    host, port = await party.host(), party.server.port
    _, first = await party.call("GET", f"/r/{host.code}/invitation")
    assert (first["url"], first["reachable"]) == (f"http://192.168.1.20:{port}/r/{host.code}", True)
    await host.do("show_address", index=1)
    _, second = await party.call("GET", f"/r/{host.code}/invitation")
    assert second["url"] == f"http://10.8.0.2:{port}/r/{host.code}"
    assert second["qr"] != first["qr"]


async def test_an_invitation_that_only_this_computer_can_follow_says_so(party):
    host = await party.host()
    _, invitation = await party.call("GET", f"/r/{host.code}/invitation")
    assert not invitation["reachable"]


async def test_a_public_url_is_the_only_address_given_out(open_party):
    party = await open_party(public_url="https://example.org/ringer")
    host = await party.host()
    _, invitation = await party.call("GET", f"/r/{host.code}/invitation")
    assert invitation["url"] == f"https://example.org/ringer/r/{host.code}"
    assert invitation["addresses"] == ["https://example.org/ringer"]


async def test_a_host_name_too_long_to_exist_is_left_out_of_the_invitation(party):
    path = f"/r/{(await party.host()).code}/invitation"
    assert await party.call("GET", path, headers={"Host": "a" * 3000}) == await party.call(
        "GET", path
    )
