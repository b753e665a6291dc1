import { useState } from "preact/hooks";
import { t } from "../../browser/language.ts";
import { seated } from "../../game/game.ts";
import { Player } from "../../game/player.tsx";
import type { SeatView } from "../../protocol.gen.ts";
import { Select } from "../../widgets/fields.tsx";
import { CommandButton } from "../command-button.tsx";
import { useLiveGame } from "../live-game.ts";
import { seatNotes } from "./seats.tsx";

/** What the host can do about each of the others. */
export function PlayerControls() {
  const { room, progress } = useLiveGame();
  const others = seated(room).filter((seat) => seat.id !== room.host);
  return (
    <div>
      {others.map((seat) => (
        <details key={seat.id} class="seat-controls">
          <summary>
            <Player id={seat.id} /> <span class="hint">{seatNotes(room, seat)}</span>
          </summary>
          <div class="buttons">
            {progress.waiting_for.includes(seat.id) && (
              <CommandButton command={{ type: "skip", step: progress.step, seat: seat.id }}>
                {t("host.skip")}
              </CommandButton>
            )}
            {!seat.bot && seat.present && room.host === room.owner && (
              <CommandButton command={{ type: "hand_over", seat: seat.id }} confirm>
                {t("host.hand-over")}
              </CommandButton>
            )}
            <CommandButton
              command={{ type: "remove", seat: seat.id }}
              disabled={seat.id === room.owner}
              confirm
            >
              {t("host.remove")}
            </CommandButton>
          </div>
          {!seat.bot && !seat.present && seat.id !== room.owner && (
            <MoveSeat seat={seat} others={others} />
          )}
        </details>
      ))}
    </div>
  );
}

function MoveSeat({ seat, others }: { seat: SeatView; others: SeatView[] }) {
  const phones = others.filter((other) => other.present && !other.bot);
  const [picked, setPicked] = useState<number | null>(null);
  const to =
    phones.find((phone) => phone.id === picked) ??
    phones.find((phone) => phone.namesake === seat.id);
  return (
    <div class="stack">
      <p class="hint">{t("host.move-seat.how", { name: seat.name })}</p>
      {phones.length > 0 && (
        <Select
          label={t("host.move-seat.to")}
          value={to?.id ?? null}
          options={[[null, "–"], ...phones.map((phone) => [phone.id, phone.name] as const)]}
          onChange={setPicked}
        />
      )}
      {to && (
        <CommandButton command={{ type: "move_seat", seat: seat.id, to: to.id }} confirm>
          {t("host.move-seat")}
        </CommandButton>
      )}
    </div>
  );
}
