import { useLayoutEffect, useRef } from "preact/hooks";
import { language, t } from "../browser/language.ts";
import { Button, Submit } from "../widgets/buttons.tsx";
import {
  Alert,
  CardLanguagePicker,
  Form,
  ModePicker,
  Select,
  TextField,
  Toggle,
  TroubleText,
} from "../widgets/fields.tsx";
import { FrontPage } from "../widgets/front-page.tsx";
import { HomeAnchor, Reconnecting } from "./controls.tsx";
import { EarlierGames } from "./earlier-games.tsx";
import type { Setup, TableStore } from "./store.ts";

const MAX_PLAYERS = 12;
const MAX_NAME_LENGTH = 20;

function blankSetup(): Setup {
  return { players: [], mode: "bell", language: language(), cards: "classic", first: null };
}

export function SetupScreen({ store }: { store: TableStore }) {
  const setup = store.saved.setup ?? blankSetup();
  const change = (part: Partial<Setup>) => store.change({ setup: { ...setup, ...part } });
  const named = setup.players.flatMap((name, box) => (name.trim() ? [{ name, box }] : []));
  // There is always an empty box for one more.
  const boxes = Math.min(Math.max((named[named.length - 1]?.box ?? 0) + 2, 2), MAX_PLAYERS);
  const names = Array.from({ length: boxes }, (_, box) => setup.players[box] ?? "");
  const first = named.findIndex(({ box }) => box === setup.first);
  const players = named.map(({ name }) => name);
  const start = () => store.start({ ...setup, players, first: first < 0 ? null : first });

  const list = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    // Enter leads to the next name. Only in an empty or the last box does it start the game.
    const onKey = (event: KeyboardEvent) => {
      const inputs = [...(list.current?.querySelectorAll("input") ?? [])];
      const box = event.target as HTMLInputElement;
      const next = inputs[inputs.indexOf(box) + 1];
      if (event.key !== "Enter" || event.isComposing || !box.value || !next) return;
      event.preventDefault();
      next.focus();
    };
    list.current?.addEventListener("keydown", onKey);
  }, []);

  return (
    <FrontPage>
      <Form class="paper stack" onSubmit={start}>
        <h2>{t("table.title")}</h2>
        <p class="hint">{t("table.intro")}</p>
        <fieldset ref={list} class="pair names">
          <legend>{t("table.names")}</legend>
          {names.map((name, box) => (
            <TextField
              key={box}
              label={t("table.name", { number: box + 1 })}
              autocapitalize="words"
              maxLength={MAX_NAME_LENGTH}
              value={name}
              onInput={(text) =>
                change({ players: names.map((old, i) => (i === box ? text : old)) })
              }
            />
          ))}
        </fieldset>
        <Select
          label={t("table.first")}
          value={first < 0 ? null : setup.first}
          options={[
            [null, t("table.first.chance")],
            ...named.map(({ name, box }) => [box, name] as const),
          ]}
          onChange={(box) => change({ first: box })}
        />
        <ModePicker value={setup.mode} onChange={(mode) => change({ mode })} />
        <CardLanguagePicker value={setup.language} onChange={(language) => change({ language })} />
        <Toggle
          label={t("table.children")}
          on={setup.cards === "children"}
          onChange={(on) => change({ cards: on ? "children" : "classic" })}
        />
        {store.trouble === "need_players" ? (
          <Alert>{t("table.two-names")}</Alert>
        ) : (
          <TroubleText trouble={store.trouble} />
        )}
        <Reconnecting store={store} />
        <Submit>{t("lobby.start")}</Submit>
      </Form>
      {store.saved.game && (
        <Button class="outline" onPress={() => store.change({ setup: null })}>
          {t("table.back")}
        </Button>
      )}
      <EarlierGames />
      <HomeAnchor />
    </FrontPage>
  );
}
