// People coming and going in the middle of a game.
import { useState } from "preact/hooks";
import { t } from "../browser/language.ts";
import { seated } from "../game/game.ts";
import { Player } from "../game/player.tsx";
import { Button, Submit } from "../widgets/buttons.tsx";
import { Form, Select, TextField, TroubleText } from "../widgets/fields.tsx";
import { useTable } from "./store.ts";

export const MAX_PLAYERS = 12;
export const MAX_NAME_LENGTH = 20;
const MOST_TOGETHER = 4;

export function ComingsAndGoings() {
  const { store, view } = useTable();
  const here = seated(view.room);
  const most = view.room.settings.mode === "together" ? MOST_TOGETHER : MAX_PLAYERS;
  const isFull = here.length >= most;
  return (
    <details class="comings">
      <summary>{t("table.players")}</summary>
      <div class="stack">
        <ul>
          {view.room.seats.map(({ id, name, gone }) => (
            <li key={id} class={gone ? "gone" : undefined}>
              <Player id={id} />
              <Button
                disabled={gone ? isFull : here.length <= 2}
                onPress={() =>
                  store.play(
                    gone ? { type: "came", name, after: null } : { type: "left", seat: id },
                  )
                }
              >
                {t(gone ? "table.players.back" : "table.players.leave")}
              </Button>
            </li>
          ))}
        </ul>
        {here.length <= 2 && <p class="hint">{t("table.players.two")}</p>}
        {isFull ? (
          <p class="hint">{t("table.players.full", { count: most })}</p>
        ) : (
          // A new one for each arrival, and so an empty one.
          <Latecomer key={here.length} />
        )}
      </div>
    </details>
  );
}

function Latecomer() {
  const { store, view } = useTable();
  const here = seated(view.room);
  const [name, setName] = useState("");
  const [after, setAfter] = useState(here[here.length - 1]?.id ?? null);
  const isTogether = view.room.settings.mode === "together";
  return (
    <Form onSubmit={() => store.play({ type: "came", name, after })}>
      <TextField
        label={t("table.players.name")}
        autocapitalize="words"
        maxLength={MAX_NAME_LENGTH}
        value={name}
        onInput={setName}
      />
      <Select
        label={t("table.players.after")}
        value={after}
        options={here.map((seat) => [seat.id, seat.name] as const)}
        onChange={setAfter}
      />
      <p class="hint">
        {t(view.phase === "choosing" ? "table.players.now" : "table.players.next")}{" "}
        {!isTogether && t("table.players.zero")}
      </p>
      <TroubleText trouble={store.trouble} />
      <Submit plain>{t("table.players.add")}</Submit>
    </Form>
  );
}

/** They cannot win, so the standings leave them out. */
export function Leavers() {
  const gone = useTable().view.room.seats.filter((seat) => seat.gone);
  if (gone.length === 0) return null;
  return (
    <p class="aside leavers">
      {t("table.players.gone", { count: gone.length })}{" "}
      {gone.map(({ id, name, total }) => (
        <span key={id}>
          <bdi>{name}</bdi> ({t("points", { count: total })}){" "}
        </span>
      ))}
    </p>
  );
}
