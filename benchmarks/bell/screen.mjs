// A phone or a TV without its page: a socket, a wrong clock, and the client's own timing code.
// `performance.now()` is the true time, which that code never sees.

import { BellTimer } from "../../client/src/timing/bell.ts";
import { ServerClock } from "../../client/src/timing/clock.ts";
import { ClockSync } from "../../client/src/timing/sync.ts";

export class Screen {
  view = {};
  /** Called once for each step of the game. */
  onStep = () => {};
  /** Called with the race's number and the true instant at which its answer appeared. */
  onPaint = () => {};
  #device;
  #socket;
  #race = null;
  #clock = new ServerClock(() => this.#local(performance.now()));
  #sync = new ClockSync(this.#clock, (ping) => this.#send(ping));

  constructor(device) {
    this.#device = device;
  }

  /** Resolves with the first view. */
  enter(code, headers, greeting) {
    const url = `ws://127.0.0.1:${this.#device.port}/r/${code}/socket`;
    this.#socket = new WebSocket(url, { headers });
    let greetedAt;
    this.#socket.onopen = () => {
      greetedAt = this.#clock.localNow();
      this.#send(greeting);
    };
    this.#socket.onclose = () => {
      throw new Error(`A socket of room ${code} closed.`);
    };
    return new Promise((entered) => {
      this.#socket.onmessage = ({ data }) => {
        const message = JSON.parse(data);
        if (message.type === "probe") this.#send({ type: "echo" });
        this.#sync.receive(message);
        if (message.type === "refused" && message.code !== "too_late") throw new Error(data);
        if (message.type === "welcome") {
          this.#clock.sample(greetedAt, message.now);
          this.#sync.start();
        }
        if (message.type === "view") {
          this.#show(message);
          entered();
        }
      };
    });
  }

  leave() {
    this.#sync.stop();
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
  }

  command(command) {
    this.#send({ id: crypto.randomUUID(), ...command });
  }

  /** As in a browser, the press carries its own instant, however late it is handled. */
  pressAt(instant, number, id) {
    setTimeout(() => {
      // The real bell is dead, too, until its phone has heard of the race.
      if (this.#race?.number !== number) return;
      const press = this.#race.timer.press(this.#local(instant), this.view.tv);
      if (press) this.command({ type: "ring", id, step: this.#race.step, ...press });
    }, instant - performance.now());
  }

  #show(message) {
    const before = this.view.progress?.step;
    this.view = { ...this.view, ...message };
    const { stage, progress } = this.view;
    if (progress.step === before) return;
    this.#race = null;
    if (stage.race) {
      const number = (progress.round - 1) * 3 + stage.race.position;
      const timer = new BellTimer(this.#clock, stage.race.shown_at);
      this.#race = { number, timer, step: progress.step };
      timer.schedule(() =>
        this.#onNextFrame((now) => {
          timer.painted(this.#local(now));
          this.onPaint(number, now);
        }),
      );
    }
    this.onStep();
  }

  #onNextFrame(draw) {
    const { frame } = this.#device;
    setTimeout(() => draw(performance.now()), frame - (performance.now() % frame));
  }

  #local(instant) {
    return instant * (1 + this.#device.drift) + this.#device.skew;
  }

  #send(message) {
    this.#socket.send(JSON.stringify(message));
  }
}
