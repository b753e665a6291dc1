import { Changes } from "../browser/changes.ts";
import { urlOf } from "../browser/routes.ts";
import type {
  Cause,
  Greeting,
  React,
  Refused,
  SeatCommand,
  ServerMessage,
  Sheet,
  View,
  Welcome,
} from "../protocol.gen.ts";
import { ServerClock } from "../timing/clock.ts";
import { ClockSync } from "../timing/sync.ts";
import type { Late, Trouble } from "./http.ts";
import { Outbox } from "./outbox.ts";
import { randomId } from "./random-id.ts";
import { keepToken, keepTvToken, noteSeatedTab, seatedTab } from "./seats.ts";
import { ReconnectingSocket } from "./socket.ts";

/** Moves in the game. Their step keeps them from counting late, so they can wait for a connection. */
const MOVES = [
  "choose",
  "write",
  "reveal",
  "ring",
  "pass",
  "favour",
  "continue",
  "challenge",
  "vote",
  "guess",
];
/** Any other command is carried out within this time or never. */
const FRESH_MS = 4000;
const WORTH_RETRYING: Cause[] = ["not_saved", "too_fast", "unavailable"];
const RETRY_MS = 700;
/** A member may send few messages, and must keep some for their sheet. */
const CROWD_REACTS_EVERY_MS = 1000;

/** One screen's stay in a room: the newest view, the server's clock and the commands under way. */
export class Session {
  readonly code: string;
  readonly changes = new Changes();
  readonly clock = new ServerClock();
  /** Set by whatever draws them. */
  onReaction: ((reaction: React["reaction"], seat: number | null) => void) | null = null;
  view: Omit<View, "type" | "ack"> = {};
  connected = false;
  /** Why the server turned us away for good. */
  ended: Cause | null = null;
  /** The newest refusal worth showing. */
  refusal: { code: Trouble } | null = null;
  /** Rises whenever the invitation may have changed. */
  invitationVersion = 0;
  /** The server's link has changed since this screen came. */
  hasLinkNews = false;
  private greeting: Greeting;
  private greetedAt = 0;
  private reactsAt = 0;
  /** Set once this tab has held the seat. */
  private tab: string | null = null;
  private readonly outbox = new Outbox();
  private readonly socket: ReconnectingSocket;
  private readonly sync = new ClockSync(this.clock, (ping) => this.socket.send(ping));

  constructor(code: string, greeting: Greeting) {
    this.code = code;
    this.greeting = greeting;
    this.socket = new ReconnectingSocket(urlOf(`r/${code}/socket`), urlOf("healthz"), {
      opened: () => this.greet(),
      received: (message) => this.receive(message),
      dropped: () => {
        this.connected = false;
        this.sync.stop();
        this.changes.announce();
      },
      doubted: () => this.syncClock(),
    });
  }

  get inCrowd(): boolean {
    return this.greeting.type === "join_crowd";
  }

  open(): void {
    this.socket.open();
  }

  close(): void {
    this.connected = false;
    this.socket.close();
    this.sync.stop();
  }

  send(command: SeatCommand): void {
    const canWait = MOVES.includes(command.type);
    if (!canWait && !this.connected) {
      this.complain("offline");
      return;
    }
    const numbered = this.outbox.add(command, canWait ? null : this.clock.now() + FRESH_MS);
    if (numbered) this.transmit(numbered);
    if (numbered && this.connected) this.socket.expectReply();
    this.changes.announce();
  }

  react(reaction: React["reaction"]): void {
    const now = this.clock.localNow();
    if (this.connected && now >= this.reactsAt) {
      this.socket.send({ type: "react", reaction });
      if (this.inCrowd) this.reactsAt = now + CROWD_REACTS_EVERY_MS;
    }
    // Reactions are not sent round a crowd, so each sees their own.
    if (this.inCrowd) this.onReaction?.(reaction, null);
  }

  /** Commands of one type that are still under way, so that a screen can show them at once. */
  pending<T extends SeatCommand["type"]>(type: T): Extract<SeatCommand, { type: T }>[] {
    return this.outbox.commands.filter(
      (command): command is Extract<SeatCommand, { type: T }> => command.type === type,
    );
  }

  complain(code: Trouble): void {
    this.refusal = { code };
    this.changes.announce();
  }

  dismissRefusal(): void {
    this.refusal = null;
    this.changes.announce();
  }

  private greet(): void {
    // This tab was out of touch when another took the seat, so the server could not say so.
    if (this.tab && (seatedTab(this.code) ?? this.tab) !== this.tab) {
      this.end("replaced");
      this.changes.announce();
    } else {
      this.greetedAt = this.clock.localNow();
      this.socket.send(this.greeting);
    }
  }

  private end(cause: Cause): void {
    this.ended = cause;
    this.close();
  }

  private transmit(command: SeatCommand | undefined): void {
    if (command && this.connected) this.socket.send(command);
  }

  private receive(message: ServerMessage): void {
    this.sync.receive(message);
    if (message.type === "reacted") this.onReaction?.(message.reaction, message.seat);
    if (message.type === "crowd_reacted") this.onReaction?.(message.reaction, null);
    // A view follows the welcome; until then there is only a stale one to draw.
    if (message.type === "welcome") this.welcomed(message);
    if (message.type === "invitation_changed") {
      this.invitationVersion++;
      this.hasLinkNews = true;
      this.changes.announce();
    }
    if (message.type === "refused") {
      this.refused(message);
      this.changes.announce();
    }
    if (message.type === "view") {
      this.view = { ...this.view, ...message };
      for (const id of message.ack ?? []) this.outbox.settle(id);
      // Saving works again, and a refused draft has been sent again by itself.
      if (message.ack?.length && this.refusal?.code === "not_saved") this.refusal = null;
      this.changes.announce();
    }
  }

  private welcomed({ seat, token, now }: Welcome): void {
    if (seat !== null) {
      this.tab ??= randomId(8);
      noteSeatedTab(this.code, this.tab);
    }
    if (token && seat === null) {
      keepTvToken(this.code, token);
      this.greeting = { type: "watch", token };
    } else if (token) {
      keepToken(this.code, token);
      this.greeting = { type: "resume", token };
    }
    this.connected = true;
    this.invitationVersion++;
    this.clock.sample(this.greetedAt, now);
    for (const command of this.outbox.commands) this.transmit(command);
    this.syncClock();
  }

  /** Only the bell needs the best of many pings. */
  private syncClock(): void {
    this.sync.start(this.inCrowd ? 1 : undefined);
  }

  private refused({ id, code, final }: Refused): void {
    if (final) {
      this.end(code);
      return;
    }
    if (!this.connected) this.socket.retry();
    const command = this.outbox.find(id);
    if (command?.type === "write" && WORTH_RETRYING.includes(code)) {
      setTimeout(() => this.transmit(this.outbox.find(id)), RETRY_MS);
    } else {
      this.outbox.settle(id);
    }
    const trouble = code === "too_late" ? command && this.lossOf(command) : code;
    if (trouble && trouble !== "already_rang") this.refusal = { code: trouble };
  }

  /** What to say of a command that came too late. Nothing, if the game did the same without it. */
  private lossOf(command: SeatCommand): Late | null {
    switch (command.type) {
      case "write":
        return this.counts(command.answers) ? null : "answers_late";
      case "ring":
        return "ring_late";
      case "reveal":
      case "pass":
      case "continue":
      // A vote ends as soon as its majority is certain.
      case "vote":
        return null;
      default:
        return "tap_late";
    }
  }

  private counts(answers: Sheet): boolean {
    const plain = (text: string) => text.replace(/\s/g, "").normalize().toLowerCase();
    const saved = ["", ...(this.view.you?.answers ?? [])].map(plain);
    return answers.every((answer) => saved.includes(plain(answer)));
  }
}
