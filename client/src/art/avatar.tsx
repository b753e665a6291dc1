import type { SeatView } from "../protocol.gen.ts";

// Nine colours and eight creatures share no factor, so 72 seats all look different.
export const COLOURS =
  "#ff8f70 #6ec6f5 #ffd24d #c7a4ff #8ddb72 #ff9fc9 #5fe0cc #ffb054 #d8d2c4".split(" ");
const ROUND = "M7 28a17 15.5 0 1 0 34 0 17 15.5 0 1 0-34 0";

const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0 ${r} ${r} 0 1 0 ${-2 * r} 0`;

interface Creature {
  behind?: string;
  head?: string;
  pale?: string;
  lines?: string;
  nose?: string;
  /** How far from the middle, and how far down. */
  eyes?: [number, number];
}

const CAT: Creature = {
  behind: "M8 24 8 6l14 9zM40 24V6l-14 9z",
  lines: "M19 33q2.5 3 5-1 2.5 4 5 1M3 30l8 1m-7 5 7-2m34-4-8 1m7 5-7-2",
};
const BEAR: Creature = {
  behind: disc(11, 14, 6) + disc(37, 14, 6),
  pale: disc(24, 35.5, 6.5),
  lines: "M22.5 32.5h3L24 34zM21.5 37q2.5 2 5 0",
};
const DUCKLING: Creature = {
  behind: "M21 15q-6-9 0-10 3 1 3 5 3-7 7-4 1 4-4 9z",
  pale: "M16 33q8-6 16 0-8 7-16 0z",
};
const RABBIT: Creature = {
  behind: "M14 18C7 0 23-3 22 16zM34 18C41 0 25-3 26 16z",
  pale: "M21 34h6v5h-6z",
  lines: "M18 33q3 2 6-1 3 3 6 1",
};
const FROG: Creature = {
  head: "M4 29a20 13.5 0 1 0 40 0 20 13.5 0 1 0-40 0",
  pale: disc(14, 16, 6.5) + disc(34, 16, 6.5),
  lines: "M13 30q11 10 22 0",
  eyes: [9.5, 16],
};
const KOALA: Creature = {
  behind: disc(9, 17, 8) + disc(39, 17, 8),
  nose: "M23 30v4h2v-4z",
  eyes: [8.5, 26],
};
const OWL: Creature = {
  head: "M7 7l10 5h14l10-5v21c0 21-34 21-34 0z",
  pale: `${disc(17, 25, 6.5)}${disc(31, 25, 6.5)}M21 33h6l-3 5z`,
  eyes: [6.5, 25],
};
const FOX: Creature = {
  head: "M8 5l11 9h10l11-9 1 16 4 9-21 14L3 30l4-9z",
  pale: "M3 30q14-1 21 13 7-14 21-13L24 44z",
  nose: "M23 41h2",
  eyes: [7, 25.5],
};
const ROBOT: Creature = {
  behind: `${disc(24, 6, 3)}M24 9v6M3 23h42v10H3z`,
  head: "M13 14h22q5 0 5 5v18q0 5-5 5H13q-5 0-5-5V19q0-5 5-5z",
  pale: "M16 32h16v5H16z",
  lines: "M21 32v5m6-5v5",
  eyes: [6.5, 24],
};
/** In the order of each language's nicknames. */
export const CREATURES = {
  cat: CAT,
  bear: BEAR,
  duckling: DUCKLING,
  rabbit: RABBIT,
  frog: FROG,
  koala: KOALA,
  owl: OWL,
  fox: FOX,
};
const BY_LOOK = Object.values(CREATURES);
export const LOOKS = BY_LOOK.length * COLOURS.length;

export type Mood = "happy" | "sad";
type Looking = Pick<SeatView, "look" | "bot">;

export function moodOf(points: number): Mood | undefined {
  return points > 0 ? "happy" : points < 0 ? "sad" : undefined;
}

export function colourOf(seat: Looking): string {
  return COLOURS[seat.look % COLOURS.length] as string;
}

/** On a grid of 48, back to front. The picture to share draws the same. */
export function strokesOf(seat: Looking, mood?: Mood) {
  const creature = seat.bot ? ROBOT : (BY_LOOK[seat.look % BY_LOOK.length] as Creature);
  const [apart, y] = creature.eyes ?? [6.5, 26.5];
  const eye = (side: number) => {
    const x = 24 + side * apart;
    if (mood === "happy") return `M${x - 3} ${y + 1}q3-5 6 0`;
    return mood === "sad" ? `M${x + 3 * side} ${y + 1.5}l${-5 * side}-3` : `M${x} ${y - 0.7}v1.4`;
  };
  const fill = colourOf(seat);
  return [
    { d: creature.behind, fill, width: 2 },
    { d: creature.head ?? ROUND, fill, width: 2 },
    { d: creature.pale, fill: "#fffaf0", width: 2 },
    { d: creature.lines, fill: "none", width: 2 },
    { d: creature.nose, fill: "none", width: 4 },
    { d: eye(-1) + eye(1), fill: "none", width: mood ? 2.6 : 4 },
  ].filter(({ d }) => d);
}

export function Avatar({ seat, mood }: { seat: Looking; mood?: Mood | undefined }) {
  return (
    <svg class={`avatar ${mood ?? ""}`} viewBox="0 0 48 48" aria-hidden="true">
      {strokesOf(seat, mood).map(({ d, fill, width }) => (
        <path key={d} d={d} fill={fill} stroke-width={width} />
      ))}
    </svg>
  );
}
