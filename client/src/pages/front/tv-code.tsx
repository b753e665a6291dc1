import { useState } from "preact/hooks";
import { t } from "../../browser/language.ts";
import { goTo, looksLikeCode, tidyCode } from "../../browser/routes.ts";
import { request, type Trouble } from "../../net/http.ts";
import type { Door } from "../../protocol.gen.ts";
import { Submit } from "../../widgets/buttons.tsx";
import { CodeField, Form, TroubleText } from "../../widgets/fields.tsx";
import { FrontPage, HomeLink } from "../../widgets/front-page.tsx";

/** /tv: short enough to type with a remote control. */
export function TvCodeScreen() {
  const [typed, setTyped] = useState("");
  const [trouble, setTrouble] = useState<Trouble>();
  async function watch() {
    const code = tidyCode(typed);
    if (!looksLikeCode(code)) return setTrouble("bad_code");
    const { value: door, trouble } = await request<Door>(`r/${code}/door`);
    setTrouble(trouble);
    if (door) goTo(`r/${door.code}/tv`);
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
