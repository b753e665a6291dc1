import { useLayoutEffect, useRef } from "preact/hooks";
import { cardsLanguage, t } from "../language.ts";
import { Chips, Form, Select, TextField, Toggle, TroubleText } from "../parts/fields.tsx";
import { FrontPage } from "../parts/front-page.tsx";
import { HomeAnchor, Reconnecting } from "./controls.tsx";
import { EarlierGames } from "./downloads.tsx";
import type { Keeper, Setup } from "./keeper.ts";

const MAX_PLAYERS = 12;
const MAX_NAME_LENGTH = 20;

function blankSetup(): Setup {
  const cards = cardsLanguage();
  return { players: [], mode: "bell", language: cards, cards: "classic", first: null };
}

export function SetupScreen({ keeper }: { keeper: Keeper }) {
  const setup = keeper.kept.setup ?? blankSetup();
  const change = (part: Partial<Setup>) => keeper.change({ setup: { ...setup, ...part } });
  const named = setup.players.flatMap((name, box) => (name.trim() ? [{ name, box }] : []));
  // There is always an empty box for one more.
  const boxes = Math.min(Math.max((named[named.length - 1]?.box ?? 0) + 2, 2), MAX_PLAYERS);
  const names = Array.from({ length: boxes }, (_, box) => setup.players[box] ?? "");
  const first = named.findIndex(({ box }) => box === setup.first);
  const players = named.map(({ name }) => name);
  const start = () => keeper.start({ ...setup, players, first: first < 0 ? null : first });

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
        <Chips
          label={t("settings.mode")}
          value={setup.mode}
          options={(["bell", "no-bell"] as const).map((mode) => [mode, t(`settings.mode.${mode}`)])}
          onChange={(mode) => change({ mode })}
        />
        <Chips
          label={t("settings.language")}
          value={setup.language}
          options={(["en", "es", "both"] as const).map((tag) => [
            tag,
            t(`settings.language.${tag}`),
          ])}
          onChange={(tag) => change({ language: tag })}
        />
        <Toggle
          label={t("table.children")}
          on={setup.cards === "children"}
          onChange={(on) => change({ cards: on ? "children" : "classic" })}
        />
        {keeper.trouble === "need_players" ? (
          <p class="trouble" role="alert">
            {t("table.two-names")}
          </p>
        ) : (
          <TroubleText trouble={keeper.trouble} />
        )}
        <Reconnecting keeper={keeper} />
        <button type="submit" class="button primary">
          {t("lobby.start")}
        </button>
      </Form>
      {keeper.kept.game && (
        <button type="button" class="button outline" onClick={() => keeper.change({ setup: null })}>
          {t("table.back")}
        </button>
      )}
      <EarlierGames />
      <HomeAnchor />
    </FrontPage>
  );
}
