import { useState } from "preact/hooks";
import { t } from "../../browser/language.ts";
import type { ShelvedDeck as OwnDeck } from "../../game/shelf.ts";
import { Button } from "../../widgets/buttons.tsx";
import { inWords } from "./upload.ts";

const AT_A_TIME = 100;

/** What bots make of a deck in which `answered` of the categories have typical answers. */
export function botsOn(categories: number, answered: number): string {
  if (answered === categories) return t("deck.bots.all");
  return answered ? t("deck.bots.some", { count: answered }) : t("deck.bots.none");
}

export function summary(name: string, count: number): string {
  return t("deck.summary", { name: name || t("deck.pasted"), count });
}

/** How a deck was read: its notes, then each category with its answers. */
export function Reading({ deck }: { deck: OwnDeck }) {
  const [shown, setShown] = useState(AT_A_TIME);
  const { categories, notes } = deck;
  const answered = categories.filter(({ answers }) => answers.length).length;
  return (
    <>
      {notes.length > 0 && (
        <ul class="deck-notes" aria-label={t("deck.notes")}>
          {notes.map((note, index) => (
            <li key={index}>{inWords(note)}</li>
          ))}
        </ul>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it. */}
      <section class="deck-list" aria-label={t("deck.list")} tabIndex={0}>
        <ol class="rows">
          {categories.slice(0, shown).map(({ text, answers }) => (
            <li key={text}>
              <bdi>{text}</bdi>
              {answers.length > 0 && (
                <span class="deck-answers">
                  {answers.map((names, index) => (
                    <bdi key={index}>{names.join(" = ")}</bdi>
                  ))}
                </span>
              )}
            </li>
          ))}
        </ol>
        {shown < categories.length && (
          <Button onPress={() => setShown(shown * 3)}>{t("deck.more")}</Button>
        )}
      </section>
      <p class="hint">{botsOn(categories.length, answered)}</p>
    </>
  );
}
