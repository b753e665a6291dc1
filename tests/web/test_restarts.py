"""Reloads, retries and restarts lose nothing, and count nothing twice."""

from deadringer.rooms.registry import IDLE_MS
from deadringer.rooms.world import LiveWorld


async def test_a_restart_mid_round_keeps_the_drafts_and_gives_the_time_back(party):
    host, guest = await party.writing("Ana", "Luis")
    await party.wait(10_000)
    await guest.do("write", answers=["lime", "sa", ""])
    await party.restart(after_ms=300_000)
    guest = await party.resume(guest)
    assert guest.view["you"]["answers"] == ["lime", "sa", ""]
    assert guest.time_left == 20_000
    # The first one back cannot finish the round without those still reconnecting.
    await guest.do("write", answers=["lime", "salt", ""], done=True)
    await party.wait(3000)
    host = await party.resume(host)
    assert (host.stage["kind"], host.time_left) == ("writing", 17_000)


async def test_a_ring_pressed_while_the_server_was_down_keeps_its_time(party):
    host, guest = await party.writing("Ana", "Luis")
    await host.do("write", answers=["lime", "", ""], done=True)
    await guest.do("write", answers=["lime", "", ""], done=True)
    await host.do("reveal")
    await party.restart(after_ms=20_000)
    guest = await party.resume(guest)
    await guest.do("ring", reaction_ms=450)
    [entry] = guest.stage["results"][0]["entries"]
    assert (entry["kind"], entry["reaction_ms"]) == ("ringer", 450)


async def test_a_command_sent_again_counts_once_even_across_a_restart(party):
    host = await party.host()
    await host.do("add_bot", id="same")
    await host.do("add_bot", id="same")
    await party.restart(after_ms=1000)
    host = await party.resume(host)
    await host.do("add_bot", id="same")
    assert len(host.totals) == 2


async def test_a_join_sent_again_gives_the_same_seat(party):
    host = await party.host()
    first = await party.join(host.code, "Luis", id="a-long-random-secret")
    again = await party.join(host.code, "Luis", id="a-long-random-secret")
    assert again.seat == first.seat
    assert list(host.totals) == ["Ana", "Luis"]


async def test_a_reload_does_not_let_the_others_finish_without_you(party):
    host, guest = await party.writing("Ana", "Luis")
    await host.do("write", answers=["lime", "", ""], done=True)
    await guest.do("write", answers=["li", "", ""])
    await guest.hang_up()
    await party.wait(3000)
    guest = await party.resume(guest)
    await party.wait(10_000)
    assert (guest.stage["kind"], guest.view["you"]["answers"]) == ("writing", ["li", "", ""])


async def test_an_empty_room_pauses_leaves_memory_and_comes_back_where_it_was(party):
    host, guest = await party.writing("Ana", "Luis")
    await host.hang_up()
    await guest.hang_up()
    await party.wait(IDLE_MS + 30_000)
    assert party.site.rooms.live() == []
    host = await party.resume(host)
    assert (host.stage["kind"], host.view["progress"]["paused"]) == ("writing", None)
    assert host.time_left == 24_000


async def test_a_clock_that_was_set_back_stalls_no_game(party):
    host, _ = await party.writing("Ana", "Luis")
    await party.restart(after_ms=-600_000)
    host = await party.resume(host)
    assert host.time_left == 30_000
    await host.do("write", answers=["lime", "", ""])
    await party.wait(31_000)
    assert (host.stage["kind"], host.time_left) == ("revealing", 10_000)


async def test_a_command_sent_again_on_coming_back_finds_its_seat_present(party):
    host, guest = await party.writing("Ana", "Luis")
    await host.hang_up()
    await party.wait(7000)
    assert guest.view["room"]["host"] == guest.seat
    back = await party.connect(host.code)
    await back.socket.send_json({"type": "resume", "token": host.token})
    await back.do("pause", paused=True)


async def test_a_long_wait_for_the_judge_is_given_back(party, monkeypatch):
    host, guest = await party.writing("Ana", "Luis")
    judge = LiveWorld.judge

    def slow_judge(world, game):
        party.clock.time += 5000
        return judge(world, game)

    monkeypatch.setattr(LiveWorld, "judge", slow_judge)
    for phone in (host, guest):
        await phone.do("write", answers=["a", "b", "c"], done=True)
    assert host.stage["kind"] == "revealing"
    assert host.time_left == host.view["progress"]["duration_ms"]


async def test_a_rooms_format_rises_only_when_something_new_is_written_to_it(party):
    host, guest = await party.writing("Ana", "Luis", language="both")
    await guest.hang_up()
    await party.wait(7000)
    again = await party.join(host.code, "Luis")
    await host.do("add_time")
    assert (await party.log.read(host.code)).format == 1
    await host.do("move_seat", seat=guest.seat, to=again.seat)
    await party.restart(after_ms=1000)
    host = await party.resume(host)
    assert (await party.log.read(host.code)).format == 1
    for phone in (host, await party.resume(again)):
        await phone.do("write", answers=["a", "b", "c"], done=True)
    assert (await party.log.read(host.code)).format == 1
    for _ in range(20):
        if host.stage["kind"] != "show":
            await party.wait(5000)
    assert host.stage["kind"] == "show"
    assert (await party.log.read(host.code)).format == 2


async def test_a_language_that_is_not_installed_is_refused(party):
    host = await party.host()
    assert await host.attempt("configure", settings={"language": "xx"}) == "malformed"
    _, reply = await party.call("POST", "/rooms", json={"name": "Ana", "language": "../es"})
    assert reply["code"] == "malformed"
