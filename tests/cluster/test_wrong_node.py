"""Whoever reaches a node that does not run their room is served as if it did."""

from ipaddress import ip_network

import aiohttp
import pytest

from deadringer.web.cluster.nodes import FORWARDED
from deadringer.web.config import WRONG_CODE_RATE


async def test_a_player_lands_in_the_right_room(open_node):
    owner, other = await open_node(), await open_node()
    ana = await owner.host()
    luis = await other.join(ana.code.lower(), "Luis")
    await ana.until(lambda: "Luis" in ana.totals)
    await ana.do("start", first=luis.seat)
    await luis.until(lambda: luis.stage["kind"] == "choosing")
    await luis.do("choose", category=0)
    await ana.until(lambda: ana.stage["kind"] == "writing")
    assert (owner.codes, other.codes) == ([ana.code], [])


async def test_a_forwarded_socket_ends_as_a_direct_one_does(open_node):
    owner, other = await open_node(), await open_node()
    ana = await owner.host()
    stranger = await other.connect(ana.code, {"type": "resume", "token": "guess"})
    assert (stranger.refusals[-1]["code"], stranger.socket.close_code) == ("unknown_seat", 1000)
    luis = await other.join(ana.code, "Luis")
    await owner.stop()
    await luis.until(lambda: luis.closed)
    assert luis.socket.close_code == aiohttp.WSCloseCode.TRY_AGAIN_LATER


async def test_requests_get_the_owners_answers(open_node):
    owner, other = await open_node(), await open_node()
    ana = await owner.host()
    headers = {"Host": "games.example:8000", "Origin": "http://games.example:8000"}
    headers["Authorization"] = f"Bearer {ana.token}"
    for name in ("door", "record.json", "scores.csv"):
        path = f"/r/{ana.code}/{name}"
        direct = await owner.call("GET", path, headers=headers)
        assert (direct[0], await other.call("GET", path, headers=headers)) == (200, direct)
    _, invitation = await other.call("GET", f"/r/{ana.code}/invitation", headers=headers)
    assert invitation["url"] == f"http://games.example:8000/r/{ana.code}"
    foreign = headers | {"Origin": "http://other.example"}
    assert (await other.call("GET", f"/r/{ana.code}/door", headers=foreign))[0] == 403
    assert other.codes == []


@pytest.mark.parametrize("chunked", [None, True])
async def test_an_upload_reaches_the_owner(open_node, chunked):
    owner, other = await open_node(), await open_node()
    ana = await owner.host()
    status, preview = await other.call(
        "POST",
        f"/r/{ana.code}/deck/preview?name=my%20deck.txt",
        data="Rivers\n" + "".join(f"Things in a box of {count}\n" for count in range(900)),
        headers={"Authorization": f"Bearer {ana.token}"},
        chunked=chunked,
    )
    assert (status, "Rivers" in str(preview)) == (200, True), preview


async def test_every_node_says_why_it_refuses_a_compressed_upload(open_node):
    nodes = await open_node(), await open_node()
    ana = await nodes[0].host()
    for node in nodes:
        status, refusal = await node.call(
            "POST",
            f"/r/{ana.code}/deck/preview?name=deck.txt",
            data="Rivers\nLakes\n",
            headers={"Authorization": f"Bearer {ana.token}"},
            compress=True,
        )
        assert (status, "uncompressed" in refusal["message"]) == (400, True), refusal


async def test_limits_follow_the_sender_and_not_the_forwarding_node(open_node):
    proxies = (ip_network("127.0.0.1"),)
    owner, other = [await open_node(trusted_proxies=proxies) for _ in range(2)]
    ana = await owner.host()

    async def knock(code, sender):
        return (await other.call("GET", f"/r/{code}/door", headers={"X-Forwarded-For": sender}))[0]

    for _ in range(WRONG_CODE_RATE.burst):
        await knock("BBBB", "192.0.2.1")
    assert [await knock(ana.code, sender) for sender in ("192.0.2.1", "192.0.2.2")] == [429, 200]


async def test_only_a_node_may_name_the_sender_and_nothing_is_forwarded_twice(open_node):
    owner, other = await open_node(), await open_node()
    door = f"/r/{(await owner.host()).code}/door"

    async def knock(node, key):
        return (await node.call("GET", door, headers={FORWARDED: f"{key} 192.0.2.1 0"}))[0]

    assert await knock(owner, owner.log.lease.key) == 200
    assert await knock(owner, "guess") == 503
    assert await knock(other, other.log.lease.key) == 503
