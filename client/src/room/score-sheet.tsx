import { Icon } from "../art/icons.tsx";
import { t } from "../browser/language.ts";
import { Reason, SheetOfPaper } from "../game/sheet.tsx";
import type { Line, SheetView } from "../protocol.gen.ts";

interface Props {
  sheet: SheetView;
  /** The ringleader's sheet, in a game with the bell. */
  leader?: SheetView | undefined;
}

/** Which of a sheet's answers a line of points is about, if any. */
function boxOf(line: Line, leads: boolean): number | null {
  return line.own ?? (leads ? line.reveal : null);
}

/** An answer, ticked if it scored. */
export function Pencilled({ answer, scored }: { answer: string; scored: boolean }) {
  return (
    <span class="pencil fitted">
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
    const kind = line.kind === "was_matched" && !leads ? "together" : line.kind;
    return <Reason line={line} text={t(`line.${kind}`, { answer })} />;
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
