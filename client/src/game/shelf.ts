// The decks that this browser keeps. One can be megabytes, which in localStorage would crowd out
// the seats' tokens, so they go in IndexedDB.
import { t } from "../browser/language.ts";
import type { Note } from "../protocol.gen.ts";

export interface ShelvedDeck {
  id: string;
  /** Empty for a pasted list that nobody has named. */
  name: string;
  categories: { text: string; answers: string[][] }[];
  /** It has one category, whose answers are the words. */
  word_list: boolean;
  notes: Note[];
  /** The file that reads back as this deck. */
  csv: string;
}

/** The database's version. The browser refuses to open a newer one, which so stays untouched. */
const FORMAT = 2;
const STORE = "decks";

/** Format 1 held one deck under the key "own", or null once it was forgotten. */
function upgrade(store: IDBObjectStore): void {
  const old = store.get("own");
  old.onsuccess = () => {
    if (old.result) store.put({ ...old.result, id: "own", word_list: false }, "own");
    else store.delete("own");
  };
}

function transact<T>(mode: IDBTransactionMode, act: (store: IDBObjectStore) => IDBRequest<T>) {
  return new Promise<T>((resolve, reject) => {
    const opening = indexedDB.open("deadringer-decks", FORMAT);
    opening.onupgradeneeded = ({ oldVersion }) => {
      if (!oldVersion) opening.result.createObjectStore(STORE);
      else if (opening.transaction) upgrade(opening.transaction.objectStore(STORE));
    };
    opening.onerror = reject;
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction(STORE, mode);
        const request = act(transaction.objectStore(STORE));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = reject;
      } catch (error) {
        reject(error);
      } finally {
        opening.result.close();
      }
    };
  });
}

function write<T>(act: (store: IDBObjectStore) => IDBRequest<T>): Promise<boolean> {
  return transact("readwrite", act).then(
    () => true,
    () => false,
  );
}

/** In the order of their names. Empty where the browser allows no storage. */
export async function shelvedDecks(): Promise<ShelvedDeck[]> {
  const decks: ShelvedDeck[] = await transact("readonly", (all) => all.getAll()).catch(() => []);
  return decks.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

export function newDeckId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** Replaces the deck of the same id. False means that the browser has no room, or no storage. */
export function shelve(deck: ShelvedDeck): Promise<boolean> {
  return write((store) => store.put(deck, deck.id));
}

export function unshelve(id: string): Promise<boolean> {
  return write((store) => store.delete(id));
}

export function titleOf({ name }: { name: string }): string {
  return name || t("deck.pasted");
}

/** Decks of one name, as pasted lists often are, differ in how they begin or in their size. */
export function labelOf(deck: ShelvedDeck, shelf: ShelvedDeck[]): string {
  const title = titleOf(deck);
  if (shelf.filter((each) => titleOf(each) === title).length < 2) return title;
  const texts = deck.categories.flatMap(({ text, answers }) =>
    deck.word_list ? answers.map(([word]) => word) : text,
  );
  return `${title} (${texts[0]}, +${texts.length - 1})`;
}
