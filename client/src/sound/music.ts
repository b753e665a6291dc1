// A small band that plays under each part of the game. It is all in C, like the other sounds.
import { hiss, marimba, ping } from "./instruments.ts";
import { note } from "./sounds.ts";

interface Score {
  beatsPerMinute: number;
  /** A chord for each bar, in semitones above middle C. */
  chords: number[][];
  /** Eight half-beats: a digit is that note of the chord, and a dot is a rest. */
  tune: string;
  bass: string;
  brushes: string;
}

const [C, Dm, Em, F, G, Am] = [
  [0, 4, 7, 12],
  [2, 5, 9, 14],
  [4, 7, 11, 16],
  [5, 9, 12, 17],
  [-5, 2, 7, 11],
  [-3, 4, 9, 12],
] as [number[], number[], number[], number[], number[], number[]];

const SCORES = {
  waiting: {
    beatsPerMinute: 96,
    chords: [C, Am, Dm, G, C, Em, F, G],
    tune: "..12.3.2",
    bass: "0...2...",
    brushes: "..x...x.",
  },
  thinking: {
    beatsPerMinute: 126,
    chords: [Am, Am, F, G, Am, C, Dm, Em],
    tune: "0.2.1.23",
    bass: "0.0.0.0.",
    brushes: "x.x.x.x.",
  },
  suspense: {
    beatsPerMinute: 108,
    chords: [Am, Am, Dm, Em],
    tune: ".......1",
    bass: "00..00..",
    brushes: "........",
  },
  party: {
    beatsPerMinute: 132,
    chords: [C, F, G, C, Am, F, G, G],
    tune: "2.32.123",
    bass: "0..2.0.2",
    brushes: "..x..xx.",
  },
} satisfies Record<string, Score>;
export type Music = keyof typeof SCORES;

const LEVEL = 0.3;
const AHEAD_S = 0.6;

/** Returns the way to stop it. */
export function playMusic(output: AudioNode, music: Music): () => void {
  const { beatsPerMinute, chords, tune, bass, brushes }: Score = SCORES[music];
  const { context } = output;
  const fader = new GainNode(context, { gain: 0 });
  fader.gain.setTargetAtTime(LEVEL, context.currentTime, 0.6);
  fader.connect(output);
  const halfBeat = 30 / beatsPerMinute;
  let at = context.currentTime;
  let count = 0;
  const timer = setInterval(() => {
    // A tab in the background wakes late, and must not play all that it missed.
    at = Math.max(at, context.currentTime);
    for (; at < context.currentTime + AHEAD_S; at += halfBeat, count++) {
      const chord = chords[Math.floor(count / 8) % chords.length] as number[];
      const [high, low] = [tune, bass].map((part) => chord[Number(part[count % 8])]);
      if (high !== undefined) marimba(fader, at, note(high), 0.2);
      if (low !== undefined) ping(fader, at, note(low - 12), 0.35, 0.5);
      if (brushes[count % 8] === "x") hiss(fader, at, 7000, 0.12, 0.06);
    }
  }, 250);
  return () => {
    clearInterval(timer);
    fader.gain.setTargetAtTime(0, context.currentTime, 0.08);
    setTimeout(() => fader.disconnect(), 1500);
  };
}
