// What is sent in a spell of play, and how long each tap takes to show.

/**
 * A message is a `ping`, a `draft` or a tap. A tap is a `move` if it takes the room to its next
 * step, and else a `tick`.
 */
export class Spell {
  began = performance.now();
  /** [ms into the spell, room, player, kind], for the peer to be sent the same. */
  trace = [];
  /** Until a tick shows on its sender's screen, or a move on the last screen of its room. */
  waits = [];
  /** Until a tick shows on the last screen of its room. */
  othersWaits = [];
  updates = 0;
  updateBytes = 0;
  probes = 0;
  /** Taps that have not yet shown. */
  open = 0;

  note(room, player, kind) {
    const row = [Math.round(performance.now() - this.began), room, player, kind];
    this.trace.push(row);
    return row;
  }

  figures(seconds) {
    const count = (...kinds) => this.trace.filter((row) => kinds.includes(row[3])).length;
    const share = (waits, part) =>
      waits.sort((a, b) => a - b)[Math.floor(waits.length * part)] ?? 0;
    return {
      messages: this.trace.length,
      rate: this.trace.length / seconds,
      taps: count("tick", "move"),
      drafts: count("draft"),
      pings: count("ping"),
      probes: this.probes,
      unanswered: this.open,
      p50_ms: share(this.waits, 0.5),
      p99_ms: share(this.waits, 0.99),
      others_p99_ms: share(this.othersWaits, 0.99),
      update_bytes: this.updateBytes / Math.max(1, this.updates),
    };
  }
}

export const current = { spell: new Spell() };
