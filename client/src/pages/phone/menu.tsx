import { t } from "../../browser/language.ts";
import { underWay } from "../../game/game.ts";
import { Player } from "../../game/player.tsx";
import { SoundSettings } from "../../game/sound-controls.tsx";
import { Standings } from "../../game/standings.tsx";
import { CommandButton } from "../../room/command-button.tsx";
import { InvitePanel } from "../../room/invitation.tsx";
import { useLiveGame } from "../../room/live-game.ts";
import { Results } from "../../room/results.tsx";
import { LanguagePicker } from "../../widgets/fields.tsx";
import { HowToPlay } from "../../widgets/how-to-play.tsx";

export function PlayerMenu() {
  const { stage, you } = useLiveGame();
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
