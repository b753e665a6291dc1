// The cards that this browser has hosted, so that its next room deals fresh ones.
import { keep, recall } from "../browser/storage.ts";

interface Played {
  format: 1;
  /** The oldest first. */
  checksums: number[];
}

const KEY = "played-cards";
/** As many as `start` takes. */
const MOST = 400;

export function playedCards(): number[] {
  const kept = recall<Played>(KEY);
  return kept?.format === 1 ? kept.checksums : [];
}

export function notePlayedCard(checksum: number): void {
  if ((recall<Played>(KEY)?.format ?? 1) !== 1) return;
  const checksums = [...playedCards().filter((each) => each !== checksum), checksum].slice(-MOST);
  keep(KEY, { format: 1, checksums });
}
