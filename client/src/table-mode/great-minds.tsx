// The points for answers that the ringleader missed and many of the others wrote.
import { t } from "../browser/language.ts";
import type { MarkedRound } from "../protocol.gen.ts";
import { Dock, MoveButton } from "./controls.tsx";
import { hadIt, TickMarks } from "./marking.tsx";
import { useTable } from "./store.ts";

/** For each player, how many answers did not match the ringleader's. */
function unmatched({ players, leader, races }: MarkedRound): number[] {
  return players.map((seat) => (seat === leader ? 0 : races.filter((r) => !hadIt(seat, r)).length));
}

/** Each player's count, as far as their matches leave room. Empty if too few have any. */
export function greatMinds(round: MarkedRound): number[] {
  const most = unmatched(round);
  if (most.filter(Boolean).length < round.fewest_minds) return [];
  return most.map((room, index) => Math.min(round.ticks[index] ?? 0, room));
}

export function MindMarks(props: { round: MarkedRound; onChange: (ticks: number[]) => void }) {
  const { round, onChange } = props;
  return (
    <>
      <p class="hint centred">{t("table.minds.how", { count: round.fewest_minds })}</p>
      <TickMarks
        seats={round.players}
        ticks={greatMinds(round)}
        most={unmatched(round)}
        onChange={onChange}
      />
    </>
  );
}

export function MindsScreen() {
  const { store, view } = useTable();
  const { draft } = store.saved;
  if (!view.marking) return null;
  const round = { ...view.marking, ticks: draft?.type === "ticked" ? draft.ticks : [] };
  const ticks = greatMinds(round);
  return (
    <>
      <MindMarks
        round={round}
        onChange={(ticks) => store.change({ draft: { type: "ticked", ticks } })}
      />
      <Dock>
        <MoveButton move={{ type: "ticked", ticks }}>
          {t(ticks.some(Boolean) ? "scores.continue" : "table.minds.none")}
        </MoveButton>
      </Dock>
    </>
  );
}
