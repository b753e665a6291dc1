// Changing any mark of a round that has been scored.
import { t } from "../browser/language.ts";
import { Category } from "../game/card.tsx";
import type { Corrected, MarkedRound, Outcome } from "../protocol.gen.ts";
import { Button } from "../widgets/buttons.tsx";
import { Select, Toggle } from "../widgets/fields.tsx";
import { Dock } from "./controls.tsx";
import { greatMinds, MindMarks } from "./great-minds.tsx";
import { hadIt, NOBODY, OrderMarks, OutcomeMarks, TickMarks } from "./marking.tsx";
import { useTable } from "./store.ts";

function asMarked(marked: MarkedRound[], round: number): Corrected | null {
  const said = marked[round - 1];
  if (!said) return null;
  return {
    type: "corrected",
    round,
    races: said.races,
    ticks: said.ticks,
    in_order: said.in_order,
  };
}

export function CorrectButton() {
  const { store, view } = useTable();
  const draft = asMarked(view.marked, view.marked.length);
  if (!draft) return null;
  return (
    <Button class="small outline swap" onPress={() => store.change({ draft })}>
      {t("table.correct")}
    </Button>
  );
}

function withAllThree(players: number[], { races, ticks }: Corrected): number[] {
  if (races.length > 0) return players.filter((seat) => races.every((race) => hadIt(seat, race)));
  const three = players.filter((_, index) => ticks[index] === 3);
  return three.length > 1 ? three : [];
}

export function CorrectionScreen({ draft }: { draft: Corrected }) {
  const { store, view } = useTable();
  const marked = view.marked[draft.round - 1];
  if (!marked) return null;
  const { players, leader, topic } = marked;
  const change = (part: Partial<Corrected>) => store.change({ draft: { ...draft, ...part } });
  const setRace = (position: number, outcome: Outcome) =>
    change({ races: draft.races.map((old, i) => (i === position ? outcome : old)) });
  const asked = withAllThree(players, draft);
  // The draft keeps the order of somebody who has lost a match, in case they get it back.
  const in_order = draft.in_order.filter((seat) => asked.includes(seat));
  const { mode, great_minds } = view.room.settings;
  const round = { ...marked, races: draft.races, ticks: draft.ticks };
  const minds = mode === "bell" && great_minds ? greatMinds(round) : [];
  const ticks = mode === "no-bell" ? draft.ticks : minds;
  const isChanged = JSON.stringify(draft) !== JSON.stringify(asMarked(view.marked, draft.round));
  return (
    <>
      {view.marked.length > 1 && (
        // Going to another round would drop the changes to this one.
        <fieldset class="paper" disabled={isChanged}>
          <Select
            label={t("table.correct.round")}
            value={draft.round}
            options={view.marked.map((each, i) => [i + 1, `${i + 1}. ${each.topic.text}`])}
            onChange={(other) => store.change({ draft: asMarked(view.marked, other) })}
          />
        </fieldset>
      )}
      <Category topic={topic} />
      {draft.races.map((race, position) => {
        const title = t("writing.answer", { number: position + 1 });
        return (
          <section key={title} class="correction" aria-label={title}>
            <h2>{title}</h2>
            <OutcomeMarks
              seats={players.filter((seat) => seat !== leader)}
              outcome={race}
              onChange={(outcome) => setRace(position, outcome)}
            >
              <Toggle
                label={t("table.blank")}
                on={race.blank}
                onChange={(blank) => setRace(position, { ...NOBODY, blank })}
              />
            </OutcomeMarks>
          </section>
        );
      })}
      {mode === "no-bell" && (
        <TickMarks seats={players} ticks={draft.ticks} onChange={(ticks) => change({ ticks })} />
      )}
      {asked.length > 0 && (
        <section class="correction" aria-label={t("table.correct.order")}>
          <h2>{t("table.correct.order")}</h2>
          <OrderMarks
            asked={asked}
            seats={in_order}
            onChange={(seats) => change({ in_order: seats })}
          />
        </section>
      )}
      {minds.length > 0 && (
        <section class="correction" aria-label={t("settings.great_minds")}>
          <h2>{t("settings.great_minds")}</h2>
          <MindMarks round={round} onChange={(ticks) => change({ ticks })} />
        </section>
      )}
      <Dock>
        <Button class="outline" onPress={() => store.change({ draft: null })}>
          {t("table.correct.cancel")}
        </Button>
        <Button
          class="primary"
          onPress={() =>
            isChanged ? store.play({ ...draft, in_order, ticks }) : store.change({ draft: null })
          }
        >
          {t("table.correct.save")}
        </Button>
      </Dock>
    </>
  );
}
