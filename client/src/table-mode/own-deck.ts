// A deck on the shelf can be megabytes, and the whole game is sent with every move.
// So a game carries only the cards that it could need.
import { keep, recall } from "../browser/storage.ts";
import { type ShelvedDeck, shelvedDecks } from "../game/shelf.ts";
import type { TableCategory, TableDeck, TableGame, TableRules } from "../protocol.gen.ts";

const FORMAT = 1;
const KEY = "table-dealt";
const MOST_REMEMBERED = 2000;
/** The longest game, and a tiebreak. */
const MOST_CATEGORIES = 80;
const MOST_BYTES = 12_000;
/** The house takes its secret from this many. */
const MOST_ANSWERS = 6;

/** The own categories that this device has turned up, oldest first. Null in a newer format. */
function dealt(): string[] | null {
  const kept = recall<{ format: number; texts: string[] }>(KEY);
  return kept && kept.format > FORMAT ? null : (kept?.texts ?? []);
}

export function noteDealt({ deck, entries }: TableGame): void {
  const last = entries[entries.length - 1];
  const before = deck && dealt();
  if (!before || last?.type !== "card") return;
  const now = last.topics.map(({ text }) => text);
  const texts = [...before.filter((text) => !now.includes(text)), ...now];
  keep(KEY, { format: FORMAT, texts: texts.slice(-MOST_REMEMBERED) });
}

/** Null if the deck is no longer on the shelf. */
export async function cutFrom(
  id: string,
  rules: TableRules,
  players: number,
): Promise<TableDeck | null> {
  const deck = (await shelvedDecks()).find((each) => each.id === id);
  if (!deck) return null;
  // Equal turns can add up to a lap.
  const rounds = rules.rounds + (rules.equal_turns ? players : 0);
  let room = MOST_BYTES;
  const fits = (part: unknown) => {
    const size = new TextEncoder().encode(JSON.stringify(part)).length + 1;
    if (size > room) return false;
    room -= size;
    return true;
  };
  const categories = chosenFrom(deck, rounds)
    .filter(({ text }) => fits({ text, answers: [] }))
    .map(({ text, answers }) => {
      const some = (deck.word_list ? shuffled(answers) : answers).slice(0, MOST_ANSWERS);
      return { text, answers: fits(some) ? some : [] };
    });
  return { id, categories };
}

/** A small deck goes whole and in order, so that the server knows its cards from game to game. */
function chosenFrom({ categories }: ShelvedDeck, rounds: number): TableCategory[] {
  if (categories.length <= MOST_CATEGORIES) return categories;
  const when = new Map((dealt() ?? []).map((text, index) => [text, index]));
  const fresh = shuffled(categories.filter(({ text }) => !when.has(text)));
  const stale = categories
    .filter(({ text }) => when.has(text))
    .sort((a, b) => (when.get(a.text) ?? 0) - (when.get(b.text) ?? 0));
  const count = Math.min(Math.max(fresh.length, 2 * (rounds + 3)), MOST_CATEGORIES);
  return [...fresh, ...stale].slice(0, count - (count % 2));
}

function shuffled<T>(items: T[]): T[] {
  return items
    .map((item) => ({ item, place: Math.random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}
