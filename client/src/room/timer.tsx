import { Countdown } from "../game/countdown.tsx";
import { useLiveGame } from "./live-game.ts";

export function Timer() {
  const { session, progress, you } = useLiveGame();
  const { deadline, duration_ms, paused_at } = progress;
  if (deadline === null) return null;
  const msLeft = () => deadline - (paused_at ?? session.clock.now());
  const yours = Boolean(you?.takes_part && !you.ready);
  return (
    <Countdown msLeft={msLeft} duration={duration_ms} running={paused_at === null} yours={yours} />
  );
}
