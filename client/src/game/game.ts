import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { listOf, t } from "../browser/language.ts";
import type { Finished, RoomView, SeatView, Stage } from "../protocol.gen.ts";
import type { Device } from "../sound/speaker.ts";

/** What a room and table mode both have, and all that the parts in this folder draw from. */
export interface Game extends Device {
  room: RoomView;
  stage: Stage;
  round: number;
  /** The reader's. A TV has none, nor has table mode. */
  ownSeat: number | null;
}

export const GameContext = createContext<Game | null>(null);

export function useGame(): Game {
  return useContext(GameContext) as Game;
}

export function seatOf(room: RoomView, id: number | null): SeatView | undefined {
  return room.seats.find((seat) => seat.id === id);
}

export function nameOf(room: RoomView, id: number | null): string {
  return seatOf(room, id)?.name ?? "";
}

/** "Ana and Luis", or "Ana, Luis and 5 more". */
export function namesOf(room: RoomView, ids: number[]): string {
  const names = ids.map((id) => nameOf(room, id));
  if (names.length <= 3) return listOf(names);
  return listOf([...names.slice(0, 2), t("names.more", { count: names.length - 2 })]);
}

export function seated(room: RoomView): SeatView[] {
  return room.seats.filter((seat) => !seat.gone);
}

/** Best first. `winners` come ahead of those they beat in a tiebreak. */
export function standings(room: RoomView, winners: number[] = []) {
  const won = (seat: SeatView) => Number(winners.includes(seat.id));
  const order = (a: SeatView, b: SeatView) => b.total - a.total || won(b) - won(a);
  const ranked = room.seats.filter((seat) => seat.ranked).sort(order);
  return ranked.map((seat) => ({
    seat,
    place: 1 + ranked.findIndex((other) => order(other, seat) === 0),
  }));
}

export function underWay(stage: Stage): boolean {
  return stage.kind !== "lobby" && stage.kind !== "finished";
}

export function inTiebreak(stage: Stage): boolean {
  return "tied" in stage && stage.tied.length > 0;
}

export function winnersHeadline({ room }: { room: RoomView }, { winners }: Finished): string {
  if (winners.length === 0) return t("now.finished.nobody");
  return t("now.finished", { count: winners.length, names: namesOf(room, winners) });
}

/** How many places of the standings a TV shows, where it has room for `most`. */
export function placesShown(room: RoomView, most: number): number {
  return room.settings.top_five ? 5 : most;
}
