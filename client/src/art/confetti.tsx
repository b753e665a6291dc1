import { COLOURS } from "./avatar.tsx";

/** Multiples of an irrational number scatter evenly, and the same way at every redraw. */
const PIECES = Array.from({ length: 36 }, (_, piece) => ({
  "--across": (piece * 0.618034) % 1,
  "--colour": COLOURS[piece % COLOURS.length],
  "--lag": (piece * Math.SQRT2) % 1,
}));

export function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {PIECES.map((style) => (
        <i key={style["--across"]} style={style} />
      ))}
    </div>
  );
}
