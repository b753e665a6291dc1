import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { listOf, optionalText, t } from "../browser/language.ts";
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

/** The daily and challenges have no game around them. */
export const LONE_PHONE: Device = { isTv: false, roomOnTv: null, fillsItsRoom: false };

export function useDevice(): Device {
  return useContext(GameContext) ?? LONE_PHONE;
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

export function teamOf(room: RoomView, seat: number | null): number | undefined {
  return room.teams.find(({ seats }) => seat !== null && seats.includes(seat))?.team;
}

export function teamName(team: number): string {
  return optionalText(`team.${team}`) ?? String(team);
}

/** Best first. A team that nobody has played for has no place. */
export function teamStandings(room: RoomView) {
  const teams = room.teams
    .filter(({ seats, total, points }) => seats.length > 0 || total !== 0 || points !== null)
    .sort((a, b) => b.total - a.total);
  return teams.map((team) => ({
    team,
    place: 1 + teams.findIndex(({ total }) => total === team.total),
  }));
}

/** The one score of a game played together. */
export function sharedTotal(room: RoomView): number {
  return Math.max(0, ...room.seats.map(({ total }) => total));
}

/** By the points of a mean round, of which three need every answer matched. */
function rating(room: RoomView) {
  const isDoubled = room.settings.big_finish && room.scored_rounds === room.rounds;
  const mean = sharedTotal(room) / (room.scored_rounds + Number(isDoubled));
  return [0.5, 1.2, 2, 3].filter((least) => mean >= least).length as 0 | 1 | 2 | 3 | 4;
}

export function underWay(stage: Stage): boolean {
  return stage.kind !== "lobby" && stage.kind !== "finished";
}

export function inTiebreak(stage: Stage): boolean {
  return "tied" in stage && stage.tied.length > 0;
}

export function winnersHeadline({ room }: { room: RoomView }, { winners }: Finished): string {
  if (winners.length === 0) return t("now.finished.nobody");
  if (room.settings.mode === "together") return t(`together.rating.${rating(room)}`);
  const teams = room.teams.filter(({ seats }) => seats.some((seat) => winners.includes(seat)));
  if (teams.length > 0) {
    const names = listOf(teams.map(({ team }) => teamName(team)));
    return t("now.finished.team", { count: teams.length, names });
  }
  return t("now.finished", { count: winners.length, names: namesOf(room, winners) });
}

/** How many places of the standings a TV shows, where it has room for `most`. */
export function placesShown(room: RoomView, most: number): number {
  return room.settings.top_five ? 5 : most;
}
