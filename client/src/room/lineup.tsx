import { Icon } from "../art/icons.tsx";
import { t } from "../browser/language.ts";
import { placesShown, seated, standings } from "../game/game.ts";
import { Player } from "../game/player.tsx";
import { TeamScores } from "../game/teams.tsx";
import type { SeatView } from "../protocol.gen.ts";
import { useLiveGame } from "./live-game.ts";

/** The players along the foot of a wide screen; when there are many, those in front. */
export function Lineup() {
  const { room, stage, progress } = useLiveGame();
  const players = seated(room).filter((seat) => seat.playing);
  if (room.teams.length > 0)
    return (
      <footer>
        <TeamScores />
      </footer>
    );
  const most = placesShown(room, 8);
  const shown =
    players.length <= most
      ? players
      : standings(room)
          .slice(0, most)
          .map(({ seat }) => seat);
  const writing = stage.kind === "writing" && stage.tied.length === 0;
  const isDone = (seat: SeatView) =>
    writing && seat.present && !progress.waiting_for.includes(seat.id);
  return (
    <footer>
      <ul class={shown.length > 4 ? "lineup long" : "lineup"}>
        {shown.map((seat) => (
          <li key={seat.id} class={seat.present ? undefined : "away"}>
            {"leader" in stage && stage.leader === seat.id && <Icon name="crown" />}
            <Player id={seat.id} mood={isDone(seat) ? "happy" : undefined} />
            {seat.ranked && <b>{seat.total}</b>}
            {isDone(seat) && <Icon name="tick" />}
          </li>
        ))}
        {shown.length < players.length && (
          <li class="more">{t("names.more", { count: players.length - shown.length })}</li>
        )}
      </ul>
    </footer>
  );
}
