"""A troll plays a whole Stream game, and nobody else's device is ever sent their words."""

import re

from playwright.sync_api import expect

# None is rude to the filter, so only approval stands between them and the air.
TROLLING = re.compile("zorg", re.IGNORECASE)
NOTE_TEXTS = """{
  const fill = CanvasRenderingContext2D.prototype.fillText;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    noteText(text);
    fill.call(this, text, ...rest);
  };
  const read = window.fetch;
  window.fetch = async (...request) => {
    const reply = await read(...request);
    await noteText(await reply.clone().text());
    return reply;
  };
  new MutationObserver(() => noteText(document.body?.textContent ?? ""))
    .observe(document, {subtree: true, childList: true, characterData: true});
}"""


def overhear(screen):
    """Every socket frame and reply that a page gets, and every text that it shows or draws."""
    heard = []
    screen.page.expose_function("noteText", lambda text: heard.append(text))
    screen.page.add_init_script(NOTE_TEXTS)
    screen.page.on("websocket", lambda ws: ws.on("framereceived", lambda text: heard.append(text)))
    return heard


def ask(phone, code, path):
    return phone.page.evaluate(
        """async ([code, path]) => {
          const token = JSON.parse(localStorage[`deadringer:token:${code}`]);
          const headers = {Authorization: `Bearer ${token}`};
          return (await fetch(`/r/${code}/${path}`, {headers})).status;
        }""",
        [code, path],
    )


def review(moderator, expected):
    slips = moderator.page.locator(".slips button")
    expect(slips).to_have_count(expected)
    for slip in slips.filter(has_text=TROLLING).all():
        slip.click()
    moderator.snap(f"review-{expected}")
    moderator.page.locator(".settle").click()
    expect(slips).to_have_count(0)


def test_none_of_a_trolls_words_reach_the_tv_or_another_phone(party):
    host, tv = party.laptop("Ana"), party.television()
    ben, troll, mod = party.phone("Ben"), party.phone("Zorg rules"), party.phone("Eva", "es")
    heard = {screen.name: overhear(screen) for screen in (host, tv, ben, mod)}
    party.code = code = host.open_room()
    host.role("radio", "Stream").check()
    expect(host.page.get_by_text("Show the secret code")).to_be_visible()
    tv.page.goto(f"r/{code}/tv")
    mod.join(code)
    host.button("Host controls").click()
    host.page.locator(".seat-controls summary").click()
    host.confirm(host.button("Make moderator"))
    host.snap("controls")
    host.close_dialog()
    mod.order("set_playing", playing=False)
    ben.join(code)
    troll.join(code)
    party.snap("lobby")
    review(mod, 3)
    expect(tv.frame).to_contain_text("Ben")
    troll.order("rename", name="Zorg again")
    review(mod, 1)
    host.open_more()
    host.role("combobox", "Rounds").select_option("2")
    host.role("combobox", "Time to ring").select_option("10")
    host.role("checkbox", "Twice the time").check()
    host.button("Start").click()

    # Round one is reviewed. The troll rings in vain, and tries to have their answer called.
    host.choose()
    host.write("pizza", "", "")
    ben.write("pizza", "quokka", "")
    troll.write("zorg one", "ZORG two", "zorg three")
    party.wait_for("review")
    party.snap("review")
    review(mod, 4)
    host.button("Reveal").click()
    for phone in (ben, troll):
        expect(phone.revealed).to_have_text("pizza")
        phone.page.wait_for_timeout(250)
        phone.ring()
    party.wait_for("show")
    host.hold()
    expect(
        ben.button("pizza").or_(ben.page.locator(".note").filter(has_text="quokka"))
    ).to_be_visible()
    party.snap("show")
    host.hurry()
    host.hold()
    party.snap("scores")
    troll.order("challenge", step=int(troll.position()[1]), a="pizza", b="zorg one")
    expect(troll.page.locator(".toast")).to_be_visible()
    host.hurry()

    # Round two is not. The troll's hidden answer scores, which ties the game.
    host.choose()
    host.write("red wine", "cheese", "bread")
    ben.write("", "", "")
    troll.write("zorg red wine", "bread", "cheese")
    party.wait_for("review")
    host.button("Go on, and leave them hidden").click()
    party.wait_for("revealing")
    while host.position()[0] != "scores":
        host.hurry()
    host.hold()
    host.order("overrule", round=2, a="red wine", b="zorg red wine", match=True)
    expect(tv.role("table", "Scores")).to_contain_text("Ben")
    for number in (1, 2):
        for answer in ("", "pizza", "red wine", "••• 1"):
            assert ask(ben, code, f"pairings?round={number}&answer={answer}") == 200
    assert ask(ben, code, "review") == 403
    host.hurry()

    host.choose()
    host.write("tomato")
    ben.guess("kettle")
    troll.guess("zorg guess")
    ben.guess("spoon")
    party.snap("guessing")
    troll.guess("tomato")
    party.wait_for("finished")
    party.snap("finished")
    for path in ("record.json", "scores.csv", "games", "door"):
        assert ask(ben, code, path) == 200
    ben.button("Keep a picture").click()
    expect(tv.headline).not_to_contain_text("Ben")
    ben.page.wait_for_timeout(500)

    assert any(map(TROLLING.search, heard.pop("Eva")))
    for name, texts in heard.items():
        assert any("quokka" in text for text in texts), name
        assert not list(filter(TROLLING.search, texts)), name


def test_a_host_hides_renames_and_removes_and_the_troll_stays_out(party):
    ana, ben, troll = party.gather("Ana", "Ben", "Zorg", tv=True)
    party.start(rounds=1)
    ana.choose()
    ana.write("pizza")
    ben.write("quokka")
    troll.write("pizza", "zorg one", "zorg two")
    party.race(ana, "pizza", [troll])
    party.everyone("Continue")
    tv = party.tv
    expect(tv.headline).to_have_text("Zorg wins!")
    expect(tv.frame).to_contain_text("quokka")

    ana.button("Host controls").click()
    ana.page.get_by_text("Hide an answer").click()
    ana.page.locator(".hiding li").filter(has_text="quokka").get_by_role("button").click()
    expect(tv.frame).not_to_contain_text("quokka")
    ana.snap("hiding")
    ana.close_dialog()
    controls = ana.controls_for("Ben")
    controls.get_by_role("textbox", name="New name").fill("Benjamin")
    controls.get_by_role("button", name="Rename").click()
    expect(tv.frame).to_contain_text("Benjamin")
    ana.close_dialog()
    ana.confirm(ana.controls_for("Zorg").get_by_role("button", name="Remove"))
    for screen in (tv, ben):
        expect(screen.headline).to_have_text("Ana wins!")
        expect(screen.frame).not_to_contain_text(TROLLING)
    troll.name = "Innocent"
    troll.knock(party.code)
    expect(troll.page.get_by_role("alert")).to_contain_text("You were removed")


def test_a_blocked_name_is_let_through_and_make_host_leaves_the_code_hidden(party):
    [ana] = party.gather("Ana")
    ana.role("radio", "Stream").check()
    expect(ana.page.get_by_text("Show the secret code")).to_be_visible()
    dick = party.phone("Dick")
    dick.knock(party.code)
    dick.button("ask the host").click()
    expect(dick.frame).to_contain_text("until the host passes “Dick”")
    expect(ana.frame).not_to_contain_text("Dick")
    ana.snap("covered")
    ana.button("This screen is off air").click()
    expect(ana.button("Pass 0, hide 1")).to_be_visible()
    ana.button("Dick").click()
    ana.snap("uncovered")
    ana.button("Pass them all").click()
    ana.confirm(ana.controls_for("Dick").get_by_role("button", name="Make host"))
    expect(dick.button("Start")).to_be_visible()
    expect(ana.button("Start")).to_be_hidden()
    links = ana.page.locator("a").evaluate_all("links => links.map(link => link.href)")
    assert party.code not in " ".join([ana.page.url, *links])
