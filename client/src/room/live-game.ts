import { useLayoutEffect, useMemo } from "preact/hooks";
import { useRedraw } from "../browser/changes.ts";
import { type Game, useGame } from "../game/game.ts";
import { Session } from "../net/session.ts";
import type { CrowdView, Greeting, Progress, You } from "../protocol.gen.ts";

/** A game in a room, as one connected screen sees it. */
export interface LiveGame extends Game {
  session: Session;
  progress: Progress;
  /** Null on a TV. */
  you: You | null;
  isHost: boolean;
  crowd: CrowdView | null;
}

/** Table mode cannot import this folder, so the game is always a live one. */
export function useLiveGame(): LiveGame {
  return useGame() as LiveGame;
}

/** Stays in a room for as long as the component lives and the greeting is the same. */
export function useSession(code: string, greeting: Greeting | null): Session | null {
  const redraw = useRedraw();
  const session = useMemo(() => greeting && new Session(code, greeting), [code, greeting]);
  useLayoutEffect(() => {
    if (!session) return;
    const stopListening = session.changes.listen(redraw);
    session.open();
    return () => {
      stopListening();
      session.close();
    };
  }, [session, redraw]);
  return session;
}

/** Null until the first view has come. */
export function gameOf(session: Session): LiveGame | null {
  const { room, stage, progress, tv, you = null, crowd = null } = session.view;
  if (!room || !stage || !progress) return null;
  const isHost = you?.seat === room.host;
  const fillsItsRoom = !you || isHost || room.settings.preset === "remote";
  const device = { isTv: !you, roomOnTv: you && tv ? session.code : null, fillsItsRoom };
  const game = { ...device, room, stage, round: progress.round, ownSeat: you?.seat ?? null };
  return { ...game, session, progress, you, isHost, crowd };
}
