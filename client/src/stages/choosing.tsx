import { t } from "../browser/language.ts";
import { Card } from "../game/card.tsx";
import { inTiebreak, nameOf } from "../game/game.ts";
import type { Choosing } from "../protocol.gen.ts";
import { type LiveGame, useLiveGame } from "../room/live-game.ts";

export function ChoosingScreen({ stage }: { stage: Choosing }) {
  const { session, progress, you } = useLiveGame();
  const pick = (category: 0 | 1) => session.send({ type: "choose", step: progress.step, category });
  return <Card stage={stage} onPick={stage.leader === you?.seat ? pick : undefined} />;
}

export function choosingHeadline({ room, you }: LiveGame, stage: Choosing): string {
  if (stage.leader !== you?.seat) return t("now.choosing", { name: nameOf(room, stage.leader) });
  const leads = room.settings.mode !== "no-bell" && !inTiebreak(stage);
  return t(leads ? "now.choosing.leader" : "now.choosing.you");
}
