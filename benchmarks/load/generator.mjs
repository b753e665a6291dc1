// Seats the rooms of the plan on its first line of input. Each further line, {rate, seconds}, is a
// spell of actions, answered with a line of figures. A room has one action under way at a time.
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const plan = JSON.parse((await lines.next()).value);
const { seatPlayers } = await import(plan.peer ? "./peer-players.mjs" : "./our-players.mjs");
const SEATING_AT_ONCE = 10;
const queue = [];
let spell = { latencies: [], bytes: 0, updates: 0, probes: 0 };

async function seat(number) {
  const room = { waiting: new Set(), since: 0 };
  function heard(player, bytes) {
    if (!room.waiting.delete(player)) return;
    spell.bytes += bytes;
    spell.updates++;
    if (room.waiting.size > 0) return;
    spell.latencies.push(performance.now() - room.since);
    queue.push(room);
  }
  room.players = await seatPlayers(plan, number, heard, () => spell.probes++);
  queue.push(room);
}

function act() {
  const now = Date.now();
  // Half of the turns go to any room, or all the rooms would keep in step with one another.
  const from = Math.random() < 0.5 ? 0 : Math.floor(Math.random() * queue.length);
  const ready = (room) => room.players.readyAt() <= now;
  let index = queue.findIndex((room, place) => place >= from && ready(room));
  if (index < 0) index = queue.findIndex(ready);
  if (index < 0) return false;
  const [room] = queue.splice(index, 1);
  for (let player = 0; player < plan.size; player++) room.waiting.add(player);
  room.since = performance.now();
  room.players.act();
  return true;
}

async function play({ rate, seconds }) {
  spell = { latencies: [], bytes: 0, updates: 0, probes: 0 };
  const start = performance.now();
  let sent = 0;
  for (let elapsed = 0; elapsed < seconds; elapsed = (performance.now() - start) / 1000) {
    while (sent < elapsed * rate && act()) sent++;
    await sleep(1);
  }
  for (let naps = 0; queue.length < plan.rooms && naps < 1000; naps++) await sleep(5);
  const sorted = spell.latencies.sort((a, b) => a - b);
  return {
    actions: sorted.length,
    probes: spell.probes,
    unanswered: plan.rooms - queue.length,
    rate: sorted.length / seconds,
    p50_ms: sorted[Math.floor(sorted.length * 0.5)],
    p99_ms: sorted[Math.floor(sorted.length * 0.99)],
    update_bytes: spell.bytes / spell.updates,
  };
}

let next = 0;
await Promise.all(
  Array.from({ length: SEATING_AT_ONCE }, async () => {
    while (next < plan.rooms) await seat(next++);
  }),
);
console.log("{}");
for await (const line of lines) console.log(JSON.stringify(await play(JSON.parse(line))));
process.exit();
