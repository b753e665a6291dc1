// The one score of a game played together, and the best that this browser has seen from the table.
import { useEffect, useMemo } from "preact/hooks";
import { signed, t } from "../browser/language.ts";
import { keep, recall } from "../browser/storage.ts";
import type { RoomView } from "../protocol.gen.ts";
import { sharedTotal, standings, useGame } from "./game.ts";
import { Player } from "./player.tsx";

interface Bests {
  format: 1;
  /** The newest last. */
  tables: [table: string, best: number][];
}

const KEY = "together-bests";
const MOST_TABLES = 50;

export function SharedScore({
  gained,
  isFinal,
  mayChange,
}: {
  gained?: number | undefined;
  isFinal?: boolean;
  /** Marks on paper can be corrected after the end, so table mode calls `keepBest` later. */
  mayChange?: boolean;
}) {
  const { room } = useGame();
  return (
    <section class="paper shared-score">
      <h2>{t("together.score")}</h2>
      <p>
        <b>{sharedTotal(room)}</b>{" "}
        {gained !== undefined && <span class="pencil">{signed(gained)}</span>}
      </p>
      <p class="gathered">
        {standings(room).map(({ seat }) => (
          <Player key={seat.id} id={seat.id} mood="happy" />
        ))}
      </p>
      {isFinal && isWhole(room) && <Best keeps={!mayChange} />}
    </section>
  );
}

/** Only games of the same people and length compare. */
function tableOf(room: RoomView): string {
  const names = standings(room).map(({ seat }) => seat.name.toLowerCase());
  return JSON.stringify([names.sort(), room.rounds, room.settings.big_finish]);
}

const isWhole = (room: RoomView) => room.scored_rounds === room.rounds;

/** Null in a newer format. */
function bests(): Bests["tables"] | null {
  const kept = recall<Bests>(KEY) ?? { format: 1, tables: [] };
  return kept.format === 1 ? kept.tables : null;
}

const bestOf = (table: string) => bests()?.find(([each]) => each === table)?.[1];

export function keepBest(room: RoomView): void {
  const table = tableOf(room);
  const others = bests()?.filter(([each]) => each !== table);
  if (!others || !isWhole(room)) return;
  const best = Math.max(bestOf(table) ?? 0, sharedTotal(room));
  keep(KEY, { format: 1, tables: [...others.slice(1 - MOST_TABLES), [table, best]] });
}

function Best({ keeps }: { keeps: boolean }) {
  const { room } = useGame();
  const [table, total] = [tableOf(room), sharedTotal(room)];
  const before = useMemo(() => bestOf(table), [table]);
  useEffect(() => {
    if (keeps) keepBest(room);
  }, [table, total]);
  if (before !== undefined && total > before) return <p>{t("together.record")}</p>;
  return <p>{t("together.best", { count: before ?? total })}</p>;
}
