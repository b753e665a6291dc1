"""Several screens at one server, and the moves that they make together."""

from playwright.sync_api import expect

from tests.browser.screens import Phone, Screen

# Browsers trust localhost as they do HTTPS. Any other name is as bare as a LAN address.
HOSTNAME = "party.test"
PHONE_SIZES = [(390, 750), (320, 568), (360, 660), (430, 830)]
LOCALES = {"en": "en-US", "es": "es-MX"}
NOTE_SEAT_SOCKET = """{
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (data) {
    if (/"type":"(join|resume)"/.test(data)) window.seatSocket = this;
    send.call(this, data);
  };
}"""


class Party:
    def __init__(self, browser, port, *, scheme="http", path="/", hostname=HOSTNAME):
        self.url = f"{scheme}://{hostname}:{port}{path}"
        self.phones = []
        self.tv = None
        # Set where the host is not the first phone.
        self.host = None
        self.code = None
        # Script errors, breaches of the content security policy, and requests to other origins.
        self.faults = []
        self._browser = browser
        self._contexts = []

    def phone(self, name, language="en", size=None):
        size = size or PHONE_SIZES[len(self.phones) % len(PHONE_SIZES)]
        page = self._page(language, size, is_mobile=True, has_touch=True)
        self.phones.append(Phone(page, name, language))
        return self.phones[-1]

    def laptop(self, name, language="en"):
        self.phones.append(Phone(self._page(language, (1366, 700)), name, language))
        return self.phones[-1]

    def television(self, language="en", size=(1920, 1080)):
        self.tv = Screen(self._page(language, size), "tv", language)
        return self.tv

    def gather(self, *names, language="en", tv=False):
        """The first name hosts."""
        host, *guests = phones = [self.phone(name, language) for name in names]
        self.code = host.open_room()
        for guest in guests:
            guest.join(self.code)
        if tv:
            self.television(language).page.goto(f"r/{self.code}/tv")
            self.tv.wait_for("lobby")
        return phones

    def writing(self, *names, **options):
        """A game in its first writing step, led by the host."""
        phones = self.gather(*names, **options)
        self.start()
        phones[0].choose()
        self.wait_for("writing")
        return phones

    def start(self, rounds=None, *, unhurried=False):
        """The host leads first. The bell stays open long enough for a slow test machine."""
        host = self.phones[0]
        host.open_more()
        host.role("combobox", "First ringleader").select_option(label=host.name)
        host.role("combobox", "Time to ring").select_option("10")
        if unhurried:
            host.role("radio", "Untimed").check()
            host.role("checkbox", "Twice the time").check()
        if rounds:
            host.role("combobox", "Rounds").select_option(str(rounds))
        host.button("Start").click()
        self.wait_for("choosing")

    def race(self, leader, answer, ringers, *, settle=True):
        """Reveal `answer`, and ring in this order. The host ends a race that some sit out."""
        leader.button("Reveal").click()
        for phone in ringers:
            expect(phone.revealed).to_have_text(answer)
        _, step = ringers[0].position()
        for phone in ringers[:2]:
            # Longer than a false start, and than any difference between the screens' paints.
            phone.page.wait_for_timeout(250)
            phone.ring()
        for phone in ringers[2:]:
            phone.ring()
        if len(ringers) < len(self.phones) - 1:
            self.phones[0].move_on()
        for screen in self.screens():
            screen.wait_past(step)
        if settle:
            self.settle()

    def settle(self):
        """Let rings in vain be false, skip the show, and keep a call or the scores up."""
        host = self.host or self.phones[0]
        while (stage := host.position()[0]) in ("naming", "show"):
            host.hurry()
        if stage in ("ballot", "scores"):
            host.hold()
            self.wait_for(stage)

    def everyone(self, button):
        for phone in self.phones:
            phone.button(button).click()

    def screens(self):
        return [*self.phones, *filter(None, [self.tv])]

    def wait_for(self, stage):
        for screen in self.screens():
            screen.wait_for(stage)

    def snap(self, moment):
        for screen in self.screens():
            screen.snap(moment)

    def close(self):
        for context in self._contexts:
            context.close()

    def _page(self, language, size, **device):
        context = self._browser.new_context(
            base_url=self.url,
            ignore_https_errors=True,
            locale=LOCALES[language],
            viewport={"width": size[0], "height": size[1]},
            **device,
        )
        self._contexts.append(context)
        context.add_init_script(NOTE_SEAT_SOCKET)
        context.on("weberror", lambda error: self.faults.append(str(error.error)))
        context.on("console", self._check_console)
        context.on("request", self._check_request)
        return context.new_page()

    def _check_console(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _check_request(self, request):
        if not request.url.startswith((self.url, "data:")):
            self.faults.append(f"asked another origin for {request.url}")
