import { useEffect } from "preact/hooks";
import { t } from "../browser/language.ts";
import { namesOf } from "../game/game.ts";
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
    <div role="status">{!session.connected && <p class="offline">{t("reconnecting")}</p>}</div>
  );
}

export function WaitingFor() {
  const { room, progress, you } = useLiveGame();
  const others = progress.waiting_for.filter((id) => id !== you?.seat);
  return (
    <p class="waiting">{others.length > 0 && t("waiting.for", { names: namesOf(room, others) })}</p>
  );
}
