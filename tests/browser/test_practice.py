import time

from playwright.sync_api import Error, expect


def begin(party, name, language):
    phone = party.phone(name, language)
    phone.page.goto("./")
    phone.button("Practice against bots").click()
    expect(phone.page.get_by_role("dialog").get_by_role("listitem")).to_have_count(3)
    phone.snap("practice-steps")
    phone.button("Start").click()
    phone.wait_for("choosing")
    return phone


def test_the_clock_stops_while_the_rules_are_open(party):
    ana = begin(party, "Ana", "en")
    ana.button("Menu").click()
    ana.page.get_by_text("How to play").click()
    expect(ana.page.locator(".pause")).to_be_attached()
    left = int(ana.page.locator(".timer span").inner_text())
    ana.page.wait_for_timeout(3000)
    assert int(ana.page.locator(".timer span").inner_text()) == left
    ana.close_dialog()
    ana.choose()
    ana.wait_for("writing")


def test_one_person_finishes_a_practice_game_in_each_language(party):
    # Bots take their time over writing, so the two games are played side by side.
    phones = [begin(party, "Ana", "en"), begin(party, "Luis", "es")]
    for phone in phones:
        phone.page.set_default_timeout(3000)

    played, hints = set(), set()
    give_up = time.monotonic() + 300
    while playing := [phone for phone in phones if phone.position()[0] != "finished"]:
        assert time.monotonic() < give_up
        for phone in playing:
            stage, step = phone.position()
            if (phone, step) not in played:
                hints.update(phone.page.locator(".tip").all_inner_texts())
                phone.snap(f"practice-{step}")
                take_turn(phone, stage, step)
                played.add((phone, step))
        phones[0].page.wait_for_timeout(50)

    assert len(hints) >= 2 * 7
    for phone, me in zip(phones, ("Me", "Yo"), strict=True):
        totals = phone.totals()
        assert len(totals) == 4
        del totals[me]
        assert max(totals.values()) > 0
        expect(phone.button("Rematch")).to_be_visible()


def take_turn(phone, stage, step):
    """Write, continue, and hurry everything else along."""
    try:
        if stage == "writing":
            if phone.box(1).count():
                phone.write("pizza")
        elif stage == "scores":
            phone.button("Continue").click()
        elif stage != "guessing" or phone.role("textbox", "Your guess").count():
            phone.order("move_on", step=int(step))
    except Error:
        # A bot may get there first, but nothing else excuses a missing control.
        if phone.position()[1] == step:
            raise
