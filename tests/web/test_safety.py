"""What lets the server stand on the open internet."""

import asyncio
import logging
import socket
from ipaddress import ip_network

import aiohttp
import pytest

from deadringer.rooms import codes
from deadringer.rooms.saving import proposal
from deadringer.rooms.screens.screens import MAX_WATCHERS
from deadringer.web import config
from deadringer.web.live.connection import DEAD_MS

HANDSHAKE = (
    b"GET /r/%b/socket HTTP/1.1\r\nHost: tv\r\nConnection: upgrade\r\nUpgrade: websocket\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
PROXY = {"trusted_proxies": (ip_network("127.0.0.1"),)}


async def test_tokens_are_long_and_appear_in_no_log_database_or_other_view(party, caplog):
    caplog.set_level(logging.DEBUG)
    host, guest = await party.writing("Ana", "Luis")
    assert len(guest.token) >= 32
    stored = b"".join(path.read_bytes() for path in party.folder.iterdir()).decode("latin-1")
    assert "Luis" in stored
    assert guest.token not in stored + caplog.text + "".join(host.texts)
    assert host.token not in stored + caplog.text + "".join(guest.texts)


@pytest.mark.parametrize("token", ["", "wrong"])
async def test_no_made_up_token_opens_a_seat_not_even_a_bots(party, token):
    host = await party.host()
    await host.do("add_bot")
    thief = await party.connect(host.code, {"type": "resume", "token": token})
    assert (thief.refusals[-1]["code"], thief.view) == ("unknown_seat", {})


async def test_a_stand_in_cannot_take_the_room(party):
    host, guest = await party.writing("Ana", "Luis")
    await host.hang_up()
    await party.wait(7000)
    assert guest.view["room"]["host"] == guest.seat
    assert await guest.attempt("move_seat", seat=host.seat, to=guest.seat) == "bad_seat"
    assert await guest.attempt("remove", seat=host.seat) == "bad_seat"
    assert await guest.attempt("hand_over", seat=guest.seat) == "host_only"


@pytest.mark.parametrize("origin", ["https://evil.example", "null", "http://127.0.0.1:1"])
async def test_another_sites_page_can_neither_open_a_room_nor_a_socket(party, origin):
    host = await party.host()
    status, body = await party.call(
        "POST", "/rooms", json={"name": "A"}, headers={"Origin": origin}
    )
    assert (status, body["code"]) == (403, "wrong_origin")
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await party.connect(host.code, origin=origin)


async def test_the_public_url_is_an_allowed_origin(open_party):
    party = await open_party(public_url="https://example.org/ringer")
    host = await party.host()
    assert (await party.connect(host.code, {"type": "watch"}, origin="https://example.org")).view


@pytest.mark.parametrize("path", ["/", "/r/ZKZK/tv", "/home", "/nothing"])
async def test_every_reply_carries_a_strict_policy(party, path):
    async with party.http.get(path) as reply:
        policy = reply.headers["Content-Security-Policy"]
    assert "default-src 'none'; script-src 'self';" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize("name", ["..%2Findex.html", "..%2F..%2Fapp.py", "..%5Capp.py", "a" * 999])
async def test_only_the_clients_own_files_are_served(party, name):
    assert (await party.call("GET", f"/assets/{name}"))[0] == 404


async def guess_wildly(party, forwarded_for):
    for number in range(config.WRONG_CODE_RATE.burst):
        headers = {"X-Forwarded-For": forwarded_for(number)}
        assert (await party.call("GET", "/r/ZKZK/door", headers=headers))[0] == 404


async def test_guessing_codes_is_slowed_but_seated_players_get_back_in(party):
    host = await party.host()
    # No proxy is trusted, so claiming to be somebody else each time changes nothing.
    await guess_wildly(party, lambda number: f"10.0.0.{number}")
    assert (await party.call("GET", f"/r/{host.code}/door"))[0] == 429
    assert (await party.tv(host.code)).refusals[-1]["code"] == "too_fast"
    for code in (host.code, "ZKZK"):
        prober = await party.connect(code, {"type": "resume", "token": "guess"})
        assert prober.refusals[-1]["code"] == "too_fast"
    assert (await party.resume(host)).seat == host.seat
    await party.wait(2000)
    assert (await party.call("GET", f"/r/{host.code}/door"))[0] == 200


async def test_a_trusted_proxy_is_believed_about_its_own_peer_only(open_party):
    party = await open_party(**PROXY)
    await guess_wildly(party, lambda number: f"10.0.0.{number}, 2001:db8::{number}")
    for sender, status in (("2001:db8::ffff", 429), ("203.0.113.9", 404)):
        headers = {"X-Forwarded-For": sender}
        assert (await party.call("GET", "/r/ZKZK/door", headers=headers))[0] == status


async def test_a_password_guards_new_rooms_but_not_joining(open_party):
    party = await open_party(password="sésamo")
    assert (await party.call("GET", "/home"))[1]["needs_password"]
    for attempt in ({}, {"password": "sesamo"}):
        status, body = await party.call("POST", "/rooms", json={"name": "Ana", **attempt})
        assert (status, body["code"]) == (403, "wrong_password")
    host = await party.host(password="sésamo")
    assert (await party.join(host.code, "Luis")).seat


async def test_metrics_are_for_this_computer_or_the_tokens_holder(open_party):
    private = await open_party()
    await private.writing("Ana", "Luis")
    status, text = await private.call("GET", "/metrics")
    assert (status, "deadringer_sockets 2.0" in text, "deadringer_games 1.0" in text) == (200, 1, 1)
    for headers in ({"X-Forwarded-For": "127.0.0.1"}, {"Host": "tunnel.example"}):
        assert (await private.call("GET", "/metrics", headers=headers))[0] == 403
    public = await open_party(public_url="https://example.org")
    assert (await public.call("GET", "/metrics"))[0] == 403
    guarded = await open_party(metrics_token="s3")
    for token, status in (("s3", 200), ("s", 403)):
        headers = {"Authorization": f"Bearer {token}"}
        assert (await guarded.call("GET", "/metrics", headers=headers))[0] == status


async def test_the_number_of_rooms_is_limited(open_party):
    party = await open_party(max_rooms=2)
    host, _ = await party.host(), await party.host()
    status, body = await party.call("POST", "/rooms", json={"name": "Eva"})
    assert (status, body["code"]) == (503, "server_full")
    assert (await party.join(host.code, "Luis")).seat


async def test_one_address_cannot_open_rooms_without_end(party):
    attempts = range(config.NEW_ROOM_RATE.burst + 1)
    statuses = [(await party.call("POST", "/rooms", json={"name": "A"}))[0] for _ in attempts]
    assert statuses[-2:] == [201, 429]


async def test_the_number_of_tvs_is_limited(party):
    host = await party.host()
    tvs = [await party.tv(host.code) for _ in range(MAX_WATCHERS + 1)]
    assert [bool(tv.view) for tv in tvs[-2:]] == [True, False]


async def test_a_flood_is_refused_then_cut_off_and_the_same_address_plays_on(party):
    host, flooder = await party.writing("Ana", "Luis")
    draft = {"type": "write", "step": host.view["progress"]["step"], "answers": ["x", "", ""]}
    for _ in range(1000):
        await flooder.socket.send_json(draft)
    await host.do("write", answers=["calm", "", ""])
    await flooder.until(lambda: flooder.closed)
    assert {refusal["code"] for refusal in flooder.refusals} == {"too_fast"}
    # A new socket gets the seat's empty bucket, not a fresh one.
    again = await party.resume(flooder)
    assert await again.attempt("write", answers=["y", "", ""]) == "too_fast"
    await party.wait(1000)
    await again.do("write", answers=["y", "", ""])


async def test_a_flooder_is_unseated_without_waiting_for_its_backlog(party):
    flooder = await party.host()
    for _ in range(5000):
        await flooder.socket.send_str("")
    await flooder.until(lambda: flooder.closed)
    await party.settle()
    [room] = party.site.rooms.live()
    assert not room.screens


async def test_probes_go_on_after_an_echo_is_lost(party):
    host = await party.host()
    host.asleep = True
    await party.wait(6000)
    host.asleep = False
    await party.wait(2 * DEAD_MS)
    await host.do("add_bot")


async def test_a_huge_message_closes_only_its_own_socket(party):
    host, guest = await party.writing("Ana", "Luis")
    await guest.socket.send_str("x" * 100_000)
    await guest.until(lambda: guest.closed)
    await host.do("write", answers=["calm", "", ""])


async def test_a_stalled_screen_holds_up_nobody_and_then_skips_to_the_newest_view(party):
    host = await party.host()
    for _ in range(50):
        await host.do("add_bot")
    before = set(party.site.connections)
    # A bare socket, because a client library goes on reading in the background.
    with socket.socket() as tv:
        tv.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 16384)
        tv.connect(("127.0.0.1", party.server.port))
        tv.sendall(HANDSHAKE % host.code.encode())
        await party.settle()
        tv.sendall(b'\x81\x90\0\0\0\0{"type":"watch"}')
        await party.settle()
        [line] = party.site.connections - before
        sending = line._transport
        sending.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        unsent = []
        for index in range(1, 101):
            party.clock.time += 100
            await host.do("show_address", index=index)
            unsent.append(sending.get_write_buffer_size())
        assert 0 < max(unsent) < 20_000

        tv.setblocking(False)
        heard = b""
        async with asyncio.timeout(20):
            while b'"address":100' not in heard:
                heard += await asyncio.get_running_loop().sock_recv(tv, 65536)
        assert heard.count(b'"type":"view"') < 50


async def test_a_socket_that_stops_answering_is_closed(party):
    host, sleeper = await party.writing("Ana", "Luis")
    sleeper.asleep = True
    await party.wait(DEAD_MS + 2000)
    await asyncio.wait_for(sleeper.reader, 20)
    assert not host.closed


async def test_codes_get_longer_as_short_ones_run_out(party, monkeypatch):
    monkeypatch.setattr(codes, "new_code", lambda length: "BDBDBDBD"[:length])
    hosts = [await party.host() for _ in range(5)]
    assert [len(host.code) for host in hosts if host.seat] == [4, 5, 6, 7, 8]
    assert (await party.call("POST", "/rooms", json={"name": "A"}))[1]["code"] == "server_full"


async def test_a_rooms_log_cannot_grow_without_end(party, monkeypatch):
    monkeypatch.setattr(proposal, "MAX_STORED_BYTES", 2000)
    host = await party.host()
    outcomes = [await host.attempt("lock", locked=False) for _ in range(30)]
    assert (outcomes[0], outcomes[-1]) == (None, "room_worn_out")
    assert (await host.ask("GET", "record.json"))[0] == 200
