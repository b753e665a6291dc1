import type { ComponentChildren } from "preact";
import { Icon } from "../../art/icons.tsx";
import { accentedLetters, cardLanguageName, optionalText, t } from "../../browser/language.ts";
import { currentRoute, hostOnTv } from "../../browser/routes.ts";
import { seated, seatOf } from "../../game/game.ts";
import { PRESETS, type Preset, type RoomView, type Settings } from "../../protocol.gen.ts";
import { Button } from "../../widgets/buttons.tsx";
import {
  CardLanguagePicker,
  Chips,
  ModePicker,
  PackPicker,
  Select,
  Toggle,
} from "../../widgets/fields.tsx";
import { useLiveGame } from "../live-game.ts";
import { DeckChoice, isOwn } from "../own-deck/choice.tsx";
import { TeamDealer } from "./teams.tsx";

const WAYS = ["big_finish", "great_minds", "deck_leads"] as const;
const SWITCHES = [
  "equal_turns",
  "gentle",
  "penalty",
  "referee",
  "fixed_leader",
  "nicknames",
  "strict_spelling",
  "marking",
  "word_filter",
  "approval",
  "hide_code",
  "large_text",
  "accent_keys",
  "top_five",
  "hints",
] as const;

export function cardsInWords({ cards, language, preset }: Settings): string {
  const withChildren = cards === "mixed" && PRESETS[preset].cards === "children";
  if (isOwn(cards)) return t(`lobby.cards.${withChildren ? "mixed-children" : cards}`);
  return (
    optionalText(`lobby.cards.${language}`) ??
    t("lobby.cards", { language: cardLanguageName(language) })
  );
}

/** Guests who were promised a nickname keep it until the host says otherwise, twice. */
function hidesRealNames(room: RoomView, { nicknames }: Settings): boolean {
  return nicknames && room.seats.some(({ id, bot }) => !bot && id !== room.owner);
}

function applies(way: (typeof WAYS)[number], { mode }: Settings): boolean {
  return way !== "great_minds" || mode === "bell";
}

export function waysOn(settings: Settings) {
  return WAYS.filter((name) => settings[name] && applies(name, settings));
}

export function wayInWords(way: (typeof WAYS)[number], { mode }: Settings): string {
  const onlyPicks = way === "deck_leads" && mode === "no-bell";
  return t(onlyPicks ? "settings.deck_leads.no-bell" : `settings.${way}.what`);
}

function waysInWords(settings: Settings): string {
  const mode = settings.mode === "bell" ? [] : [t(`settings.mode.${settings.mode}`)];
  return [...mode, ...waysOn(settings).map((name) => t(`settings.${name}`))].join(", ");
}

/** The host's own choices in each room, which an occasion leaves as they are. */
const chosenByHand = new Map<string, Partial<Settings>>();
const LENGTHS = { 3: "quick", 9: "classic" } as const;

const differ = (a: unknown, b: unknown) => String(a) !== String(b);

/** After a reload, a choice shows only as a difference from the occasion's. */
function ownChoices(code: string, settings: Settings): Partial<Settings> {
  const own = Object.entries(settings).filter(
    ([name, value]) =>
      differ(value, PRESETS[settings.preset][name as keyof Settings]) ||
      name in (chosenByHand.get(code) ?? {}),
  );
  return Object.fromEntries(own);
}

/** A round of six takes 45 s besides the writing: see benchmarks/pace.py. */
function minutes({ rounds, writing_s, bell_s, gentle }: Settings): number {
  return Math.ceil((rounds * (33 + 3 * bell_s + (writing_s ?? 60) + (gentle ? 15 : 0))) / 60);
}

/** Occasion, length and cards. The rest is folded away, with `children` among it. */
export function SettingsForm({ children }: { children: ComponentChildren }) {
  const { session, room } = useLiveGame();
  // Building on what is still under way keeps two quick changes from undoing each other.
  const settings = session.pending("configure").pop()?.settings ?? room.settings;
  const playing = session.pending("set_playing").pop()?.playing ?? seatOf(room, room.host)?.playing;
  const own = ownChoices(session.code, settings);
  function change(changed: Partial<Settings>) {
    chosenByHand.set(session.code, { ...own, ...changed });
    session.send({ type: "configure", settings: { ...settings, ...changed } });
  }
  function pickOccasion(preset: Preset) {
    chosenByHand.set(session.code, own);
    // Or the projected screen would turn into a player's.
    if (currentRoute().page === "tv") session.send({ type: "set_playing", playing: false });
    const promised = hidesRealNames(room, settings) ? { nicknames: true } : {};
    const picked = { ...PRESETS[preset], ...own, ...promised, preset };
    session.send({ type: "configure", settings: picked });
  }
  const { language, mode, cards, preset, rounds } = settings;
  const overridden = (Object.keys(own) as (keyof Settings)[]).some(
    (name) =>
      differ(PRESETS[preset][name], PRESETS.classic[name]) &&
      differ(PRESETS[preset][name], own[name]),
  );
  const canBeTv = !seatOf(room, room.host)?.playing && currentRoute().page !== "tv";
  const tvButton = canBeTv && (
    <Button onPress={() => hostOnTv(session.code)}>
      <Icon name="tv" />
      {t("settings.host-on-tv")}
    </Button>
  );
  const players = seated(room).filter((seat) => seat.playing);
  const areTwo = players.length === 2 && !(settings.fixed_leader || settings.deck_leads);
  return (
    <>
      <Chips
        label={t("settings.preset")}
        value={preset}
        options={(Object.keys(PRESETS) as Preset[]).map((x) => [x, t(`preset.${x}`)])}
        onChange={pickOccasion}
      />
      <p class="hint">
        {t(`preset.${preset}.what`)} {overridden && t("preset.kept")}
      </p>
      {tvButton}
      {areTwo && mode === "bell" && (
        <div class="suggestion">
          <p class="hint">{t("settings.just-two")}</p>
          <Button onPress={() => change({ mode: "together" })}>{t("settings.try-together")}</Button>
        </div>
      )}
      <Chips
        label={t("settings.length", { minutes: minutes(settings) })}
        value={rounds}
        options={[...new Set([3, 9, rounds])].map((count) => [
          count,
          t(`settings.length.${LENGTHS[count as 3 | 9] ?? "other"}`, { count }),
        ])}
        onChange={(rounds) => change({ rounds })}
      />
      <DeckChoice cards={cards} choose={(cards) => change({ cards })}>
        <CardLanguagePicker value={language} onChange={(language) => change({ language })} />
      </DeckChoice>
      {cards === "mixed" && <p class="hint">{cardsInWords(settings)}</p>}
      {cards !== "own" && (
        <PackPicker
          language={language}
          forChildren={(isOwn(cards) ? PRESETS[preset].cards : cards) === "children"}
          first={PRESETS[preset].packs[0]}
          value={settings.packs}
          onChange={(packs) => change({ packs })}
        />
      )}
      {mode !== "together" && (players.length > 3 || room.teams.length > 0) && <TeamDealer />}
      <details>
        <summary>
          {t("settings.ways")}
          {waysInWords(settings) && <span class="hint"> {waysInWords(settings)}</span>}
        </summary>
        <div class="stack">
          <ModePicker value={mode} onChange={(mode) => change({ mode })} />
          {WAYS.filter((name) => applies(name, settings)).map((name) => (
            <Toggle
              key={name}
              label={t(`settings.${name}`)}
              hint={wayInWords(name, settings)}
              on={settings[name]}
              onChange={(on) => change({ [name]: on })}
            />
          ))}
        </div>
      </details>
      <details>
        <summary>{t("settings.more")}</summary>
        <div class="stack">
          {children}
          {!settings.fixed_leader && (
            <Toggle
              label={t("settings.playing")}
              on={playing ?? true}
              onChange={(playing) => session.send({ type: "set_playing", playing })}
            />
          )}
          <HouseRules settings={settings} change={change} />
        </div>
      </details>
    </>
  );
}

function HouseRules(props: { settings: Settings; change: (changed: Partial<Settings>) => void }) {
  const { settings, change } = props;
  const hasSecrets = hidesRealNames(useLiveGame().room, settings);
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
      {SWITCHES.filter((name) => name !== "nicknames" || !hasSecrets).map((name) => (
        <Toggle
          key={name}
          label={t(`settings.${name}`, { letters: accentedLetters(settings.language).join(" ") })}
          on={settings[name]}
          onChange={(on) => change({ [name]: on })}
        />
      ))}
      {hasSecrets && (
        <Button confirm onPress={() => change({ nicknames: false })}>
          {t("settings.nicknames.off")}
        </Button>
      )}
    </div>
  );
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
