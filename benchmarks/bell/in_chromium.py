"""The same races on the real page: three phones, a ringleader and perhaps a TV."""

import random
from contextlib import ExitStack, closing
from pathlib import Path

from playwright.sync_api import Browser

from benchmarks.bell.races import ANSWERS, MODES, Race, draw_reactions, networks
from tests.browser.chromium import launched
from tests.browser.party import Party
from tests.browser.screens import Phone, Screen

REFLEX = Path(__file__).with_name("reflex.js")


def run(server_port: int, races_per_mode: int, seed: int) -> dict[str, list[Race]]:
    chance = random.Random(seed)
    with launched() as browser:
        return {
            mode: _play(browser, server_port, races_per_mode, chance, with_tv=with_tv)
            for mode, with_tv in MODES.items()
        }


def _play(
    browser: Browser, server_port: int, count: int, chance: random.Random, *, with_tv: bool
) -> list[Race]:
    with ExitStack() as stack:
        ports, first_to_arrive = stack.enter_context(
            networks(server_port, chance.getrandbits(32), "step")
        )
        near, *far = (
            stack.enter_context(closing(Party(browser, port))) for port in (server_port, *ports)
        )
        (host,) = near.gather("Host")
        phones = [party.phone(f"Player {number}") for number, party in enumerate(far)]
        tv = far[1].television() if with_tv else None
        for screen in filter(None, [*phones, tv]):
            screen.page.add_init_script(path=REFLEX)
        for phone in phones:
            phone.join(near.code)
        if tv:
            tv.page.goto(f"r/{near.code}/tv")
            tv.wait_for("lobby")
        _start(host)

        races = []
        for number in range(count):
            if number % len(ANSWERS) == 0:
                _begin_round(host, phones, first=number == 0)
            first_to_arrive.clear()
            reactions = _race(host, phones, tv, draw_reactions(chance))
            races.append(Race(reactions, _ringer(host, phones), *first_to_arrive.values()))
        return races


def _start(host: Phone) -> None:
    host.open_more()
    host.page.get_by_text("The host leads every round").click()
    # Longer limits, so that the game does not move on without a busy computer.
    host.page.get_by_text("Twice the time to choose and vote").click()
    host.role("combobox", "Time to ring").select_option("10")
    host.button("Start").click()


def _begin_round(host: Phone, phones: list[Phone], *, first: bool) -> None:
    everyone = [host, *phones]
    for phone in [] if first else everyone:
        phone.button("Continue").click()
    host.choose()
    for phone in everyone:
        phone.write(*ANSWERS)
    for phone in everyone:
        phone.wait_for("revealing")


def _race(host: Phone, phones: list[Phone], tv: Screen | None, planned: list[float]) -> list[float]:
    """The reactions as they happened, since a busy page presses later than planned."""
    for screen in filter(None, [*phones, tv]):
        # A lagging page may still show the last answer, which the reflex would take for the next.
        screen.page.locator(".plate.shown").wait_for(state="detached")
    for phone, reaction in zip(phones, planned, strict=True):
        phone.page.evaluate("reaction => reflex.watch(reaction)", None if tv else reaction)
    if tv:
        tv.page.evaluate("reflex.watch(null)")
    host.button("Reveal").click()
    if tv:
        shown = _once_known(tv, "seenAt")
        for phone, reaction in zip(phones, planned, strict=True):
            phone.page.evaluate("instant => reflex.pressAt(instant)", shown + reaction)
    return [
        _once_known(phone, "pressedAt") - _once_known(tv or phone, "seenAt") for phone in phones
    ]


def _once_known(screen: Screen, instant: str) -> float:
    return float(screen.page.wait_for_function(f"() => reflex.{instant}", polling=50).json_value())


def _ringer(host: Phone, phones: list[Phone]) -> int | None:
    host.page.locator(".plate.past, .last-race").wait_for()
    line = "".join(host.page.locator(".race-times .ringer").all_inner_texts())
    return next((number for number, phone in enumerate(phones) if phone.name in line), None)
