"""Page objects: a TV and a phone, worked through the names that a person would see."""

import os
import re
import time
from pathlib import Path

from playwright.sync_api import expect

from deadringer import languages

SPANISH = {
    "Your name": "Tu nombre",
    "New game": "Nueva partida",
    "Practice against bots": "Practicar contra bots",
    "Room code": "Código de sala",
    "Join": "Entrar",
    "Start": "Empezar",
    "First ringleader": "Primer cabecilla",
    "Rounds": "Rondas",
    "Not mine": "No la tengo",
    "My mistake": "Me equivoqué",
    "Time to ring": "Tiempo para tocar",
    "Without the bell": "Sin timbre",
    "Categories": "Categorías",
    "Answer": "Respuesta",
    "Done": "Listo",
    "Reveal": "Revelar",
    "Ring": "Tocar",
    "Scores": "Puntuación",
    "Continue": "Continuar",
    "Claim it": "Reclamar",
    "Close enough": "Sí, vale",
    "No way": "No vale",
    "Your guess": "Tu intento",
    "Host controls": "Controles del anfitrión",
    "Move on now": "Avanzar ya",
    "Rematch": "Revancha",
}


class Screen:
    """What a TV and a phone have in common. Controls are asked for by their English names."""

    def __init__(self, page, name, language):
        self.page = page
        self.name = name
        self.language = language
        self.frame = page.locator("[data-stage]")
        self.headline = page.get_by_role("heading", level=1)
        self.revealed = page.locator(".plate [aria-live]")

    def words(self, english):
        return SPANISH[english] if self.language == "es" else english

    def says(self, code, **parts):
        """A message of the catalogue, in this screen's language."""
        return languages.text(self.language, code, **parts)

    def role(self, role, english):
        # Names match in part, so this also fails if a screen has two that could be confused.
        return self.page.get_by_role(role, name=self.words(english))

    def button(self, english):
        return self.role("button", english)

    def position(self):
        """The stage on show and its step."""
        return self.frame.evaluate("frame => [frame.dataset.stage, frame.dataset.step]")

    def wait_for(self, stage):
        expect(self.frame).to_have_attribute("data-stage", stage)

    def wait_past(self, step):
        expect(self.frame).not_to_have_attribute("data-step", step)

    def order(self, kind, **fields):
        """A command sent behind the page's back, to give checks time or to spare them waiting."""
        self.page.evaluate(
            "order => seatSocket.send(JSON.stringify({...order, id: `${Math.random()}`}))",
            {"type": kind, **fields},
        )

    def hurry(self):
        """As the host, end this step."""
        _, step = self.position()
        self.order("move_on", step=int(step))
        self.wait_past(step)

    def hold(self):
        """As the host, give this step another minute."""
        step = int(self.position()[1])
        for _ in range(4):
            self.order("add_time", step=step)

    def totals(self):
        table = self.role("table", "Scores")
        expect(table).to_be_visible()
        rows = table.locator("tbody tr").evaluate_all(
            "rows => rows.map(row => [row.querySelector('.player').textContent,"
            "row.lastChild.textContent])"
        )
        return {name: int(total) for name, total in rows}

    def snap(self, moment):
        if folder := os.environ.get("DEADRINGER_SCREENSHOTS"):
            path = Path(folder, f"{self.language}-{moment}-{self.name}.png")
            self.page.screenshot(path=path, animations="disabled")


class Phone(Screen):
    def open_room(self):
        self.page.goto("./")
        self.role("textbox", "Your name").fill(self.name)
        self.button("New game").click()
        self.wait_for("lobby")
        return self.page.url.rpartition("/r/")[2]

    def knock(self, code):
        self.page.goto(f"r/{code}")
        self.role("textbox", "Your name").fill(self.name)
        self.button("Join").click()

    def join(self, code):
        self.knock(code)
        expect(self.frame).to_be_visible()

    def open_more(self):
        self.unfold(self.says("settings.more"))

    def open_ways(self):
        self.unfold(self.says("settings.ways"))

    def unfold(self, title):
        summary = self.page.locator("summary", has_text=re.compile(f"^{title}"))
        if not summary.evaluate("summary => summary.parentElement.open"):
            summary.click()

    def choose(self):
        self.role("group", "Categories").get_by_role("button").first.click()

    def box(self, number):
        return self.page.get_by_role("textbox", name=f"{self.words('Answer')} {number}")

    def type(self, *answers):
        for number, answer in enumerate(answers, 1):
            self.box(number).fill(answer)

    def write(self, *answers):
        self.type(*answers)
        self.button("Done").click()

    def ring(self):
        # Forced, because a thumb does not wait for the bell to be enabled.
        self.button("Ring").click(force=True)

    def guess(self, text):
        box = self.role("textbox", "Your guess")
        box.fill(text)
        box.press("Enter")

    def as_host(self, control):
        self.button("Host controls").click()
        self.page.get_by_role("dialog").get_by_role("button", name=self.words(control)).click()

    def controls_for(self, name):
        """Open the host's controls for one player."""
        self.button("Host controls").click()
        controls = self.page.locator(".seat-controls").filter(
            has=self.page.locator("summary").get_by_text(name, exact=True)
        )
        controls.locator("summary").click()
        return controls

    def confirm(self, button):
        button.click()
        self.button("Sure? Tap again").click()

    def download(self, button):
        with self.page.expect_download() as download:
            self.button(button).click()
        return download.value.path().read_text("utf-8-sig")

    def close_dialog(self):
        self.page.get_by_role("dialog").get_by_role("button", name="Close", exact=True).click()

    def double_tap(self, button):
        """Two touches on one spot, far enough apart for the server to answer in between."""
        expect(button).to_be_enabled()
        button.hover()
        box = button.bounding_box()
        self.slap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, times=2)

    def slap(self, x, y, times):
        spot = {"x": x, "y": y}
        screen = self.page.context.new_cdp_session(self.page)
        # Stamped, so that a busy test machine cannot stretch them into separate taps.
        start = time.time()
        for at in (start + 0.2 * number for number in range(times)):
            for kind, points in (("touchStart", [spot]), ("touchEnd", [])):
                touch = {"type": kind, "touchPoints": points, "timestamp": at}
                screen.send("Input.dispatchTouchEvent", touch)
            self.page.wait_for_timeout(350)

    def seconds_left(self):
        return int(self.page.get_by_role("timer").inner_text())

    def move_on(self):
        _, step = self.position()
        self.as_host("Move on now")
        self.wait_past(step)
