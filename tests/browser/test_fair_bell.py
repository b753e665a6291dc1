"""The bell on the real page, when a network or a phone is slow."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from benchmarks.harness.lag import Lag, LagProxy
from tests.browser.party import Party

# Presses are made inside the page, since 60 ms cannot be aimed at from outside.
PRESS_AFTER = """reaction => new MutationObserver((_, observer) => {
    if (!document.querySelector('.plate.shown')) return;
    observer.disconnect();
    requestAnimationFrame(() => {
        const press = new PointerEvent('pointerdown');
        Object.defineProperty(press, 'timeStamp', {value: performance.now() + reaction});
        setTimeout(() => document.querySelector('.bell').dispatchEvent(press), reaction);
    });
}).observe(document.body, {subtree: true, attributes: true})"""


def write(party, phones):
    party.start()
    phones[0].choose()
    for phone in phones:
        phone.write("kite")
    for phone in phones:
        phone.wait_for("revealing")


def test_the_faster_player_wins_through_250_ms_more_lag(browser, server, party):
    arrivals = []

    def proxy(name, lag):
        def note(text):
            if b'"ring"' in text:
                arrivals.append(name)

        return LagProxy(server.port, lag, tap=note)

    with (
        proxy("Luis", Lag(0)) as short,
        proxy("Mei", Lag(round_trip_ms=500)) as long,
        closing(Party(browser, short.port)) as near,
        closing(Party(browser, long.port)) as far,
    ):
        (ana,) = party.gather("Ana")
        luis, mei = near.phone("Luis"), far.phone("Mei")
        mei.join(party.code)
        luis.join(party.code)
        write(party, [ana, luis, mei])
        luis.page.evaluate(PRESS_AFTER, 560)
        mei.page.evaluate(PRESS_AFTER, 500)
        ana.button("Reveal").click()
        ana.wait_for("show")
        party.settle()
        assert ana.totals() == {"Ana": 1, "Luis": 1, "Mei": 2}
        assert arrivals == ["Luis", "Mei"]


@pytest.mark.parametrize("tv", [True, False])
def test_a_press_before_a_slow_phone_paints_is_a_ring_only_beside_a_tv(party, tv):
    ana, luis = party.gather("Ana", "Luis", tv=tv)
    write(party, [ana, luis])
    # From here on the phone gets no frame in which to paint.
    luis.page.evaluate("() => { window.requestAnimationFrame = () => 0 }")
    ana.button("Reveal").click()
    expect(ana.revealed).to_have_text("kite")
    ana.page.wait_for_timeout(300)
    luis.page.keyboard.press("Space")
    if tv:
        expect(ana.role("list", "Reaction times")).to_contain_text("Ringer")
        expect(ana.role("list", "Reaction times")).not_to_contain_text("false start")
    else:
        expect(luis.page.get_by_text("Too soon!")).to_be_visible()
