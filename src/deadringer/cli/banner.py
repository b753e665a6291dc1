"""What the host sees in the terminal."""

import segno
from rich.console import Console
from yarl import URL

from deadringer.cli.messages import translate
from deadringer.web.guards.network import is_loopback

_BLOCKS = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


def show(guest_urls: list[str], own_url: str, is_shared: bool) -> None:
    console = Console(highlight=False, markup=False, soft_wrap=True)
    invitation = f"{guest_urls[0]}/join"
    console.print("\nDead Ringer\n", style="bold")
    if console.encoding.startswith("utf"):
        # The colours are fixed, since a code that a light theme inverts does not scan everywhere.
        console.print(qr_art(invitation), style="bright_white on black")
    console.print(translate("command.banner.guests"), invitation)
    console.print(translate("command.banner.host"), own_url)
    if others := guest_urls[1:]:
        console.print(translate("command.banner.other_addresses"), *others)
    if is_loopback(URL(invitation).host) and not is_shared:
        console.print(translate("command.banner.only_here"), style="yellow")
    console.print(translate("command.banner.stop"), style="dim", end="\n\n")


def qr_art(url: str) -> str:
    """Two rows of the code to a line of text, its light squares drawn."""
    matrix = segno.make(url, micro=False).matrix_iter(border=2)
    light = [[int(not dark) for dark in row] for row in matrix]
    light.append([1] * len(light[0]))
    rows = zip(light[::2], light[1::2], strict=False)
    return "\n".join("".join(_BLOCKS[pair] for pair in zip(*two, strict=True)) for two in rows)
