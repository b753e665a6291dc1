import { Avatar } from "../art/avatar.tsx";
import { BellArt } from "../art/bell.tsx";
import { Confetti } from "../art/confetti.tsx";
import { t } from "../browser/language.ts";
import type { Scores } from "../protocol.gen.ts";
import { namesOf, useGame } from "./game.ts";

export function deadRingersOf(stage: Scores): number[] {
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
export function DeadRingerSplash({ seats, onTap }: { seats: number[]; onTap: () => void }) {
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
