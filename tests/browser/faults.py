"""Things that go wrong with a phone or a server, and put themselves right."""

from contextlib import contextmanager

import psutil

# `stall` silences the socket in use. `cut` closes it, and lets no other open while `isDown`.
BAD_LINE = """{
  const Socket = WebSocket;
  let last;
  window.isDown = false;
  window.WebSocket = class extends Socket {
    constructor(url) {
      super(isDown ? url.replace("/socket", "/nowhere") : url);
      last = this;
      this.addEventListener("message", (event) => this.stalled && event.stopImmediatePropagation());
    }
    send(data) {
      if (!this.stalled) super.send(data);
    }
  };
  window.stall = () => (last.stalled = true);
  window.cut = () => ((isDown = true), last.close());
}"""


def on_a_bad_line(phone):
    phone.page.add_init_script(BAD_LINE)
    phone.page.reload()
    phone.frame.wait_for()


@contextmanager
def cut_off(phone):
    phone.page.evaluate("cut()")
    yield
    phone.page.evaluate("isDown = false")


@contextmanager
def out_of_range(phone):
    """Unlike a cut, nothing says so: the socket just goes quiet."""
    phone.page.evaluate("stall(), isDown = true")
    yield
    phone.page.evaluate("isDown = false")


@contextmanager
def frozen(phone):
    """As on a locked phone, no script runs and the socket stays open."""
    debugger = phone.page.context.new_cdp_session(phone.page)
    debugger.send("Debugger.enable")
    debugger.send("Debugger.pause")
    yield
    debugger.send("Debugger.disable")


@contextmanager
def asleep(server):
    process = psutil.Process(server.process.pid)
    process.suspend()
    try:
        yield
    finally:
        process.resume()


@contextmanager
def killed(server):
    server.kill()
    try:
        yield
    finally:
        server.start()
