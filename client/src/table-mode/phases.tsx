// Every phase of table mode: its screen, its headline and its cue.
import type { FunctionComponent } from "preact";
import { t } from "../browser/language.ts";
import { type Cue, cheerWinners, nudge } from "../game/cues.ts";
import { nameOf, namesOf, winnersHeadline } from "../game/game.ts";
import type { Revealing, Stage, TableView } from "../protocol.gen.ts";
import { MindsScreen } from "./great-minds.tsx";
import { OrderScreen, TicksScreen } from "./marking.tsx";
import { RaceScreen } from "./race.tsx";
import { FinishedScreen, ScoresScreen } from "./results.tsx";
import { GuessingScreen, VoteScreen } from "./tiebreak.tsx";
import { ChoosingScreen, WritingScreen } from "./writing.tsx";

interface PhaseDefinition<S extends Stage> {
  Screen: FunctionComponent<{ stage: S }>;
  /** What the players should do now. `marking` is the second half of a race. */
  headline: (view: TableView, stage: S, marking: boolean) => string;
  cue: Cue | null;
}

function phase<S extends Stage>(definition: PhaseDefinition<S>) {
  return definition as unknown as PhaseDefinition<Stage>;
}

/** The server passes through the others without stopping. */
type Phase = Exclude<
  TableView["phase"],
  | "lobby"
  | "review"
  | "before_reveal"
  | "naming"
  | "call"
  | "show"
  | "reading"
  | "ballot"
  | "after_ballot"
>;

const PHASES: Record<Phase, PhaseDefinition<Stage>> = {
  choosing: phase({
    Screen: ChoosingScreen,
    headline: ({ room }, { leader, tied }) => {
      const leads = room.settings.mode !== "no-bell" && tied.length === 0;
      return t(leads ? "table.now.lead" : "table.now.choose", { name: nameOf(room, leader) });
    },
    cue: nudge("flip"),
  }),
  writing: phase({
    Screen: WritingScreen,
    headline: ({ room }, { leader, tied }) => {
      const name = nameOf(room, leader);
      if (tied.length > 0) return t("now.secret", { name });
      return t(room.settings.mode === "no-bell" ? "table.now.write" : "now.writing", { name });
    },
    cue: nudge("prompt"),
  }),
  race: phase({
    Screen: RaceScreen,
    headline: ({ room, position }, { leader }, marking) => {
      const values = { name: nameOf(room, leader), number: position + 1 };
      if (room.settings.mode === "together") return t("table.now.together", values);
      return t(marking ? "table.now.mark" : "table.now.read", values);
    },
    cue: null,
  }),
  ticks: phase({ Screen: TicksScreen, headline: () => t("table.now.ticks"), cue: null }),
  order: phase<Revealing>({
    Screen: OrderScreen,
    headline: ({ room, asked }, { leader }) => {
      const who = { count: asked.length, names: namesOf(room, asked), name: nameOf(room, leader) };
      if (room.settings.mode !== "no-bell") return t("table.now.order", who);
      return t(asked.length > 2 ? "table.now.order.who" : "table.now.order.pair", who);
    },
    cue: null,
  }),
  minds: phase<Revealing>({
    Screen: MindsScreen,
    headline: ({ room }, { leader }) => t("table.now.minds", { name: nameOf(room, leader) }),
    cue: null,
  }),
  scores: phase({ Screen: ScoresScreen, headline: () => t("now.scores"), cue: null }),
  guessing: phase({
    Screen: GuessingScreen,
    headline: ({ room }, { guesser }) => t("table.now.guess", { name: nameOf(room, guesser) }),
    cue: nudge("prompt"),
  }),
  vote: phase({ Screen: VoteScreen, headline: () => t("now.ballot"), cue: nudge("prompt") }),
  finished: phase({ Screen: FinishedScreen, headline: winnersHeadline, cue: cheerWinners }),
};

export function phaseOf(view: TableView): PhaseDefinition<Stage> {
  return PHASES[view.phase as Phase];
}
