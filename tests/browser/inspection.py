"""The accessibility checks that every screen must pass."""

from axe_playwright_python.base import AXE_SCRIPT

# Width, height, and the browser's text size, of which 16 is 100%.
SHAPES = {"large": (430, 830, 16), "sideways": (568, 320, 16), "doubled": (390, 750, 32)}
SHAPES["small"] = (320, 568, 16)

AXE = """async () => {
  const options = {resultTypes: ["violations"], rules: {"target-size": {enabled: true}}};
  // A control that happens to be half scrolled under the dock is not small. LAYOUT sees that each
  // can be brought clear.
  const docks = [...document.querySelectorAll(".dock")];
  for (const dock of docks) dock.style.position = "static";
  const {violations} = await axe.run(options);
  for (const dock of docks) dock.style.position = "";
  return violations.map(({id, nodes}) => `${id}: ${nodes[0].target} ${nodes[0].failureSummary}`);
}"""

# With reduced motion, a fade is all that may remain.
MOTION = """async () => {
  const moving = document.getAnimations().filter(({effect}) =>
    effect.getKeyframes().some((frame) => "transform" in frame || "translate" in frame));
  if (moving.length > 0) return moving.map((animation) => `${animation.animationName} moves`);
  await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
  return [];
}"""

LAYOUT = """async () => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const scope = document.querySelector("dialog[open]") ?? document.documentElement;
  const faults = [];
  const fault = (element, what) => faults.push(`${element.outerHTML.slice(0, 90)} ${what}`);
  const spills = (element) => element.scrollWidth > element.clientWidth + 1;
  for (const frame of [scope, ...scope.querySelectorAll("main, .bar, .race-top, .paper")]) {
    if (spills(frame) && !frame.closest(".unseen")) fault(frame, "spills sideways");
  }
  const scrolled = [scope, ...scope.querySelectorAll("main")].map((box) => [box, box.scrollTop]);
  for (const control of scope.querySelectorAll("a, button, input, select, textarea, summary")) {
    if (!control.checkVisibility({opacityProperty: true}) || control.closest(".unseen")) continue;
    control.scrollIntoView({block: "center"});
    const {left, right, top, bottom} = control.getBoundingClientRect();
    const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    if (left < -1 || right > innerWidth + 1) fault(control, "is off the screen");
    else if (!(control.closest("label") ?? control).contains(onTop)) fault(control, "is covered");
    else if (control.matches(".button, .half") && spills(control)) fault(control, "is clipped");
  }
  for (const [box, top] of scrolled) box.scrollTop = top;
  return faults.slice(0, 3);
}"""

# A word longer than this is mashing of keys, and may break.
WORDS = """() => {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT), range = new Range();
  const faults = [];
  while (walker.nextNode()) {
    const node = walker.currentNode, holder = node.parentElement;
    if (!holder.checkVisibility()) continue;
    if (holder.closest(".unseen, .address, select, textarea")) continue;
    for (const {0: word, index} of node.data.matchAll(/[\\p{L}\\p{N}]+/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const isBroken = range.getClientRects().length > 1;
      if (isBroken && word.length <= 24) faults.push(`"${word}" is broken`);
    }
  }
  for (const text of scope.querySelectorAll(".fitted, .player bdi, .headline")) {
    const isCut = text.scrollWidth > text.clientWidth + 1 && !text.closest(".unseen");
    if (isCut && text.checkVisibility()) faults.push(`"${text.textContent}" is cut short`);
  }
  for (const list of scope.querySelectorAll(".lineup, .guests, tbody, .awards, .podium")) {
    const names = [...list.querySelectorAll(".player bdi")].map((name) => name.textContent);
    if (new Set(names).size < names.length) faults.push(`two read alike among ${names}`);
  }
  return faults.slice(0, 4);
}"""


def faults_of(screen, moment):
    """A phone is tried in every shape, and a TV as it is."""
    page = screen.page
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    faults = page.evaluate(MOTION)
    if screen.name == "tv":
        faults += page.evaluate(LAYOUT) + page.evaluate(WORDS)
        screen.snap(moment)
    else:
        devtools = page.context.new_cdp_session(page)
        for shape, (width, height, text) in SHAPES.items():
            devtools.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
            page.set_viewport_size({"width": width, "height": height})
            faults += [f"{shape}: {fault}" for fault in page.evaluate(LAYOUT)]
            screen.snap(f"{shape}-{moment}")
    return [f"{moment}, {screen.name}: {fault}" for fault in faults + page.evaluate(AXE)]
