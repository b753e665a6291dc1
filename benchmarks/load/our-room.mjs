// One room on Dead Ringer, playing game after game at people's pace.
import { once } from "node:events";
import WebSocket from "ws";
import { ServerClock } from "../../client/src/timing/clock.ts";
import { ClockSync } from "../../client/src/timing/sync.ts";
import { Habits, ROUND_MS, STEP_MS } from "./habits.mjs";
import { current } from "./spell.mjs";

class Phone {
  view = {};
  #room;
  #index;
  #habits;
  #socket;
  #timers = [];
  #sync = new ClockSync(new ServerClock(), (ping) => {
    current.spell.note(this.#room.number, this.#index, "ping");
    this.#send(ping);
  });

  constructor(room, index, plan) {
    this.#room = room;
    this.#index = index;
    this.#habits = new Habits(plan);
  }

  async connect(url, headers, greeting) {
    const socket = new WebSocket(url, { headers });
    this.#socket = socket;
    await once(socket, "open");
    socket.on("message", (data) => this.#receive(JSON.parse(data), data.length));
    socket.on("close", () => {
      throw new Error("The server closed a socket.");
    });
    this.#send(greeting);
    await once(socket, "seated");
    this.#sync.start();
  }

  playStep() {
    const step = this.view.progress.step;
    const skipped = this.#room.skippedIn(this.view);
    for (const timer of this.#timers) clearTimeout(timer);
    if (this.#room.isHeld) return;
    this.#timers = this.#habits
      .in(this.view, this.#room.toSkipMs > 0)
      .filter(([at, command]) => at >= skipped || command.done !== false)
      .map(([at, command]) =>
        setTimeout(() => this.#command(command, step), Math.max(0, at - skipped)),
      );
  }

  #command(command, step) {
    const id = this.#room.sent(this, this.#index, command, step);
    const isTimely = !["start", "rematch"].includes(command.type);
    this.#send({ ...command, id, step: isTimely ? step : undefined });
  }

  #send(message) {
    this.#socket.send(JSON.stringify(message));
  }

  #receive(message, bytes) {
    if (message.type !== "probe") this.#sync.receive(message);
    if (message.type === "probe") {
      current.spell.probes++;
      this.#send({ type: "echo" });
    } else if (message.type === "refused") {
      // A vote can cross the one that decides the call.
      if (message.code !== "too_late") throw new Error(JSON.stringify(message));
      this.#room.forget(message.id);
    } else if (message.type === "view") {
      const before = this.view.progress?.step;
      Object.assign(this.view, message);
      if (before === undefined) this.#socket.emit("seated");
      else this.#room.shown(this, message, bytes, this.view.progress.step !== before);
    }
  }
}

export class Room {
  number;
  /** Play that is left out at the start, so that the rooms are spread over a round. */
  toSkipMs = Math.random() * ROUND_MS;
  #phones = [];
  #taps = new Map();
  #sentCount = 0;
  #skipped = { step: null, ms: 0 };
  #isPlaying = false;
  #isReleased = false;

  constructor(number) {
    this.number = number;
  }

  async seat(plan) {
    // Each room comes from an address of its own, as far as the server's limits can tell.
    const headers = { "X-Forwarded-For": `10.0.${this.number >> 8}.${this.number & 255}` };
    const stored = plan.stored[this.number];
    const { code, token } = stored ?? (await open(plan.url, headers));
    for (let index = 0; index < plan.size; index++) {
      const known = stored?.tokens[index] ?? (index === 0 && token);
      const greeting = known ? { type: "resume", token: known } : { type: "join", name: "Guest" };
      this.#phones.push(new Phone(this, index, plan));
      await this.#phones[index].connect(`${plan.url}/r/${code}/socket`, headers, greeting);
    }
  }

  /** It has got to its moment, and waits there for the other rooms. */
  get isHeld() {
    return this.toSkipMs === 0 && !this.#isReleased;
  }

  hurry() {
    this.#isPlaying = true;
    for (const phone of this.#phones) phone.playStep();
  }

  release() {
    this.#isReleased = true;
    for (const phone of this.#phones) phone.playStep();
  }

  skippedIn({ stage, progress: { step } }) {
    if (this.#skipped.step === null || step > this.#skipped.step) {
      const usualMs = stage.kind === "lobby" ? 0 : (STEP_MS[stage.kind] ?? 2000);
      const ms = Math.min(this.toSkipMs, usualMs);
      this.toSkipMs -= ms;
      // A race's drum roll cannot be hurried.
      this.#skipped = { step, ms: stage.race ? 0 : ms };
    }
    return this.#skipped.ms;
  }

  /** Returns the command's id. */
  sent(phone, index, command, step) {
    const id = String(this.#sentCount++).padStart(16, "0");
    const { spell } = current;
    const row = spell.note(this.number, index, command.done === false ? "draft" : "tick");
    if (row[3] === "tick") {
      const ticksOff = ["write", "ring", "pass", "continue"].includes(command.type);
      this.#taps.set(id, { spell, row, phone, step, ticksOff, at: performance.now() });
      spell.open++;
    }
    return id;
  }

  forget(id) {
    const tap = this.#taps.get(id);
    if (this.#taps.delete(id)) tap.spell.open--;
  }

  shown(phone, message, bytes, isNewStep) {
    const now = performance.now();
    if (message.progress) {
      current.spell.updates++;
      current.spell.updateBytes += bytes;
    }
    for (const tap of (message.ack ?? []).flatMap((id) => this.#taps.get(id) ?? [])) {
      tap.isSaved = true;
      if (phone.view.progress.step !== tap.step) tap.row[3] = "move";
      else tap.spell.waits.push(now - tap.at);
    }
    for (const [id, tap] of this.#taps) {
      const isMove = tap.row[3] === "move";
      const isFollowed = isMove || tap.ticksOff;
      if (!tap.isSaved || (isFollowed && !this.#phones.every((each) => shows(each, tap)))) continue;
      if (isFollowed) tap.spell[isMove ? "waits" : "othersWaits"].push(now - tap.at);
      this.forget(id);
    }
    if (isNewStep && this.#isPlaying) phone.playStep();
  }
}

function shows({ view: { progress } }, tap) {
  if (progress.step !== tap.step) return progress.step > tap.step;
  return tap.row[3] === "tick" && !progress.waiting_for.includes(tap.phone.view.you.seat);
}

async function open(url, headers) {
  const reply = await fetch(`${url}/rooms`, { method: "POST", headers, body: '{"name":"Host"}' });
  if (!reply.ok) throw new Error(await reply.text());
  return reply.json();
}
