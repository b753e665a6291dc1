import { colourOf } from "../art/avatar.tsx";
import { t } from "../browser/language.ts";
import type { Finished } from "../protocol.gen.ts";
import { standings, useGame } from "./game.ts";
import { Player } from "./player.tsx";

const DASHES = ["none", ".5em .4em", "0 .36em", "1em .4em 0 .4em"];
/** Of the drawing's 100 units across. The rest leads each line to its name. */
const PLOT_WIDTH = 88;

interface Props {
  stage: Finished;
  /** How many players get a name, besides the reader. */
  most: number;
  /** Whether the others are drawn too, faintly. */
  field: boolean;
}

/** Running totals. Each line differs in dash from its neighbours, and runs into its player's name. */
export function ScoreChart({ stage, most, field }: Props) {
  const { room, ownSeat } = useGame();
  const rounds = stage.history[0]?.totals.length ?? 0;
  if (rounds === 0) return null;
  const lines = standings(room, stage.winners).map(({ seat }) => {
    const totals = stage.history.find((one) => one.seat === seat.id)?.totals ?? [];
    return { seat, totals };
  });
  const named = lines.filter(({ seat }, rank) => rank < most || seat.id === ownSeat);
  const others = field ? lines.filter((line) => !named.includes(line)) : [];
  const values = [...named, ...others].flatMap((line) => line.totals);
  const low = Math.min(0, ...values);
  const high = Math.max(1, ...values);
  const x = (round: number) => (PLOT_WIDTH * round) / rounds;
  const y = (total: number) => (100 * (high - total)) / (high - low);
  const trace = (totals: number[]) =>
    `M${[0, ...totals].map((total, round) => `${x(round)} ${y(total)}`).join("L")}`;
  const levels = ticks(low, high, 6);
  return (
    <figure class="chart">
      <figcaption class="heading">{t("chart.title")}</figcaption>
      <div class="plot" aria-hidden="true">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="grid" d={levels.map((total) => `M0 ${y(total)}H${PLOT_WIDTH}`).join("")} />
          <path class="others" d={others.map((line) => trace(line.totals)).join("")} />
          {named
            .map(({ seat, totals }, rank) => (
              <g key={seat.id} stroke={colourOf(seat)}>
                <path
                  class="line"
                  d={trace(totals)}
                  style={{ strokeDasharray: DASHES[rank % DASHES.length] }}
                />
                <path class="end" d={`M${PLOT_WIDTH} ${y(seat.total)}h.01`} />
                <path
                  d={`M${PLOT_WIDTH} ${y(seat.total)}L100 ${(100 * rank + 50) / named.length}`}
                />
              </g>
            ))
            .reverse()}
        </svg>
        {levels.map((total) => (
          <span key={total} class="level" style={{ top: `${y(total)}%` }}>
            {String(total).replace("-", "−")}
          </span>
        ))}
        {ticks(1, rounds, 9).map((round) => (
          <span key={round} class="lap" style={{ left: `${x(round)}%` }}>
            {round}
          </span>
        ))}
      </div>
      <ol>
        {named.map(({ seat, totals }) => (
          <li key={seat.id} class={seat.id === ownSeat ? "mine" : undefined}>
            <Player id={seat.id} />
            <b aria-hidden="true">{seat.total}</b>
            <span class="unseen">: {totals.join(", ")}</span>
          </li>
        ))}
      </ol>
    </figure>
  );
}

/** Round numbers from `low` to `high`, at most about `most` of them. */
function ticks(low: number, high: number, most: number): number[] {
  const step = [1, 2, 5, 10, 20, 50].find((size) => (high - low) / size < most) ?? 100;
  const found = [];
  for (let tick = Math.ceil(low / step) * step; tick <= high; tick += step) found.push(tick);
  return found;
}
