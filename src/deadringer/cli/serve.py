"""`deadringer serve`: its options, and checking them."""

from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Annotated, Any

import platformdirs
import typer
from yarl import URL

from deadringer.cli.messages import fail
from deadringer.errors import InputError
from deadringer.web.config import Config

_DEFAULTS = Config()


def _option(name: str, help_text: str, **more: Any) -> Any:
    variable = f"DEADRINGER_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", envvar=variable, help=help_text, **more)


def serve(
    host: Annotated[str, _option("host", "The address to listen on.")] = _DEFAULTS.host,
    port: Annotated[
        int | None,
        _option("port", "The port.", min=0, max=65535, show_default="8000, or the next free one"),
    ] = None,
    data_dir: Annotated[
        Path | None, _option("data-dir", "Where games are kept.", show_default="your data folder")
    ] = None,
    database: Annotated[
        str | None, _option("database", "A postgresql:// URL, to keep games there instead.")
    ] = None,
    node_url: Annotated[
        str | None,
        _option(
            "node-url",
            "Where other nodes on that database reach this one.",
            show_default="this computer's address and port",
        ),
    ] = None,
    public_url: Annotated[
        str | None, _option("public-url", "The address that guests use, behind a proxy or tunnel.")
    ] = None,
    no_open: Annotated[bool, _option("no-open", "Do not open the browser.")] = False,
    trusted_proxy: Annotated[
        str, _option("trusted-proxy", "Addresses or networks, by commas, of your own proxies.")
    ] = "",
    password: Annotated[str | None, _option("password", "Asked of whoever opens a room.")] = None,
    metrics_token: Annotated[
        str | None, _option("metrics-token", "The bearer token that opens /metrics.")
    ] = None,
    max_rooms: Annotated[
        int, _option("max-rooms", "How many rooms may be live at once.", min=1)
    ] = _DEFAULTS.max_rooms,
    keep_days: Annotated[
        float | None,
        _option(
            "keep-days",
            "Delete rooms unused for this long; 0 keeps all.",
            min=0,
            max=36500,
            show_default="keep every room with a scored round",
        ),
    ] = _DEFAULTS.keep_days,
) -> None:
    """Run the game."""
    # Imported here so that the other commands start without loading a web server.
    from deadringer.cli import server

    try:
        config = Config(
            host=host,
            public_url=_checked_url("--public-url", public_url, "https://example.org/ringer"),
            node_url=_checked_url("--node-url", node_url, "http://10.0.0.11:8000"),
            trusted_proxies=tuple(map(_network, trusted_proxy.replace(",", " ").split())),
            password=password,
            metrics_token=metrics_token,
            max_rooms=max_rooms,
            keep_days=keep_days,
        )
        folder = data_dir or platformdirs.user_data_path("deadringer", appauthor=False)
        server.run(config, port, database or folder.expanduser(), open_browser=not no_open)
    except InputError as error:
        fail(error.en, error.es)


def _checked_url(option: str, text: str | None, example: str) -> str | None:
    if not text:
        return None
    try:
        url = URL(text)
    except ValueError:
        url = URL()
    if url.scheme not in ("http", "https") or not url.host or url.query or url.fragment or url.user:
        raise InputError(
            f"{option} must look like {example}, and is {text!r}.",
            f"{option} debe ser como {example}, y es {text!r}.",
        )
    return str(url).rstrip("/")


def _network(text: str) -> IPv4Network | IPv6Network:
    try:
        return ip_network(text, strict=False)
    except ValueError:
        raise InputError(
            f"--trusted-proxy takes addresses like 127.0.0.1 or 10.0.0.0/8, not {text!r}.",
            f"--trusted-proxy admite direcciones como 127.0.0.1 o 10.0.0.0/8, no {text!r}.",
        ) from None
