import { useLayoutEffect } from "preact/hooks";
import { useRedraw } from "../browser/changes.ts";
import { useLiveGame } from "./live-game.ts";

/** How many of these moments, in milliseconds into the step, have passed. All screens agree. */
export function useBeat(moments: number[]): number {
  const { session, progress } = useLiveGame();
  const redraw = useRedraw();
  const left = (progress.deadline ?? 0) - (progress.paused_at ?? session.clock.now());
  const elapsed = progress.duration_ms - left;
  const ahead = moments.filter((moment) => moment > 0 && moment > elapsed);
  useLayoutEffect(() => {
    if (ahead.length === 0 || progress.paused) return;
    const timer = setTimeout(redraw, Math.min(...ahead) - elapsed + 1);
    return () => clearTimeout(timer);
  });
  return moments.length - ahead.length;
}
