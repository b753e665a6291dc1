import { language, t } from "../../browser/language.ts";
import { urlOf } from "../../browser/routes.ts";
import type { Trouble } from "../../net/http.ts";
import { tokenFor } from "../../net/seats.ts";
import { MAX_DECK_MB, type Note } from "../../protocol.gen.ts";

export type Fault = Note | Trouble;
type Outcome<T> = { value: T; fault?: undefined } | { value?: undefined; fault: Fault };

/** Sends a deck's file to one of the room's deck routes. Pasted text has no name. */
export async function upload<T>(
  code: string,
  route: "deck" | "deck/preview",
  body: Blob,
  name: string,
): Promise<Outcome<T>> {
  if (body.size > MAX_DECK_MB * 2 ** 20) {
    return { fault: { code: "file_too_big", row: 0, text: "", number: MAX_DECK_MB } };
  }
  try {
    const response = await fetch(urlOf(`r/${code}/${route}?${new URLSearchParams({ name })}`), {
      method: "POST",
      headers: { Authorization: `Bearer ${tokenFor(code)}` },
      body,
    });
    const json = await response.json();
    return response.ok ? { value: json } : { fault: json.note ?? json.code ?? "unavailable" };
  } catch {
    return { fault: "offline" };
  }
}

export function inWords(said: Fault): string {
  if (typeof said === "string") return t(`refusal.${said}`);
  return t(`deck.note.${said.code}`, { ...said, number: said.number.toLocaleString(language()) });
}
