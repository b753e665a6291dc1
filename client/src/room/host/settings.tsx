import type { ComponentChildren } from "preact";
import { Icon } from "../../art/icons.tsx";
import { accentedLetters, cardLanguageName, optionalText, t } from "../../browser/language.ts";
import { currentRoute, hostOnTv } from "../../browser/routes.ts";
import { seatOf } from "../../game/game.ts";
import { PRESETS, type Preset, type Settings } from "../../protocol.gen.ts";
import { Button } from "../../widgets/buttons.tsx";
import { CardLanguagePicker, Chips, ModePicker, Select, Toggle } from "../../widgets/fields.tsx";
import { useLiveGame } from "../live-game.ts";
import { DeckChoice, isOwn } from "../own-deck/choice.tsx";

const SWITCHES = [
  "equal_turns",
  "gentle",
  "penalty",
  "referee",
  "fixed_leader",
  "nicknames",
  "strict_spelling",
  "word_filter",
  "hide_code",
  "large_text",
  "accent_keys",
  "top_five",
] as const;

export function cardsInWords({ cards, language, preset }: Settings): string {
  const withChildren = cards === "mixed" && PRESETS[preset].cards === "children";
  if (isOwn(cards)) return t(`lobby.cards.${withChildren ? "mixed-children" : cards}`);
  return (
    optionalText(`lobby.cards.${language}`) ??
    t("lobby.cards", { language: cardLanguageName(language) })
  );
}

/** The few choices that every host makes, then `children`, then the house rules folded away. */
export function SettingsForm({ children }: { children: ComponentChildren }) {
  const { session, room } = useLiveGame();
  // Building on what is still under way keeps two quick changes from undoing each other.
  const settings = session.pending("configure").pop()?.settings ?? room.settings;
  const playing = session.pending("set_playing").pop()?.playing ?? seatOf(room, room.host)?.playing;
  const change = (changed: Partial<Settings>) =>
    session.send({ type: "configure", settings: { ...settings, ...changed } });
  const { language, mode, cards } = settings;
  const canBeTv = !seatOf(room, room.host)?.playing && currentRoute().page !== "tv";
  const ownCards = isOwn(cards) && { cards };
  return (
    <>
      <CardLanguagePicker value={language} onChange={(language) => change({ language })} />
      <ModePicker value={mode} onChange={(mode) => change({ mode })} />
      <Chips
        label={t("settings.preset")}
        value={settings.preset}
        options={(Object.keys(PRESETS) as Preset[]).map((x) => [x, t(`preset.${x}`)])}
        onChange={(preset) => change({ ...PRESETS[preset], language, mode, ...ownCards })}
      />
      <p class="hint">{t(`preset.${settings.preset}.what`)}</p>
      <DeckChoice cards={cards} choose={(cards) => change({ cards })} />
      {cards === "mixed" && <p class="hint">{cardsInWords(settings)}</p>}
      {children}
      {!settings.fixed_leader && (
        <Toggle
          label={t("settings.playing")}
          on={playing ?? true}
          onChange={(playing) => session.send({ type: "set_playing", playing })}
        />
      )}
      {canBeTv && (
        <Button onPress={() => hostOnTv(session.code)}>
          <Icon name="tv" />
          {t("settings.host-on-tv")}
        </Button>
      )}
      <details>
        <summary>{t("settings.more")}</summary>
        <HouseRules settings={settings} change={change} />
      </details>
    </>
  );
}

function HouseRules(props: { settings: Settings; change: (changed: Partial<Settings>) => void }) {
  const { settings, change } = props;
  return (
    <div class="stack">
      <Chips
        label={t("settings.writing_s")}
        value={settings.writing_s}
        options={([30, 45, 60, null] as const).map((x) => [
          x,
          x ? `${x} s` : t("settings.untimed"),
        ])}
        onChange={(writing_s) => change({ writing_s })}
      />
      <div class="pair">
        <Select
          label={t("settings.rounds")}
          value={settings.rounds}
          options={range(1, 30).map((n) => [n, String(n)])}
          onChange={(rounds) => change({ rounds })}
        />
        <Select
          label={t("settings.bell_s")}
          value={settings.bell_s}
          options={range(2, 10).map((n) => [n, `${n} s`])}
          onChange={(bell_s) => change({ bell_s })}
        />
      </div>
      {SWITCHES.map((name) => (
        <Toggle
          key={name}
          label={t(`settings.${name}`, { letters: accentedLetters(settings.language).join(" ") })}
          on={settings[name]}
          onChange={(on) => change({ [name]: on })}
        />
      ))}
    </div>
  );
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
