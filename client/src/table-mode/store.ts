import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Changes } from "../browser/changes.ts";
import { keep, recall } from "../browser/storage.ts";
import { passes, RETRY_MS, request, type Trouble } from "../net/http.ts";
import type {
  Ordered,
  Raced,
  TableGame,
  TableMove,
  TableReply,
  TableView,
  Ticked,
} from "../protocol.gen.ts";
import { putAside } from "./earlier-games.tsx";

export const FORMAT = 1;
const KEY = "table";

export type Setup = Pick<TableGame, "players" | "mode" | "language" | "cards" | "first">;
export type Draft = Raced | Ticked | Ordered;

/** What the browser stores. Whatever one release stored must open in every later one. */
interface Saved {
  format: number;
  /** The form for a new game, while it is open. */
  setup: Setup | null;
  game: TableGame | null;
  /** Made, but not yet answered by the server. */
  move: TableMove | null;
  /** The taps so far on this screen. */
  draft: Draft | null;
  /** `since` is when it last began to run, by the wall clock, or null while it stands still. */
  timer: { spent_ms: number; since: number | null };
}

const STOPPED = { spent_ms: 0, since: null };
const EMPTY: Saved = {
  format: FORMAT,
  setup: null,
  game: null,
  move: null,
  draft: null,
  timer: STOPPED,
};

/** Keeps the game in this browser, saving each tap before the server hears of it. */
export class TableStore {
  readonly changes = new Changes();
  saved = EMPTY;
  /** Null until the server has read the game. */
  reply: TableReply | null = null;
  /** Counts replies, each of which is a new screen. */
  step = 0;
  trouble: Trouble | null = null;
  retrying = false;
  private asking = 0;

  constructor() {
    this.open();
    // Another tab has played on.
    addEventListener("storage", ({ key }) => {
      if (key?.endsWith(`:${KEY}`) && !recall<Saved>(KEY)?.move) this.open();
    });
  }

  play(move: TableMove): void {
    if (this.saved.move || !this.saved.game) return;
    if (move.type === "rematch" && this.reply) putAside(this.reply);
    this.save({ move });
    this.ask(this.saved.game, move, (reply) => this.moved(reply, move));
  }

  /** A slap of the bell is taken back before any move is. */
  undo(): void {
    if (this.saved.draft?.type === "raced") this.change({ draft: null });
    else this.play({ type: "undo" });
  }

  change(part: Partial<Pick<Saved, "setup" | "draft" | "timer">>): void {
    if (!this.saved.move) this.save(part);
  }

  /** The game before is put aside only once the server has taken the new one. */
  start(setup: Setup): void {
    const { saved, reply: before } = this;
    if (saved.game && !before) {
      // Just after a reload its record is not here yet.
      this.ask(saved.game, null, () => this.start(setup));
      return;
    }
    const game = { ...setup, format: FORMAT, used: saved.game?.used ?? [], entries: [] };
    this.ask(game, null, (reply) => {
      if (before) putAside(before);
      this.save({ ...EMPTY, game: reply.game });
    });
  }

  discard(): void {
    this.asking += 1;
    this.save(EMPTY);
  }

  spentMs(): number {
    const { spent_ms, since } = this.saved.timer;
    return spent_ms + (since === null ? 0 : Math.max(Date.now() - since, 0));
  }

  private open(): void {
    this.saved = { ...EMPTY, ...recall<Saved>(KEY) };
    const { format, game, move } = this.saved;
    if (format > FORMAT) {
      this.reply = null;
      this.trouble = "game_too_new";
    } else if (game) {
      this.ask(game, move, (reply) => move && this.moved(reply, move));
    }
    this.changes.announce();
  }

  private save(part: Partial<Saved>): void {
    this.saved = { ...this.saved, ...part };
    keep(KEY, this.saved);
    this.trouble = null;
    this.changes.announce();
  }

  private moved({ game }: TableReply, move: TableMove): void {
    const undone = move.type === "undo" ? this.saved.game?.entries[game.entries.length] : undefined;
    // Undone taps come back on their screen, so that one can be put right.
    const isDraft =
      undone?.type === "ticked" ||
      undone?.type === "ordered" ||
      (undone?.type === "raced" && !undone.outcome.blank);
    const timer = move.type === "chose" ? { spent_ms: 0, since: Date.now() } : STOPPED;
    this.save({ game, move: null, draft: isDraft ? undone : null, timer });
  }

  private async ask(game: TableGame, move: TableMove | null, taken: (reply: TableReply) => void) {
    const turn = ++this.asking;
    for (;;) {
      const { value, trouble } = await request<TableReply>("internal/table", {
        body: { game, move },
      });
      if (turn !== this.asking) return;
      this.retrying = trouble !== undefined && passes(trouble);
      if (value) {
        this.reply = value;
        this.step += 1;
        taken(value);
      } else if (!this.retrying) {
        this.refused(trouble, game, move);
      }
      this.changes.announce();
      if (!this.retrying) return;
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
      if (turn !== this.asking) return;
    }
  }

  private refused(trouble: Trouble, game: TableGame, move: TableMove | null): void {
    const dropsMove = move !== null && trouble !== "game_too_new";
    if (dropsMove) this.save({ move: null });
    // Just after a reload there is no screen to show the refusal on, until the game is read.
    if (dropsMove && !this.reply) this.ask(game, null, () => {});
    else this.trouble = trouble;
  }
}

export const TableContext = createContext<{ store: TableStore; view: TableView } | null>(null);

export function useTable() {
  return useContext(TableContext) as { store: TableStore; view: TableView };
}
