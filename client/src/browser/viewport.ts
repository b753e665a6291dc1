/** Tells the styles which part of the page the on-screen keyboard leaves in view. */
export function followViewport(): void {
  const viewport = window.visualViewport;
  if (!viewport) return;
  const { style } = document.documentElement;
  const measure = () => {
    // Somebody who has zoomed in wants to pan over the page, not to have it follow them.
    const zoomed = viewport.scale > 1.01;
    style.setProperty("--view-top", zoomed ? "0" : `${viewport.offsetTop}px`);
    style.setProperty("--view-height", zoomed ? "100%" : `${viewport.height}px`);
    if (document.activeElement instanceof HTMLInputElement && !zoomed) {
      document.activeElement.scrollIntoView({ block: "nearest" });
    }
  };
  viewport.addEventListener("resize", measure);
  viewport.addEventListener("scroll", measure);
}
