"""`deadringer serve`: its options, and checking them."""

from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Annotated, Any

import platformdirs
import typer
from yarl import URL

from deadringer.cli.messages import failing_on_bad_input, help_for
from deadringer.errors import InputError
from deadringer.web.config import Config

_DEFAULTS = Config()


def _option(name: str, **more: Any) -> Any:
    variable = f"DEADRINGER_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", envvar=variable, help=help_for(f"serve.{name}"), **more)


def serve(
    host: Annotated[str, _option("host")] = _DEFAULTS.host,
    port: Annotated[
        int | None,
        _option("port", min=0, max=65535, show_default=help_for("serve.port.default")),
    ] = None,
    data_dir: Annotated[
        Path | None, _option("data-dir", show_default=help_for("serve.data-dir.default"))
    ] = None,
    database: Annotated[str | None, _option("database")] = None,
    node_url: Annotated[
        str | None,
        _option(
            "node-url",
            show_default=help_for("serve.node-url.default"),
        ),
    ] = None,
    public_url: Annotated[str | None, _option("public-url")] = None,
    share: Annotated[bool, _option("share")] = False,
    no_open: Annotated[bool, _option("no-open")] = False,
    trusted_proxy: Annotated[str, _option("trusted-proxy")] = "",
    password: Annotated[str | None, _option("password")] = None,
    metrics_token: Annotated[str | None, _option("metrics-token")] = None,
    max_rooms: Annotated[int, _option("max-rooms", min=1)] = _DEFAULTS.max_rooms,
    keep_days: Annotated[
        float | None,
        _option(
            "keep-days",
            min=0,
            max=36500,
            show_default=help_for("serve.keep-days.default"),
        ),
    ] = _DEFAULTS.keep_days,
) -> None:
    # Imported here so that the other commands start without loading a web server.
    from deadringer.cli import server, sharing

    with failing_on_bad_input():
        if share:
            if public_url or database:
                option = "--public-url" if public_url else "--database"
                raise InputError("command.share.conflict", option=option)
            sharing.require_program()
        config = Config(
            host=host,
            share=share,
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


def _checked_url(option: str, text: str | None, example: str) -> str | None:
    if not text:
        return None
    try:
        url = URL(text)
    except ValueError:
        url = URL()
    if url.scheme not in ("http", "https") or not url.host or url.query or url.fragment or url.user:
        raise InputError("command.serve.bad_url", option=option, example=example, text=repr(text))
    return str(url).rstrip("/")


def _network(text: str) -> IPv4Network | IPv6Network:
    try:
        return ip_network(text, strict=False)
    except ValueError:
        raise InputError("command.serve.bad_proxy", text=repr(text)) from None
