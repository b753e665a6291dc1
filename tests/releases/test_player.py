"""The player on the release's protocol page, word for word, run as that page says."""

import asyncio
import json
import sys

from tests.releases.outside import PATIENCE_S, RELEASE, client_of, new_room, totals_in, until


async def test_it_plays_a_whole_game(server):
    async with client_of(server) as http, new_room(http, rounds=2) as room:
        player = await asyncio.create_subprocess_exec(
            sys.executable,
            RELEASE / "player.py",
            server.url,
            room.code,
            stdout=asyncio.subprocess.PIPE,
        )
        try:
            await until(lambda: "Parrot" in totals_in(room.host.view))
            await room.play_to("finished", Ana=["cat", "piano", "volcano"])
            printed, _ = await asyncio.wait_for(player.communicate(), PATIENCE_S)
        finally:
            if player.returncode is None:
                player.kill()
        # It prints any refusal, and then the winners.
        assert (player.returncode, printed.decode().strip()) == (0, str(room.stage["winners"]))
        record = json.loads(await room.download("record.json"))
        assert [each["ringleader"] for each in record["rounds"]] == ["Ana", "Parrot"]
        assert all(each["answers"]["Parrot"] == ["cat", "dog", "fish"] for each in record["rounds"])
        assert totals_in(room.host.view) == {"Ana": 3, "Parrot": 2}
