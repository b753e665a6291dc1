import type { ComponentChildren } from "preact";
import { colourOf, moodOf } from "../art/avatar.tsx";
import { signed, t } from "../browser/language.ts";
import type { Line, SheetView } from "../protocol.gen.ts";
import { seatOf, useGame } from "./game.ts";
import { Player } from "./player.tsx";

/** A player's piece of paper, headed by their name and the round's points. */
export function SheetOfPaper(props: {
  sheet: SheetView;
  leads: boolean;
  children: ComponentChildren;
}) {
  const { sheet, leads, children } = props;
  const seat = seatOf(useGame().room, sheet.seat);
  return (
    <article class="sheet paper" style={{ "--player": seat && colourOf(seat) }}>
      <h2>
        <Player id={sheet.seat} mood={moodOf(sheet.points)} />
        {leads && <span class="tag">{t("ringleader")}</span>}
        <b class="points">{signed(sheet.points)}</b>
      </h2>
      {children}
    </article>
  );
}

export function Reason({ line, text }: { line: Line; text: string }) {
  return (
    <p class={`reason ${line.kind}`}>
      <span>{text}</span> <b class="points">{signed(line.points)}</b>
    </p>
  );
}
