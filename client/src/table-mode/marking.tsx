// The screens on which the players say what is on their sheets.
import { t } from "../browser/language.ts";
import type { Outcome, Raced } from "../protocol.gen.ts";
import { Dock, type Mark, Marks, MoveButton } from "./controls.tsx";
import { useTable } from "./store.ts";

const without = (seats: number[], seat: number) => seats.filter((other) => other !== seat);

export function RaceMarks({ leader, draft }: { leader: number; draft: Raced }) {
  const { store, view } = useTable();
  const { ringer, matches, false_rings } = draft.outcome;

  function marksOf(seat: number): Mark[] {
    const rest: Outcome = {
      ringer: ringer === seat ? null : ringer,
      matches: without(matches, seat),
      false_rings: without(false_rings, seat),
      blank: false,
    };
    const mark = (kind: "ringer" | "match" | "false_ring", on: boolean, set: Partial<Outcome>) => ({
      label: t(`table.mark.${kind}`),
      class: kind,
      on,
      onTap: () => store.change({ draft: { ...draft, outcome: on ? rest : { ...rest, ...set } } }),
    });
    // Whoever was first until now still had the answer.
    const overtaken = rest.ringer === null ? rest.matches : [...rest.matches, rest.ringer];
    return [
      mark("ringer", ringer === seat, { ringer: seat, matches: overtaken }),
      mark("match", matches.includes(seat), { matches: [...rest.matches, seat] }),
      mark("false_ring", false_rings.includes(seat), { false_rings: [...rest.false_rings, seat] }),
    ];
  }

  const unmarked = ringer === null && matches.length + false_rings.length === 0;
  const seats = view.room.seats.map((seat) => seat.id);
  return (
    <>
      <Marks seats={without(seats, leader)} of={marksOf} />
      <p class="hint centred">{t("table.mark.hint")}</p>
      <Dock>
        <MoveButton move={draft}>{t(unmarked ? "table.nobody" : "scores.continue")}</MoveButton>
      </Dock>
    </>
  );
}

export function TicksScreen() {
  const { store, view } = useTable();
  const { draft } = store.saved;
  const seats = view.room.seats.map((seat) => seat.id);
  const ticks = draft?.type === "ticked" ? draft.ticks : seats.map(() => 0);
  const marksOf = (seat: number) =>
    [0, 1, 2, 3].map((count) => ({
      label: String(count),
      class: "count",
      on: ticks[seat] === count,
      onTap: () =>
        store.change({
          draft: { type: "ticked", ticks: ticks.map((old, i) => (i === seat ? count : old)) },
        }),
    }));
  return (
    <>
      <p class="hint centred">{t("table.ticks.how")}</p>
      <Marks seats={seats} of={marksOf} />
      <Dock>
        <MoveButton move={{ type: "ticked", ticks }}>{t("scores.continue")}</MoveButton>
      </Dock>
    </>
  );
}

export function OrderScreen() {
  const { store, view } = useTable();
  const { asked, room } = view;
  const { draft } = store.saved;
  // One player and the ringleader, or two players: yes or no says it all.
  if (asked.length === (room.settings.mode === "bell" ? 1 : 2)) {
    return (
      <div class="yes-no">
        <MoveButton move={{ type: "ordered", seats: asked }}>{t("table.order.yes")}</MoveButton>
        <MoveButton class="outline" move={{ type: "ordered", seats: [] }}>
          {t("table.order.no")}
        </MoveButton>
      </div>
    );
  }
  const seats = draft?.type === "ordered" ? draft.seats : [];
  const marksOf = (seat: number) => {
    const on = seats.includes(seat);
    const toggled = on ? without(seats, seat) : [...seats, seat];
    const onTap = () => store.change({ draft: { type: "ordered", seats: toggled } });
    return [{ label: t("table.order.same"), class: "ringer", on, onTap }];
  };
  return (
    <>
      <Marks seats={asked} of={marksOf} />
      <Dock>
        <MoveButton move={{ type: "ordered", seats }}>
          {t(seats.length > 0 ? "scores.continue" : "table.order.nobody")}
        </MoveButton>
      </Dock>
    </>
  );
}
