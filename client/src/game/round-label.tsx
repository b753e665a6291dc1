import { Logo } from "../art/bell.tsx";
import { t } from "../browser/language.ts";
import { inTiebreak, underWay, useGame } from "./game.ts";

export function RoundLabel() {
  const { room, stage, round } = useGame();
  const label = inTiebreak(stage)
    ? t("round.tiebreak")
    : t("round.of", { round, rounds: room.rounds });
  return <p class="round">{underWay(stage) ? label : <Logo />}</p>;
}
