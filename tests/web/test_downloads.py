"""Downloads beside live games."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from deadringer.web.routes import downloads
from deadringer.web.site import Site


async def test_slow_downloads_leave_a_thread_for_judging_sheets(party, monkeypatch):
    host, guest = await party.writing("Ana", "Luis")
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(2))
    finish, arrived, find_seat = threading.Event(), asyncio.Semaphore(0), Site.seat

    async def counted(site, request):
        arrived.release()
        return await find_seat(site, request)

    def slow(game, request):
        finish.wait()
        return b"{}"

    monkeypatch.setattr(Site, "seat", counted)
    monkeypatch.setitem(downloads._FILES, "record.json", downloads._File(slow, "application/json"))
    replies = asyncio.gather(*(host.ask("GET", "record.json") for _ in range(3)))
    try:
        for _ in range(3):
            await arrived.acquire()
        for phone in (host, guest):
            await phone.do("write", answers=["tea", "", ""], done=True)
        await party.race(host, guest)
        assert host.totals == {"Ana": 1, "Luis": 2}
    finally:
        finish.set()
        assert await replies == [(200, {})] * 3


@pytest.mark.parametrize(
    ("method", "path"), [("GET", "report.json"), ("GET", "report.xlsx"), ("POST", "unused-words")]
)
async def test_the_report_is_the_hosts_alone_even_while_they_are_away(party, method, path):
    teacher, pupil = await party.writing("Sra. Diaz", "Luis")
    await teacher.hang_up()
    await party.wait(7000)
    assert pupil.view["room"]["host"] == pupil.seat
    assert (await pupil.ask(method, path))[1]["code"] == "host_only"
