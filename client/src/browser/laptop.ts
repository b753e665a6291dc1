import { useLayoutEffect } from "preact/hooks";
import { useRedraw } from "./changes.ts";

/** As in styles/laptop.css. */
const LAPTOP = matchMedia(
  "(min-width: 56rem) and (min-height: 32rem) and (orientation: landscape)",
);

export function useIsLaptop(): boolean {
  const redraw = useRedraw();
  useLayoutEffect(() => {
    LAPTOP.addListener(redraw);
    return () => LAPTOP.removeListener(redraw);
  }, [redraw]);
  return LAPTOP.matches;
}
