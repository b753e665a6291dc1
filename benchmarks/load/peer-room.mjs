// One room on the peer, whose players send what they are told to.
import { Client } from "@colyseus/sdk";
import { current } from "./spell.mjs";

export class Room {
  number;
  #players = [];
  #taps = new Set();
  #sentCount = 0;

  constructor(number) {
    this.number = number;
  }

  async seat({ url, size }) {
    const client = new Client(url);
    this.#players.push(await client.create("relay"));
    const { roomId } = this.#players[0];
    while (this.#players.length < size) this.#players.push(await client.joinById(roomId));
    this.#players.forEach((player, index) => {
      player.onMessage("reply", () => {});
      player.onMessage("update", ({ from, id }) =>
        this.#shown(index, (t) => t.from === from && t.id <= id),
      );
      player.onStateChange(({ last }) => this.#shown(index, (tap) => tap.id <= last[tap.from]));
    });
  }

  send(from, kind) {
    const { spell } = current;
    const id = ++this.#sentCount;
    spell.note(this.number, from, kind);
    if (kind === "ping") return this.#players[from].send("ping", { sent: performance.now() });
    if (kind === "draft")
      return this.#players[from].send("draft", { id, answers: ["tea", "ch", ""] });
    const unaware = new Set(this.#players.keys());
    this.#taps.add({ spell, kind, from, id, unaware, at: performance.now() });
    spell.open++;
    this.#players[from].send("tap", { from, id });
  }

  #shown(player, isShown) {
    for (const tap of this.#taps) {
      if (!isShown(tap) || !tap.unaware.delete(player)) continue;
      const { spell, kind, from, unaware } = tap;
      const waited = performance.now() - tap.at;
      if (kind === "tick" && player === from) spell.waits.push(waited);
      if (unaware.size > 0) continue;
      spell[kind === "move" ? "waits" : "othersWaits"].push(waited);
      spell.open--;
      this.#taps.delete(tap);
    }
  }
}
