"""A row that somebody holds from outside, as an open transaction in psql would."""

import asyncio
from contextlib import asynccontextmanager

import asyncpg
import pytest

from deadringer.refusals import Refusal
from deadringer.storage.postgres import lease
from tests.cluster.test_moving_rooms import sql


@asynccontextmanager
async def holding(database, statement):
    connection = await asyncpg.connect(database, server_settings={"search_path": "deadringer"})
    try:
        await connection.execute(f"BEGIN; {statement}")
        yield
    finally:
        await connection.execute("ROLLBACK")
        await connection.close()


def room_row(phone):
    return f"SELECT FROM rooms WHERE code = '{phone.code}' FOR UPDATE"


@pytest.mark.parametrize(
    "lock",
    [
        "SELECT FROM rooms WHERE code = '{}' FOR UPDATE",
        "SELECT FROM rooms WHERE code = '{}' FOR SHARE",
        "DELETE FROM rooms WHERE code = '{}'",
        "INSERT INTO entries SELECT 0, length, code, '' FROM rooms WHERE code = '{}'",
    ],
)
async def test_only_the_locked_room_waits(open_node, database, lock):
    node = await open_node()
    ana, eva = await node.host("Ana"), await node.host("Eva")
    async with holding(database, lock.format(ana.code)):
        outcomes = await asyncio.gather(ana.attempt("add_bot"), eva.attempt("add_bot"))
        assert outcomes == ["not_saved", None]
    await ana.do("add_bot")
    assert len(ana.totals) == len(eva.totals) == 2


@pytest.mark.parametrize("ending", ["stops", "dies"])
async def test_a_nodes_other_rooms_move_on_without_the_locked_one(
    open_node, database, monkeypatch, ending
):
    monkeypatch.setattr(lease, "TERM_S", 600.0)
    monkeypatch.setattr(lease, "RENEW_EVERY_S", 600.0)
    first, second = await open_node(), await open_node()
    ana, eva = await first.host("Ana"), await first.host("Eva")
    async with holding(database, room_row(ana)):
        if ending == "stops":
            await first.stop()
        else:
            await sql(
                database, f"UPDATE nodes SET expires = now() WHERE id = {first.log.lease.node}"
            )
        await (await second.resume(eva)).do("add_bot")
        assert second.codes == [eva.code]
        if ending == "dies":
            assert not await first.log.lease._renew()
    await (await second.resume(ana)).do("add_bot")
    assert second.codes == [eva.code, ana.code]


async def test_a_node_whose_own_row_is_locked_plays_on(open_node, database, monkeypatch):
    monkeypatch.setattr(lease, "TERM_S", 0.5)
    node, other = await open_node(), await open_node()
    ana = await node.host()
    async with holding(database, f"SELECT FROM nodes WHERE id = {node.log.lease.node} FOR UPDATE"):
        await asyncio.sleep(3)
        await ana.do("add_bot")
        assert (await other.call("GET", f"/r/{ana.code}/door"))[0] == 200
    assert node.codes == [ana.code]


async def test_a_locked_room_is_not_said_to_be_deleted(open_node, database):
    node = await open_node()
    ana = await node.host()
    async with holding(database, room_row(ana)):
        with pytest.raises(Refusal, match="not_saved"):
            await node.site.rooms.delete(await node.site.rooms.find(ana.code))
    await (await node.resume(ana)).do("add_bot")
