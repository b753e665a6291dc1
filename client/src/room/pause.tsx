import { t } from "../browser/language.ts";
import { nameOf } from "../game/game.ts";
import { CommandButton } from "./command-button.tsx";
import { HostKeyForm } from "./host/key.tsx";
import { useLiveGame } from "./live-game.ts";

export function PauseNotice() {
  const { session, room, progress, you, isHost } = useLiveGame();
  if (!progress.paused) return null;
  const name = nameOf(room, room.host);
  const hostIsAway = progress.paused === "leader_away" && !isHost;
  return (
    <div class="pause paper" role="alert">
      <h2>{t("pause.title")}</h2>
      <p>{t(`pause.${progress.paused}`)}</p>
      {isHost ? (
        <CommandButton class="primary" command={{ type: "pause", paused: false }}>
          {t("host.resume")}
        </CommandButton>
      ) : (
        room.host !== null && <p>{t("pause.waiting", { name })}</p>
      )}
      {hostIsAway && you && <HostKeyForm code={session.code} host={name} />}
    </div>
  );
}
