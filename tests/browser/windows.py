"""Windows of the browsers that Playwright cannot drive. `.ci/run` installs them."""

import json
import os
import select
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from PIL.ImageGrab import grab
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.programs import required

INSTALLED = Path(__file__).parents[2] / ".browsers"
PATIENCE_S = 60
NOTE_ERRORS = """(() => {
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
})()"""


class Window:
    def texts(self, selector):
        found = f"[...document.querySelectorAll({json.dumps(selector)})]"
        return self.run(f"{found}.map((element) => element.textContent.trim())")

    def wait_until(self, expression):
        give_up = time.monotonic() + PATIENCE_S
        while not self.run(f"Boolean({expression})"):
            assert time.monotonic() < give_up, (expression, self.texts("body"), self.errors())
            time.sleep(0.1)

    def sees(self, selector, text=""):
        found = f"[...document.querySelectorAll({json.dumps(selector)})]"
        self.wait_until(f"{found}.some((each) => each.textContent.includes({json.dumps(text)}))")

    def wait_for(self, stage):
        self.sees(f"[data-stage={stage}]")

    def snap(self, name):
        if folder := os.environ.get("DEADRINGER_SCREENSHOTS"):
            self.save_picture(str(Path(folder, f"{name}.png")))


class DrivenWindow(Window):
    def __init__(self, driver, save_picture):
        driver.command_executor.client_config.timeout = 2 * PATIENCE_S
        self.driver = driver
        self.save_picture = save_picture

    def open(self, url):
        self.driver.get(url)
        self.run(NOTE_ERRORS)

    def run(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def errors(self):
        return self.run("window.errors")

    def press(self, selector):
        self._once_possible(selector, lambda element: element.click())

    def type(self, selector, text):
        self._once_possible(selector, lambda element: element.send_keys(text))

    def _once_possible(self, selector, act):
        # A new screen takes no taps for a moment.
        self.wait_until("document.getAnimations().every((each) => each.animationName != 'settle')")
        wait = WebDriverWait(self.driver, PATIENCE_S, 0.1, [WebDriverException])
        wait.until(lambda driver: act(driver.find_element(By.CSS_SELECTOR, selector)) or True)


class QtWindow(Window):
    def __init__(self, process):
        self._process = process

    def open(self, url):
        assert self._ask("open", url)

    def run(self, expression):
        return self._ask("run", expression)

    def errors(self):
        return self._ask("errors")

    def save_picture(self, path):
        assert self._ask("snap", path)

    def _ask(self, order, argument=None):
        print(json.dumps([order, argument]), file=self._process.stdin, flush=True)
        assert select.select([self._process.stdout], [], [], PATIENCE_S)[0], "Qt does not answer."
        return json.loads(self._process.stdout.readline())


@contextmanager
def _running(command, **options):
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def _on_a_display():
    """The environment for a program that needs a screen. Each has its own, so none is covered."""
    command = [required("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with _running(command) as server:
        display = {"DISPLAY": f":{server.stdout.readline().strip()}"}
        yield os.environ | display | {"GDK_BACKEND": "x11", "QT_QPA_PLATFORM": "xcb"}


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = required("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("intl.accept_languages", "en")
    program = required("geckodriver", INSTALLED / "gecko/bin/geckodriver")
    service = webdriver.FirefoxService(str(program))
    with webdriver.Firefox(options, service) as driver:
        driver.set_window_size(1280, 800)
        yield DrivenWindow(driver, driver.save_screenshot)


@contextmanager
def webkit():
    """It keeps the size that it opens in, for want of a window manager."""
    program = required("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    places = sorted(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), reverse=True)
    options.binary_location = str(required("MiniBrowser", *places))
    options.add_argument("--automation")
    with _on_a_display() as env:
        # With no graphics card, compositing takes a whole core.
        env |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "LC_ALL": "C.UTF-8"}
        with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program, env=env)) as driver:
            # The driver's own screenshot can hang.
            yield DrivenWindow(driver, lambda path: grab(xdisplay=env["DISPLAY"]).save(path))


@contextmanager
def old_chromium():
    command = [required(INSTALLED / "qt/bin/python"), Path(__file__).with_name("qt_window.py")]
    # Its sandbox is older than the system's C library, and does not start as root.
    settings = {
        "QTWEBENGINE_CHROMIUM_FLAGS": "--no-sandbox --disable-gpu",
        "QT_QUICK_BACKEND": "software",
        "LC_ALL": "C.UTF-8",
    }
    with _on_a_display() as env, _running(command, stdin=subprocess.PIPE, env=env | settings) as qt:
        yield QtWindow(qt)
