import type { ComponentChildren } from "preact";
import { moodOf } from "../art/avatar.tsx";
import { signed, t } from "../browser/language.ts";
import type { SeatView, SheetView } from "../protocol.gen.ts";
import { standings, teamOf, useGame } from "./game.ts";
import { Player } from "./player.tsx";
import { TeamTag } from "./teams.tsx";

interface Props {
  /** This round's, to show what each player has just gained. */
  sheets?: SheetView[];
  winners?: number[];
  most?: number;
  /** Draws a column of why each player scored. */
  reasons?: ((sheet: SheetView) => ComponentChildren) | undefined;
}

export function Standings({ sheets, winners, most, reasons }: Props) {
  const { room, ownSeat } = useGame();
  const rows = standings(room, winners).slice(0, most);
  const sheetOf = (seat: SeatView) => sheets?.find((sheet) => sheet.seat === seat.id);
  const before = (seat: SeatView) => seat.total - (sheetOf(seat)?.points ?? 0);
  const earlier = rows.map(({ seat }) => seat).sort((a, b) => before(b) - before(a) || a.id - b.id);
  return (
    <div class="paper standings">
      <table>
        <caption>
          <h2>{t("scores.table")}</h2>
        </caption>
        <thead>
          <tr>
            <th scope="col">{t("scores.player")}</th>
            {reasons && <th scope="col">{t("scores.reasons")}</th>}
            {sheets && <th scope="col">{t("scores.round")}</th>}
            <th scope="col">{t("scores.total")}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ seat, place }, row) => {
            const sheet = sheetOf(seat);
            const climb = {
              "--rows": earlier.indexOf(seat) - row,
              "--from": before(seat),
              "--to": seat.total,
            };
            return (
              <tr key={seat.id} class={seat.id === ownSeat ? "mine" : undefined} style={climb}>
                <th scope="row" data-place={place}>
                  <Player id={seat.id} mood={moodOf(sheet?.points ?? 0)} />{" "}
                  <TeamTag team={teamOf(room, seat.id)} />
                </th>
                {reasons && <td class="reasons">{sheet && reasons(sheet)}</td>}
                {sheets && <td class="pencil">{sheet ? signed(sheet.points) : "–"}</td>}
                <td class="total">
                  {seat.total}
                  {sheet && <span class="counter" aria-hidden="true" />}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
