// The deck that this browser keeps. It can be megabytes, which in localStorage would crowd out
// the seats' tokens, so it goes in IndexedDB.
import type { DeckReading } from "../../protocol.gen.ts";

export interface OwnDeck extends DeckReading {
  name: string;
}

/** The database's version. The browser refuses to open a newer one, which so stays untouched. */
const FORMAT = 1;
const STORE = "decks";
const KEY = "own";

function transact<T>(mode: IDBTransactionMode, act: (store: IDBObjectStore) => IDBRequest<T>) {
  return new Promise<T>((resolve, reject) => {
    const opening = indexedDB.open("deadringer-decks", FORMAT);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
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

export async function recallDeck(): Promise<OwnDeck | null> {
  return (await transact("readonly", (store) => store.get(KEY)).catch(() => null)) ?? null;
}

/** Keeping null forgets. False means that the browser has no room, or allows no storage. */
export function keepDeck(deck: OwnDeck | null): Promise<boolean> {
  return transact("readwrite", (store) => store.put(deck, KEY)).then(
    () => true,
    () => false,
  );
}
