import os
from contextlib import closing

import psutil
from playwright.sync_api import expect
from yarl import URL

from benchmarks.harness.server import Server
from tests.browser.party import Party
from tests.stand_in_tunnel import StandIn


def test_the_serving_computer_gets_a_link_and_another_when_it_dies(browser, tmp_path):
    program = StandIn(tmp_path / "bin")
    server = Server(tmp_path / "data", env=os.environ | program.environment)
    home = Party(browser, server.port, hostname="127.0.0.1")
    with server, closing(home):
        ana = home.laptop("Ana")
        code = ana.open_room()
        tv = home.television()
        tv.page.goto(f"r/{code}/tv")
        ana.button("Invite over the internet").click()
        expect(ana.page.locator("code")).to_contain_text("cloudflared")
        program.install()
        ana.button("Try again").click()
        expect(ana.page.get_by_text("too few for a crowd")).to_be_visible()
        expect(tv.page.locator(".address")).to_contain_text(URL(program.last["url"]).host)
        longer = tv.page.locator(".room-code").inner_text()

        with closing(Party(browser, URL(program.last["edge"]).port)) as abroad:
            luis = abroad.phone("Luis")
            luis.join(longer)
            expect(luis.page.locator(".address")).to_contain_text(f"/r/{longer}")
            expect(luis.button("Close the link")).to_have_count(0)
            home.start()
            luis.wait_for("choosing")
            expect(tv.page.locator(".tv-code")).to_contain_text(longer)
            psutil.Process(program.last["pid"]).kill()

        ana.button("Trouble with the link").click()
        ana.button("Get a new link").click()
        expect(ana.page.get_by_text("too few for a crowd")).to_be_visible()
        expect(ana.button("Copy link")).to_be_visible()
        expect(ana.page.get_by_role("dialog")).to_contain_text(program.runs()[1]["url"])
    assert home.faults + abroad.faults == []
