"""Whatever arrives on a socket is a message or a refusal, and no room is the worse for it."""

import json
from random import Random
from typing import get_args

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from deadringer.refusals import Cause, Refusal
from deadringer.web import protocol

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)

MESSAGES = get_args(protocol.ClientMessage)
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=9),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=6,
)


def shaped_like(message):
    fields = {field.name: anything for field in structs.fields(message)}
    return st.fixed_dictionaries({"type": st.just(message.__struct_config__.tag)}, optional=fields)


def check(data):
    assert isinstance(protocol.id_of(data), str)
    try:
        assert isinstance(protocol.decode(data), MESSAGES)
    except Refusal as refusal:
        assert refusal.cause is Cause.MALFORMED
        assert len(str(refusal).encode()) < 1000


@seeded
@given(st.binary() | st.text(st.characters()))
def test_noise(data):
    check(data)


@seeded
@given(st.sampled_from(MESSAGES).flatmap(shaped_like), st.integers(0, 80), st.binary(max_size=2))
def test_near_misses_whole_and_spliced(message, cut, splice):
    data = json.dumps(message).encode()
    check(data)
    check(data[:cut] + splice + data[cut + 1 :])


VALUES = {
    int: [0, 1, 2, 3, 300, -1, 2**63, 10**30],
    bool: [True, False],
    str: ["", "kite", "<b>\u202e", "x" * 70],
}


def garbled(chance, step):
    message = chance.choice(MESSAGES)
    fields = {
        field.name: chance.choice(VALUES.get(field.type) or [0, 1, 400, ["kite", "", "a"], {}])
        for field in structs.fields(message)
        if field.required
    }
    if "step" in fields:
        fields["step"] = step
    return {"type": message.__struct_config__.tag, **fields}


async def test_a_hostile_guest_learns_no_answer_and_cannot_stop_the_game(party):
    chance = Random(4)
    host, friend, hostile = await party.writing("Ana", "Luis", "Mal")
    phases = set()
    for _ in range(2000):
        kind, progress = host.stage["kind"], host.view["progress"]
        phases.add(kind)
        if kind == "finished":
            break
        secret = f"secret{progress['round']}x"
        for phone in (host, friend):
            if kind == "writing" and phone.view["you"]["takes_part"] and not host.stage["tied"]:
                await phone.do(
                    "write", answers=["kite", "", secret] if phone is host else ["kite"] * 3
                )
        for _ in range(15):
            if (message := garbled(chance, progress["step"]))["type"] != "leave":
                await hostile.socket.send_json(message)
        await party.settle()
        if host.stage["kind"] in ("choosing", "writing") and not host.stage["tied"]:
            assert f"secret{host.view['progress']['round']}x" not in "".join(hostile.texts)
        await party.wait(8000)
    assert {"writing", "revealing", "scores", "finished"} <= phases
    assert not hostile.closed
