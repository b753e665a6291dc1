"""Finding a port that is free, and listening on it."""

import errno
import socket
import sys

from deadringer.errors import InputError
from deadringer.web.guards import network

DEFAULT_PORTS = range(8000, 8011)
# Windows denies access to a port that Hyper-V has reserved, or that a program holds exclusively.
_TAKEN = (errno.EADDRINUSE, errno.EACCES) if sys.platform == "win32" else (errno.EADDRINUSE,)


def listen(host: str, port: int | None) -> socket.socket:
    """A port that was asked for is used or refused; the default gives way to the next one."""
    dual = host == "::" and socket.has_dualstack_ipv6()
    ports = DEFAULT_PORTS if port is None else [port]
    for candidate in ports:
        if any(_is_taken(address, candidate) for address in _overlapping(host)):
            continue
        try:
            return socket.create_server(
                (host, candidate), family=_family(host), dualstack_ipv6=dual
            )
        except (OSError, UnicodeError) as error:
            if getattr(error, "errno", None) not in _TAKEN:
                raise InputError(
                    "command.serve.cannot_listen", host=host, used=candidate, cause=error
                ) from error
    raise InputError("command.serve.port_in_use", port=ports[0])


def _overlapping(host: str) -> list[str]:
    """Where another program could get our visitors, or lose its own, with no error from `bind`.

    macOS and Windows let one address and all addresses be bound at once. And on any system, a
    browser tries `localhost` at ::1 first.
    """
    if host in network.EVERYWHERE:
        return ["127.0.0.1", "::1", "0.0.0.0", "::", *network.lan_addresses()]
    # Linux refuses that overlap itself, and would count a program on any other address as one.
    return [] if sys.platform == "linux" else ["0.0.0.0", "::"]


def _is_taken(address: str, port: int) -> bool:
    try:
        with socket.socket(_family(address)) as probe:
            if sys.platform != "win32":
                # Else the closed connections of our own last run would count.
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((address, port))
    except OSError as error:
        return error.errno in _TAKEN
    return False


def _family(address: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in address else socket.AF_INET
