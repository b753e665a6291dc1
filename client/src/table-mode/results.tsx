import { t } from "../browser/language.ts";
import { DeadRingerBanner } from "../game/celebrations.tsx";
import { ScoreChart } from "../game/chart.tsx";
import { Podium } from "../game/podium.tsx";
import { Reason, SheetOfPaper } from "../game/sheet.tsx";
import { Standings } from "../game/standings.tsx";
import type { Finished, Line, Scores } from "../protocol.gen.ts";
import { Button } from "../widgets/buttons.tsx";
import { Dock, MoveButton } from "./controls.tsx";
import { EarlierGames, RecordLink } from "./earlier-games.tsx";
import { useTable } from "./store.ts";

export function ScoresScreen({ stage }: { stage: Scores }) {
  const bell = useTable().view.room.settings.mode === "bell";
  return (
    <>
      <DeadRingerBanner stage={stage} />
      <div class="columns">
        <Standings sheets={stage.sheets} />
        <div class="sheets">
          {stage.sheets
            .filter((sheet) => sheet.lines.length > 0)
            .map((sheet) => (
              <SheetOfPaper
                key={sheet.seat}
                sheet={sheet}
                leads={bell && sheet.seat === stage.leader}
              >
                {sheet.lines.map((line, row) => (
                  <Reason key={row} line={line} text={reason(line)} />
                ))}
              </SheetOfPaper>
            ))}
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
  const { store } = useTable();
  return (
    <>
      <Podium stage={stage} />
      <ScoreChart stage={stage} most={5} field />
      <Standings winners={stage.winners} />
      <RecordLink record={store.reply?.record ?? ""} class="small outline" />
      <EarlierGames />
      <Dock>
        <NewGameButton class="outline" />
        <Button confirm class="primary" onPress={() => store.play({ type: "rematch" })}>
          {t("winner.rematch")}
        </Button>
      </Dock>
    </>
  );
}

/** Opens the form, filled in as this game was. */
export function NewGameButton(props: { class: string }) {
  const { store } = useTable();
  const open = () => {
    if (!store.saved.game) return;
    const { players, mode, language, cards } = store.saved.game;
    store.change({ setup: { players, mode, language, cards, first: null } });
  };
  return (
    <Button {...props} onPress={open}>
      {t("home.new")}
    </Button>
  );
}
