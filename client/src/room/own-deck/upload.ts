import { language, t } from "../../browser/language.ts";
import { urlOf } from "../../browser/routes.ts";
import type { ShelvedDeck } from "../../game/shelf.ts";
import type { Trouble } from "../../net/http.ts";
import { tokenFor } from "../../net/seats.ts";
import { type Grid, MAX_DECK_MB, type Note } from "../../protocol.gen.ts";

/** How a file is to be read. Whatever is left out is guessed. */
export interface Asked {
  /** The file's. Pasted text has none. */
  name: string;
  title?: string;
  word_list?: boolean;
  columns?: Grid["columns"];
  header?: boolean;
  edited?: boolean;
}

/** `fault` is in words, and empty if all went well. A refused file may still show its table. */
type Outcome<T> = { value?: T; fault: string; table?: Grid };

export async function post<T>(
  path: string,
  request: RequestInit & { body: Blob },
  take: (response: Response) => Promise<T>,
): Promise<Outcome<T>> {
  if (request.body.size > MAX_DECK_MB * 2 ** 20) {
    return { fault: inWords({ code: "file_too_big", row: 0, text: "", number: MAX_DECK_MB }) };
  }
  try {
    const response = await fetch(urlOf(path), { method: "POST", ...request });
    if (response.ok) return { value: await take(response), fault: "" };
    const { note, code, table } = await response.json();
    return { fault: inWords(note ?? code ?? "unavailable"), table };
  } catch {
    return { fault: inWords("offline") };
  }
}

/** Sends a deck's file to one of the room's deck routes. */
export function upload<T>(code: string, route: "deck" | "deck/preview", body: Blob, asked: Asked) {
  const query = new URLSearchParams(Object.entries(asked).map(([key, x]) => [key, String(x)]));
  const headers = { Authorization: `Bearer ${tokenFor(code)}` };
  return post<T>(`r/${code}/${route}?${query}`, { headers, body }, (reply) => reply.json());
}

/** Gives a deck to the room. Returns what went wrong, if anything. */
export async function bring(code: string, { csv, name, word_list }: ShelvedDeck): Promise<string> {
  const asked = { name: name && "deck.csv", title: name, word_list };
  return (await upload(code, "deck", new Blob([csv]), asked)).fault;
}

export function inWords(said: Note | Trouble): string {
  if (typeof said === "string") return t(`refusal.${said}`);
  return t(`deck.note.${said.code}`, { ...said, number: said.number.toLocaleString(language()) });
}
