import { t } from "../../browser/language.ts";
import type { ShelvedDeck } from "../../game/shelf.ts";

/** What bots make of a deck in which `answered` of the categories have typical answers. */
export function botsOn(categories: number, answered: number): string {
  if (answered === categories) return t("deck.bots.all");
  return answered ? t("deck.bots.some", { count: answered }) : t("deck.bots.none");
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
