import { t } from "../language.ts";
import { CommandButton } from "../parts/buttons.tsx";
import { LanguagePicker } from "../parts/fields.tsx";
import { InvitePanel } from "../parts/invitation.tsx";
import { Player } from "../parts/player.tsx";
import { Results } from "../parts/results.tsx";
import { Standings } from "../parts/standings.tsx";
import { underWay, useGame } from "../room/game.ts";
import { SoundSettings } from "../staging/controls.tsx";
import { HowToPlay } from "./how-to-play.tsx";

export function PlayerMenu() {
  const { stage, you } = useGame();
  return (
    <>
      {you && <Player id={you.seat} />}
      <SoundSettings />
      <LanguagePicker />
      {stage.kind !== "lobby" && (
        <>
          <Standings />
          <InvitePanel />
        </>
      )}
      {underWay(stage) && <Results />}
      <details>
        <summary>{t("rules.title")}</summary>
        <HowToPlay />
      </details>
      <CommandButton command={{ type: "leave" }} confirm>
        {t("menu.leave")}
      </CommandButton>
    </>
  );
}
