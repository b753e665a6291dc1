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
}: {
  gained?: number | undefined;
  isFinal?: boolean;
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
      {isFinal && room.scored_rounds === room.rounds && <Best />}
    </section>
  );
}

/** Only games of the same people and length compare. */
function tableOf(room: RoomView): string {
  const names = standings(room).map(({ seat }) => seat.name.toLowerCase());
  return JSON.stringify([names.sort(), room.rounds, room.settings.big_finish]);
}

function Best() {
  const { room } = useGame();
  const [table, total] = [tableOf(room), sharedTotal(room)];
  const kept = useMemo(() => recall<Bests>(KEY) ?? { format: 1, tables: [] }, []);
  const isReadable = kept.format === 1;
  const before = isReadable ? kept.tables.find(([each]) => each === table)?.[1] : undefined;
  const best = Math.max(before ?? 0, total);
  useEffect(() => {
    if (!isReadable) return;
    const others = kept.tables.filter(([each]) => each !== table).slice(1 - MOST_TABLES);
    keep(KEY, { format: 1, tables: [...others, [table, best]] });
  }, [table, best]);
  const isRecord = before !== undefined && total > before;
  return <p>{isRecord ? t("together.record") : t("together.best", { count: best })}</p>;
}
