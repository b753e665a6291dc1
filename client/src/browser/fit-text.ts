/** Below this share of its size a word cannot be read, and is no word anyway. */
const SMALLEST = 0.38;
/** A block may narrow as its text shrinks, so one pass is not always enough. */
const PASSES = 4;

/** Shrinks each `.fitted` block until its longest word fits, so that none is cut or broken. */
export function keepTextFitted(): void {
  new MutationObserver(fitText).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["open", "class"],
  });
  addEventListener("resize", fitText);
  document.fonts.addEventListener("loadingdone", fitText);
}

// Every block is measured before any is changed, so a pass is one layout however many there are.
export function fitText(): void {
  const blocks = Array.from(document.querySelectorAll<HTMLElement>(".fitted"));
  for (const { style } of blocks) {
    style.fontSize = "";
    style.wordBreak = "";
  }
  for (let pass = 0; pass < PASSES; pass++) {
    const tooWide = blocks
      .filter((block) => block.scrollWidth > block.clientWidth)
      .map((block) => ({
        style: block.style,
        scale: (0.96 * block.clientWidth) / block.scrollWidth,
        size: Number.parseFloat(getComputedStyle(block).fontSize),
      }));
    for (const { style, scale, size } of tooWide) {
      style.fontSize = `${size * (scale < SMALLEST ? 2 * SMALLEST : scale)}px`;
      if (scale < SMALLEST) style.wordBreak = "break-all";
    }
  }
}
