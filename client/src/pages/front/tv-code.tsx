import { useState } from "preact/hooks";
import { t } from "../../browser/language.ts";
import { goTo, looksLikeCode, tidyCode } from "../../browser/routes.ts";
import { request, type Trouble } from "../../net/http.ts";
import { Submit } from "../../widgets/buttons.tsx";
import { CodeField, Form, TroubleText } from "../../widgets/fields.tsx";
import { FrontPage, HomeLink } from "../../widgets/front-page.tsx";

/** /tv: short enough to type with a remote control. */
export function TvCodeScreen() {
  const [typed, setTyped] = useState("");
  const [trouble, setTrouble] = useState<Trouble>();
  async function watch() {
    const code = tidyCode(typed);
    const found = looksLikeCode(code) ? (await request(`r/${code}/door`)).trouble : "bad_code";
    setTrouble(found);
    if (!found) goTo(`r/${code}/tv`);
  }
  return (
    <FrontPage>
      <Form class="paper stack" onSubmit={watch}>
        <h2>{t("tv.title")}</h2>
        <CodeField value={typed} onInput={setTyped} />
        <TroubleText trouble={trouble} />
        <Submit>{t("tv.watch")}</Submit>
      </Form>
      <HomeLink />
    </FrontPage>
  );
}
