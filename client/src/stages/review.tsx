import { t } from "../browser/language.ts";
import { Category } from "../game/card.tsx";
import type { Reviewing } from "../protocol.gen.ts";
import { CommandButton } from "../room/command-button.tsx";
import { useLiveGame } from "../room/live-game.ts";
import { WaitingFor } from "../room/notices.tsx";

/** The words themselves are in the frame's notice, on the reviewers' screens alone. */
export function ReviewScreen({ stage }: { stage: Reviewing }) {
  const { you, isHost } = useLiveGame();
  if (you?.takes_part) return isHost ? <ReviewHostMoves /> : null;
  return (
    <>
      <Category topic={stage.topic} />
      <WaitingFor />
    </>
  );
}

export function ReviewHostMoves() {
  const { step } = useLiveGame().progress;
  return (
    <CommandButton class="small outline" command={{ type: "move_on", step }}>
      {t("review.skip")}
    </CommandButton>
  );
}
