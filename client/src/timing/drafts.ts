/** How long a key waits for others. Leaving a box, the page or the step sends the draft at once. */
export const SEND_DRAFT_AFTER_MS = 1000;
/** Thousands may be typing. The server takes a crowd's last drafts for longer than this. */
export const SEND_CROWD_DRAFT_AFTER_MS = 2000;
