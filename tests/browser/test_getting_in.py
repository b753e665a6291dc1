from playwright.sync_api import expect

from tests.browser.party import HOSTNAME


def test_a_wrong_code_says_what_to_do(party):
    ana, luis = party.phone("Ana"), party.phone("Luis", "es")
    ana.page.goto("./")
    assert ana.page.evaluate("isSecureContext") is False
    ana.snap("home")
    for code, advice in [("B4", "four or five letters"), ("BCDF", "No room has that code")]:
        ana.role("textbox", "Room code").fill(code)
        ana.button("Join").click()
        expect(ana.page.get_by_role("alert")).to_contain_text(advice)
    for path in ("r/BCDF", "r/BCDF/tv"):
        luis.page.goto(path)
        expect(luis.page.get_by_role("alert")).to_contain_text("ninguna sala con ese código")
    luis.snap("wrong-code")


def test_a_code_may_be_typed_in_any_case_and_with_spaces(party):
    [ana] = party.gather("Ana")
    luis, tv = party.phone("Luis"), party.television()
    typed = " ".join(party.code.lower())
    luis.page.goto("./")
    expect(luis.button("Play with Ana")).to_be_visible()
    luis.snap("home")
    luis.role("textbox", "Your name").fill("Luis")
    luis.role("textbox", "Room code").fill(typed)
    luis.button("Join").click()
    expect(ana.page.get_by_role("heading", name="2 players")).to_be_visible()
    tv.page.goto("tv")
    tv.snap("code")
    tv.role("textbox", "Room code").fill(typed)
    tv.page.keyboard.press("Enter")
    tv.wait_for("lobby")


def test_an_early_guest_is_taken_to_the_party_and_helped_with_their_name(party):
    early = party.phone("Luis")
    early.page.goto("join")
    expect(early.page.get_by_text("Keep this page open")).to_be_visible()
    early.snap("early")
    party.phone("Ana").open_room()
    expect(early.page.get_by_role("heading", name="Ana’s game")).to_be_visible()
    early.snap("join")
    for name, advice in [(" ", "Type a name"), ("x" * 21, "too long")]:
        early.role("textbox", "Your name").fill(name)
        early.button("Join").click()
        expect(early.page.get_by_role("alert")).to_contain_text(advice)
    early.role("textbox", "Your name").fill("<b>Luis</b>")
    early.button("Join").click()
    expect(early.page.get_by_text("<b>Luis</b>")).to_be_visible()


def test_each_person_picks_a_language_and_keeps_it(party):
    ana = party.phone("Ana")
    ana.page.goto("rules")
    expect(ana.page.get_by_role("heading", name="How to play")).to_be_visible()
    ana.snap("rules")
    ana.role("radio", "Español").check()
    ana.page.reload()
    expect(ana.page.get_by_role("heading", name="Cómo se juega")).to_be_visible()
    expect(ana.page.locator("html")).to_have_attribute("lang", "es")


def test_the_first_load_is_within_its_budget(party):
    [ana] = party.gather("Ana")
    sizes = ana.page.evaluate(
        """async () => {
            await Promise.all([...document.fonts].map(font => font.load()));
            return performance.getEntries().map(entry => entry.encodedBodySize ?? 0);
        }"""
    )
    print(f"The first load is {sum(sizes):,} bytes.")
    assert 50_000 < sum(sizes) <= 150_000


def test_the_host_finds_help_and_picks_another_address_for_the_qr_code(party, server):
    [ana] = party.gather("Ana", tv=True)
    qr = party.tv.role("img", "QR code")
    expect(party.tv.page.get_by_text(f"{HOSTNAME}:{server.port}/r/{party.code}")).to_be_visible()
    before = qr.get_attribute("src")
    ana.page.get_by_text("Phones can’t connect?").click()
    expect(ana.page.get_by_text("firewall")).to_be_visible()
    ana.role("combobox", "Try another address").select_option(label=server.url)
    expect(qr).not_to_have_attribute("src", before)
    expect(ana.page.get_by_text("works only on the computer")).to_be_visible()


def test_the_link_is_copied_on_plain_http_where_there_is_no_clipboard_api(party):
    [ana] = party.gather("Ana")
    missing = "[navigator.clipboard, navigator.wakeLock, crypto.randomUUID].every(api => !api)"
    assert ana.page.evaluate(missing)
    ana.button("Copy link").click()
    expect(ana.button("Copied!")).to_be_visible()
    ana.page.goto("./")
    ana.role("textbox", "Room code").press("ControlOrMeta+V")
    expect(ana.role("textbox", "Room code")).to_have_value(f"{party.url}r/{party.code}")
