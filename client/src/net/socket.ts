import type { ClientMessage, ServerMessage } from "../protocol.gen.ts";

/** The clock pings after 4 s of quiet, so this is a reply 3 s late. Only silence reveals a frozen server. */
const SILENCE_MS = 7000;
const CONNECT_MS = 6000;
const ANSWER_MS = 1500;
const DOUBT_MS = 600;
const FIRST_RETRY_MS = 200;
const LAST_RETRY_MS = 2500;

interface Listener {
  opened(): void;
  received(message: ServerMessage): void;
  dropped(): void;
  /** The socket looks open, and may not be. Send something that gets a reply. */
  doubted(): void;
}

/** A socket that comes back by itself until it is closed. */
export class ReconnectingSocket {
  private readonly url: string;
  private readonly healthUrl: string;
  private readonly listener: Listener;
  private socket: WebSocket | null = null;
  private knocking: AbortController | null = null;
  private failures = 0;
  /** The next attempt while there is no socket; else the end of our patience with it. */
  private timer: number | undefined;
  private doubting: number | undefined;

  constructor(url: string, healthUrl: string, listener: Listener) {
    this.url = url.replace(/^http/, "ws");
    this.healthUrl = healthUrl;
    this.listener = listener;
  }

  open(): void {
    addEventListener("online", this.wake);
    document.addEventListener("visibilitychange", this.wake);
    this.connect();
  }

  close(): void {
    removeEventListener("online", this.wake);
    document.removeEventListener("visibilitychange", this.wake);
    this.abandon();
  }

  send(message: ClientMessage): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  /** Something was sent that cannot wait for the usual patience to run out. */
  expectReply(): void {
    this.doubting ??= setTimeout(this.doubt, DOUBT_MS);
  }

  /** Gives up on this socket and tries another soon. */
  readonly retry = (): void => {
    this.abandon();
    const ceiling = Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LAST_RETRY_MS);
    // Jitter keeps a whole party from coming back in the same instant.
    this.timer = setTimeout(() => this.knock(), ceiling * (0.5 + Math.random() / 2));
    this.listener.dropped();
  };

  /** Firefox holds a socket back for up to a minute after others failed, so none is tried in vain. */
  private async knock(): Promise<void> {
    this.abandon();
    this.knocking = new AbortController();
    const { signal } = this.knocking;
    this.expectWithin(CONNECT_MS);
    const reply = await fetch(this.healthUrl, { cache: "no-store", signal }).catch(() => null);
    if (signal.aborted) return;
    this.knocking = null;
    // A proxy may keep that path to itself. If the server behind it is down, it answers 5xx.
    if (reply && reply.status < 500) this.connect();
    else this.retry();
  }

  private connect(): void {
    this.abandon();
    const socket = new WebSocket(this.url);
    this.socket = socket;
    this.expectWithin(CONNECT_MS);
    socket.onopen = () => this.listener.opened();
    socket.onclose = this.retry;
    socket.onmessage = (event) => {
      const message: ServerMessage = JSON.parse(event.data);
      this.stopDoubting();
      this.expectWithin(SILENCE_MS);
      if (message.type === "welcome") this.failures = 0;
      if (message.type === "probe") this.send({ type: "echo" });
      else this.listener.received(message);
    };
  }

  private readonly wake = (): void => {
    if (document.hidden) return;
    this.failures = 0;
    if (this.socket?.readyState === WebSocket.OPEN) {
      // A socket that died while the phone slept still looks open.
      this.doubt();
    } else {
      this.listener.dropped();
      this.knock();
    }
  };

  private readonly doubt = (): void => {
    this.expectWithin(ANSWER_MS);
    this.listener.doubted();
  };

  private stopDoubting(): void {
    clearTimeout(this.doubting);
    this.doubting = undefined;
  }

  private expectWithin(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(this.retry, ms);
  }

  private abandon(): void {
    this.stopDoubting();
    clearTimeout(this.timer);
    this.knocking?.abort();
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }
}
