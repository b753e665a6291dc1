import { useEffect, useState } from "preact/hooks";
import { t } from "../language.ts";
import { CommandButton } from "../parts/buttons.tsx";
import { ScoreChart } from "../parts/chart.tsx";
import { Mentions, Podium } from "../parts/podium.tsx";
import { Results } from "../parts/results.tsx";
import { Standings } from "../parts/standings.tsx";
import type { Finished } from "../protocol.gen.ts";
import { nameOf, useGame } from "../room/game.ts";

const TAKING_IN_MS = 2500;

export function WinnerScreen({ stage }: { stage: Finished }) {
  const { room, isHost } = useGame();
  return (
    <>
      <Podium stage={stage} />
      {/* Not in the dock, where a thumb has just been pressing Continue. */}
      {isHost ? (
        <RematchButton class="primary" />
      ) : (
        <p class="waiting">{t("winner.waiting", { name: nameOf(room, room.host) })}</p>
      )}
      <Mentions stage={stage} />
      <ScoreChart stage={stage} most={5} field />
      <Standings winners={stage.winners} />
      <Results />
    </>
  );
}

/** It takes the winners off every screen, so a tap meant for the last round must not press it. */
export function RematchButton(props: { class: string }) {
  const [isEarly, setIsEarly] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setIsEarly(false), TAKING_IN_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <CommandButton {...props} command={{ type: "rematch" }} disabled={isEarly}>
      {t("winner.rematch")}
    </CommandButton>
  );
}
