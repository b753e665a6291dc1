// The screens on which the players say what is on their sheets.
import type { ComponentChildren } from "preact";
import { t } from "../browser/language.ts";
import type { Outcome } from "../protocol.gen.ts";
import { Dock, type Mark, Marks, MoveButton } from "./controls.tsx";
import { useTable } from "./store.ts";

export const NOBODY: Outcome = { ringer: null, matches: [], false_rings: [], blank: false };

export const hadIt = (seat: number, race: Outcome) =>
  race.ringer === seat || race.matches.includes(seat);

const without = (seats: number[], seat: number) => seats.filter((other) => other !== seat);

export function OutcomeMarks(props: {
  seats: number[];
  outcome: Outcome;
  onChange: (outcome: Outcome) => void;
  children?: ComponentChildren;
}) {
  const hasBell = useTable().view.room.settings.mode === "bell";
  const { ringer, matches, false_rings } = props.outcome;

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
      onTap: () => props.onChange(on ? rest : { ...rest, ...set }),
    });
    const match = mark("match", matches.includes(seat), { matches: [...rest.matches, seat] });
    if (!hasBell) return [match];
    // Whoever was first until now still had the answer.
    const overtaken = rest.ringer === null ? rest.matches : [...rest.matches, rest.ringer];
    return [
      mark("ringer", ringer === seat, { ringer: seat, matches: overtaken }),
      match,
      mark("false_ring", false_rings.includes(seat), { false_rings: [...rest.false_rings, seat] }),
    ];
  }

  return (
    <Marks seats={props.seats} of={marksOf}>
      {props.children}
    </Marks>
  );
}

export function RaceMarks({ leader, outcome }: { leader: number; outcome: Outcome }) {
  const { store, view } = useTable();
  const hasBell = view.room.settings.mode === "bell";
  const { ringer, matches, false_rings } = outcome;
  const unmarked = ringer === null && matches.length + false_rings.length === 0;
  return (
    <>
      <OutcomeMarks
        seats={without(view.players, leader)}
        outcome={outcome}
        onChange={(outcome) => store.change({ draft: { type: "raced", outcome } })}
      />
      {hasBell && <p class="hint centred">{t("table.mark.hint")}</p>}
      <Dock>
        {!hasBell && <BlankButton class="outline" />}
        <MoveButton move={{ type: "raced", outcome }}>
          {t(unmarked ? "table.nobody" : "scores.continue")}
        </MoveButton>
      </Dock>
    </>
  );
}

export function BlankButton(props: { class: string }) {
  return (
    <MoveButton {...props} move={{ type: "raced", outcome: { ...NOBODY, blank: true } }}>
      {t("table.blank")}
    </MoveButton>
  );
}

/** `ticks` is in the order of `seats`. Whoever can have none is left out. */
export function TickMarks(props: {
  seats: number[];
  ticks: number[];
  most?: number[];
  onChange: (ticks: number[]) => void;
}) {
  const { seats, ticks, most, onChange } = props;
  const mostOf = (seat: number) => most?.[seats.indexOf(seat)] ?? 3;
  const marksOf = (seat: number) =>
    [0, 1, 2, 3].map((count) => ({
      label: String(count),
      class: "count",
      on: ticks[seats.indexOf(seat)] === count,
      disabled: count > mostOf(seat),
      onTap: () => onChange(ticks.map((old, i) => (seats[i] === seat ? count : old))),
    }));
  return <Marks seats={seats.filter(mostOf)} of={marksOf} />;
}

export function TicksScreen() {
  const { store, view } = useTable();
  const { draft } = store.saved;
  const ticks = draft?.type === "ticked" ? draft.ticks : view.players.map(() => 0);
  return (
    <>
      <p class="hint centred">{t("table.ticks.how")}</p>
      <TickMarks
        seats={view.players}
        ticks={ticks}
        onChange={(ticks) => store.change({ draft: { type: "ticked", ticks } })}
      />
      <Dock>
        <MoveButton move={{ type: "ticked", ticks }}>{t("scores.continue")}</MoveButton>
      </Dock>
    </>
  );
}

/** Of those `asked`, `seats` had the same order. */
export function OrderMarks(props: {
  asked: number[];
  seats: number[];
  onChange: (seats: number[]) => void;
}) {
  const { asked, seats, onChange } = props;
  const marksOf = (seat: number) => {
    const on = seats.includes(seat);
    const onTap = () => onChange(on ? without(seats, seat) : [...seats, seat]);
    return [{ label: t("table.order.same"), class: "ringer", on, onTap }];
  };
  return <Marks seats={asked} of={marksOf} />;
}

export function OrderScreen() {
  const { store, view } = useTable();
  const { asked, room } = view;
  const { draft } = store.saved;
  // One player and the ringleader, or two players: yes or no says it all.
  if (asked.length === (room.settings.mode === "no-bell" ? 2 : 1)) {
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
  return (
    <>
      <OrderMarks
        asked={asked}
        seats={seats}
        onChange={(seats) => store.change({ draft: { type: "ordered", seats } })}
      />
      <Dock>
        <MoveButton move={{ type: "ordered", seats }}>
          {t(seats.length > 0 ? "scores.continue" : "table.order.nobody")}
        </MoveButton>
      </Dock>
    </>
  );
}
