import { useId, useState } from "preact/hooks";
import { Avatar, COLOURS, CREATURES, LOOKS } from "../art/avatar.tsx";
import { t } from "../browser/language.ts";
import { seatOf } from "../game/game.ts";
import { Submit } from "../widgets/buttons.tsx";
import { Form, TextField } from "../widgets/fields.tsx";
import { useLiveGame } from "./live-game.ts";

const KINDS = Object.keys(CREATURES) as (keyof typeof CREATURES)[];

/** The reader's avatar and name, to change. */
export function Profile() {
  const { session, room, you } = useLiveGame();
  const me = seatOf(room, you?.seat ?? null);
  const group = useId();
  const [name, setName] = useState<string | null>(null);
  if (!me) return null;
  const given = you?.asked_name || me.name;
  const worn = session.pending("set_look").pop()?.look ?? me.look;
  const inOwnColour = KINDS.map((_, step) => (me.look + step * COLOURS.length) % LOOKS);
  return (
    <>
      <fieldset class="creatures">
        <legend>{t("profile.avatar")}</legend>
        {KINDS.map((kind, index) => {
          const look = inOwnColour.find((each) => each % KINDS.length === index) as number;
          const isWorn = worn % KINDS.length === index;
          return (
            <label key={kind}>
              <input
                type="radio"
                name={group}
                aria-label={t(`creature.${kind}`)}
                checked={isWorn}
                onChange={() => session.send({ type: "set_look", look })}
              />
              <Avatar seat={{ look, bot: null }} mood={isWorn ? "happy" : undefined} />
            </label>
          );
        })}
      </fieldset>
      {(!room.settings.nicknames || me.id === room.owner) && (
        <details>
          <summary>{t("profile.rename")}</summary>
          <Form
            class="beside"
            onSubmit={() => session.send({ type: "rename", name: name ?? given })}
          >
            <TextField
              label={t("profile.name")}
              autocapitalize="words"
              value={name ?? given}
              onInput={setName}
            />
            <Submit plain>{t("profile.save")}</Submit>
          </Form>
          {you?.asked_name && <p class="hint">{t("profile.waiting")}</p>}
        </details>
      )}
    </>
  );
}
