/** The server believes no claim of a longer wait than this anyway. */
const LONGEST_WAIT_MS = 400;

/**
 * When an event happened, on the clock of `performance.now()`. Its own stamp is the better one on a
 * busy phone, but iOS has shipped stamps of zero, and stamps that are out by the time spent asleep.
 */
export function timeOf({ timeStamp }: Event): number {
  const now = performance.now();
  return timeStamp <= now && now - timeStamp <= LONGEST_WAIT_MS ? timeStamp : now;
}
