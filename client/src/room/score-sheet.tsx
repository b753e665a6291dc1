import { Icon } from "../art/icons.tsx";
import { t } from "../browser/language.ts";
import { Reason, SheetOfPaper } from "../game/sheet.tsx";
import type { Line, Scores, SheetView } from "../protocol.gen.ts";
import { useLiveGame } from "./live-game.ts";

interface Props {
  sheet: SheetView;
  /** The ringleader's sheet, in a game with the bell. */
  leader?: SheetView;
}

/** Which of a sheet's answers a line of points is about, if any. */
export function boxOf(line: Line, leads: boolean): number | null {
  return line.own ?? (leads ? line.reveal : null);
}

/** An answer, ticked or struck out. */
export function Pencilled({ answer, scored }: { answer: string; scored: boolean }) {
  return (
    <span class={scored || !answer ? "pencil" : "pencil struck"}>
      {answer || "—"}
      {scored && <Icon name="tick" />}
    </span>
  );
}

/** A player's answers in pencil, with the reason for every point. */
export function ScoreSheet({ sheet, leader }: Props) {
  const leads = sheet.seat === leader?.seat;
  const explain = (line: Line) => {
    const answer = (line.reveal !== null && leader?.answers[line.reveal]) || "";
    return <Reason line={line} text={t(`line.${line.kind}`, { answer })} />;
  };
  return (
    <SheetOfPaper sheet={sheet} leads={leads}>
      <ol>
        {sheet.answers.map((answer, box) => {
          const lines = sheet.lines.filter((line) => boxOf(line, leads) === box);
          const scored = lines.some((line) => line.points > 0);
          return (
            <li key={box}>
              <Pencilled answer={answer} scored={scored} />
              {lines.map(explain)}
            </li>
          );
        })}
      </ol>
      {sheet.lines.filter((line) => boxOf(line, leads) === null).map(explain)}
    </SheetOfPaper>
  );
}

/** A round's sheets: the ringleader's, the reader's own, then the rest by points. */
export function ScoreSheets({ stage }: { stage: Scores }) {
  const { room, you } = useLiveGame();
  const bell = room.settings.mode === "bell";
  const leader = stage.sheets.find((sheet) => bell && sheet.seat === stage.leader);
  const rank = (sheet: SheetView) => (sheet === leader ? 0 : sheet.seat === you?.seat ? 1 : 2);
  const sheets = [...stage.sheets].sort((a, b) => rank(a) - rank(b) || b.points - a.points);
  return (
    <div class="sheets">
      {sheets.map((sheet) => (
        <ScoreSheet key={sheet.seat} sheet={sheet} leader={leader} />
      ))}
    </div>
  );
}
