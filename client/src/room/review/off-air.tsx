// A streamer's own page may be on air, so what is held back shows only where they say it may.
import type { ComponentChildren } from "preact";
import { Changes, useChanges } from "../../browser/changes.ts";
import { t } from "../../browser/language.ts";
import { currentRoute } from "../../browser/routes.ts";
import { nameOf } from "../../game/game.ts";
import { Button } from "../../widgets/buttons.tsx";
import { useLiveGame } from "../live-game.ts";

/** Forgotten on a reload, which is the safe way round. */
const declared = new Set<string>();
const changes = new Changes();

export function useIsOffAir(): boolean {
  const { session, room, isHost } = useLiveGame();
  useChanges(changes);
  const mayBeStreamed = isHost && (room.settings.approval || room.settings.hide_code);
  return currentRoute().page !== "tv" && (!mayBeStreamed || declared.has(session.code));
}

export function OffAir({ children }: { children: ComponentChildren }) {
  const { session, room } = useLiveGame();
  const { code } = session;
  const isOffAir = useIsOffAir();
  function flip() {
    if (!declared.delete(code)) declared.add(code);
    changes.announce();
  }
  if (currentRoute().page === "tv") return <p class="hint">{t("review.not-on-tv")}</p>;
  return (
    <>
      {isOffAir ? (
        children
      ) : (
        <p class="hint">
          {t(room.moderator ? "review.moderated" : "review.private", {
            name: nameOf(room, room.moderator),
          })}
        </p>
      )}
      {(!isOffAir || declared.has(code)) && (
        <Button class={isOffAir ? "small" : ""} onPress={flip}>
          {t(isOffAir ? "review.cover" : "review.uncover")}
        </Button>
      )}
    </>
  );
}
