/** How long a key waits for others. Any longer, and a host's Skip would lose whole words. */
export const SEND_DRAFT_AFTER_MS = 250;
/** Thousands may be typing. The server takes a crowd's last drafts for longer than this. */
export const SEND_CROWD_DRAFT_AFTER_MS = 2000;
