import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Confetti } from "../art/confetti.tsx";
import { useRootClass } from "../browser/root-class.ts";
import { useWakeLock } from "../browser/wake-lock.ts";
import { play, vibrate } from "../sound/speaker.ts";
import { DeadRingerSplash, deadRingersOf } from "./dead-ringer.tsx";
import { useGame } from "./game.ts";

const SPLASH_MS = 3300;
/** The last race is seen first. `--score-wait` in the styles is the same. */
const SCORE_WAIT_S = 0.7;

/** Also keeps the screen lit. `revealsAnswers` says that scores which follow this stage are news. */
export function Celebrations({ revealsAnswers }: { revealsAnswers: boolean }) {
  const game = useGame();
  const { stage } = game;
  useWakeLock();
  const [cheered, setCheered] = useScoreShow(revealsAnswers);
  const splashing = cheered !== null && cheered.length > 0;
  useRootClass("climbing", cheered !== null);
  useRootClass("splashing", splashing);

  useEffect(() => {
    if (cheered === null || stage.kind !== "scores") return;
    if (!splashing) {
      const best = Math.max(...stage.sheets.map((sheet) => sheet.points));
      return play(game, "climb", { after: SCORE_WAIT_S, amount: best });
    }
    play(game, "fanfare", { after: SCORE_WAIT_S });
    vibrate(game, [0, SCORE_WAIT_S * 1000, 60, 70, 60, 70, 60, 70, 400]);
    const timer = setTimeout(() => setCheered([]), SPLASH_MS);
    const onKey = ({ key }: KeyboardEvent) => ["Tab", "Escape"].includes(key) && setCheered([]);
    addEventListener("keydown", onKey);
    return () => {
      clearTimeout(timer);
      removeEventListener("keydown", onKey);
    };
  }, [cheered]);

  if (stage.kind === "finished" && stage.winners.length > 0) return <Confetti />;
  return splashing ? <DeadRingerSplash seats={cheered} onTap={() => setCheered([])} /> : null;
}

/**
 * The Dead Ringers to cheer now; none once the totals may climb; null for scores that are no news,
 * as after a reload or a vote that made no new Dead Ringer.
 */
function useScoreShow(revealsAnswers: boolean) {
  const { stage, round } = useGame();
  const show = useState<number[] | null>(null);
  const [, setCheered] = show;
  const known = useRef<{ round: number; seats: number[] } | null>(null);
  const sawRoundPlayed = useRef(false);
  useLayoutEffect(() => {
    if (stage.kind === "scores") {
      const seats = deadRingersOf(stage);
      const earlier = known.current?.round === round && known.current.seats;
      const fresh = earlier ? seats.filter((seat) => !earlier.includes(seat)) : [];
      if (sawRoundPlayed.current) setCheered(seats);
      else if (fresh.length > 0) setCheered(fresh);
      known.current = { round, seats };
    } else {
      setCheered(null);
    }
    sawRoundPlayed.current = revealsAnswers;
  }, [stage]);
  return show;
}
