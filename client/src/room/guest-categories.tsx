// The categories that guests write in the lobby. Each is a surprise for all but the host.
import { useEffect, useState } from "preact/hooks";
import { t } from "../browser/language.ts";
import { nameOf } from "../game/game.ts";
import type { GuestCategoryView } from "../protocol.gen.ts";
import { IconButton, Submit } from "../widgets/buttons.tsx";
import { Form, TextField } from "../widgets/fields.tsx";
import { useLiveGame } from "./live-game.ts";
import { OffAir } from "./review/off-air.tsx";

export function GuestCategories() {
  const { session, room, you } = useLiveGame();
  const [text, setText] = useState("");
  const written = you?.categories ?? [];
  const own = written.filter(({ author }) => author === you?.seat);
  const others = written.filter((each) => !own.includes(each));
  // The box empties only once its text is taken, so that a refusal loses no typing.
  useEffect(() => setText(""), [own.length]);
  // The deck has no answers for them.
  if (room.settings.deck_leads) return null;
  return (
    <>
      <details>
        <summary>{t("categories.title")}</summary>
        <p class="hint">{t("categories.what", { leader: "{leader}" })}</p>
        <Form class="beside" onSubmit={() => session.send({ type: "write_category", text })}>
          <TextField label={t("categories.label")} maxLength={80} value={text} onInput={setText} />
          <Submit plain>{t("categories.add")}</Submit>
        </Form>
        <Categories written={own} />
      </details>
      {others.length > 0 && (
        <details>
          <summary>{t("categories.written", { count: others.length })}</summary>
          <OffAir>
            <Categories written={others} />
          </OffAir>
        </details>
      )}
    </>
  );
}

function Categories({ written }: { written: GuestCategoryView[] }) {
  const { session, room, you } = useLiveGame();
  return (
    <ul class="rows seats">
      {written.map(({ text, author, held }) => {
        const isOwn = author === you?.seat;
        const vet = (allow: boolean) => () => session.send({ type: "vet_category", text, allow });
        return (
          <li key={text}>
            <div>
              <bdi>{text}</bdi>{" "}
              <span class="hint">
                {isOwn ? held && t("categories.held") : nameOf(room, author)}
              </span>
            </div>
            {held && !isOwn && (
              <IconButton icon="tick" label={t("categories.pass", { text })} onClick={vet(true)} />
            )}
            <IconButton
              icon="close"
              label={t("categories.strike", { text })}
              onClick={vet(false)}
            />
          </li>
        );
      })}
    </ul>
  );
}
