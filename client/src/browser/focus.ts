// Screens replace each other under the keyboard's feet, and a browser then forgets where it was.

/** The top of what is on show, from where Tab leads on to its controls. */
export function focusHeading(): void {
  const heading =
    document.querySelector<HTMLElement>("dialog[open] h2") ?? document.querySelector("h1");
  if (!heading) return;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}

/** Whenever the element with the focus leaves the page, the heading takes it. */
export function catchFallingFocus(): void {
  let focused: Element | null = null;
  addEventListener("focusin", ({ target }) => {
    focused = target as Element;
  });
  new MutationObserver(() => {
    if (focused && !focused.isConnected && document.activeElement === document.body) focusHeading();
  }).observe(document.body, { childList: true, subtree: true });
}
