"""What the terminal says about the link."""

from functools import partial

from deadringer.cli.messages import say
from deadringer.cli.terminal import Terminal
from deadringer.errors import InputError
from deadringer.web.sharing import cloudflared
from deadringer.web.sharing.link import Link


def require_program() -> None:
    if not cloudflared.find():
        raise InputError("command.share.missing", install=cloudflared.install_command())


def report(link: Link, output: Terminal) -> None:
    install = cloudflared.install_command()
    values = {"url": link.url, "cause": link.cause or "-", "install": install}
    output.soon(partial(say, f"command.share.{link.state}", **values))
