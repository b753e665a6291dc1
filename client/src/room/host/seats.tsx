import { t } from "../../browser/language.ts";
import { seated } from "../../game/game.ts";
import { Player } from "../../game/player.tsx";
import type { RoomView, SeatView } from "../../protocol.gen.ts";
import { IconButton } from "../../widgets/buttons.tsx";
import { CommandButton } from "../command-button.tsx";
import { useLiveGame } from "../live-game.ts";

export function seatNotes(room: RoomView, seat: SeatView): string {
  return [
    seat.id === room.host && t("seat.host"),
    seat.bot && t("seat.bot", { level: t(`bot.${seat.bot}`).toLowerCase() }),
    !seat.playing && t("seat.not-playing"),
    !seat.present && t("seat.away"),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** The seating order, which the host can change. */
export function SeatList() {
  const { session, room, you, isHost } = useLiveGame();
  const seats = seated(room);
  return (
    <ol class="rows seats">
      {seats.map((seat, index) => {
        const name = { name: seat.name };
        const above = seats[index - 1];
        return (
          <li key={seat.id} class={seat.id === you?.seat ? "mine" : undefined}>
            <div>
              <Player id={seat.id} /> <span class="hint">{seatNotes(room, seat)}</span>
            </div>
            {isHost && above && (
              <IconButton
                icon="up"
                label={t("seat.up", name)}
                onClick={() =>
                  session.send({ type: "reorder", seat: seat.id, position: index - 1 })
                }
              />
            )}
            {isHost && seat.bot && (
              <IconButton
                icon="close"
                label={t("seat.remove", name)}
                onClick={() => session.send({ type: "remove", seat: seat.id })}
              />
            )}
          </li>
        );
      })}
    </ol>
  );
}

export function AddBots() {
  return (
    <fieldset class="buttons">
      <legend>{t("bot.add")}</legend>
      {(["easy", "normal", "hard"] as const).map((level) => (
        <CommandButton key={level} command={{ type: "add_bot", level }}>
          + {t(`bot.${level}`)}
        </CommandButton>
      ))}
    </fieldset>
  );
}
