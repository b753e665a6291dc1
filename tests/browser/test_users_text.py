"""Names, answers and categories stay text, in their own place, whatever they hold."""

import json

from playwright.sync_api import expect

MARKUP = "<img src=x><b>{name}"
HEBREW, ARABIC = "שרה", "ليلى"
OVERRIDE = "\u202e"
PILE = "Z" + "\u0301\u0316\u0334" * 15
LONG = "W" * 60
CATEGORY = f"<kbd>{ARABIC}</kbd> {LONG}"

# Where each of some words starts, in reading order for a left-to-right page.
IN_ORDER = """(element, words) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    const place = word => {
        const node = nodes.find(each => each.data.includes(word)), range = new Range();
        range.setStart(node, node.data.indexOf(word));
        range.setEnd(node, node.data.indexOf(word) + word.length);
        return range.getClientRects()[0];
    };
    return words.sort((a, b) => {
        const [one, other] = [place(a), place(b)], down = one.y - other.y;
        return Math.abs(down) > one.height / 2 ? down : one.x - other.x;
    });
}"""
SPILLING = """() => [...document.querySelectorAll('[data-stage] *')]
    .filter(element => [...element.childNodes].some(node => node.data?.trim()))
    .filter(element => element.checkVisibility() && !element.closest('.unseen'))
    .filter(element => !element.closest('.pad :is(caption, thead)'))
    .filter(element => {
        const range = new Range();
        range.selectNodeContents(element);
        const clipped = getComputedStyle(element).overflowX !== 'visible';
        const box = (clipped ? element : range).getBoundingClientRect();
        return box.left < -1 || box.right > document.documentElement.clientWidth + 1;
    })
    .map(element => element.outerHTML)"""


def check(party, moment):
    party.snap(moment)
    for screen in party.screens():
        expect(screen.page.locator('img[src="x"]')).to_have_count(0)
        text = screen.frame.text_content()
        assert OVERRIDE not in text
        assert PILE[-6:] not in text
        screen.page.evaluate(
            """() => document.getAnimations()
                .filter(each => each.effect.getComputedTiming().endTime < Infinity)
                .forEach(each => each.finish())"""
        )
        assert screen.page.evaluate(SPILLING) == [], (moment, screen.name)


def assert_in_order(locator, *words):
    expect(locator).to_contain_text(words[-1])
    assert locator.evaluate(IN_ORDER, words) == list(words)


def show_category(screen, text):
    """Every category that reaches this screen has this text."""
    screen.page.add_init_script(
        f"""{{
            const parse = JSON.parse, text = {json.dumps(text)};
            const swap = (key, value) => {{
                if (key === 'topic') return {{...value, text}};
                return key === 'card' && value.map ? value.map(half => ({{...half, text}})) : value;
            }};
            JSON.parse = json => parse(json, swap);
        }}"""
    )
    screen.page.reload()


def test_markup_direction_marks_and_piles_of_accents(party):
    host, sara, leila = party.gather(MARKUP, OVERRIDE + HEBREW, ARABIC, tv=True)
    for screen in (sara, party.tv):
        show_category(screen, CATEGORY)
        expect(screen.frame).to_contain_text(MARKUP)
    check(party, "odd-lobby")
    party.start(rounds=1, unhurried=True)
    check(party, "odd-card")
    host.choose()
    expect(party.tv.page.locator(".category")).to_have_text(CATEGORY)
    assert_in_order(host.page.locator(".waiting"), HEBREW, ARABIC)
    check(party, "odd-writing")
    host.write(MARKUP, OVERRIDE + LONG[1:], HEBREW)
    sara.write(MARKUP, PILE, HEBREW)
    leila.write(MARKUP, f"{ARABIC} 12", HEBREW)
    for answer in (MARKUP, LONG[1:], HEBREW):
        party.race(host, answer, [sara, leila])
        check(party, f"odd-race-{len(answer)}")
    assert party.tv.totals() == {MARKUP: 2, HEBREW: 3, ARABIC: 1}
    party.everyone("Continue")
    party.wait_for("finished")
    assert_in_order(host.headline, HEBREW, "wins")
    check(party, "odd-winner")


def test_right_to_left_names_keep_their_order_in_a_sentence(party):
    ana, *_ = party.writing("Ana", HEBREW, ARABIC, "1 " + PILE)
    assert_in_order(ana.page.locator(".waiting"), HEBREW, ARABIC, "and", "1")
    check(party, "odd-names")
