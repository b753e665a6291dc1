import { useEffect, useState } from "preact/hooks";
import { Icon } from "../art/icons.tsx";
import { t } from "../browser/language.ts";
import { urlOf } from "../browser/routes.ts";
import { ScoreChart } from "../game/chart.tsx";
import { nameOf, placesShown } from "../game/game.ts";
import { Podium } from "../game/podium.tsx";
import { Standings } from "../game/standings.tsx";
import type { Finished } from "../protocol.gen.ts";
import { Awards, Favourites } from "../room/awards.tsx";
import { CommandButton } from "../room/command-button.tsx";
import { CrowdTotal } from "../room/crowd.tsx";
import { ReportButton } from "../room/host/report.tsx";
import { shareKeepsake } from "../room/keepsake.ts";
import { useLiveGame } from "../room/live-game.ts";
import { Results } from "../room/results.tsx";
import { Button } from "../widgets/buttons.tsx";
import { DialogButton } from "../widgets/dialog.tsx";

const TAKING_IN_MS = 2500;
const AWARDS_PER_PAGE = 8;
const AWARDS_PAGE_MS = 9000;

export function FinishedScreen({ stage }: { stage: Finished }) {
  const { room, you, isHost } = useLiveGame();
  const own = stage.awards.filter(({ seat }) => seat === you?.seat);
  return (
    <div class="columns">
      <div class="stack">
        <Podium stage={stage} />
        <Awards awards={own} />
        <CrowdTotal />
        {/* Not in the dock, where a thumb has just been pressing Continue. */}
        {isHost ? (
          <RematchButton class="primary" />
        ) : (
          <p class="waiting">{t("winner.waiting", { name: nameOf(room, room.host) })}</p>
        )}
        <PictureButton stage={stage} class="" />
        <ReportButton />
        <a class="link centred" href={urlOf("c")}>
          {t("winner.challenge")}
        </a>
        <Favourites favourites={stage.favourites} />
      </div>
      <div class="stack">
        <Awards awards={stage.awards.filter((award) => !own.includes(award))} />
        {room.settings.mode !== "together" && (
          <>
            <Standings winners={stage.winners} />
            <details>
              <summary>{t("chart.title")}</summary>
              <ScoreChart stage={stage} most={5} field />
            </details>
          </>
        )}
        {!you?.in_crowd && <Results />}
      </div>
    </div>
  );
}

function PictureButton({ stage, class: look }: { stage: Finished; class: string }) {
  const game = useLiveGame();
  return (
    <Button class={look} onPress={() => shareKeepsake(game, stage)}>
      <Icon name="picture" />
      {t("winner.picture")}
    </Button>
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
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((count) => count + 1), AWARDS_PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  const pages = Math.ceil(stage.awards.length / AWARDS_PER_PAGE);
  const page = turns % pages;
  return (
    <>
      <div class="tv-split">
        <Podium stage={stage} />
        <Awards awards={stage.awards.filter((_, index) => index % pages === page)} />
      </div>
      <Favourites favourites={stage.favourites} />
      <CrowdTotal />
      <div class="unseen">
        <Standings winners={stage.winners} most={placesShown(room, 8)} />
      </div>
    </>
  );
}

export function FinishedHostMoves() {
  const { stage } = useLiveGame();
  return (
    <>
      <RematchButton class="small" />
      <ReportButton />
      <DialogButton class="button small" title={t("winner.downloads")}>
        {() => (
          <>
            {stage.kind === "finished" && <PictureButton stage={stage} class="small" />}
            <Results />
          </>
        )}
      </DialogButton>
    </>
  );
}
