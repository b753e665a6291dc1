"""Addresses: which of this computer's a phone can reach, and whose a request is."""

import re
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address, ip_network

import ifaddr
import psutil
from aiohttp import hdrs, web
from yarl import URL

from deadringer.web.config import Config

_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vbox|lx[cd]|cni|flannel|podman|tun|tap|utun|wg|zt|ppp|ipsec"
    r"|bridge|awdl|llw|nord|proton)|virtual|vethernet|vmware|vpn|wireguard|tailscale|zerotier"
    r"|hyper-v|wsl|bluetooth|wintun|hamachi",
    re.IGNORECASE,
)
# Home routers use the first; containers and VPNs favour the later ones.
_LIKELY_LANS = [ip_network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
EVERYWHERE = ("0.0.0.0", "::", "")
_FORWARDED = (hdrs.FORWARDED, hdrs.X_FORWARDED_FOR, hdrs.X_FORWARDED_HOST, "X-Real-IP")


def lan_addresses() -> list[str]:
    """This computer's connected IPv4 addresses, the likeliest to be the Wi-Fi's first."""
    down = _disconnected()
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        # Linux calls an adapter's further addresses eth0:1 and so on.
        if isinstance(ip.ip, str) and ip.nice_name.partition(":")[0] not in down
    ]

    def rank(entry: tuple[bool, IPv4Address]) -> tuple[bool, list[bool]]:
        return entry[0], [entry[1] not in block for block in _LIKELY_LANS]

    usable = (ip for _, ip in sorted(found, key=rank) if not (ip.is_loopback or ip.is_link_local))
    return list(dict.fromkeys(map(str, usable)))


def _disconnected() -> set[str]:
    """An unplugged adapter can keep its address, and ifaddr does not say which those are."""
    try:
        return {name for name, state in psutil.net_if_stats().items() if not state.isup}
    except (OSError, RuntimeError):
        # An adapter went as it was being read, or a sandbox hides them.
        return set()


def base_urls(config: Config, port: int) -> list[str]:
    """Where guests may find this server, best first."""
    if config.public_url:
        return [config.public_url]
    hosts = lan_addresses() if config.host in EVERYWHERE else []
    return [_url(host, port) for host in hosts] or [own_url(config, port)]


def own_url(config: Config, port: int) -> str:
    """Where this computer's own browser finds the server."""
    return _url("localhost" if config.host in EVERYWHERE else config.host, port)


def _url(host: str, port: int) -> str:
    return str(URL.build(scheme="http", host=host, port=port))


def is_loopback(host: str | None) -> bool:
    address = _parse(host)
    return address.is_loopback if address else host == "localhost"


def sender_of(request: web.Request, config: Config) -> str:
    """Whom to hold to account. Only a trusted proxy is believed about whom it speaks for."""
    forwarded = ",".join(request.headers.getall(hdrs.X_FORWARDED_FOR, ())).split(",")
    sender = _parse(request.remote)
    while sender and forwarded and any(sender in proxy for proxy in config.trusted_proxies):
        if not (hop := _parse(forwarded.pop().strip())):
            break
        sender = hop
    if isinstance(sender, IPv6Address):
        # One household holds a whole block of these.
        return str(IPv6Network((int(sender), 64), strict=False))
    return str(sender)


def is_neighbour(request: web.Request, config: Config) -> bool:
    """Whether this is a private party, and the request came straight from its network."""
    if config.public_url or any(header in request.headers for header in _FORWARDED):
        return False
    peer = _parse(request.remote)
    return peer is not None and not peer.is_global


def is_own_origin(request: web.Request, config: Config) -> bool:
    """Browsers always name the page that is asking. Other programs may name none."""
    origin = request.headers.get(hdrs.ORIGIN)
    if origin is None:
        return True
    if config.public_url and origin == str(URL(config.public_url).origin()):
        return True
    return origin.partition("://")[2].lower() == request.host.lower()


def _parse(text: str | None) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text or "")
    except ValueError:
        return None
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address
