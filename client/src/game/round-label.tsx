import { Logo } from "../art/bell.tsx";
import { t } from "../browser/language.ts";
import { inTiebreak, underWay, useGame } from "./game.ts";

export function RoundLabel() {
  const { room, stage, round } = useGame();
  const label = inTiebreak(stage)
    ? t("round.tiebreak")
    : t("round.of", { round, rounds: room.rounds });
  if (!underWay(stage))
    return (
      <p class="round">
        <Logo />
      </p>
    );
  const isDoubled = room.settings.big_finish && round === room.rounds && !inTiebreak(stage);
  return (
    <p class="round">
      {label}{" "}
      {isDoubled && (
        <b class="doubled" role="img" aria-label={t("round.double")}>
          ×2
        </b>
      )}
    </p>
  );
}
