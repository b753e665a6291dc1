// What the browser stores. Whatever one release stored must open in every later one.
import { language } from "../browser/language.ts";
import type { Corrected, Ordered, Raced, TableGame, TableMove, Ticked } from "../protocol.gen.ts";

export const FORMAT = 2;

export interface Setup
  extends Pick<TableGame, "players" | "mode" | "language" | "first" | "packs" | "house_rules"> {
  cards: "classic" | "children";
  /** A deck on the shelf, which is played in place of `cards` and `packs`. */
  deck_id: string | null;
}

export type Draft = Raced | Ticked | Ordered | Corrected;

export interface Saved {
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

export const EMPTY: Saved = {
  format: FORMAT,
  setup: null,
  game: null,
  move: null,
  draft: null,
  timer: { spent_ms: 0, since: null },
};

export function blankSetup(): Setup {
  return {
    players: [],
    mode: "bell",
    language: language(),
    cards: "classic",
    first: null,
    packs: [],
    house_rules: {
      rounds: 9,
      writing_s: 30,
      penalty: true,
      big_finish: false,
      great_minds: false,
      equal_turns: false,
    },
    deck_id: null,
  };
}

/** Format 1's form had no packs, house rules or deck. The server upgrades the game itself. */
export function upgraded(saved: Saved): Saved {
  if (saved.format >= FORMAT) return saved;
  return { ...saved, format: FORMAT, setup: saved.setup && { ...blankSetup(), ...saved.setup } };
}
