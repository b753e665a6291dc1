"""Each name that the user docs show still works. tests/fixtures/public-surface.txt lists them.

A line is added when the docs show a new name. Taking one away needs an upgrade step in the
changelog. A word that begins with a dot is a path into the result.
"""

import ast
import inspect
import json
import os
import re
import subprocess
from pathlib import Path

import pytest

import deadringer
from tests.releases.outside import COMMAND, RELEASE, Phone, client_of, new_room, until

ROOT = Path(__file__).parents[2]
LINES = (ROOT / "tests/fixtures/public-surface.txt").read_text("utf-8").splitlines()
PINNED = [line.split(" ", 1) for line in LINES if line and not line.startswith("#")]
RECORD = RELEASE / "table-record.json"


def pinned(kind):
    found = [text for each, text in PINNED if each == kind]
    assert found
    return found


def subject_and_paths(line):
    subject, *paths = line.split(" .")
    return subject, paths


def has(value, path):
    if isinstance(value, list | tuple):
        return any(has(item, path) for item in value)
    name, _, rest = path.partition(".")
    absent = object()
    found = value.get(name, absent) if isinstance(value, dict) else getattr(value, name, absent)
    return found is not absent and (not rest or has(found, rest))


def missing(value, paths):
    return [path for path in paths if not has(value, path)]


def run(*arguments):
    env = {**os.environ, "COLUMNS": "200", "TERM": "dumb", "LC_ALL": "C.UTF-8"}
    return subprocess.check_output([COMMAND, *arguments], env=env, encoding="utf-8")


def test_only_names_that_the_docs_show_are_pinned():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    for_users = [page for page in pages if page.stem not in ("architecture", "measurements")]
    word = re.compile(r"--[\w-]+|[A-Za-z]\w+")
    shown = {name for page in for_users for name in word.findall(page.read_text("utf-8"))}
    names = {name for _, text in PINNED for name in word.findall(text)}
    assert names - shown <= {"RECORD", "abcdef"}


@pytest.mark.parametrize("line", pinned("python"))
def test_python(line):
    call, paths = subject_and_paths(line)
    name = call.partition("(")[0]
    assert name in deadringer.__all__
    function = getattr(deadringer, name)
    if name == "InputError":
        with pytest.raises(ValueError) as raised:
            deadringer.score_game({})
        assert isinstance(result := raised.value, function)
    else:
        then = inspect.signature(eval(f"lambda {call[len(name) + 1 : -1]}: None")).parameters
        now = inspect.signature(function).parameters
        kept = [now[each].replace(annotation=inspect.Parameter.empty) for each in then]
        assert kept == list(then.values())
        placed = [key for key, each in then.items() if each.kind is not each.KEYWORD_ONLY]
        assert list(now)[: len(placed)] == placed
        result = function(*{"judge_pair": ["cat", "cats"], "score_game": [RECORD]}.get(name, []))
    assert missing(result, paths) == []


@pytest.mark.parametrize("line", pinned("command"))
def test_options(line):
    command = [word for word in line.split() if word.isalpha()]
    offered = re.findall(r"[\w-]+", run(*command, "--help"))
    assert set(line.split()) - set(offered) == set()


@pytest.mark.parametrize("line", pinned("output"))
def test_json_output(line):
    command, paths = subject_and_paths(line)
    printed = run(*(RECORD if word == "RECORD" else word for word in command.split()))
    assert missing(json.loads(printed), paths) == []


async def test_routes_and_metrics(server):
    async with client_of(server) as http, new_room(http) as room:
        seat = {"Authorization": f"Bearer {room.host.token}"}
        for line in pinned("route"):
            route, paths = subject_and_paths(line)
            method, url = route.replace("CODE", room.code).replace("FILE", "deck.txt").split()
            deck = b"Pets\nFruit\npets\n" if method == "POST" else None
            headers = seat if deck or "report" in url else {}
            async with http.request(method, url, data=deck, headers=headers) as reply:
                assert reply.status == 200, route
                assert not paths or missing(await reply.json(), paths) == []
        for body in pinned("room"):
            async with http.post("/rooms", json=json.loads(body)) as reply:
                assert (reply.status, missing(await reply.json(), ["code", "token"])) == (201, [])
        async with http.get("/metrics") as reply:
            assert set(pinned("metric")[0].split()) <= set((await reply.text()).split())


async def test_what_a_player_sends(server):
    async with client_of(server) as http, new_room(http, "Ben") as room:
        for line in pinned("greeting"):
            greeting = json.loads(line.replace("TOKEN", room.host.token))
            phone = await Phone.greet(http, room.code, greeting)
            assert phone.view, phone.heard
            room.phones[line] = phone
        # A guest in the lobby may do little of this, but each is understood.
        guest = room.phones["Ben"]
        for fields in map(json.loads, pinned("send")):
            assert await guest.ask(fields.pop("type"), **fields) != "malformed", fields
        assert await phone.ask("vote", step=0, pear=0, match=True) == "malformed"


async def test_what_a_player_hears(server, seen_in_sqlite):
    heard = [message for room in seen_in_sqlite.values() for message in room["heard"]]
    async with client_of(server) as http, new_room(http, "Ben") as room:
        guest = room.phones["Ben"]
        await guest.ask("start")
        await guest.socket.send_json({"type": "ping", "sent": 1.5})
        await until(lambda: {"pong", "probe"} <= {message["type"] for message in guest.heard})
        stranger = await Phone.greet(http, room.code, {"type": "resume", "token": "unknown"})
        heard += guest.heard + stranger.heard
    stages = [message["stage"] for message in heard if message.get("stage")]
    for kind, found, tag in (("message", heard, "type"), ("stage", stages, "kind")):
        for name, paths in map(subject_and_paths, pinned(kind)):
            assert missing([each for each in found if each[tag] == name], [tag, *paths]) == []


def test_these_tests_import_nothing_from_inside_the_package():
    waiting, read = [*Path(__file__).parent.glob("*.py"), ROOT / "tests/conftest.py"], set()
    while waiting:
        read.add(file := waiting.pop())
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                above = [node.module] if isinstance(node, ast.ImportFrom) else []
                for name in (".".join([*above, alias.name]) for alias in node.names):
                    package, _, inside = name.partition(".")
                    assert package != "deadringer" or inside in ("", *deadringer.__all__), file
                    helpers = {ROOT / f"{each.replace('.', '/')}.py" for each in (name, *above)}
                    waiting += [helper for helper in helpers - read if helper.exists()]
