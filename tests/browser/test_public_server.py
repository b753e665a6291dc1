import json
from contextlib import closing

import pytest
from playwright.sync_api import expect

from benchmarks.harness.nginx import Nginx
from benchmarks.harness.server import Server, free_port
from tests.browser.party import Party
from tests.programs import required


@pytest.mark.parametrize(("site", "path"), [("sub-path.conf", "/ringer/"), ("root.conf", "/")])
def test_a_whole_game_behind_nginx_with_https(browser, tmp_path, site, path):
    port = free_port()
    nginx = Nginx(tmp_path / "nginx", site, {8000: port}, program=required("nginx"))
    party = Party(browser, nginx.https_port, scheme="https", path=path)
    options = ("--public-url", party.url, "--trusted-proxy", "127.0.0.1")
    with Server(tmp_path / "data", *options, port=port), nginx, closing(party):
        ana, luis = party.gather("Ana", "Luis", tv=True)
        invitation = f"{party.url}r/{party.code}".removeprefix("https://")
        expect(party.tv.page.get_by_text(invitation)).to_be_visible()
        party.start(rounds=1)
        ana.choose()
        ana.write("kite")
        luis.page.reload()
        luis.write("kite")
        party.race(ana, "kite", [luis])
        party.everyone("Continue")
        expect(party.tv.headline).to_have_text("Luis wins!")
        assert len(json.loads(luis.download("Game record"))["rounds"]) == 1
    assert party.faults == []
