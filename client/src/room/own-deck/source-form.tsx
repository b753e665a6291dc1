import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../browser/language.ts";
import { Button } from "../../widgets/buttons.tsx";
import { Chips, TextField } from "../../widgets/fields.tsx";
import type { Asked } from "./upload.ts";

// Outside the component, so that closing the panel by mistake loses no typing.
const typed = { text: "", title: "" };

export function KindPicker(props: { words: boolean; onChange: (words: boolean) => void }) {
  return (
    <Chips
      label={t("deck.kind")}
      value={Number(props.words)}
      options={[
        [0, t("deck.kind.categories")],
        [1, t("deck.kind.words")],
      ]}
      onChange={(words) => props.onChange(Boolean(words))}
    />
  );
}

/** Paste a list or pick a file. `children` is any fault. */
export function SourceForm(props: {
  words: boolean;
  busy: boolean;
  read: (body: Blob, asked: Asked) => Promise<unknown>;
  children: ComponentChildren;
}) {
  const [words, setWords] = useState(props.words);
  const [title, setTitle] = useState(typed.title);
  const read = (body: Blob, name: string) =>
    props.read(body, {
      name,
      title: (words && title) || name.replace(/\.[^.]*$/, "").slice(0, 60),
      word_list: words,
    });
  return (
    <>
      <KindPicker words={words} onChange={setWords} />
      {words && (
        <TextField
          label={t("deck.words.name")}
          value={title}
          maxLength={60}
          onInput={(text) => {
            typed.title = text;
            setTitle(text);
          }}
        />
      )}
      <label class="field">
        <span>{t(words ? "deck.words.paste" : "deck.paste")}</span>
        <textarea
          rows={5}
          defaultValue={typed.text}
          placeholder={t(words ? "deck.words.example" : "deck.example")}
          onInput={({ currentTarget }) => {
            typed.text = currentTarget.value;
          }}
        />
      </label>
      {props.children}
      <div class="buttons">
        <Button disabled={props.busy} onPress={() => read(new Blob([typed.text]), "")}>
          {t("deck.read")}
        </Button>
        <label class="button small file-button">
          {t("deck.file")}
          <input
            type="file"
            accept=".txt,.csv,.tsv,.md,.xlsx,.xls,.ods,text/*"
            disabled={props.busy}
            onChange={async ({ currentTarget }) => {
              const file = currentTarget.files?.[0];
              if (file) await read(file, file.name);
              // So that the same file, once mended, can be chosen again.
              currentTarget.value = "";
            }}
          />
        </label>
      </div>
      <p class="hint">{t(words ? "deck.words.format" : "deck.format")}</p>
    </>
  );
}
