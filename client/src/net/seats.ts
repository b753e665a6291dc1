// What this browser remembers of its seat in each room.
import { keep, keptUnder, recall } from "../browser/storage.ts";
import type { Birthday, Greeting } from "../protocol.gen.ts";
import { randomId } from "./random-id.ts";

export interface Guest {
  name: string;
  birthday: Birthday | null;
}

/** After this long the code may be another room's, or have a seat free. */
const EVENING_MS = 6 * 3_600_000;

/** Somebody who gave their name on the home page and need not be asked again. */
let expected: { code: string; guest: Guest } | null = null;

export function expectGuest(code: string, guest: Guest): void {
  expected = { code, guest };
}

export function keepToken(code: string, token: string): void {
  keep(`token:${code}`, token);
  keep(`seen:${code}`, Date.now());
}

export function tokenFor(code: string): string | null {
  return recall<string>(`token:${code}`);
}

/** Which tab of this browser sat down last. */
export function seatedTab(code: string): string | null {
  return recall<string>(`tab:${code}`);
}

export function noteSeatedTab(code: string, tab: string): void {
  keep(`tab:${code}`, tab);
  keep(`seen:${code}`, Date.now());
}

/** The rooms in which this browser has a seat, the last visited first. */
export function ownRooms(): { code: string; seenAt: number }[] {
  return keptUnder("token:")
    .filter(tokenFor)
    .map((code) => ({ code, seenAt: recall<number>(`seen:${code}`) ?? 0 }))
    .sort((a, b) => b.seenAt - a.seenAt);
}

/** A locked room lets in a TV that it knows, or one opened by a player. */
export function watchGreeting(code: string): Greeting {
  return { type: "watch", token: recall<string>(`tv:${code}`) ?? tokenFor(code) ?? "" };
}

export function keepTvToken(code: string, token: string): void {
  keep(`tv:${code}`, token);
}

export function forgetSeat(code: string): void {
  for (const kind of ["token", "tab", "seen", "draft", "tv", "crowd"])
    keep(`${kind}:${code}`, null);
}

export function joinGreeting(code: string, guest: Guest, appeal = false): Greeting {
  return { type: "join", id: idIn(code), ...guest, appeal };
}

export function crowdGreeting(code: string): Greeting {
  keep(`crowd:${code}`, Date.now());
  return { type: "join_crowd", id: idIn(code) };
}

/** With it a reload finds the same seat or score, and a removed player is kept out. */
function idIn(code: string): string {
  const id = recall<string>(`joining:${code}`) ?? randomId(16);
  keep(`joining:${code}`, id);
  return id;
}

/** How to enter a room without asking anything, if there is a way. */
export function readyGreeting(code: string): Greeting | null {
  const guest = expected?.code === code ? expected.guest : null;
  expected = null;
  const token = tokenFor(code);
  if (token) return { type: "resume", token };
  if (guest) return joinGreeting(code, guest);
  const joinedCrowdAt = recall<number>(`crowd:${code}`) ?? 0;
  return Date.now() - joinedCrowdAt < EVENING_MS ? crowdGreeting(code) : null;
}
