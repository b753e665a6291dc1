import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../browser/language.ts";
import { saveFile } from "../../browser/save-file.ts";
import { type ShelvedDeck as OwnDeck, shelve, shelvedDecks, unshelve } from "../../game/shelf.ts";
import type { DeckReading } from "../../protocol.gen.ts";
import { Button } from "../../widgets/buttons.tsx";
import { Alert } from "../../widgets/fields.tsx";
import { useLiveGame } from "../live-game.ts";
import { Reading, summary } from "./reading.tsx";
import { type Fault, inWords, upload } from "./upload.ts";

const recallDeck = async () => (await shelvedDecks())[0] ?? null;
const keepDeck = (deck: OwnDeck | null) => (deck ? shelve(deck) : unshelve("own"));

type Cards = "own" | "mixed";

// Outside the component, so that closing the panel by mistake loses no typing.
let typed = "";

/** Paste or upload a deck, see how it was read, and bring it to the room. */
export function DeckPanel({ use }: { use: (cards: Cards, isKept: boolean) => void }) {
  const { code } = useLiveGame().session;
  const [kept, setKept] = useState<OwnDeck | null>();
  const [fresh, setFresh] = useState<OwnDeck | null>(null);
  const [choosing, setChoosing] = useState(false);
  // Set while the host is asked whether the deck that they want to play replaces the kept one.
  const [wanted, setWanted] = useState<Cards | null>(null);
  const [busy, setBusy] = useState(false);
  const [fault, setFault] = useState<Fault>();
  const heading = useRef<HTMLHeadingElement>(null);
  const deck = choosing ? null : (fresh ?? kept);
  useEffect(() => void recallDeck().then(setKept), []);
  useLayoutEffect(() => heading.current?.focus(), [deck, wanted]);

  async function send<T>(route: "deck" | "deck/preview", body: Blob, name: string) {
    setBusy(true);
    setFault(undefined);
    const outcome = await upload<T>(code, route, body, name);
    setBusy(false);
    setFault(outcome.fault);
    return outcome.value;
  }
  async function read(body: Blob, fileName: string) {
    const reading = await send<DeckReading>("deck/preview", body, fileName);
    if (!reading) return;
    const found = {
      ...reading,
      id: "own",
      word_list: false,
      name: fileName.replace(/\.[^.]*$/, ""),
    };
    if (!(await recallDeck()) && (await keepDeck(found))) setKept(found);
    setFresh(found);
    setChoosing(false);
  }
  async function offer(chosen: OwnDeck, cards: Cards) {
    // Read afresh, as another tab may have kept one since.
    const held = await recallDeck();
    if (!held || held.csv === chosen.csv) return play(chosen, cards, true);
    setKept(held);
    setWanted(cards);
  }
  async function play(chosen: OwnDeck, cards: Cards, keeps: boolean) {
    const loaded = await send("deck", new Blob([chosen.csv]), chosen.name && `${chosen.name}.csv`);
    if (loaded) use(cards, !keeps || (await keepDeck(chosen)));
  }
  function forget() {
    keepDeck(null);
    setKept(null);
    setFresh(null);
  }

  if (kept === undefined) return null;
  const button = (text: string, onClick: () => void, look = "small") => (
    <button type="button" class={`button ${look}`} disabled={busy} onClick={onClick}>
      {text}
    </button>
  );
  const status = (
    <>
      {busy && <p role="status">{t("deck.busy")}</p>}
      {fault && <Alert>{inWords(fault)}</Alert>}
    </>
  );
  if (!deck) {
    return (
      <div class="stack deck-panel">
        <label class="field">
          <span>{t("deck.paste")}</span>
          <textarea
            rows={5}
            defaultValue={typed}
            placeholder={t("deck.example")}
            onInput={({ currentTarget }) => {
              typed = currentTarget.value;
            }}
          />
        </label>
        {status}
        <div class="buttons">
          {button(t("deck.read"), () => read(new Blob([typed]), ""))}
          <label class="button small file-button">
            {t("deck.file")}
            <input
              type="file"
              accept=".txt,.csv,.tsv,.md,.xlsx,.xls,.ods,text/*"
              disabled={busy}
              onChange={async ({ currentTarget }) => {
                const file = currentTarget.files?.[0];
                if (file) await read(file, file.name);
                // So that the same file, once mended, can be chosen again.
                currentTarget.value = "";
              }}
            />
          </label>
        </div>
        <p class="hint">{t("deck.format")}</p>
      </div>
    );
  }
  if (wanted && kept) {
    const old = { deck: summary(kept.name, kept.categories.length) };
    return (
      <div class="stack deck-panel">
        <h3 ref={heading} tabIndex={-1}>
          {t("deck.which")}
        </h3>
        <p>{t("deck.which.why", old)}</p>
        {status}
        {button(t("deck.which.old"), () => play(deck, wanted, false))}
        <Button confirm class="small" disabled={busy} onPress={() => play(deck, wanted, true)}>
          {t("deck.which.new")}
        </Button>
        {button(t("deck.which.download"), () => download(kept))}
      </div>
    );
  }
  return (
    <div class="stack deck-panel">
      <h3 ref={heading} tabIndex={-1}>
        {summary(deck.name, deck.categories.length)}
      </h3>
      <Reading deck={deck} />
      {status}
      <div class="buttons">
        {button(t("deck.play"), () => offer(deck, "own"), "primary")}
        {button(t("deck.mix"), () => offer(deck, "mixed"))}
      </div>
      <div class="buttons">
        {button(t("deck.another"), () => setChoosing(true))}
        {button(t("deck.download"), () => download(deck))}
        {deck === kept && (
          <Button confirm class="small" disabled={busy} onPress={forget}>
            {t("deck.forget")}
          </Button>
        )}
      </div>
      {deck === kept && <p class="hint">{t("deck.kept")}</p>}
    </div>
  );
}

function download({ name, csv }: OwnDeck): void {
  saveFile(`${name || t("deck.pasted")}.csv`, new Blob([csv], { type: "text/csv" }));
}
