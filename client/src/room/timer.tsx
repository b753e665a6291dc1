import { Countdown } from "../game/countdown.tsx";
import { useLiveGame } from "./live-game.ts";

export function Timer({ calm = false }) {
  const { session, progress, you } = useLiveGame();
  const { deadline, duration_ms, paused_at } = progress;
  if (deadline === null) return null;
  const msLeft = () => deadline - (paused_at ?? session.clock.now());
  const yours = Boolean(you?.takes_part && !you.ready);
  const running = paused_at === null;
  return <Countdown duration={duration_ms} {...{ msLeft, running, yours, calm }} />;
}
