import { deskBell, hiss, horn, marimba, ping, thump } from "./instruments.ts";

/** `amount` means something different to each sound that takes it. */
type Sound = (out: AudioNode, at: number, amount: number) => void;

/** Hertz, from semitones above middle C. Everything is in C, so that sounds may overlap. */
export const note = (semitones: number) => 261.63 * 2 ** (semitones / 12);
const pentatonic = (degree: number) =>
  note(12 * Math.floor(degree / 5) + ([0, 2, 4, 7, 9][degree % 5] as number));

const STROKE_S = 0.042;
const BEAT_S = 0.13;

/** Each chord is its first beat, its length in beats, and its notes. */
function band(out: AudioNode, at: number, chords: [number, number, ...number[]][]) {
  for (const [beat, beats, ...notes] of chords) {
    for (const pitch of notes) horn(out, at + beat * BEAT_S, note(pitch), (beats - 0.4) * BEAT_S);
  }
}

function crash(out: AudioNode, at: number) {
  thump(out, at, 130, 0.4, 0.6);
  hiss(out, at, 7500, 0.3, 2.2);
}

export const SOUNDS = {
  /** `amount` is the player's look, so that each arrives on a note of their own. */
  join(out, at, amount) {
    marimba(out, at, pentatonic(3 + (amount % 7)), 0.3);
    marimba(out, at + 0.1, pentatonic(6 + (amount % 7)), 0.3);
  },
  flip(out, at) {
    for (let i = 0; i < 6; i++) hiss(out, at + i * 0.05, 1200 + i * 600, 0.1 + i * 0.05, 0.16);
    hiss(out, at + 0.55, 1500, 0.7, 0.09);
    thump(out, at + 0.55, 200, 0.3, 0.12);
  },
  prompt(out, at) {
    for (const [i, pitch] of [7, 12, 16].entries()) marimba(out, at + i * 0.09, note(pitch), 0.28);
  },
  /** `amount` is the seconds left. */
  tick(out, at, amount) {
    ping(out, at, note(26 - amount), 0.45, 0.16);
    ping(out, at, note(26 - amount) * 2.4, 0.15, 0.05);
    hiss(out, at, 3000, 0.3, 0.02);
  },
  /** Swells for `amount` seconds. The strokes are counted back from the last, to land on time. */
  roll(out, at, amount) {
    for (let before = STROKE_S; before < amount; before += STROKE_S) {
      const level = 0.15 + 0.4 * (1 - before / amount);
      hiss(out, at + amount - before, 2800, level, 0.14);
      thump(out, at + amount - before, 220, level / 3, 0.07);
    }
    hiss(out, at + amount, 3500, 0.9, 0.3);
    thump(out, at + amount, 170, 0.6, 0.25);
  },
  /** `amount` is how many rang before: no two bells are quite alike. */
  bell(out, at, amount) {
    deskBell(out, at, note(36 - (amount % 4) * 0.6));
  },
  /** `amount` is how many have come before. */
  pop(out, at, amount) {
    marimba(out, at, pentatonic(5 + (amount % 8)), 0.25);
  },
  falseStart(out, at) {
    thump(out, at, 420, 0.5, 0.14);
    hiss(out, at, 900, 0.5, 0.07);
  },
  ringer(out, at) {
    marimba(out, at, note(19), 0.3);
    marimba(out, at + 0.09, note(24), 0.35);
  },
  falseRing(out, at) {
    for (const pitch of [-5, -4]) {
      horn(out, at, note(pitch), 0.14);
      horn(out, at + 0.24, note(pitch - 2), 0.45, 0.75);
    }
  },
  nobody(out, at) {
    marimba(out, at, note(7), 0.3);
    marimba(out, at + 0.18, note(3), 0.3);
  },
  fanfare(out, at) {
    band(out, at, [
      [0, 1, 7, 4],
      [1, 1, 7, 4],
      [2, 1, 7, 4],
      [3, 2, 12, 8, 3],
      [5, 2, 14, 10, 5],
      [7, 8, 16, 12, 7, -12],
    ]);
    crash(out, at + 7 * BEAT_S);
    for (const beat of [7, 9, 11]) deskBell(out, at + beat * BEAT_S, note(36));
  },
  /** `amount` is the most points that anybody gained. */
  climb(out, at, amount) {
    const steps = Math.min(amount, 9);
    for (let i = 0; i < steps; i++) marimba(out, at + (i * 0.8) / steps, pentatonic(5 + i), 0.22);
  },
  /** A chord for each step as it rises, then the tune and the applause. */
  podium(out, at) {
    band(out, at, [
      [0, 2, 5, 0],
      [4, 2, 7, 2],
      [8, 3, 12, 7, 4],
      [11, 1, 12, 9],
      [12, 1, 14, 11],
      [13, 2, 16, 12],
      [15, 1, 14, 11],
      [16, 9, 19, 16, 12, -12],
    ]);
    for (const beat of [0, 4]) thump(out, at + beat * BEAT_S, 130, 0.4, 0.4);
    for (const beat of [8, 16]) crash(out, at + beat * BEAT_S);
    for (let clap = 0; clap < 70; clap++) {
      const when = at + 8 * BEAT_S + clap * 0.045 + Math.random() * 0.05;
      hiss(out, when, 1000 + Math.random() * 1400, 0.4 - clap / 200, 0.09);
    }
  },
} satisfies Record<string, Sound>;
