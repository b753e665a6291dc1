import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { BellArt } from "../art/bell.tsx";
import { t } from "../browser/language.ts";
import { Category } from "../game/card.tsx";
import { useGame } from "../game/game.ts";
import type { Revealing } from "../protocol.gen.ts";
import { play, vibrate } from "../sound/speaker.ts";
import { Button } from "../widgets/buttons.tsx";
import { Dock, MoveButton } from "./controls.tsx";
import { BlankButton, NOBODY, RaceMarks } from "./marking.tsx";
import { useTable } from "./store.ts";

/** The bell stays until the hands have left it, so that a late slap marks nobody. */
const QUIET_MS = 1100;

export function RaceScreen({ stage }: { stage: Revealing }) {
  const { store, view } = useTable();
  const { draft } = store.saved;
  const outcome = draft?.type === "raced" ? draft.outcome : null;
  if (view.room.settings.mode === "together") {
    return (
      <>
        <Category topic={stage.topic} />
        <RaceMarks leader={stage.leader} outcome={outcome ?? NOBODY} />
      </>
    );
  }
  return outcome ? (
    <RaceMarks leader={stage.leader} outcome={outcome} />
  ) : (
    <BellScreen stage={stage} />
  );
}

function BellScreen({ stage }: { stage: Revealing }) {
  const game = useGame();
  const { store } = useTable();
  const [strikes, setStrikes] = useState(0);
  const byPointer = useRef(false);
  const mark = () => store.change({ draft: { type: "raced", outcome: NOBODY } });
  const strike = () => {
    play(game, "bell", { amount: strikes });
    vibrate(game, 45);
    setStrikes((count) => count + 1);
  };

  useEffect(() => {
    if (strikes === 0) return;
    const timer = setTimeout(mark, QUIET_MS);
    return () => clearTimeout(timer);
  }, [strikes]);

  // Before the paint, so that no press on a bell that is showing is lost.
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      byPointer.current = false;
      if (event.key !== " " || (event.target as Element).closest("button, dialog")) return;
      event.preventDefault();
      if (!event.repeat) strike();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  return (
    <>
      <Category topic={stage.topic} />
      <div class="bell-place">
        <button
          type="button"
          class={strikes > 0 ? "bell rung" : "bell"}
          aria-label={t("bell.ring")}
          aria-disabled="false"
          onPointerDown={() => {
            byPointer.current = true;
            strike();
          }}
          // Keys, screen readers and voice control click with no pointer going down.
          onClick={() => byPointer.current || strike()}
          onContextMenu={(event) => event.preventDefault()}
        >
          <BellArt key={strikes} />
        </button>
        <p class="bell-caption" />
        <p class="keyboard-hint">{t("bell.space")}</p>
      </div>
      <Dock>
        <fieldset disabled={strikes > 0}>
          <MoveButton class="small" move={{ type: "raced", outcome: NOBODY }}>
            {t("table.nobody")}
          </MoveButton>
          <Button class="small outline" onPress={mark}>
            {t("table.unrung")}
          </Button>
          <BlankButton class="small outline" />
        </fieldset>
      </Dock>
    </>
  );
}
