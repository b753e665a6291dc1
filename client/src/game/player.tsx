import { Avatar } from "../art/avatar.tsx";
import { seatOf, useGame } from "./game.ts";

/** An avatar and a name. */
export function Player({ id }: { id: number }) {
  const seat = seatOf(useGame().room, id);
  if (!seat) return null;
  return (
    <span class="player">
      <Avatar seat={seat} />
      <bdi>{seat.name}</bdi>
    </span>
  );
}
