import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Race } from "../protocol.gen.ts";
import { BellTimer } from "../timing/bell.ts";
import { useLiveGame } from "./live-game.ts";

/** A race's timer, and its answer: null until the instant at which every screen shows it. */
export function useRace(race: Race | null): { timer: BellTimer | null; answer: string | null } {
  const { session, progress } = useLiveGame();
  const paused = progress.paused !== null;
  const shownAt = race?.shown_at;
  const timer = useMemo(
    () => (shownAt === undefined ? null : new BellTimer(session.clock, shownAt)),
    [session, shownAt],
  );
  const [due, setDue] = useState<BellTimer | null>(null);
  useLayoutEffect(
    () =>
      timer?.schedule(() => {
        setDue(timer);
        requestAnimationFrame(() => timer.painted(performance.now()));
      }),
    [timer],
  );
  useLayoutEffect(() => timer?.notePause(paused, performance.now()), [timer, paused]);
  return { timer, answer: race && due === timer ? race.answer : null };
}
