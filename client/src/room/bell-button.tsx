import { useLayoutEffect, useRef } from "preact/hooks";
import { BellArt } from "../art/bell.tsx";
import { useRedraw } from "../browser/changes.ts";
import { timeOf } from "../browser/event-time.ts";
import { t } from "../browser/language.ts";
import { play, vibrate } from "../sound/speaker.ts";
import { type BellTimer, isFalseStart } from "../timing/bell.ts";
import { useLiveGame } from "./live-game.ts";

/** A click this soon after a pointer or key belongs to it. */
const SAME_PRESS_MS = 1000;

/** `timer` is null between races, and `open` is false until the answer shows. */
export function BellButton({ timer, open }: { timer: BellTimer | null; open: boolean }) {
  const game = useLiveGame();
  const { session, progress, you } = game;
  const redraw = useRedraw();
  const strikes = useRef(0);
  // A ring under way counts at once. If the server does not take it, the bell is live again.
  const hasRung = () =>
    progress.rung.some((seat) => seat === you?.seat) ||
    session
      .pending("ring")
      .some((ring) => ring.step === progress.step && !isFalseStart(ring.reaction_ms));
  const isOut = () =>
    hasRung() || you?.ready || session.pending("pass").some(({ step }) => step === progress.step);
  const rung = timer !== null && hasRung();
  const passed = timer !== null && !rung && isOut();
  const early = timer !== null && (timer.falseStarted || you?.false_start);

  const press = (event: Event) => {
    if (!timer || isOut() || progress.paused) return;
    const timing = timer.press(timeOf(event), session.view.tv ?? false);
    if (timing) session.send({ type: "ring", step: progress.step, ...timing });
    strikes.current += 1;
    redraw();
    const clean = timing && !isFalseStart(timing.reaction_ms);
    play(game, clean ? "bell" : "falseStart");
    vibrate(game, clean ? 45 : [20, 40, 20]);
  };
  const delivery = you?.ready ? "bell.rung" : session.connected ? "bell.sending" : "bell.cut-off";
  const state = rung ? "rung" : passed ? "passed" : early ? "early" : "";
  return (
    <Bell
      state={state}
      caption={state && t(state === "rung" ? delivery : `bell.${state}`)}
      racing={timer !== null}
      disabled={!open || rung || passed || progress.paused !== null}
      strikes={strikes.current}
      press={press}
    />
  );
}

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
