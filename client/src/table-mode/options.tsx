// The form's choices of cards and house rules.
import { useEffect, useState } from "preact/hooks";
import { t } from "../browser/language.ts";
import { labelOf, type ShelvedDeck, shelvedDecks } from "../game/shelf.ts";
import type { TableRules } from "../protocol.gen.ts";
import { CardLanguagePicker, Chips, PackPicker, Select, Toggle } from "../widgets/fields.tsx";
import type { Setup } from "./saved.ts";

const LENGTHS = { 3: "quick", 9: "classic" } as const;
const MOST_ROUNDS = 30;

interface Props {
  setup: Setup;
  change: (part: Partial<Setup>) => void;
}

export function CardOptions({ setup, change }: Props) {
  const [shelf, setShelf] = useState<ShelvedDeck[] | null>(null);
  useEffect(() => {
    shelvedDecks().then(setShelf);
  }, []);
  const deck = shelf?.find(({ id }) => id === setup.deck_id);
  const isLost = shelf !== null && setup.deck_id !== null && !deck;
  const cards = Math.ceil((deck?.categories.length ?? 0) / 2);
  return (
    <>
      {shelf && (shelf.length > 0 || isLost) && (
        <Select
          label={t("table.deck")}
          value={setup.deck_id}
          options={[
            [null, t("table.deck.built-in")],
            ...shelf.map((each) => [each.id, labelOf(each, shelf)] as const),
            ...(isLost ? [[setup.deck_id, t("table.deck.lost")] as const] : []),
          ]}
          onChange={(deck_id) => change({ deck_id })}
        />
      )}
      {deck && !deck.word_list && cards < setup.house_rules.rounds && (
        <p class="hint">{t("table.deck.short", { count: cards })}</p>
      )}
      <CardLanguagePicker value={setup.language} onChange={(language) => change({ language })} />
      {setup.deck_id === null && (
        <>
          <PackPicker
            language={setup.language}
            forChildren={setup.cards === "children"}
            value={setup.packs}
            onChange={(packs) => change({ packs })}
          />
          <Toggle
            label={t("table.children")}
            on={setup.cards === "children"}
            onChange={(on) => change({ cards: on ? "children" : "classic" })}
          />
          {shelf?.length === 0 && <p class="hint">{t("table.deck.none")}</p>}
        </>
      )}
    </>
  );
}

export function RuleOptions({ setup, change }: Props) {
  const rules = setup.house_rules;
  const set = (part: Partial<TableRules>) => change({ house_rules: { ...rules, ...part } });
  const changed = [
    rules.writing_s !== 30 && timeInWords(rules.writing_s),
    !rules.penalty && setup.mode === "bell" && t("table.no-penalty"),
    rules.big_finish && t("settings.big_finish"),
    rules.great_minds && setup.mode === "bell" && t("settings.great_minds"),
    rules.equal_turns && t("settings.equal_turns"),
  ].filter(Boolean);
  return (
    <>
      <Chips
        label={t("table.length")}
        value={rules.rounds}
        options={[...new Set([3, 9, rules.rounds])].map((count) => [
          count,
          t(`settings.length.${LENGTHS[count as 3 | 9] ?? "other"}`, { count }),
        ])}
        onChange={(rounds) => set({ rounds })}
      />
      <details class="house-rules">
        <summary>
          {t("table.house-rules")}
          {changed.length > 0 && <span class="hint"> {changed.join(" · ")}</span>}
        </summary>
        <div class="stack">
          <Select
            label={t("settings.rounds")}
            value={rules.rounds}
            options={Array.from({ length: MOST_ROUNDS }, (_, i) => [i + 1, String(i + 1)])}
            onChange={(rounds) => set({ rounds })}
          />
          <Toggle
            label={t("settings.equal_turns")}
            hint={t("table.equal-turns")}
            on={rules.equal_turns}
            onChange={(equal_turns) => set({ equal_turns })}
          />
          <Chips
            label={t("settings.writing_s")}
            value={rules.writing_s}
            options={([30, 45, 60, null] as const).map((x) => [x, timeInWords(x)])}
            onChange={(writing_s) => set({ writing_s })}
          />
          {setup.mode === "bell" && (
            <Toggle
              label={t("settings.penalty")}
              on={rules.penalty}
              onChange={(penalty) => set({ penalty })}
            />
          )}
          <Toggle
            label={t("settings.big_finish")}
            hint={t("settings.big_finish.what")}
            on={rules.big_finish}
            onChange={(big_finish) => set({ big_finish })}
          />
          {setup.mode === "bell" && (
            <Toggle
              label={t("settings.great_minds")}
              hint={`${t("settings.great_minds.what")} ${t("table.minds.four")}`}
              on={rules.great_minds}
              onChange={(great_minds) => set({ great_minds })}
            />
          )}
        </div>
      </details>
    </>
  );
}

function timeInWords(seconds: TableRules["writing_s"]): string {
  return seconds ? `${seconds} s` : t("settings.untimed");
}
