"""What a room's code alone does not give, and what only its host can do."""

import pytest

from deadringer import score_game
from deadringer.rooms.screens.screens import MAX_WATCHERS

DAY_MS = 86_400_000


async def play_a_game(party, host, guest, answer):
    for phone in (host, guest):
        await phone.do("write", answers=[answer, "", ""], done=True)
    await party.race(host, guest)
    await host.do("end_game")


@pytest.mark.parametrize("path", ["record.json", "scores.csv", "games", "seat", "host-key"])
async def test_a_code_alone_downloads_nothing(party, path):
    host, stranger = await party.host(), await party.host()
    stranger.code = host.code
    for status, reply in (
        await party.call("GET", f"/r/{host.code}/{path}"),
        await stranger.ask("GET", path),
    ):
        assert (status, reply["code"]) == (403, "unknown_seat")
    assert (await host.ask("GET", path))[0] == 200


async def test_earlier_games_stay_downloadable_through_rematches_and_restarts(party):
    host, guest = await party.writing("Ana", "Luis")
    await play_a_game(party, host, guest, "tea")
    await host.do("rematch")
    assert score_game((await guest.ask("GET", "record.json"))[1]).totals == {"Ana": 1, "Luis": 2}
    await host.do("start", first=guest.seat)
    await guest.do("choose", category=0)
    for phone in (host, guest):
        await phone.do("write", answers=["jam", "", ""], done=True)
    await party.race(guest, host)
    await guest.do("leave")
    await party.restart(after_ms=1000)
    host = await party.resume(host)
    assert host.view["room"]["earlier_games"] == 1
    assert "tea" in (await host.ask("GET", "scores.csv?game=1"))[1]
    assert "jam" in (await host.ask("GET", "scores.csv"))[1]
    assert score_game((await host.ask("GET", "record.json?game=1"))[1]).winners == ["Luis"]
    assert (await host.ask("GET", "record.json?game=3"))[0] == 400
    standings = [
        {"name": "Luis", "total": 2, "won": True},
        {"name": "Ana", "total": 1, "won": False},
    ]
    assert await host.ask("GET", "games") == (200, {"earlier": [standings], "kept_until": None})


async def test_where_rooms_are_swept_the_results_say_until_when(open_party):
    party = await open_party(keep_days=7)
    host = await party.host()
    assert (await host.ask("GET", "games"))[1]["kept_until"] == party.clock.time + 7 * DAY_MS


async def test_a_locked_room_admits_no_new_tv_but_its_own_come_back(party):
    host = await party.host()
    tv = await party.tv(host.code)
    await host.do("lock", locked=True)
    await party.restart(after_ms=1000)
    for token in ("", "a guess"):
        stranger = await party.connect(host.code, {"type": "watch", "token": token})
        assert (len(stranger.texts), stranger.refusals[0]["code"]) == (1, "room_locked")
    for token in (tv.token, host.token):
        assert (await party.connect(host.code, {"type": "watch", "token": token})).view
    assert (await tv.ask("GET", "record.json"))[0] == 403


async def test_one_tv_too_many_is_not_welcomed(party):
    host = await party.host()
    for _ in range(MAX_WATCHERS):
        await party.tv(host.code)
    extra = await party.tv(host.code)
    assert (len(extra.texts), extra.refusals[0]["code"]) == (1, "room_full")


async def test_the_hosts_key_moves_their_seat_once_they_are_away(party, caplog):
    teacher, pupil = await party.writing("Sra. Diaz", "Luis")
    key = (await teacher.ask("GET", "host-key"))[1]["key"]
    assert (await pupil.ask("GET", "host-key"))[1]["code"] == "host_only"

    async def take_seat(typed):
        return (await party.call("POST", f"/r/{teacher.code}/host", json={"key": typed}))[1]

    assert (await take_seat(key))["code"] == "seat_in_use"
    assert (await pupil.ask("POST", "host-key/print"))[1]["code"] == "seat_in_use"
    for _ in range(2):
        await teacher.hang_up()
        await party.wait(7000)
        assert (await take_seat("BBBB-BBBB"))["code"] == "wrong_key"
        old_token, teacher.token = (
            teacher.token,
            (await take_seat(key.lower().replace("-", " ")))["token"],
        )
        teacher = await party.resume(teacher)
        assert teacher.view["room"]["host"] == teacher.seat
        assert not (await party.connect(teacher.code, {"type": "resume", "token": old_token})).view
    assert key not in caplog.text
    await teacher.hang_up()
    await party.wait(7000)
    assert await pupil.ask("POST", "host-key/print") == (200, {})
    assert key in caplog.text


async def test_guessing_the_key_is_throttled(party):
    host = await party.host()
    replies = [
        await party.call("POST", f"/r/{host.code}/host", json={"key": ""}) for _ in range(62)
    ]
    assert [replies[0][0], replies[-1][0]] == [403, 429]


async def test_only_its_own_host_deletes_a_room(party):
    host, guest = await party.writing("Ana", "Luis")
    await host.hang_up()
    await party.wait(7000)
    assert guest.view["room"]["host"] == guest.seat
    assert (await guest.ask("POST", "delete"))[1]["code"] == "host_only"
    assert await host.ask("POST", "delete") == (200, {})
    await guest.until(lambda: guest.closed)
    assert (guest.refusals[-1]["code"], guest.refusals[-1]["final"]) == ("room_deleted", True)
    await party.restart(after_ms=1000)
    assert (await host.ask("GET", "record.json"))[1]["code"] == "no_such_room"


async def test_a_viewer_follows_the_game_without_being_its_tv(party):
    host = await party.host()
    viewer = await party.connect(host.code, {"type": "watch", "role": "viewer"})
    await host.do("add_bot")
    assert (len(viewer.totals), "you" in viewer.view, host.view["tv"]) == (2, False, False)
    assert await viewer.attempt("start") == "not_your_turn"
    await party.tv(host.code)
    assert host.view["tv"]
