import { useLayoutEffect } from "preact/hooks";
import { t } from "../browser/language.ts";
import { Card, Category } from "../game/card.tsx";
import { Countdown } from "../game/countdown.tsx";
import { useGame } from "../game/game.ts";
import type { Choosing, Writing } from "../protocol.gen.ts";
import { play, vibrate } from "../sound/speaker.ts";
import { Button } from "../widgets/buttons.tsx";
import { Dock, MoveButton } from "./controls.tsx";
import { useTable } from "./store.ts";

export function ChoosingScreen({ stage }: { stage: Choosing }) {
  const { store } = useTable();
  return (
    <>
      <Card stage={stage} onPick={(category) => store.play({ type: "chose", category })} />
      <MoveButton class="small outline swap" move={{ type: "another_card" }}>
        {t("host.another-card")}
      </MoveButton>
    </>
  );
}

export function WritingScreen({ stage }: { stage: Writing }) {
  const game = useGame();
  const { store, view } = useTable();
  const { timer } = store.saved;
  const running = timer.since !== null;
  const msLeft = () => view.writing_ms - store.spentMs();
  const left = msLeft();
  const isTimed = view.writing_ms > 0;

  useLayoutEffect(() => {
    if (!running || left <= 0) return;
    const alarm = setTimeout(() => {
      for (const beat of [0, 1, 2, 3, 4]) play(game, "bell", { after: beat * 0.13, amount: beat });
      vibrate(game, 500);
      store.change({ timer: { spent_ms: view.writing_ms, since: null } });
    }, left);
    return () => clearTimeout(alarm);
  });

  const toggle = () =>
    store.change({ timer: { spent_ms: store.spentMs(), since: running ? null : Date.now() } });
  return (
    <>
      <Category topic={stage.topic} />
      {left > 0 ? (
        <div class={running ? "sand" : "sand stopped"}>
          <Countdown msLeft={msLeft} duration={view.writing_ms} running={running} yours />
          <p role="status">{!running && t("pause.title")}</p>
        </div>
      ) : !isTimed ? (
        <div class="sand">
          <p>{t("table.untimed")}</p>
        </div>
      ) : (
        <p class="time-up" role="alert">
          {t("writing.time-up")}
        </p>
      )}
      <Dock>
        {left > 0 && (
          <Button class="outline" onPress={toggle}>
            {t(running ? "host.pause" : "host.resume")}
          </Button>
        )}
        <Button
          class="primary"
          onPress={() => store.play({ type: "continued", spent_ms: store.spentMs() })}
        >
          {t(left > 0 || !isTimed ? "writing.done" : "scores.continue")}
        </Button>
      </Dock>
    </>
  );
}
