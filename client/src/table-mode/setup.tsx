import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../browser/language.ts";
import { Button, Submit } from "../widgets/buttons.tsx";
import { Alert, Form, ModePicker, Select, TextField, TroubleText } from "../widgets/fields.tsx";
import { FrontPage } from "../widgets/front-page.tsx";
import { HomeAnchor, Reconnecting } from "./controls.tsx";
import { EarlierGames } from "./earlier-games.tsx";
import { CardOptions, RuleOptions } from "./options.tsx";
import { MAX_NAME_LENGTH, MAX_PLAYERS } from "./players.tsx";
import { blankSetup, type Setup } from "./saved.ts";
import type { TableStore } from "./store.ts";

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
        {setup.mode === "together" && <p class="hint">{t("table.together")}</p>}
        <CardOptions setup={setup} change={change} />
        <RuleOptions setup={setup} change={change} />
        {store.trouble === "need_players" ? (
          <Alert>{t("table.two-names")}</Alert>
        ) : store.trouble === "no_own_deck" ? (
          <Alert>{t("table.deck.lost.why")}</Alert>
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
