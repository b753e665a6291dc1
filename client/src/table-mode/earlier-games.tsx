// The games that this device has put aside for a rematch or a new game.

import { Icon } from "../art/icons.tsx";
import { language, t } from "../browser/language.ts";
import { keep, recall } from "../browser/storage.ts";
import { keepBest } from "../game/together.tsx";
import type { TableReply } from "../protocol.gen.ts";

const FORMAT = 1;
const KEY = "table-earlier";
/** Each takes a few kilobytes of the storage that also holds the seats' tokens. */
const MOST_KEPT = 200;

export interface EarlierGame {
  /** When it was put aside, by the wall clock. */
  at: number;
  /** From the highest total down. */
  players: { name: string; total: number; won: boolean }[];
  record: string;
}

/** Newest first. Null if a newer version stored them, and then they are left as they are. */
function earlierGames(): EarlierGame[] | null {
  const kept = recall<{ format: number; games: EarlierGame[] }>(KEY);
  return kept && kept.format > FORMAT ? null : (kept?.games ?? []);
}

export function putAside({ view: { room, stage }, record }: TableReply): void {
  if (room.settings.mode === "together") keepBest(room);
  const games = earlierGames();
  if (!games || !record || record === games[0]?.record) return;
  const winners =
    stage.kind === "finished" && room.settings.mode !== "together" ? stage.winners : [];
  const players = room.seats
    .map(({ id, name, total }) => ({ name, total, won: winners.includes(id) }))
    .sort((a, b) => b.total - a.total || Number(b.won) - Number(a.won));
  const game = { at: Date.now(), players, record };
  keep(KEY, { format: FORMAT, games: [game, ...games].slice(0, MOST_KEPT) });
}

/** `record` is empty until a round has been scored. */
export function RecordLink({ record, class: look }: { record: string; class: string }) {
  if (!record) return null;
  return (
    <a
      class={`button ${look}`}
      href={`data:application/json;charset=utf-8,${encodeURIComponent(record)}`}
      download="dead-ringer-record.json"
    >
      <Icon name="download" />
      {t("winner.record")}
    </a>
  );
}

export function EarlierGames() {
  const games = earlierGames();
  if (!games?.length) return null;
  const when = new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeStyle: "short" });
  return (
    <details class="paper earlier">
      <summary>{t("table.earlier")}</summary>
      <ol>
        {games.map(({ at, players, record }) => (
          <li key={at}>
            <p class="hint">{when.format(at)}</p>
            <p>
              {players.map(({ name, total, won }) => (
                <span key={name}>
                  <bdi>{name}</bdi> <b>{total}</b>{" "}
                  {won && <span class="tag">{t("table.earlier.won")}</span>}
                </span>
              ))}
            </p>
            <RecordLink record={record} class="small" />
          </li>
        ))}
      </ol>
      <p class="hint">{t("table.earlier.kept", { count: MOST_KEPT })}</p>
    </details>
  );
}
