/** How long a key waits for others, before the draft is sent. */
export const SEND_DRAFT_AFTER_MS = 250;
