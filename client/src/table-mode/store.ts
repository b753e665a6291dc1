import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Changes } from "../browser/changes.ts";
import { keep, recall } from "../browser/storage.ts";
import { passes, RETRY_MS, request, type Trouble } from "../net/http.ts";
import type { TableGame, TableMove, TableReply, TableView } from "../protocol.gen.ts";
import { putAside } from "./earlier-games.tsx";
import { cutFrom, noteDealt } from "./own-deck.ts";
import { type Draft, EMPTY, FORMAT, type Saved, type Setup, upgraded } from "./saved.ts";

const KEY = "table";
/** These break into a screen, whose taps are still wanted afterwards. */
const INTERRUPTIONS: (string | undefined)[] = ["came", "left", "ended"];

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
    this.save({ move });
    this.ask(this.saved.game, move, (reply) => this.moved(reply, move));
  }

  /** An own deck is cut afresh. If it has left the shelf, the last game's cards serve again. */
  async rematch(): Promise<void> {
    const { reply } = this;
    if (!reply) return;
    const { deck, house_rules, players } = reply.game;
    const fresh = deck && (await cutFrom(deck.id, house_rules, players.length));
    if (reply !== this.reply || this.saved.move) return;
    putAside(reply);
    if (fresh) this.save({ game: { ...reply.game, deck: fresh } });
    this.play({ type: "rematch" });
  }

  /** A slap of the bell, or a correction that is not yet saved, is taken back before any move. */
  undo(): void {
    const kind = this.saved.draft?.type;
    const isRung = kind === "raced" && this.reply?.view.phase === "race";
    if (isRung || kind === "corrected") this.change({ draft: null });
    else this.play({ type: "undo" });
  }

  change(part: Partial<Pick<Saved, "setup" | "draft" | "timer">>): void {
    if (!this.saved.move) this.save(part);
  }

  /** The game before is put aside only once the server has taken the new one. */
  async start(setup: Setup): Promise<void> {
    const { saved, reply: before } = this;
    if (saved.game && !before) {
      // Just after a reload its record is not here yet.
      this.ask(saved.game, null, () => this.start(setup));
      return;
    }
    const { deck_id, ...choices } = setup;
    const game: TableGame = {
      ...choices,
      format: FORMAT,
      cards: deck_id === null ? setup.cards : "own",
      deck:
        deck_id === null ? null : await cutFrom(deck_id, setup.house_rules, setup.players.length),
      used: saved.game?.used ?? [],
      entries: [],
    };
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
    this.saved = upgraded({ ...EMPTY, ...recall<Saved>(KEY) });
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

  private moved({ game, view }: TableReply, move: TableMove): void {
    const undone = move.type === "undo" ? this.saved.game?.entries[game.entries.length] : undefined;
    let draft: Draft | null = null;
    if (
      undone?.type === "ticked" ||
      undone?.type === "ordered" ||
      (undone?.type === "raced" && !undone.outcome.blank)
    ) {
      // Undone taps come back on their screen, so that one can be put right.
      draft = undone;
    } else if (
      INTERRUPTIONS.includes((undone ?? move).type) &&
      this.saved.draft?.type !== "corrected"
    ) {
      draft = this.saved.draft;
    }
    let { timer } = this.saved;
    if (move.type === "chose") timer = { spent_ms: 0, since: Date.now() };
    else if (undone?.type === "continued") timer = { spent_ms: undone.spent_ms ?? 0, since: null };
    else if (view.phase !== "writing") timer = { spent_ms: this.spentMs(), since: null };
    this.save({ game, move: null, draft, timer });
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
        noteDealt(value.game);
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
