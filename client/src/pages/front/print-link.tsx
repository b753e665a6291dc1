import { useState } from "preact/hooks";
import { Icon } from "../../art/icons.tsx";
import { language, t } from "../../browser/language.ts";
import { urlOf } from "../../browser/routes.ts";
import { DialogButton } from "../../widgets/dialog.tsx";
import { CardLanguagePicker, Chips } from "../../widgets/fields.tsx";

const PAPERS = ["a4", "letter"] as const;
const LETTER_REGION = /-(US|CA|MX|BZ|CL|CO|CR|DO|GT|NI|PA|PH|PR|SV|VE|419)$/i;

/** The way to the game on paper. */
export function PrintLink() {
  return (
    <DialogButton title={t("print.title")} class="link">
      {() => <PrintChoices />}
    </DialogButton>
  );
}

function PrintChoices() {
  const [cards, setCards] = useState(language());
  const [paper, setPaper] = useState(LETTER_REGION.test(navigator.language) ? "letter" : "a4");
  return (
    <>
      <p>{t("print.contents")}</p>
      <CardLanguagePicker value={cards} onChange={setCards} />
      <Chips
        label={t("print.paper")}
        value={paper}
        options={PAPERS.map((size) => [size, t(`print.paper.${size}`)])}
        onChange={setPaper}
      />
      <a class="button primary" href={urlOf(`print/dead-ringer-${cards}-${paper}.pdf`)} download>
        <Icon name="download" />
        {t("print.download")}
      </a>
      <p class="hint">{t("print.advice")}</p>
    </>
  );
}
