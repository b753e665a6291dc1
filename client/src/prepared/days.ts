// Dates by the reader's own calendar, written as 2027-01-31.
import { read, write } from "./kept.ts";

interface Streak {
  last: string;
  count: number;
}

export function dayOf(instant: number): string {
  const offset = new Date(instant).getTimezoneOffset() * 60_000;
  return new Date(instant - offset).toISOString().slice(0, 10);
}

/** The last instant of a day. */
export function endOf(day: string): number {
  return new Date(`${day}T23:59:59.999`).getTime();
}

/** The streak that playing on `day` makes. Playing again, in another language, adds nothing. */
export function extendStreak(day: string): number {
  const streak = read<Streak>("streak");
  if (streak && streak.last >= day) return streak.count;
  const followsOn = streak && Date.parse(day) - Date.parse(streak.last) === 86_400_000;
  const count = followsOn ? streak.count + 1 : 1;
  write<Streak>("streak", { last: day, count });
  return count;
}
