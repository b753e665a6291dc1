"""The release's databases take challenges as they are, and keep them when the server is killed."""

import shutil

import pytest

from tests.releases.outside import RELEASE, client_of, restore_into, server_on

CARDS = [{"text": "Pets", "answers": ["dog", "cat", "fish"]}] * 3
MOVES = [
    {"type": "join", "name": "Luis"},
    {"type": "lock", "round": 0, "answers": ["dog", "", ""]},
    {"type": "race", "round": 0, "reveal": 0, "reaction_ms": 500},
]


@pytest.fixture(params=["sqlite", "postgres"])
def upgraded(request, tmp_path):
    (folder := tmp_path / "data").mkdir()
    if request.param == "sqlite":
        shutil.copy(RELEASE / "games.sqlite3", folder)
        options = []
    else:
        options = ["--database", restore_into(request.getfixturevalue("database"))]
    with server_on(folder, *options) as running:
        yield running


@pytest.mark.slow
async def test_a_challenge_outlasts_a_kill(upgraded):
    async with client_of(upgraded) as http:
        wanted = {"name": "Ana", "language": "en", "cards": CARDS}
        made = await (await http.post("/internal/challenges", json=wanted)).json()
        path = f"/internal/challenges/{made['code']}"
        for move in MOVES:
            await http.post(path, json={"move": move}, headers={"Authorization": "x" * 16})
    upgraded.kill()
    async with client_of(upgraded.start()) as http:
        reply = await http.get(path, headers={"Authorization": f"Bearer {made['token']}"})
        assert [(row["name"], row["total"]) for row in (await reply.json())["table"]] == [
            ("Luis", 2)
        ]
