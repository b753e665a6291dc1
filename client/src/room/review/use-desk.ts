import { useReply } from "../../net/http.ts";
import { tokenFor } from "../../net/seats.ts";
import type { Desk } from "../../protocol.gen.ts";
import { useLiveGame } from "../live-game.ts";

/** What may be passed or hidden in a round, or else in the latest. */
export function useDesk(round: number | null = null) {
  const { session, progress, you } = useLiveGame();
  return useReply<Desk>(`r/${session.code}/review${round ? `?round=${round}` : ""}`, {
    token: tokenFor(session.code),
    // Somebody may swap one name for another, which no view tells.
    poll: true,
    version: `${progress.step} ${you?.to_review} ${session.pending("review").length === 0}`,
  });
}
