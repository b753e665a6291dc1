// Plays the rooms planned on standard input, and prints who got the Ringer in each race.

import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { Screen } from "./screen.mjs";

const OPENING_GAP_MS = 60;
const LOBBY_MS = 2000;
const PATIENCE_PER_ROUND_MS = 60_000;

const plan = await json(process.stdin);

function move(screen) {
  const { stage, progress, you } = screen.view;
  const command = {
    choosing: { type: "choose", category: 0 },
    writing: { type: "write", answers: plan.answers, done: true },
    revealing: !stage.race && { type: "reveal" },
    show: you.seat === screen.view.room.host && { type: "move_on" },
    scores: { type: "continue" },
  }[stage.kind];
  if (command && you.takes_part) screen.command({ ...command, step: progress.step });
}

async function gather(room, number) {
  // Each party has an address of its own, as on a public server.
  const headers = { "X-Forwarded-For": `10.0.${number >> 8}.${number & 255}` };
  const reply = await fetch(`http://127.0.0.1:${plan.port}/rooms`, {
    method: "POST",
    headers: { ...headers, "Content-Type": "application/json" },
    body: JSON.stringify({ name: "Host" }),
  });
  if (!reply.ok) throw new Error(await reply.text());
  const { code, token } = await reply.json();
  const host = new Screen({ port: plan.port, skew: 0, drift: 0, frame: 1 });
  const phones = room.phones.map((device) => new Screen(device));
  const tv = room.tv && new Screen(room.tv);
  await Promise.all([
    host.enter(code, headers, { type: "resume", token }),
    ...phones.map((phone, i) => phone.enter(code, headers, { type: "join", name: `Player ${i}` })),
    tv?.enter(code, headers, { type: "watch" }),
  ]);
  return { host, phones, tv };
}

async function play(room, number) {
  await sleep(number * OPENING_GAP_MS);
  const { host, phones, tv } = await gather(room, number);
  const react = (player, race, seenAt) => {
    const { id, reactions } = room.races[race];
    phones[player].pressAt(seenAt + reactions[player], race, id);
  };
  for (const [player, phone] of phones.entries()) {
    phone.onStep = () => move(phone);
    if (!tv) phone.onPaint = (race, at) => react(player, race, at);
  }
  if (tv) {
    tv.onPaint = (race, at) => {
      for (const player of phones.keys()) react(player, race, at);
    };
  }

  const settings = { ...host.view.room.settings, rounds: plan.rounds, fixed_leader: true };
  host.command({ type: "configure", settings });
  await sleep(LOBBY_MS);
  host.command({ type: "start" });
  const results = [];
  await new Promise((finished) => {
    host.onStep = () => {
      if (host.view.stage.kind === "scores") results.push(...host.view.stage.results);
      if (results.length < room.races.length) move(host);
      else finished();
    };
  });
  for (const screen of [host, ...phones, tv]) screen?.leave();

  const seats = phones.map((phone) => phone.view.you.seat);
  return results.map(({ entries }, race) => {
    const ringer = entries.find((entry) => entry.kind === "ringer");
    return [room.races[race].id, ringer ? seats.indexOf(ringer.seat) : null];
  });
}

setTimeout(() => {
  throw new Error("Some rooms never finished.");
}, plan.rounds * PATIENCE_PER_ROUND_MS).unref();
console.log(JSON.stringify((await Promise.all(plan.rooms.map(play))).flat()));
