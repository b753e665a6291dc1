import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../browser/language.ts";
import { saveFile } from "../../browser/save-file.ts";
import {
  labelOf,
  type ShelvedDeck,
  shelve,
  shelvedDecks,
  titleOf,
  unshelve,
} from "../../game/shelf.ts";
import { Button } from "../../widgets/buttons.tsx";
import { Alert, TextField } from "../../widgets/fields.tsx";
import { useLiveGame } from "../live-game.ts";
import { Columns } from "./columns.tsx";
import { Editor } from "./editor.tsx";
import { PrintChoices } from "./printing.tsx";
import { Reading, summary } from "./reading.tsx";
import { KindPicker, SourceForm } from "./source-form.tsx";
import { type Asked, bring } from "./upload.ts";
import { useDeckInHand } from "./use-deck-in-hand.ts";

// All that loads later comes through here, as one file.
export { bring, PrintChoices };

type Cards = "own" | "mixed";

/** Paste or upload a deck, or take one from the shelf; put it right; bring it to the room. */
export function DeckPanel(props: {
  words: boolean;
  shelf: ShelvedDeck[];
  onShelved: () => Promise<void>;
  use: (cards: Cards, isKept: boolean) => void;
}) {
  const { code } = useLiveGame().session;
  const draft = useDeckInHand();
  const { deck, source, busy, fault } = draft;
  const [task, setTask] = useState<"edit" | "print" | null>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const isShelved = props.shelf.some(({ id }) => id === deck?.id);
  useLayoutEffect(() => heading.current?.focus(), [Boolean(deck || source), task]);

  async function keep(wanted: ShelvedDeck): Promise<boolean> {
    // The same file, brought again, is still one deck.
    const twin = (await shelvedDecks()).find((x) => x.csv === wanted.csv && x.name === wanted.name);
    const kept = twin && !isShelved ? { ...wanted, id: twin.id } : wanted;
    if (kept !== wanted) draft.setDeck(kept);
    const isKept = await shelve(kept);
    await props.onShelved();
    if (!isKept) draft.setFault(t("deck.not_kept"));
    return isKept;
  }
  function change(changed: ShelvedDeck) {
    draft.setDeck(changed);
    if (isShelved) keep(changed);
  }
  async function play(chosen: ShelvedDeck, cards: Cards) {
    draft.setBusy(true);
    const refused = await bring(code, chosen);
    draft.setBusy(false);
    draft.setFault(refused);
    if (!refused) props.use(cards, await keep(chosen));
  }
  async function save(old: ShelvedDeck, categories: ShelvedDeck["categories"]) {
    const edited = await draft.edited(old, categories);
    if (!edited) return false;
    draft.setDeck(edited);
    await keep(edited);
    return true;
  }
  async function remove({ id }: ShelvedDeck) {
    await unshelve(id);
    await props.onShelved();
    draft.open(null);
  }
  function readAgain(choice: Partial<Asked>) {
    if (!source) return;
    const title = deck?.name ?? source.asked.title ?? "";
    const asked = { ...source.asked, title, ...choice };
    if ("word_list" in choice) delete asked.columns;
    draft.read(
      source.body,
      asked.word_list ? { ...asked, title: titleOf({ name: title }) } : asked,
    );
  }

  const button = (text: string, onPress: () => void, look = "small") => (
    <Button class={look} disabled={busy} onPress={onPress}>
      {text}
    </Button>
  );
  const status = (
    <>
      {busy && <p role="status">{t("deck.busy")}</p>}
      {fault && <Alert>{fault}</Alert>}
    </>
  );
  if (!deck && !source) {
    return (
      <div class="stack deck-panel">
        {props.shelf.length > 0 && (
          <fieldset class="chips shelf">
            <legend>{t("deck.shelf")}</legend>
            {props.shelf.map((each) => button(labelOf(each, props.shelf), () => draft.open(each)))}
          </fieldset>
        )}
        <SourceForm words={props.words} busy={busy} read={draft.read}>
          {status}
        </SourceForm>
      </div>
    );
  }
  const title = (
    <h3 ref={heading} tabIndex={-1}>
      {deck ? summary(deck) : t("deck.columns")}
    </h3>
  );
  if (deck && task) {
    return (
      <div class="stack deck-panel">
        {title}
        {task === "edit" ? (
          <Editor deck={deck} save={(edited) => save(deck, edited)} close={() => setTask(null)}>
            {status}
          </Editor>
        ) : (
          <>
            <PrintChoices deck={deck} />
            {button(t("deck.back"), () => setTask(null))}
          </>
        )}
      </div>
    );
  }
  const words = Boolean(source?.asked.word_list);
  return (
    <div class="stack deck-panel">
      {title}
      {source && <KindPicker words={words} onChange={(word_list) => readAgain({ word_list })} />}
      {source && source.table.columns.length > 1 && (
        <Columns table={source.table} words={words} onChange={readAgain} />
      )}
      {!deck && status}
      {deck && (
        <>
          <Reading deck={deck} />
          <TextField
            label={t("deck.name")}
            value={deck.name}
            maxLength={60}
            onInput={(name) => change(renamed(deck, name))}
          />
          <div class="stack deck-go">
            {status}
            {button(t("deck.play"), () => play(deck, "own"), "primary")}
          </div>
          {button(t("deck.mix"), () => play(deck, "mixed"))}
          <div class="buttons">
            {!isShelved && button(t("deck.save"), async () => (await keep(deck)) && draft.settle())}
            {button(t("deck.edit"), () => setTask("edit"))}
            {button(t("deck.print"), () => setTask("print"))}
            {button(t("deck.download"), () => download(deck))}
            {isShelved && (
              <Button confirm disabled={busy} onPress={() => remove(deck)}>
                {t("deck.delete")}
              </Button>
            )}
          </div>
          {isShelved && <p class="hint">{t("deck.kept")}</p>}
        </>
      )}
      {button(t("deck.another"), () => draft.open(null))}
    </div>
  );
}

/** A word list's name is also its one category. */
function renamed(deck: ShelvedDeck, name: string): ShelvedDeck {
  if (!deck.word_list) return { ...deck, name };
  const text = titleOf({ name });
  return { ...deck, name, categories: deck.categories.map((each) => ({ ...each, text })) };
}

function download(deck: ShelvedDeck): void {
  saveFile(`${titleOf(deck)}.csv`, new Blob([deck.csv], { type: "text/csv" }));
}
