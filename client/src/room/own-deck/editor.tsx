import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../browser/language.ts";
import type { ShelvedDeck } from "../../game/shelf.ts";
import { Button } from "../../widgets/buttons.tsx";
import { TextField } from "../../widgets/fields.tsx";
import { AT_A_TIME } from "./reading.tsx";

type Categories = ShelvedDeck["categories"];
type Line = { text: string; answers: string };

/** Outside the component, so that closing the panel by mistake loses no typing. */
const drafts = new Map<string, Line[]>();

/** A deck's categories as fields, each with its answers one to a line. `children` is any fault. */
export function Editor(props: {
  deck: ShelvedDeck;
  save: (categories: Categories) => Promise<boolean>;
  close: () => void;
  children: ComponentChildren;
}) {
  const { id, categories, word_list } = props.deck;
  const [lines, setLines] = useState(() => drafts.get(id) ?? categories.map(asLine));
  const [shown, setShown] = useState(AT_A_TIME);
  function change(changed: Line[]) {
    drafts.set(id, changed);
    setLines(changed);
  }
  const edit = (at: number, part: Partial<Line>) =>
    change(lines.map((line, index) => (index === at ? { ...line, ...part } : line)));
  function close() {
    drafts.delete(id);
    props.close();
  }
  async function save() {
    const edited = lines.map(({ text, answers }) => ({
      text,
      answers: answers
        .split("\n")
        .filter((each) => each.trim())
        .map((each) => [each]),
    }));
    if (await props.save(edited)) close();
  }
  return (
    <>
      {lines.slice(0, shown).map(({ text, answers }, at) => (
        <fieldset key={at} class="deck-line" aria-label={String(at + 1)}>
          {!word_list && (
            <TextField
              label={`${t("deck.category")} ${at + 1}`}
              value={text}
              maxLength={120}
              onInput={(text) => edit(at, { text })}
            />
          )}
          <label class="field">
            <span>{t(word_list ? "deck.words.paste" : "deck.edit.answers")}</span>
            <textarea
              rows={Math.min(12, answers.split("\n").length + 1)}
              value={answers}
              onInput={({ currentTarget }) => edit(at, { answers: currentTarget.value })}
            />
          </label>
          {!word_list && (
            <Button onPress={() => change(lines.filter((_, index) => index !== at))}>
              {t("deck.delete")}
            </Button>
          )}
        </fieldset>
      ))}
      {shown < lines.length ? (
        <Button onPress={() => setShown(shown * 3)}>{t("deck.more")}</Button>
      ) : (
        !word_list && (
          <Button
            onPress={() => {
              setShown(shown + 1);
              change([...lines, { text: "", answers: "" }]);
            }}
          >
            {t("deck.edit.add")}
          </Button>
        )
      )}
      <div class="stack deck-go">
        {props.children}
        <div class="buttons">
          <Button class="primary" onPress={save}>
            {t("deck.save")}
          </Button>
          <Button confirm={drafts.has(id)} onPress={close}>
            {t("deck.edit.cancel")}
          </Button>
        </div>
      </div>
    </>
  );
}

function asLine({ text, answers }: Categories[number]): Line {
  return { text, answers: answers.map((names) => names.join(" | ")).join("\n") };
}
