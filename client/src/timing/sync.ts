import type { Ping, Pong } from "../protocol.gen.ts";
import type { ServerClock } from "./clock.ts";

const BURST = 16;
/** Leaves most of a seat's 20 messages a second to the game. */
const BURST_GAP_MS = 120;
/** The clock keeps 16 exchanges, and a cheap crystal drifts by up to 1 ms in 10 s. */
const UPKEEP_GAP_MS = 4000;

/** Sends the pings that keep a clock in step: a burst, and then one now and again. */
export class ClockSync {
  private readonly clock: ServerClock;
  private readonly send: (ping: Ping) => void;
  private timer: ReturnType<typeof setTimeout> | undefined;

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

  receive(pong: Pong): void {
    this.clock.sample(pong.sent, pong.now);
  }

  private ping(left: number): void {
    this.send({ type: "ping", sent: this.clock.localNow() });
    this.timer = setTimeout(() => this.ping(left - 1), left > 1 ? BURST_GAP_MS : UPKEEP_GAP_MS);
  }
}
