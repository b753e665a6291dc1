// A host who does not play can run the game from the screen that shows the TV.
import { useLayoutEffect, useMemo } from "preact/hooks";
import { t } from "../../browser/language.ts";
import { hostedRoom, hostOnTv, leaveTv } from "../../browser/routes.ts";
import { seatOf } from "../../game/game.ts";
import { tokenFor } from "../../net/seats.ts";
import type { Resume } from "../../protocol.gen.ts";
import { HostButton } from "../../room/host/menu.tsx";
import { useCardMemory } from "../../room/host/use-card-memory.ts";
import { gameOf, type LiveGame, useLiveGame, useSession } from "../../room/live-game.ts";
import { RefusalNotice } from "../../room/notices.tsx";
import { definitionOf, urgentStep } from "../../stages/stages.tsx";
import { Button } from "../../widgets/buttons.tsx";

/** The game as the host's seat sees it, over a socket beside the TV's own. */
export function useHostSeat(code: string, hosting: boolean): LiveGame | null {
  const token = hosting ? tokenFor(code) : null;
  const greeting = useMemo<Resume | null>(
    () => (token ? { type: "resume", token } : null),
    [token],
  );
  const session = useSession(code, greeting);
  const game = session && !session.ended ? gameOf(session) : null;
  const seat = game && seatOf(game.room, game.you?.seat ?? null);
  // A player's answers are secret, so whoever starts playing goes back to a screen of their own.
  const plays = Boolean(seat?.playing);
  const lost = Boolean(session?.ended);
  useLayoutEffect(() => {
    if (plays) leaveTv(code);
    else if (lost) hostOnTv(code, false);
  }, [plays, lost, code]);
  return game?.isHost ? game : null;
}

/** On a TV opened in the host's own browser. It takes the seat from their other tab. */
export function TakeControls() {
  const { session, room } = useLiveGame();
  if (hostedRoom() !== session.code || seatOf(room, room.owner)?.playing) return null;
  return <Button onPress={() => hostOnTv(session.code)}>{t("tv.take-controls")}</Button>;
}

/** The host's next move and menu, in the TV's bar. */
export function HostDesk() {
  const game = useLiveGame();
  useCardMemory(game);
  const { tv, is } = definitionOf(game.stage);
  return (
    <div class="host-desk">
      {typeof tv.host === "function" && <tv.host />}
      <HostButton canSwapCard={is.redealable} givesWayTo={urgentStep(game)} />
      <RefusalNotice />
    </div>
  );
}
