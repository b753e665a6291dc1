import { colourOf } from "../art/avatar.tsx";
import { signed, t } from "../language.ts";
import { Button } from "../parts/buttons.tsx";
import { ScoreChart } from "../parts/chart.tsx";
import { Player } from "../parts/player.tsx";
import { Mentions, Podium } from "../parts/podium.tsx";
import { Standings } from "../parts/standings.tsx";
import type { Finished, Line, Scores, SheetView } from "../protocol.gen.ts";
import { seatOf } from "../room/game.ts";
import { DeadRingerBanner } from "../staging/dead-ringer.tsx";
import { useTable } from "./context.ts";
import { Dock, MoveButton } from "./controls.tsx";
import { EarlierGames, RecordLink } from "./downloads.tsx";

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
              <Reasons key={sheet.seat} sheet={sheet} leads={bell && sheet.seat === stage.leader} />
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

function Reasons({ sheet, leads }: { sheet: SheetView; leads: boolean }) {
  const seat = seatOf(useTable().view.room, sheet.seat);
  return (
    <article class="sheet paper" style={{ "--player": seat && colourOf(seat) }}>
      <h3>
        <Player id={sheet.seat} />
        {leads && <span class="tag">{t("ringleader")}</span>}
        <b class="points">{signed(sheet.points)}</b>
      </h3>
      {sheet.lines.map((line, row) => (
        <p key={row} class={`reason ${line.kind}`}>
          <span>{reason(line)}</span> <b class="points">{signed(line.points)}</b>
        </p>
      ))}
    </article>
  );
}

export function WinnerScreen({ stage }: { stage: Finished }) {
  const { keeper } = useTable();
  return (
    <>
      <Podium stage={stage} />
      <Mentions stage={stage} />
      <ScoreChart stage={stage} most={5} field />
      <Standings winners={stage.winners} />
      <RecordLink record={keeper.reply?.record ?? ""} class="small outline" />
      <EarlierGames />
      <Dock>
        <NewGameButton class="outline" />
        <Button confirm class="primary" onPress={() => keeper.play({ type: "rematch" })}>
          {t("winner.rematch")}
        </Button>
      </Dock>
    </>
  );
}

/** Opens the form, filled in as this game was. */
export function NewGameButton(props: { class: string }) {
  const { keeper } = useTable();
  const open = () => {
    if (!keeper.kept.game) return;
    const { players, mode, language, cards } = keeper.kept.game;
    keeper.change({ setup: { players, mode, language, cards, first: null } });
  };
  return (
    <button type="button" class={`button ${props.class}`} onClick={open}>
      {t("home.new")}
    </button>
  );
}
