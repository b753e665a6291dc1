// Plays the part of all the phones. The first line of input is the plan. Each further line is a
// request, and is answered with a line of figures.
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { current, Spell } from "./spell.mjs";

const SEATING_AT_ONCE = 10;
const STARTS_EVERY_MS = 4;
const LAST_ANSWER_MS = 3000;

const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const plan = JSON.parse((await lines.next()).value);
const { Room } = await import(plan.peer ? "./peer-room.mjs" : "./our-room.mjs");
const rooms = [];

async function seat({ total }) {
  const seatMore = async () => {
    while (rooms.length < total) {
      rooms.push(new Room(rooms.length));
      await rooms.at(-1).seat(plan);
    }
  };
  await Promise.all(Array.from({ length: SEATING_AT_ONCE }, seatMore));
}

async function start({ first }) {
  for (const room of rooms.slice(first)) {
    room.hurry();
    await sleep(STARTS_EVERY_MS);
  }
  while (rooms.some((room) => room.toSkipMs > 0)) await sleep(50);
  for (const room of rooms.slice(first)) room.release();
}

/** Our rooms play by themselves. The peer's are given the `trace` of a spell of ours. */
async function play({ seconds, trace = [] }) {
  const spell = new Spell();
  const until = (ms) => sleep(Math.max(0, spell.began + ms - performance.now()));
  current.spell = spell;
  for (const [at, room, player, kind] of trace.sort((a, b) => a[0] - b[0])) {
    if (spell.began + at > performance.now() + 1) await until(at);
    rooms[room].send(player, kind);
  }
  await until(seconds * 1000);
  current.spell = new Spell();
  // The server's clock is read now, while the last taps may still be on their way.
  console.log("{}");
  for (let naps = 0; spell.open > 0 && naps < LAST_ANSWER_MS / 10; naps++) await sleep(10);
  return { ...spell.figures(seconds), trace: spell.trace };
}

for await (const line of lines) {
  const request = JSON.parse(line);
  console.log(JSON.stringify((await { seat, start, play }[request.do](request)) ?? {}));
}
process.exit();
