import { useState } from "preact/hooks";
import { t } from "../../browser/language.ts";
import type { ShelvedDeck } from "../../game/shelf.ts";
import { titleOf } from "../../game/shelf.ts";
import { Button } from "../../widgets/buttons.tsx";
import { botsOn } from "./summary.ts";
import { inWords } from "./upload.ts";

export const AT_A_TIME = 100;

export function summary(deck: ShelvedDeck): string {
  const [name, { categories, word_list }] = [titleOf(deck), deck];
  if (!word_list) return t("deck.summary", { name, count: categories.length });
  return t("deck.words.summary", { name, count: categories[0]?.answers.length ?? 0 });
}

/** How a deck was read: its notes, then each category with its answers. */
export function Reading({ deck }: { deck: ShelvedDeck }) {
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
      {!deck.word_list && <p class="hint">{botsOn(categories.length, answered)}</p>}
    </>
  );
}
