import { useLayoutEffect, useRef } from "preact/hooks";
import { BellArt } from "../art/bell.tsx";
import { timeOf } from "../browser/event-time.ts";
import { t } from "../browser/language.ts";

/** A click this soon after a pointer or key belongs to it. */
const SAME_PRESS_MS = 1000;

interface BellProps {
  state: "rung" | "passed" | "early" | "";
  caption: string;
  racing: boolean;
  disabled: boolean;
  /** Each one more shakes it again. */
  strikes: number;
  press: (event: Event) => void;
}

/** Rings on the way down, by finger, mouse or space bar. */
export function Bell({ state, caption, racing, disabled, strikes, press }: BellProps) {
  const lastTouched = useRef(-SAME_PRESS_MS);
  const touch = (event: Event) => {
    lastTouched.current = timeOf(event);
  };

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const target = event.target as Element;
      const onBell = target.matches(".bell");
      if (event.key !== " " && !(event.key === "Enter" && onBell)) return;
      if (target.closest("dialog, .pause") || (!racing && !onBell && target.closest("button")))
        return;
      event.preventDefault();
      touch(event);
      if (event.type === "keydown" && !event.repeat) press(event);
    };
    addEventListener("keydown", onKey);
    addEventListener("keyup", onKey);
    return () => {
      removeEventListener("keydown", onKey);
      removeEventListener("keyup", onKey);
    };
  });

  return (
    <div class="bell-place">
      <button
        type="button"
        class={`bell ${state}`}
        aria-label={t("bell.ring")}
        aria-disabled={disabled}
        onPointerDown={(event) => event.button === 0 && press(event)}
        onPointerUp={touch}
        // Screen readers and voice control click with no pointer going down.
        onClick={(event) => timeOf(event) - lastTouched.current > SAME_PRESS_MS && press(event)}
        onContextMenu={(event) => event.preventDefault()}
      >
        <BellArt key={strikes} />
      </button>
      <p class="bell-caption" role="status">
        {caption}
      </p>
      <p class="keyboard-hint">{t("bell.space")}</p>
    </div>
  );
}
