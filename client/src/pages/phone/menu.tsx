import { useEffect } from "preact/hooks";
import { t } from "../../browser/language.ts";
import { seated, underWay } from "../../game/game.ts";
import { Player } from "../../game/player.tsx";
import { SoundSettings } from "../../game/sound-controls.tsx";
import { Standings } from "../../game/standings.tsx";
import { CommandButton } from "../../room/command-button.tsx";
import { InvitePanel } from "../../room/invitation.tsx";
import { useLiveGame } from "../../room/live-game.ts";
import { Profile } from "../../room/profile.tsx";
import { Results } from "../../room/results.tsx";
import { Button } from "../../widgets/buttons.tsx";
import { LanguagePicker } from "../../widgets/fields.tsx";
import { HowToPlay } from "../../widgets/how-to-play.tsx";

export function PlayerMenu() {
  const { stage, you } = useLiveGame();
  useStoppedClock();
  return (
    <>
      {you && <Player id={you.seat} />}
      <details>
        <summary>{t("rules.title")}</summary>
        <HowToPlay />
      </details>
      <SoundSettings extras={["music", "voice"]} />
      <LanguagePicker />
      {stage.kind !== "lobby" && (
        <>
          <Profile />
          <Standings />
          <InvitePanel />
        </>
      )}
      {underWay(stage) && <Results />}
      <CommandButton command={{ type: "leave" }} confirm>
        {t("menu.leave")}
      </CommandButton>
    </>
  );
}

export function CrowdMenu({ onLeave }: { onLeave: () => void }) {
  const { stage } = useLiveGame();
  return (
    <>
      <p>{t("crowd.what")}</p>
      <SoundSettings extras={["music", "voice"]} />
      <LanguagePicker />
      {stage.kind !== "lobby" && <Standings />}
      <Button onPress={onLeave}>{t("crowd.leave")}</Button>
    </>
  );
}

/** Bots can wait while the one person at the table reads the rules. */
function useStoppedClock(): void {
  const { session, room, stage, progress, isHost } = useLiveGame();
  useEffect(() => {
    const isAlone = seated(room).filter((seat) => !seat.bot).length === 1;
    if (!(isAlone && isHost && underWay(stage)) || progress.paused) return;
    session.send({ type: "pause", paused: true });
    return () => session.send({ type: "pause", paused: false });
  }, []);
}
