import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Avatar } from "../art/avatar.tsx";
import { BellArt } from "../art/bell.tsx";
import { Confetti } from "../art/confetti.tsx";
import { t } from "../browser/language.ts";
import { useRootClass } from "../browser/root-class.ts";
import { useWakeLock } from "../browser/wake-lock.ts";
import type { Scores } from "../protocol.gen.ts";
import { play, vibrate } from "../sound/speaker.ts";
import { namesOf, useGame } from "./game.ts";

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

function deadRingersOf(stage: Scores): number[] {
  return stage.sheets
    .filter((sheet) => sheet.lines.some((line) => line.kind === "dead_ringer"))
    .map((sheet) => sheet.seat);
}

/** Stays with the scores, and is what a screen reader announces. */
export function DeadRingerBanner({ stage }: { stage: Scores }) {
  const { room } = useGame();
  const seats = deadRingersOf(stage);
  if (seats.length === 0) return null;
  return (
    <p class="dead-ringer" role="status">
      <strong>{t("scores.dead-ringer")}</strong> <span>{namesOf(room, seats)}</span>
    </p>
  );
}

/** Fills the screen, under Continue. It takes other taps, lest they land on what it covers. */
function DeadRingerSplash({ seats, onTap }: { seats: number[]; onTap: () => void }) {
  const { room } = useGame();
  const faces = room.seats.filter((seat) => seats.includes(seat.id)).slice(0, 4);
  return (
    <div class="splash rung" aria-hidden="true" onClick={onTap}>
      <Confetti />
      <BellArt />
      <strong>{t("scores.dead-ringer")}</strong>
      <p>
        {faces.map((seat) => (
          <Avatar key={seat.id} seat={seat} />
        ))}
        <bdi>{namesOf(room, seats)}</bdi>
      </p>
    </div>
  );
}
