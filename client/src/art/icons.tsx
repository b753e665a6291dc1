const STROKES = {
  menu: "M4 7h16M4 12h16M4 17h16",
  key: "M11 13l9-9m-3 3 3 3m-8 6.500a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0",
  close: "M6 6l12 12M18 6 6 18",
  up: "M6 15l6-6 6 6",
  tick: "M4 13l5 6Q13 10 21 4",
  tv: "M3 7h18v12H3zM8 2l4 5 4-5",
  bell: "M4 16a8 8 0 0 1 16 0zM3 20h18M12 8V4m-2 0h4",
  sound: "M3 9h4l5-4v14l-5-4H3zM16 9q2 3 0 6m3-9q4 6 0 12",
  muted: "M3 9h4l5-4v14l-5-4H3zM16 9l6 6m0-6-6 6",
  download: "M12 3v12m-5-5 5 5 5-5M4 20h16",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  heart: "M12 20C-3 10 6-1 12 7c6-8 15 3 0 13z",
  music: "M9 18V5l11-2v13M9 18a3 3 0 1 1-6 0 3 3 0 0 1 6 0m11-2a3 3 0 1 1-6 0 3 3 0 0 1 6 0",
  picture: "M3 4h18v16H3zM3 17l6-6 5 5 3-3 4 4M16 8v.5",
  crown: "M4 18 3 7l5 4 4-7 4 7 5-4-1 11z",
};

export function Icon({ name }: { name: keyof typeof STROKES }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}
