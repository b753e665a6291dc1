import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useRedraw } from "../browser/changes.ts";

/** Calls back at a time of day, or on waking if the device slept through it. */
export function useDeadline(at: number | undefined, callback: () => void): void {
  const latest = useRef(callback);
  latest.current = callback;
  const isSeen = useIsSeen();
  useLayoutEffect(() => {
    if (at === undefined) return;
    const timer = setTimeout(() => latest.current(), at - Date.now());
    return () => clearTimeout(timer);
  }, [at, isSeen]);
}

/** Nobody else is waiting, so nothing begins while the page is out of sight. */
export function useIsSeen(): boolean {
  const redraw = useRedraw();
  useEffect(() => {
    document.addEventListener("visibilitychange", redraw);
    return () => document.removeEventListener("visibilitychange", redraw);
  }, []);
  return !document.hidden;
}
