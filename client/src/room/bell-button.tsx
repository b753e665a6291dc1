import { useRef } from "preact/hooks";
import { useRedraw } from "../browser/changes.ts";
import { timeOf } from "../browser/event-time.ts";
import { t } from "../browser/language.ts";
import { Bell } from "../game/bell.tsx";
import { play, vibrate } from "../sound/speaker.ts";
import { type BellTimer, isFalseStart } from "../timing/bell.ts";
import { useLiveGame } from "./live-game.ts";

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
