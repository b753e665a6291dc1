import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../art/icons.tsx";
import { language, packsOf, t } from "../../browser/language.ts";
import { urlOf } from "../../browser/routes.ts";
import { saveFile } from "../../browser/save-file.ts";
import { labelOf, type ShelvedDeck, shelvedDecks, titleOf } from "../../game/shelf.ts";
import { Button } from "../../widgets/buttons.tsx";
import { Alert, CardLanguagePicker, Chips, Select } from "../../widgets/fields.tsx";
import { post } from "./upload.ts";

const PAPERS = ["a4", "letter"] as const;
const LETTER_REGION = /-(US|CA|MX|BZ|CL|CO|CR|DO|GT|NI|PA|PH|PR|SV|VE|419)$/i;

/** The box as a PDF: with the cards of `deck`, or else of any pack or deck on the shelf. */
export function PrintChoices({ deck }: { deck?: ShelvedDeck }) {
  const [cards, setCards] = useState(language());
  const [paper, setPaper] = useState(LETTER_REGION.test(navigator.language) ? "letter" : "a4");
  const [shelf, setShelf] = useState<ShelvedDeck[]>([]);
  const [wanted, setWanted] = useState("classic");
  const [busy, setBusy] = useState(false);
  const [fault, setFault] = useState("");
  useEffect(() => void (deck || shelvedDecks().then(setShelf)), []);
  const options = [
    ...packsOf(cards),
    ...shelf.map((x) => [`own:${x.id}`, labelOf(x, shelf)] as const),
  ];
  const chosen = options.some(([name]) => name === wanted) ? wanted : "classic";
  const own = deck ?? shelf.find(({ id }) => `own:${id}` === chosen);
  const path = `print/dead-ringer-${cards}-${paper}.pdf`;

  async function print(printed: ShelvedDeck) {
    const categories = printed.categories.map(({ text }) => text);
    const words = printed.word_list ? printed.categories[0]?.answers.map(([word]) => word) : [];
    const body = new Blob([JSON.stringify({ categories, words })]);
    setBusy(true);
    const { value, fault } = await post(path, { body }, (reply) => reply.blob());
    setBusy(false);
    setFault(fault);
    if (value) saveFile(`${titleOf(printed)}.pdf`, value);
  }
  const face = (
    <>
      <Icon name="download" />
      {t(busy ? "deck.busy" : "print.download")}
    </>
  );
  return (
    <>
      <p>{t("print.contents")}</p>
      <CardLanguagePicker value={cards} onChange={setCards} />
      {!deck && (
        <Select label={t("settings.cards")} value={chosen} options={options} onChange={setWanted} />
      )}
      <Chips
        label={t("print.paper")}
        value={paper}
        options={PAPERS.map((size) => [size, t(`print.paper.${size}`)])}
        onChange={setPaper}
      />
      {own ? (
        <Button class="primary" disabled={busy} onPress={() => print(own)}>
          {face}
        </Button>
      ) : (
        <a class="button primary" href={urlOf(`${path}?pack=${chosen}`)} download>
          {face}
        </a>
      )}
      {fault && <Alert>{fault}</Alert>}
      <p class="hint">{t("print.advice")}</p>
    </>
  );
}
