import { useEffect } from "preact/hooks";
import { t } from "../browser/language.ts";
import { nameOf, namesOf } from "../game/game.ts";
import { ConnectionHelp } from "../widgets/connection-help.tsx";
import { CommandButton } from "./command-button.tsx";
import { HostKeyForm } from "./host/key.tsx";
import { type LiveGame, useLiveGame } from "./live-game.ts";

const SHOWN_MS = 5000;

export function RefusalNotice() {
  // A dialog on a front page has no game.
  const session = (useLiveGame() as LiveGame | null)?.session;
  const refusal = session?.refusal;
  useEffect(() => {
    if (!refusal) return;
    const timer = setTimeout(() => session.dismissRefusal(), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [session, refusal]);
  return (
    refusal && (
      <p class="toast" role="alert">
        {t(`refusal.${refusal.code}`)}
      </p>
    )
  );
}

export function ConnectionNotice() {
  const { session } = useLiveGame();
  return (
    <>
      <div role="status">{!session.connected && <p class="offline">{t("reconnecting")}</p>}</div>
      {!session.connected && <ConnectionHelp />}
    </>
  );
}

export function WaitingFor() {
  const { room, progress, you } = useLiveGame();
  const others = progress.waiting_for.filter((id) => id !== you?.seat);
  return (
    <p class="waiting">{others.length > 0 && t("waiting.for", { names: namesOf(room, others) })}</p>
  );
}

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
      {hostIsAway && you && !you.in_crowd && <HostKeyForm code={session.code} host={name} />}
    </div>
  );
}
