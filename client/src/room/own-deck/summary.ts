import { t } from "../../browser/language.ts";

/** What bots make of a deck in which `answered` of the categories have typical answers. */
export function botsOn(categories: number, answered: number): string {
  if (answered === categories) return t("deck.bots.all");
  return answered ? t("deck.bots.some", { count: answered }) : t("deck.bots.none");
}
