const SHOWN_MS = 900;
let timer: number | undefined;

/** Lights the edge of the screen, to catch an eye that is elsewhere. */
export function flash(): void {
  const { classList } = document.documentElement;
  classList.add("flashing");
  clearTimeout(timer);
  timer = setTimeout(() => classList.remove("flashing"), SHOWN_MS);
}
