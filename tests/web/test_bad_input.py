"""Bad input gets a clear refusal, and harms no room."""

import gzip
import json

import pytest

from deadringer.rules.seating import MAX_SEATS


@pytest.mark.parametrize("code", ["ZKZK", "hello", "1", "%00", "ß" * 4])
async def test_a_wrong_room_code(party, code):
    status, body = await party.call("GET", f"/r/{code}/door")
    assert (status, body["code"]) == (404, "no_such_room")
    phone = await party.join(code, "Ana")
    assert phone.closed
    assert phone.refusals[-1]["code"] == "no_such_room"
    assert phone.refusals[-1]["final"]


async def test_a_code_may_be_typed_in_lower_case(party):
    host = await party.host()
    assert (await party.join(host.code.lower(), "Luis")).seat == 2


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("", "name_blank"),
        (" \t\n", "name_blank"),
        ("\u200b\u202e\u3164\u0301", "name_blank"),
        ("x" * 21, "name_too_long"),
        ("x" * 1000, "name_too_long"),
    ],
)
async def test_a_bad_name(party, name, code):
    status, body = await party.call("POST", "/rooms", json={"name": name})
    assert (status, body["code"]) == (400, code)
    host = await party.host()
    assert (await party.join(host.code, name)).refusals[-1]["code"] == code
    assert list(host.totals) == ["Ana"]


async def test_a_birthday_that_does_not_exist(party):
    host = await party.host()
    guest = await party.join(host.code, "Luis", birthday={"month": 2, "day": 30})
    assert guest.refusals[-1]["code"] == "bad_birthday"


async def test_a_full_room(party):
    host = await party.host()
    for number in range(MAX_SEATS - 1):
        assert (await party.join(host.code, f"Guest {number}")).seat
    assert (await party.join(host.code, "Late")).refusals[-1]["code"] == "room_full"
    assert len(host.totals) == MAX_SEATS


@pytest.mark.parametrize(
    "text",
    [
        "",
        "hello",
        "null",
        "[]",
        "{}",
        '{"type": "dance"}',
        '{"type": "write"}',
        '{"type": "write", "step": 2, "answers": ["a"]}',
        '{"type": "write", "step": 2, "answers": ["\\ud800", "", ""]}',
        '{"type": "ring", "step": 2, "reaction_ms": 1e999}',
        '{"type": "join", "name": "Twice"}',
        '{"type": "leave", "seat": 1}',
        "[" * 4000,
        '{"id": "x", "deep": ' + "[" * 30_000,
    ],
    ids=lambda text: text[:40],
)
async def test_a_malformed_message(party, text):
    host, guest = await party.writing("Ana", "Luis")
    await guest.socket.send_str(text)
    await guest.until(lambda: guest.refusals)
    assert guest.refusals[-1]["code"] == "malformed"
    await guest.do("write", answers=["still here", "", ""], done=True)
    await host.until(lambda: host.view["progress"]["waiting_for"] == [host.seat])


async def test_a_malformed_command_is_refused_by_its_id_and_names_the_fault(party):
    host = await party.host()
    await host.socket.send_str(json.dumps({"type": "add_bot", "level": 3, "id": "mine"}))
    [refusal] = await host.until(lambda: host.refusals)
    assert refusal["id"] == "mine"
    assert "level" in refusal["message"]


@pytest.mark.parametrize("body", [b"", b"{", b"[]", b'{"name": 3}', b"\xff", b" " * 100_000])
async def test_a_malformed_request_for_a_room(party, body):
    status, reply = await party.call("POST", "/rooms", data=body)
    assert (status, reply["code"]) == (400, "malformed")


async def test_messages_out_of_turn(party):
    host, guest = await party.writing("Ana", "Luis")
    tv = await party.tv(host.code)
    stranger = await party.connect(host.code)
    assert await guest.attempt("end_game") == "host_only"
    assert await guest.attempt("ring", reaction_ms=300) == "not_now"
    assert await guest.attempt("write", answers=["a", "", ""], step=1) == "too_late"
    assert await guest.attempt("write", answers=["a" * 61, "", ""]) == "answer_too_long"
    assert await tv.attempt("end_game") == "not_your_turn"
    assert await stranger.attempt("end_game") == "malformed"
    assert host.stage["kind"] == "writing"


@pytest.mark.parametrize("path", ["/rooms", "/internal/table"])
@pytest.mark.parametrize("data", [b"not gzip", gzip.compress(b'{"name": "Ana"}')], ids=len)
async def test_a_compressed_body(party, path, data):
    status, body = await party.call("POST", path, data=data, headers={"Content-Encoding": "gzip"})
    assert (status, body["code"]) == (400, "malformed")
    assert "uncompressed" in body["message"]
