"""One address gets its share of the rooms, the memory and the disk, and leaves others theirs."""

import asyncio
import socket
from contextlib import ExitStack, contextmanager
from ipaddress import ip_network

import pytest
from aiohttp import WSServerHandshakeError

from deadringer.refusals import Cause
from deadringer.rooms import budgets, registry
from deadringer.rooms.saving import proposal
from deadringer.rooms.screens import screens
from deadringer.web import config
from deadringer.web.guards.turns import Turns
from deadringer.web.routes import downloads

GREEDY, HONEST = "203.0.113.66", "198.51.100.7"
PROXY = {"trusted_proxies": (ip_network("127.0.0.1"),)}
DECK = "\n".join(f"Things {n},cat,dog,fish" for n in range(3000))


@pytest.fixture
async def party(open_party):
    return await open_party(**PROXY)


@contextmanager
def coming_from(party, address):
    party.http.headers["X-Forwarded-For"] = address
    yield
    del party.http.headers["X-Forwarded-For"]


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


def leave_hanging(lines, phone, method, path, promised=0):
    """A request from the greedy address that sends no body and reads no reply."""
    line = lines.enter_context(socket.socket())
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    line.connect(("127.0.0.1", phone.party.server.port))
    line.sendall(
        f"{method} /r/{phone.code}/{path} HTTP/1.1\r\nHost: x\r\nX-Forwarded-For: {GREEDY}\r\n"
        f"Authorization: Bearer {phone.token}\r\nContent-Length: {promised}\r\n\r\n".encode()
    )


def test_whatever_others_take_some_is_left_and_games_under_way_get_the_last():
    budget = budgets.Budget(1_000_000, 1_000_000, Cause.MEMORY_LIMIT)
    for address in map(str, range(30)):
        while budget.allows(address, 100):
            budget.add(address, 100)
        assert budget.held_by(address) or int(address) > 10
    assert not budget.allows("newcomer", 1000)
    assert budget.allows("player", 80_000, under_way=True)


async def test_an_address_waits_behind_one_piece_of_anothers_work():
    turns, served = Turns(), []

    async def work(address):
        async with turns.of(address):
            await asyncio.sleep(0)
            served.append(address)

    await asyncio.gather(*map(work, [GREEDY] * 5 + [HONEST]))
    assert served.index(HONEST) == 1


async def test_drafts_stop_at_an_addresss_share_of_the_disk_which_comes_back(party):
    party.site.rooms.budgets.disk.each = 4000
    with coming_from(party, HONEST):
        host = await party.host()
    with coming_from(party, GREEDY):
        guest, other = await party.join(host.code, "Luis"), await party.join(host.code, "Mei")
        await host.do("start", first=host.seat)
        await host.do("choose", category=0)
        outcomes = [await guest.attempt("write", answers=[f"{n:060}"] * 3) for n in range(30)]
        assert (outcomes[0], outcomes[-1]) == (None, "disk_limit")
        assert (await party.call("POST", "/rooms", json={"name": "A"}))[1]["code"] == "disk_limit"
        await host.do("write", answers=["calm", "", ""])
        await other.attempt("leave")
        assert "Mei" not in [s["name"] for s in host.view["room"]["seats"] if not s["gone"]]

        # The game under way gets its share back before a new one may start.
        party.site.rooms.budgets.review_disk(None, budgets.DISK_HALF_LIFE_MS // 2)
        await guest.do("write", answers=["again", "", ""])
        assert (await party.call("POST", "/rooms", json={"name": "A"}))[0] == 503
        party.site.rooms.budgets.review_disk(None, budgets.DISK_HALF_LIFE_MS)
        assert (await party.call("POST", "/rooms", json={"name": "A"}))[0] == 201


async def test_shares_shrink_with_the_space_on_the_disk(party, monkeypatch):
    assert await party.log.free_bytes() > 0

    async def nearly_full():
        return 100_000

    monkeypatch.setattr(party.log, "free_bytes", nearly_full)
    await party.site.rooms.review_disk()
    host = await party.host()
    assert (await host.ask("POST", "deck?name=a.csv", data=DECK))[1]["code"] == "disk_limit"
    await host.do("lock", locked=True)


async def test_a_worn_out_room_lets_people_leave(party, monkeypatch):
    host = await party.host()
    guest = await party.join(host.code, "Luis")
    monkeypatch.setattr(proposal, "MAX_STORED_BYTES", 0)
    assert await guest.attempt("rename", name="Lu") == "room_worn_out"
    await guest.attempt("leave")
    assert list(host.totals) == ["Ana"]


async def test_decks_count_as_memory_awake_or_woken_until_their_room_sleeps(party):
    memory = party.site.rooms.budgets.memory
    memory.each = 2_500_000
    with coming_from(party, GREEDY):
        first, second = await party.host(), await party.host()
        assert (await first.ask("POST", "deck?name=a.csv", data=DECK))[0] == 200
        _, refusal = await second.ask("POST", "deck?name=a.csv", data=DECK)
        assert refusal["code"] == "memory_limit"
        await first.hang_up()
        party.clock.time += 11_000
        await second.do("lock", locked=True)
        assert (await second.ask("POST", "deck?name=a.csv", data=DECK))[0] == 200
        assert (await party.call("GET", f"/r/{first.code}/door"))[1]["code"] == "memory_limit"
    with coming_from(party, HONEST):
        again = await party.resume(first)
        assert again.view["room"]["own_deck"]["categories"] == 3000
        for phone in (again, second):
            await phone.ask("POST", "delete")
    assert memory.used == party.site.rooms.budgets.rooms.used == 0


async def test_a_room_heavier_than_a_share_can_still_be_woken(party):
    host = await party.host()
    await host.ask("POST", "deck?name=a.csv", data=DECK)
    await party.restart(1000)
    party.site.rooms.budgets.memory.each = 1_500_000
    assert (await party.resume(host)).view["room"]["own_deck"]


async def test_knocking_at_doors_keeps_nobody_out(open_party):
    party = await open_party(max_rooms=6, **PROXY)
    with coming_from(party, HONEST):
        _, kept = await party.call("POST", "/rooms", json={"name": "Ana"})
    with coming_from(party, GREEDY):
        rooms = [(await party.call("POST", "/rooms", json={"name": "A"}))[1] for _ in range(8)]
        statuses = [(await party.call("GET", f"/r/{room['code']}/door"))[0] for room in rooms]
    assert statuses == [200] * 6 + [503] * 2
    with coming_from(party, HONEST):
        assert (await party.connect(kept["code"], {"type": "resume", "token": kept["token"]})).seat
        assert (await party.host()).seat


async def test_a_host_takes_over_the_cost_of_a_room_that_a_stranger_woke(party):
    _, opened = await party.call("POST", "/rooms", json={"name": "Ana"})
    with coming_from(party, GREEDY):
        await party.call("GET", f"/r/{opened['code']}/door")
    with coming_from(party, HONEST):
        await party.connect(opened["code"], {"type": "resume", "token": opened["token"]})
    rooms = party.site.rooms.budgets.rooms
    assert (rooms.held_by(GREEDY), rooms.held_by(HONEST)) == (0, 1)


async def test_stalled_uploads_keep_out_nobody_elses(party):
    hosts = [await party.host() for _ in range(34)]
    with ExitStack() as lines:
        for host in hosts[1:]:
            leave_hanging(lines, host, "POST", "deck", promised=8_000_000)
        await until(lambda: len(party.site.uploading) == 33)
        assert (await hosts[0].ask("POST", "deck", data="Pets"))[0] == 200
    await until(lambda: not party.site.rooms.budgets.memory.held_by(GREEDY))


async def test_unread_downloads_use_up_only_their_addresss_memory(party, monkeypatch):
    memory, size = party.site.rooms.budgets.memory, 20_000_000
    memory.each = 2.5 * size
    monkeypatch.setattr(downloads.export, "as_csv", lambda _: b"x" * size)
    host = await party.host()
    with ExitStack() as lines:
        for _ in range(2):
            leave_hanging(lines, host, "GET", "scores.csv")
        await until(lambda: memory.held_by(GREEDY) > 2 * size)
        with coming_from(party, GREEDY):
            assert (await host.ask("GET", "scores.csv"))[1]["code"] == "memory_limit"
        assert len((await host.ask("GET", "scores.csv"))[1]) == size
    await until(lambda: not memory.held_by(GREEDY))


@pytest.mark.parametrize("asked", [("GET", "scores.csv"), ("POST", "deck", 1000)])
async def test_a_transfer_that_stands_still_is_cut_off(party, monkeypatch, asked):
    monkeypatch.setattr(config, "STALL_S", 0.3)
    monkeypatch.setattr(downloads.export, "as_csv", lambda _: b"x" * 20_000_000)
    memory, host = party.site.rooms.budgets.memory, await party.host()
    with ExitStack() as lines:
        leave_hanging(lines, host, *asked)
        await until(lambda: memory.held_by(GREEDY))
        await until(lambda: not memory.held_by(GREEDY))
        assert (await host.ask("GET", "record.json"))[0] == 200


async def test_a_class_behind_one_address_challenges_and_downloads_at_once(party):
    host, *guests = await party.writing(*(f"Pupil {n}" for n in range(60)))
    for phone in (host, *guests):
        await phone.do("write", answers=["tea", "", ""], done=True)
    await party.race(host)
    paths = ["pairings?round=1", "pairings?round=1&answer=tea", "games"]
    paths += ["record.json", "scores.csv"]
    replies = await asyncio.gather(*(each.ask("GET", path) for each in guests for path in paths))
    assert {status for status, _ in replies} == {200}


async def test_a_tv_that_comes_and_goes_is_shown_the_views_that_there_are(party, monkeypatch):
    host, _ = await party.writing("Ana", "Luis")
    monkeypatch.delattr(screens, "room_view")
    tv = await party.tv(host.code)
    assert (tv.stage, tv.view["room"], host.view["tv"]) == (host.stage, host.view["room"], True)
    await tv.hang_up()
    await host.until(lambda: not host.view["tv"])


async def test_a_deck_counts_against_whoever_brings_it(party):
    with coming_from(party, GREEDY):
        _, opened = await party.call("POST", "/rooms", json={"name": "Gil"})
    with coming_from(party, HONEST):
        await party.tv(opened["code"])
    headers = {"Authorization": f"Bearer {opened['token']}", "X-Forwarded-For": GREEDY}
    status, _ = await party.call("POST", f"/r/{opened['code']}/deck", headers=headers, data=DECK)
    memory = party.site.rooms.budgets.memory
    assert (status, memory.held_by(HONEST)) == (200, 0)
    assert memory.held_by(GREEDY) > len(DECK)


async def test_an_address_cannot_take_every_socket(party):
    ana = await party.host()
    party.site.rooms.budgets.sockets.each = 5
    with coming_from(party, GREEDY):
        tvs = [await party.tv(ana.code) for _ in range(5)]
        with pytest.raises(WSServerHandshakeError):
            await party.tv(ana.code)
    assert (await party.join(ana.code, "Ben")).seat
    await tvs[0].hang_up()
    with coming_from(party, GREEDY):
        assert (await party.tv(ana.code)).view


async def test_a_guest_cannot_wear_out_the_room_for_the_others(party, monkeypatch):
    for module in (proposal, registry):
        monkeypatch.setattr(module, "MAX_STORED_BYTES", 12_000)
    ana, ben = await party.writing("Ana", "Ben")
    with coming_from(party, GREEDY):
        ben = await party.resume(ben)
    outcomes = [await ben.attempt("write", answers=[f"{n:060}"] * 3) for n in range(45)]
    assert (outcomes[0], outcomes[-1]) == (None, "room_worn_out")
    await ana.do("write", answers=["dog", "", ""])
    await ana.do("remove", seat=ben.seat)
