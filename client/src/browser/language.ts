import { Changes } from "./changes.ts";
import type { MessageCode } from "./message-codes.ts";
import { keep, recall } from "./storage.ts";

type Message = string | Record<string, string>;
type Values = Record<string, string | number>;

/** Set by a script that the server writes from its language folders: web/routes/pages.py. */
declare const LANGUAGES: {
  fallback: string;
  codes: string[];
  /** `messages` are in the order of `codes`, with null where the fallback's will do. */
  installed: Record<string, { messages: (Message | null)[]; letters: string }>;
  /** What cards may be in: each choice, with the tags that it stands for. */
  choices: Record<string, string[]>;
  packs: Record<string, string[]>;
};
const { fallback, codes, installed, choices, packs } = LANGUAGES;
const places = new Map(codes.map((code, place) => [code, place]));
const messageIn = (tag: string, code: string) => installed[tag]?.messages[places.get(code) ?? -1];

export const languageChanges = new Changes();

let current = preferred();
document.documentElement.lang = current;

function preferred(): string {
  const wishes = [recall<string>("language") ?? "", ...navigator.languages];
  const tags = wishes.flatMap((tag) => [tag, tag.replace(/-.*/, "")]);
  return tags.find((tag) => tag in installed) ?? fallback;
}

export function language(): string {
  return current;
}

export function setLanguage(tag: string): void {
  current = tag;
  document.documentElement.lang = tag;
  keep("language", tag);
  languageChanges.announce();
}

/** A message in the reader's language. `count` picks among plural forms. */
export function t(code: MessageCode, values?: Values): string {
  return optionalText(code, values) ?? code;
}

/** For a code made from the server's data, for which there may be no message. */
export function optionalText(code: string, values: Values = {}): string | undefined {
  const message = messageIn(current, code) ?? messageIn(fallback, code) ?? undefined;
  const text =
    typeof message === "object"
      ? (message[new Intl.PluralRules(current).select(Number(values.count))] ?? message.other)
      : message;
  return text?.replace(/\{(\w+)\}/g, (_, name: string) => isolated(String(values[name] ?? "")));
}

function ownName(tag: string): string {
  return String(messageIn(tag, "language.name") ?? tag);
}

export function readingLanguages(): [string, string][] {
  return Object.keys(installed).map((tag) => [tag, ownName(tag)]);
}

export function cardLanguages(): [string, string][] {
  return Object.keys(choices).map((choice) => [choice, cardLanguageName(choice)]);
}

export function cardLanguageName(choice: string): string {
  return optionalText(`settings.language.${choice}`) ?? listOf(tagsOf(choice).map(ownName));
}

/** The built-in packs of a choice of language, each with its title. */
export function packsOf(choice: string): [string, string][] {
  return (packs[choice] ?? []).map((name) => [name, optionalText(`pack.${name}`) ?? name]);
}

export function tagsOf(choice: string): string[] {
  return choices[choice] ?? [choice];
}

/** Letters that a keyboard may lack: those of the cards' languages or, if none, of every language. */
export function accentedLetters(choice: string): string[] {
  const lettersOf = (tags: string[]) => tags.map((tag) => installed[tag]?.letters).join("");
  return [...new Set(lettersOf(tagsOf(choice)) || lettersOf(Object.keys(installed)))];
}

export function listOf(items: string[]): string {
  return new Intl.ListFormat(current).format(items.map(isolated));
}

export function seconds(ms: number): string {
  // The reader's own region decides between 0.41 and 0,41.
  const locale = navigator.languages.find((tag) => tag.startsWith(current)) ?? current;
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  return `${(ms / 1000).toLocaleString(locale, digits)} s`;
}

export function signed(points: number): string {
  return points > 0 ? `+${points}` : String(points).replace("-", "−");
}

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** What `<bdi>` does, for a string: right-to-left text cannot reorder the words around it. */
export function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}
