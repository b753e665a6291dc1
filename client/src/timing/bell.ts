import type { ServerClock } from "./clock.ts";

/** The protocol's line between a false start and a ring. */
const FALSE_START_MS = 150;
const MAX_INTERVAL_MS = 60_000;

/** The fields of a `ring` command. */
export interface Press {
  reaction_ms: number;
  late_ms: number;
}

/** Times one race on one screen. Instants are local, except `shownAt`. */
export class BellTimer {
  falseStarted = false;
  private readonly clock: ServerClock;
  private readonly shownAt: number;
  private paintedAt: number | null = null;
  private pausedAt: number | null = null;
  /** How long the answer has been on show with the bell dead. */
  private pausedMs = 0;

  constructor(clock: ServerClock, shownAt: number) {
    this.clock = clock;
    this.shownAt = shownAt;
  }

  /** Calls `show` when the answer is due on every screen. Returns a way to cancel. */
  schedule(show: () => void): () => void {
    return this.clock.at(this.shownAt, show);
  }

  /** Call from the frame that draws the answer. */
  painted(at: number): void {
    this.paintedAt ??= at;
  }

  /** Call when this screen shows a pause, and when it shows that play goes on. */
  notePause(paused: boolean, at: number): void {
    if (paused) {
      this.pausedAt ??= at;
    } else if (this.pausedAt !== null) {
      this.pausedMs += at - Math.min(at, Math.max(this.pausedAt, this.paintedAt ?? at));
      this.pausedAt = null;
    }
  }

  /** What to send for a press, timed by its own event; null for a second false start. */
  press(at: number, besideTv: boolean): Press | null {
    const due = this.clock.toLocal(this.shownAt);
    const seen = this.seenAt(at, due, besideTv);
    const reaction = interval(at - seen - this.pausedMs);
    if (isFalseStart(reaction)) {
      if (this.falseStarted) return null;
      this.falseStarted = true;
    }
    return { reaction_ms: reaction, late_ms: interval(Math.max(seen - due, 0)) };
  }

  /** When whoever pressed at `at` can have seen the answer. */
  private seenAt(at: number, due: number, besideTv: boolean): number {
    const painted = this.paintedAt ?? Math.max(at, due);
    // Too soon to be a reaction to this screen, so it is one to the TV, which was on time.
    return besideTv && isFalseStart(at - painted) ? due : painted;
  }
}

export function isFalseStart(reactionMs: number): boolean {
  return reactionMs < FALSE_START_MS;
}

function interval(ms: number): number {
  return Math.round(Math.max(-MAX_INTERVAL_MS, Math.min(ms, MAX_INTERVAL_MS)));
}
