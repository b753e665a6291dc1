import { useEffect, useState } from "preact/hooks";
import { t } from "../browser/language.ts";
import { ScoreChart } from "../game/chart.tsx";
import { nameOf, placesShown } from "../game/game.ts";
import { Mentions, Podium } from "../game/podium.tsx";
import { Standings } from "../game/standings.tsx";
import type { Finished } from "../protocol.gen.ts";
import { CommandButton } from "../room/command-button.tsx";
import { useLiveGame } from "../room/live-game.ts";
import { Results } from "../room/results.tsx";
import { DialogButton } from "../widgets/dialog.tsx";

const TAKING_IN_MS = 2500;

export function FinishedScreen({ stage }: { stage: Finished }) {
  const { room, isHost } = useLiveGame();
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
function RematchButton(props: { class: string }) {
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

export function TvFinished({ stage }: { stage: Finished }) {
  const { room } = useLiveGame();
  // Among many players the leaders' lines run close together, and more than five make a tangle.
  const named = stage.history.length > placesShown(room) ? 5 : placesShown(room);
  return (
    <>
      <div class="tv-split">
        <Podium stage={stage} />
        <ScoreChart stage={stage} most={named} field={!room.settings.top_five} />
      </div>
      <div class="unseen">
        <Standings winners={stage.winners} most={placesShown(room)} />
      </div>
      <Mentions stage={stage} />
    </>
  );
}

export function FinishedHostMoves() {
  return (
    <>
      <RematchButton class="small" />
      <DialogButton class="button small" title={t("winner.downloads")}>
        {() => <Results />}
      </DialogButton>
    </>
  );
}
