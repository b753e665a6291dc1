import { useRef, useState } from "preact/hooks";
import { newDeckId, type ShelvedDeck } from "../../game/shelf.ts";
import type { DeckReading, Grid } from "../../protocol.gen.ts";
import { useLiveGame } from "../live-game.ts";
import { type Asked, upload } from "./upload.ts";

/** A file that was just read, which can be read again in another way. */
interface Source {
  body: Blob;
  asked: Asked;
  table: Grid;
}

/** The deck in the panel's hands, and the reading of files into it. */
export function useDeckInHand() {
  const { session } = useLiveGame();
  const [deck, setDeck] = useState<ShelvedDeck | null>(null);
  const [source, setSource] = useState<Source | null>(null);
  const [busy, setBusy] = useState(false);
  const [fault, setFault] = useState("");
  // The server reads one file at a time for a room, so of several quick taps only the last is sent.
  const line = useRef({ last: 0, done: Promise.resolve<unknown>(null) }).current;

  function preview(body: Blob, asked: Asked) {
    const mine = ++line.last;
    setBusy(true);
    const outcome = line.done.then(async () => {
      if (mine !== line.last) return;
      const found = await upload<DeckReading>(session.code, "deck/preview", body, asked);
      if (mine !== line.last) return;
      setBusy(false);
      setFault(found.fault);
      return found;
    });
    line.done = outcome;
    return outcome;
  }
  async function read(body: Blob, asked: Asked) {
    if (source) {
      const columns = asked.columns ?? source.table.columns;
      setSource({ body, asked, table: { ...source.table, columns } });
    }
    const outcome = await preview(body, asked);
    if (!outcome) return;
    const table = outcome.value?.table ?? outcome.table;
    if (table && (outcome.value || table.columns.length > 1)) setSource({ body, asked, table });
    if (!outcome.value) return setDeck(null);
    const { categories, notes, csv } = outcome.value;
    const word_list = Boolean(asked.word_list);
    const name = asked.title ?? "";
    setDeck({ id: deck?.id ?? newDeckId(), name, categories, notes, csv, word_list });
  }
  /** The deck with these categories, once the server has checked them. */
  async function edited(old: ShelvedDeck, wanted: ShelvedDeck["categories"]) {
    const asked = { name: "", title: old.name, word_list: old.word_list, edited: true };
    const value = (await preview(new Blob([JSON.stringify(wanted)]), asked))?.value;
    if (!value) return;
    setSource(null);
    return { ...old, categories: value.categories, notes: value.notes, csv: value.csv };
  }
  function open(chosen: ShelvedDeck | null) {
    line.last++;
    setBusy(false);
    setDeck(chosen);
    setSource(null);
    setFault("");
  }
  /** Once a deck is saved, its file has nothing more to say. */
  const settle = () => setSource(null);
  return { settle, deck, setDeck, source, busy, setBusy, fault, setFault, read, edited, open };
}
