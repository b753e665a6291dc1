"""Ports and adapters, on a network of the test's own."""

import os
import subprocess
import sys

import pytest

from tests.programs import required

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these need network namespaces")


@pytest.fixture
def alone():
    """Runs `ip` commands and then Python in a new network, and gives what that printed."""
    unshare, ip = [required("unshare"), "--map-root-user", "--net"], required("ip")
    if subprocess.run([*unshare, "true"]).returncode:
        pytest.skip("This system allows no network namespaces.")

    def run(code, *links):
        setup = "".join(f"{ip} {command}; " for command in ("link set lo up", *links))
        command = [*unshare, "sh", "-ec", f'{setup} exec "$0" -c "$1"', sys.executable, code]
        env = {**os.environ, "LC_ALL": "C.UTF-8"}
        return subprocess.check_output(command, text=True, timeout=60, env=env).strip()

    return run


LISTEN = """
import socket
from deadringer import InputError
from deadringer.cli import ports
family = socket.AF_INET6 if ":" in {other!r} else socket.AF_INET
other = socket.create_server(({other!r}, 8000), family=family)
print(ports.listen({host!r}, None).getsockname()[1])
try:
    ports.listen({host!r}, 8000)
except InputError as error:
    print(error)
"""


@pytest.mark.parametrize("other", ["127.0.0.1", "0.0.0.0", "::1", "::"])
def test_a_port_that_leads_to_another_program_is_in_use(alone, other):
    said = alone(LISTEN.format(other=other, host="0.0.0.0"))
    assert said.startswith("8001\nPort 8000 is in use")


def test_two_addresses_may_each_have_a_server_on_one_port(alone):
    assert alone(LISTEN.format(other="127.0.0.2", host="127.0.0.1")).startswith("8000")


RESTART = """
import socket
from deadringer.cli import ports
with ports.listen("0.0.0.0", None) as first, socket.create_connection(("127.0.0.1", 8000)):
    first.accept()[0].close()
print(ports.listen("0.0.0.0", None).getsockname()[1])
"""


def test_a_restart_gets_its_port_back_at_once(alone):
    assert alone(RESTART) == "8000"


# The kernel notes a change of carrier a moment after it happens.
ADDRESSES = """
import psutil, time
from deadringer.web.guards import network
while not psutil.net_if_stats()["wlan0"].isup or psutil.net_if_stats()["eth0"].isup:
    time.sleep(0.05)
print(*network.lan_addresses())
"""


@pytest.mark.parametrize("fault", ["link set router down", "link set eth0 down"])
def test_an_unplugged_or_disabled_adapter_is_not_offered(alone, fault):
    links = [
        "link add name eth0 type veth peer name router",
        "link add name wlan0 type veth peer name hotspot",
        "address add 192.168.1.20/24 dev eth0",
        "address add 192.168.2.20/24 dev eth0 label eth0:1",
        "address add 172.20.10.2/28 dev wlan0",
        *(f"link set {name} up" for name in ("eth0", "router", "wlan0", "hotspot")),
    ]
    assert alone(ADDRESSES, *links, fault) == "172.20.10.2"
