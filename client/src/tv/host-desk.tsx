// A host who does not play can run the game from the screen that shows the TV.
import { useLayoutEffect, useMemo } from "preact/hooks";
import { HostButton } from "../host/menu.tsx";
import { t } from "../language.ts";
import { tokenFor } from "../net/seats.ts";
import { CommandButton } from "../parts/buttons.tsx";
import { DialogButton } from "../parts/dialog.tsx";
import { RefusalNotice } from "../parts/notices.tsx";
import { Results } from "../parts/results.tsx";
import type { Resume } from "../protocol.gen.ts";
import { type Game, gameOf, seatOf, useGame, useSession } from "../room/game.ts";
import { goTo, hostedRoom, hostOnTv } from "../routes.ts";
import { LobbyScreen } from "../screens/lobby.tsx";
import { RematchButton } from "../screens/winner.tsx";

/** The game as the host's seat sees it, over a socket beside the TV's own. */
export function useHostSeat(code: string, hosting: boolean): Game | null {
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
    if (plays) goTo(`r/${code}`, "replaceState");
    else if (lost) hostOnTv(code, false);
  }, [plays, lost, code]);
  return game?.isHost ? game : null;
}

/** On a TV opened in the host's own browser. It takes the seat from their other tab. */
export function TakeControls() {
  const { session, room } = useGame();
  if (hostedRoom() !== session.code || seatOf(room, room.owner)?.playing) return null;
  return (
    <button type="button" class="button small" onClick={() => hostOnTv(session.code)}>
      {t("tv.take-controls")}
    </button>
  );
}

/** The host's next move and menu, in the TV's bar. */
export function HostDesk() {
  const { stage, progress } = useGame();
  return (
    <div class="host-desk">
      {stage.kind === "lobby" && (
        <>
          <DialogButton class="button small" title={t("tv.set-up")}>
            {() => <LobbyScreen />}
          </DialogButton>
          <CommandButton command={{ type: "start" }}>{t("lobby.start")}</CommandButton>
        </>
      )}
      {stage.kind === "scores" && (
        <CommandButton command={{ type: "move_on", step: progress.step }}>
          {t("scores.continue")}
        </CommandButton>
      )}
      {stage.kind === "finished" && (
        <>
          <RematchButton class="small" />
          <DialogButton class="button small" title={t("winner.downloads")}>
            {() => <Results />}
          </DialogButton>
        </>
      )}
      <HostButton />
      <RefusalNotice />
    </div>
  );
}
