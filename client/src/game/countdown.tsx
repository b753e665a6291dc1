import { useEffect, useLayoutEffect } from "preact/hooks";
import { SandTimer } from "../art/sand-timer.tsx";
import { useRedraw } from "../browser/changes.ts";
import { t } from "../browser/language.ts";
import { play, vibrate } from "../sound/speaker.ts";
import { useDevice } from "./game.ts";

const TICK_MS = 250;
const HURRY_MS = 5000;

interface Props {
  msLeft: () => number;
  duration: number;
  running: boolean;
  /** Whether the game is waiting for whoever holds this screen. */
  yours: boolean;
  /** Nothing is lost when it runs out, so it raises no alarm. */
  calm?: boolean;
}

export function Countdown({ msLeft, duration, running, yours, calm }: Props) {
  const device = useDevice();
  const redraw = useRedraw();
  const left = Math.max(msLeft(), 0);
  // Counted back from the deadline, so that every screen's seconds turn together.
  useLayoutEffect(() => {
    if (!running || left === 0) return;
    const timer = setTimeout(redraw, Math.ceil(left % TICK_MS) + 1);
    return () => clearTimeout(timer);
  });

  const seconds = Math.ceil(left / 1000);
  const hurry = running && !calm && left <= HURRY_MS && duration > 2 * HURRY_MS;
  const tick = hurry ? seconds : 0;
  useEffect(() => {
    if (tick === 0) return;
    play(device, "tick", { amount: tick });
    if (yours) vibrate(device, 20);
  }, [tick]);

  const alarm = hurry && (yours || device.isTv);
  return (
    <>
      <div
        class={`timer ${hurry ? "hurry" : ""} ${alarm ? "alarm" : ""}`}
        role="timer"
        translate={false}
        aria-label={t("timer.label")}
      >
        <SandTimer left={Math.min(left / Math.max(duration, 1), 1)} />
        <span key={tick}>{seconds}</span>
      </div>
      <p class="unseen" aria-live="polite">
        {hurry && yours && t("heard.hurry")}
      </p>
    </>
  );
}
