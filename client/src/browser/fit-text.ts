/** Below this share of its size a word cannot be read, and is no word anyway. */
const SMALLEST = 0.38;

/** Shrinks each `.fitted` block until its longest word fits, so that none is cut or broken. */
export function keepTextFitted(): void {
  new MutationObserver(fit).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["open", "class"],
  });
  addEventListener("resize", fit);
  document.fonts.addEventListener("loadingdone", fit);
}

// Every block is measured before any is changed, which takes two layouts however many there are.
function fit(): void {
  const blocks = Array.from(document.querySelectorAll<HTMLElement>(".fitted"));
  for (const { style } of blocks) {
    style.fontSize = "";
    style.wordBreak = "";
  }
  const tooWide = blocks
    .filter((block) => block.scrollWidth > block.clientWidth)
    .map((block) => ({
      style: block.style,
      scale: (0.97 * block.clientWidth) / block.scrollWidth,
      size: Number.parseFloat(getComputedStyle(block).fontSize),
    }));
  for (const { style, scale, size } of tooWide) {
    style.fontSize = `${size * (scale < SMALLEST ? 2 * SMALLEST : scale)}px`;
    if (scale < SMALLEST) style.wordBreak = "break-all";
  }
}
