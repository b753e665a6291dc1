import { Avatar, type Mood } from "../art/avatar.tsx";
import { seatOf, useGame } from "./game.ts";

/** An avatar and a name, which is never cut short. */
export function Player({ id, mood }: { id: number; mood?: Mood | undefined }) {
  const seat = seatOf(useGame().room, id);
  if (!seat) return null;
  return (
    <span class="player">
      <Avatar seat={seat} mood={mood} />
      <bdi class="fitted" translate={false}>
        {seat.name}
      </bdi>
    </span>
  );
}
