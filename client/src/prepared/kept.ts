// What this browser keeps of the daily and of challenges.
import { useState } from "preact/hooks";
import { keep, keptUnder, recall } from "../browser/storage.ts";
import type { NewChallenge, PlayersMove, Sheet } from "../protocol.gen.ts";

const FORMAT = 1;

export function read<T>(key: string): T | null {
  const found = recall<{ format: number; value: T }>(`prepared:${key}`);
  return found?.format === FORMAT ? found.value : null;
}

/** Null forgets. What a newer version kept is left as it is. */
export function write<T>(key: string, value: T | null): void {
  if ((recall<{ format: number }>(`prepared:${key}`)?.format ?? 0) > FORMAT) return;
  keep(`prepared:${key}`, value === null ? null : { format: FORMAT, value });
}

/** State that outlasts a reload. */
export function useKept<T extends object>(key: string, fresh: T) {
  const [value, setValue] = useState(() => read<T>(key) ?? fresh);
  const change = (changes: Partial<T>) =>
    setValue((old) => {
      const changed = { ...old, ...changes };
      write(key, changed);
      return changed;
    });
  return [value, change] as const;
}

/** One step of play: a category's writing, or a race. */
export interface Step {
  name: string;
  /** By the time of day, which a reload does not reset. */
  deadline?: number;
  answers?: Sheet;
  shown?: boolean;
  /** How it ended, until the server has that. */
  move?: PlayersMove;
}

export interface Keys {
  token?: string;
  /** Only in the maker's browser. */
  made?: { token: string; title: string };
}

export function ownChallenges(): { code: string; title: string }[] {
  return keptUnder("prepared:keys:").flatMap((code) => {
    const made = read<Keys>(`keys:${code}`)?.made;
    return made ? [{ code, title: made.title }] : [];
  });
}

export interface Card {
  text: string;
  translation: string;
  answers: Sheet;
  isOwn: boolean;
}

export interface Draft extends Pick<Required<NewChallenge>, "name" | "language" | "hide_table"> {
  closes_at: number | null;
  kind: "own" | "list";
  packs: string[];
  cards: Card[];
  /** The one that is being answered. */
  card: Card | null;
  title: string;
  words: string;
}

export function freshDraft(language: string): Draft {
  return {
    name: read<string>("name") ?? "",
    language,
    hide_table: false,
    closes_at: null,
    kind: "own",
    packs: ["about-us"],
    cards: [],
    card: null,
    title: "",
    words: "",
  };
}
