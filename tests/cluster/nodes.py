"""Real nodes in this process. Games run on fake time, and leases on the database's own."""

import asyncio
from random import Random

import aiohttp
from aiohttp.test_utils import TestServer

from benchmarks.harness.server import free_port
from deadringer.rooms.room import Counts, Services
from deadringer.rooms.world import LiveWorld
from deadringer.storage.postgres.log import PostgresLog
from deadringer.web.app import create_app
from deadringer.web.cluster import nodes
from deadringer.web.site import SITE
from tests.web.party import PATIENCE_S, Party


class Node(Party):
    def __init__(self, database, **config):
        super().__init__(None, **config)
        self.database = database

    async def start(self):
        port = free_port()
        self.log = await PostgresLog.open(self.database, nodes.own_url(self.config, port))
        services = Services(self.log, self.clock, Counts(), lambda: LiveWorld(Random(7)))
        app = create_app(self.config, services)
        nodes.join(app, self.log.lease)
        self.site = app[SITE]
        self.server = TestServer(app, host="127.0.0.1", port=port)
        await self.server.start_server()
        self.http = aiohttp.ClientSession(self.server.make_url("/"))
        return self

    @property
    def codes(self):
        return [room.code for room in self.site.rooms.live()]


async def eventually(ask):
    async with asyncio.timeout(PATIENCE_S):
        while not await ask():  # noqa: ASYNC110 (another process sets no event)
            await asyncio.sleep(0.05)
