"""A browser, worked through the names that a person sees."""

import os
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.programs import required

CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


@contextmanager
def page_at(server, storage=None):
    """`storage` is what one origin held, as Playwright's `storage_state` gives it."""
    chromium = os.environ.get("DEADRINGER_CHROMIUM") or required(*CHROMIUMS)
    state = {"origins": [{**storage, "origin": server.url}]} if storage else None
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--no-proxy-server"])
        context = browser.new_context(base_url=server.url, locale="en-US", storage_state=state)
        yield context.new_page()


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def press(page, *names):
    """Buttons that each lead to another screen of a game."""
    for name in names:
        leave_screen(page, button(page, name))


def leave_screen(page, control):
    before = page.locator("[data-step]").get_attribute("data-step")
    control.click()
    expect(page.locator("[data-step]")).not_to_have_attribute("data-step", before)


def start_round(page):
    leave_screen(page, page.get_by_role("group", name="Categories").get_by_role("button").first)
    press(page, "Done")


def finish_table_game(page):
    """From the second reveal of round 2, with nobody matching again, through a tiebreak."""
    press(page, "Nobody had it", "Nobody had it", "Continue")
    for _ in range(7):
        start_round(page)
        press(page, *["Nobody had it"] * 3, "Continue")
    start_round(page)
    press(page, "Missed", "Got it!")


def open_room(page):
    page.goto("/")
    page.get_by_role("textbox", name="Your name").fill("Ana")
    button(page, "New game").click()
    button(page, "Bring your own deck").click()


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.path().read_bytes().decode()
