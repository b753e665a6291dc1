import { useEffect } from "preact/hooks";
import { notePlayedCard } from "../../game/played-cards.ts";
import type { LiveGame } from "../live-game.ts";

export function useCardMemory({ stage, isHost }: LiveGame): void {
  const checksum = isHost && stage.kind === "choosing" ? stage.checksum : null;
  useEffect(() => {
    if (checksum !== null) notePlayedCard(checksum);
  }, [checksum]);
}
