import { t } from "../browser/language.ts";
import { DeadRingerBanner } from "../game/celebrations.tsx";
import { ScoreChart } from "../game/chart.tsx";
import { seated } from "../game/game.ts";
import { Podium } from "../game/podium.tsx";
import { Reason, SheetOfPaper } from "../game/sheet.tsx";
import { Standings } from "../game/standings.tsx";
import { SharedScore } from "../game/together.tsx";
import type { Finished, Line, Scores, SheetView } from "../protocol.gen.ts";
import { Button } from "../widgets/buttons.tsx";
import { Dock, MoveButton } from "./controls.tsx";
import { CorrectButton } from "./correcting.tsx";
import { EarlierGames, RecordLink } from "./earlier-games.tsx";
import { Leavers } from "./players.tsx";
import { useTable } from "./store.ts";

export function ScoresScreen({ stage }: { stage: Scores }) {
  const { mode } = useTable().view.room.settings;
  const isTogether = mode === "together";
  // Together, everybody's points are the ringleader's.
  const sheets = stage.sheets.filter(({ seat }) => !isTogether || seat === stage.leader);
  const reasons = ({ lines }: SheetView) =>
    lines.map((line, row) => <Reason key={row} line={line} text={reason(line)} />);
  return (
    <>
      <DeadRingerBanner stage={stage} />
      <div class="columns">
        <div class="stack">
          {isTogether ? <SharedScore gained={sheets[0]?.points} /> : <Standings sheets={sheets} />}
          <CorrectButton />
        </div>
        <div class="sheets">
          {sheets
            .filter((sheet) => sheet.lines.length > 0)
            .map((sheet) =>
              isTogether ? (
                <div key={sheet.seat} class="sheet paper">
                  {reasons(sheet)}
                </div>
              ) : (
                <SheetOfPaper
                  key={sheet.seat}
                  sheet={sheet}
                  leads={mode === "bell" && sheet.seat === stage.leader}
                >
                  {reasons(sheet)}
                </SheetOfPaper>
              ),
            )}
        </div>
      </div>
      <Dock>
        <MoveButton move={{ type: "continued" }}>{t("scores.continue")}</MoveButton>
      </Dock>
    </>
  );
}

function reason({ kind, reveal }: Line): string {
  if (kind === "dead_ringer" || kind === "was_dead_ringed") return t(`line.${kind}`);
  if (kind === "spent") return t("kind.spent");
  return t(`table.line.${kind}`, { number: (reveal ?? 0) + 1 });
}

export function FinishedScreen({ stage }: { stage: Finished }) {
  const { store, view } = useTable();
  return (
    <>
      {view.room.settings.mode === "together" ? (
        <SharedScore isFinal mayChange />
      ) : (
        <>
          <Podium stage={stage} />
          <ScoreChart stage={stage} most={5} field />
          <Standings winners={stage.winners} />
          <Leavers />
        </>
      )}
      <CorrectButton />
      <RecordLink record={store.reply?.record ?? ""} class="small outline" />
      <EarlierGames />
      <Dock>
        <NewGameButton class="outline" />
        <Button confirm class="primary" onPress={() => store.rematch()}>
          {t("winner.rematch")}
        </Button>
      </Dock>
    </>
  );
}

/** Opens the form, filled in as this game was. */
export function NewGameButton(props: { class: string }) {
  const { store, view } = useTable();
  const open = () => {
    if (!store.reply) return;
    const { mode, language, cards, packs, house_rules, deck } = store.reply.game;
    const players = seated(view.room).map(({ name }) => name);
    const choices = { mode, language, packs, house_rules, deck_id: deck?.id ?? null };
    store.change({
      setup: { ...choices, players, cards: cards === "own" ? "classic" : cards, first: null },
    });
  };
  return (
    <Button {...props} onPress={open}>
      {t("home.new")}
    </Button>
  );
}
