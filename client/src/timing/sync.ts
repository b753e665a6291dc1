import type { Ping, ServerMessage } from "../protocol.gen.ts";
import type { ServerClock } from "./clock.ts";

const BURST = 16;
/** Leaves most of a seat's 20 messages a second to the game. */
const BURST_GAP_MS = 120;
/** The clock keeps 16 exchanges, and a cheap crystal drifts by up to 1 ms in 10 s. */
const UPKEEP_GAP_MS = 8000;
/** A server that has said nothing for this long may be frozen, and a pong tells. */
const QUIET_MS = 4000;

/** Sends the pings that keep a clock in step: a burst, and then one now and again. */
export class ClockSync {
  private readonly clock: ServerClock;
  private readonly send: (ping: Ping) => void;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private heardAt = 0;

  constructor(clock: ServerClock, send: (ping: Ping) => void) {
    this.clock = clock;
    this.send = send;
  }

  /** Call on connecting, and again on waking. */
  start(burst = BURST): void {
    this.stop();
    this.ping(burst);
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  /** Call for every message from the server. */
  receive(message: ServerMessage): void {
    this.heardAt = this.clock.localNow();
    if (message.type === "pong") this.clock.sample(message.sent, message.now);
  }

  private ping(left: number): void {
    const sent = this.clock.localNow();
    this.send({ type: "ping", sent });
    if (left > 1) this.timer = setTimeout(() => this.ping(left - 1), BURST_GAP_MS);
    else this.keepUp(sent);
  }

  private keepUp(pingedAt: number): void {
    const due = Math.min(pingedAt + UPKEEP_GAP_MS, Math.max(pingedAt, this.heardAt) + QUIET_MS);
    const wait = due - this.clock.localNow();
    if (wait <= 0) this.ping(1);
    else this.timer = setTimeout(() => this.keepUp(pingedAt), Math.ceil(wait));
  }
}
